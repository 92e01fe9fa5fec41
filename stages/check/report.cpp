#include "check/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/files/json.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

std::string drawn(const Grid& grid, const Alphabet& alphabet) {
  if (grid.empty() || grid.rows() > 2 * kMaxDice || grid.columns() > 2 * kMaxDice) return "";
  std::string text = " ";
  for (const char32_t c : characters_of(grid.text(alphabet)))
    text += c == '/' ? "\n " : " " + to_utf8(c);
  return text + "\n\n";
}

std::string word_by_word(const Verdict& verdict, const Game& game) {
  int width = std::max(6, verdict.unused.size());
  for (const LaidWord& laid : verdict.words) width = std::max(width, laid.word.size());
  std::string text;
  const auto add = [&](const char* what, const std::string& letters, int score, bool legal) {
    const std::string points =
        game.scored() ? fmt::format("{:>{}}", score, width + 5 - characters_of(letters).size())
                      : "";
    text += fmt::format("  {:<7} {}{}{}\n", what, letters, points, legal ? "" : "  illegal");
  };
  for (const LaidWord& laid : verdict.words)
    add(name_of(laid.direction), laid.text, laid.score, laid.legal);
  if (!verdict.unused.empty()) {
    add("unused", game.alphabet.spell(verdict.unused), -value_of(verdict.unused, game.values),
        true);
  }
  return text.empty() ? text : text + "\n";
}

}  // namespace

std::string verdict_text(const Verdict& verdict, const Grid& grid, const Game& game,
                         const std::string& list) {
  std::string text = drawn(grid, game.alphabet) + word_by_word(verdict, game);
  if (verdict.legal()) {
    return text + "Legal" + (game.scored() ? fmt::format(": score {}", verdict.score) : "") +
           " (word list: " + list + ")\n";
  }
  text += "Illegal (word list: " + list + "):\n";
  for (const std::string& fault : verdict.faults) text += "  " + fault + "\n";
  return text;
}

std::string verdict_json(const Verdict& verdict, const Grid& grid, const std::optional<Roll>& roll,
                         const Game& game, const std::string& list) {
  ordered_json words = ordered_json::array();
  for (const LaidWord& laid : verdict.words) {
    words.push_back({{"word", laid.text},
                     {"score", laid.score},
                     {"row", laid.row},
                     {"column", laid.column},
                     {"direction", name_of(laid.direction)},
                     {"legal", laid.legal}});
  }
  const Roll tiles = roll.value_or(grid.faces());
  const std::optional<DieNumbers> dice = dice_of_tiles(game.dice, tiles, grid);
  return dump({{"legal", verdict.legal()},
               {"score", verdict.legal() ? ordered_json(verdict.score) : nullptr},
               {"roll", game.alphabet.spell(tiles)},
               {"words", words},
               {"unused", game.alphabet.spell(verdict.unused)},
               {"dice", dice ? ordered_json(*dice) : nullptr},
               {"faults", verdict.faults},
               {"word_list", list}});
}

std::string tally_text(const Tally& tally, const std::string& list) {
  std::string text =
      fmt::format("Checked {} (word list: {}): {}.\n", counted(tally.grids, "grid"), list,
                  tally.faults == 0 ? "no fault" : counted(tally.faults, "fault"));
  if (tally.unsolved > 0) {
    text += "Not checked, since it takes a search: " + counted(tally.unsolved, "claim") +
            " of no solution.\n";
  }
  if (!tally.differences.empty()) {
    text += "The file names other rules or inputs than those it was judged by.\n";
  }
  return text;
}

std::string tally_json(const Tally& tally, const std::vector<std::string>& faults,
                       const std::string& list) {
  return dump({{"legal", tally.faults == 0},
               {"grids", tally.grids},
               {"unsolved", tally.unsolved},
               {"fault_count", tally.faults},
               {"faults", faults},
               {"differences", tally.differences},
               {"word_list", list}});
}

}  // namespace cubes
