#include "check/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "check/fault_text.h"
#include "check/verdict_json.h"
#include "common/draw/draw.h"
#include "common/files/json.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

/// Tiles that lie further apart than any grid's are not drawn.
std::string drawn(const Grid& grid, const Alphabet& alphabet) {
  if (grid.empty() || grid.rows() + grid.columns() > 2 * kMaxTiles) return "";
  return draw_letters(grid, alphabet) + "\n";
}

std::string word_by_word(const Verdict& verdict, const Game& game) {
  // Longer ones push their own score aside.
  int width = std::clamp(verdict.unused.size(), 6, kMaxDice);
  for (const LaidWord& laid : verdict.words) {
    width = std::clamp(static_cast<int>(laid.letters.size()), width, kMaxDice);
  }
  std::string text;
  const auto add = [&](const char* what, const std::string& letters, int size, int score,
                       const char* remark) {
    const std::string points =
        game.scored() ? fmt::format(" {:>{}}", score, std::max(width - size, 0) + 4) : "";
    text += fmt::format("  {:<7} {}{}{}\n", what, letters, points, remark);
  };
  for (const LaidWord& laid : verdict.words) {
    add(name_of(laid.direction), laid.text, static_cast<int>(laid.letters.size()), laid.score,
        laid.legal ? "" : "  illegal");
  }
  if (!verdict.unused.empty()) {
    add("unused", game.alphabet.spell(verdict.unused), verdict.unused.size(),
        -value_of(verdict.unused, game.values), "");
  }
  return text.empty() ? text : text + "\n";
}

}  // namespace

std::string grid_report(const Verdict& verdict, const Setup& setup) {
  const Game& game = setup.game;
  const std::string& list = setup.dictionary.name;
  std::string text = drawn(verdict.grid, game.alphabet) + word_by_word(verdict, game);
  if (verdict.legal()) {
    return text + "Legal" + (game.scored() ? fmt::format(": score {}", verdict.score) : "") +
           " (word list: " + list + ")\n";
  }
  text += "Illegal (word list: " + list + "):\n";
  for (const FaultText& fault : fault_texts(verdict, setup)) text += "  " + fault.text() + "\n";
  return text;
}

std::string grid_report_json(const Verdict& verdict, const Setup& setup) {
  ordered_json json = ordered_json::parse(verdict_json(verdict, setup));
  json["word_list"] = setup.dictionary.name;
  return dump(json);
}

std::string fault_line(const Diagnostic& fault) {
  return Diagnostic{fault.code, fault.place, fault.cause}.text();
}

std::string tally_text(const Tally& tally) {
  std::string text =
      fmt::format("Checked {} (word list: {}): {}.\n", counted(tally.grids, "grid"),
                  tally.word_list, tally.faults == 0 ? "no fault" : counted(tally.faults, "fault"));
  if (tally.unsolved > 0) {
    text += "Not checked, since it takes a search: " + counted(tally.unsolved, "claim") +
            " of no solution.\n";
  }
  if (tally.open > 0) {
    text += "Nothing to check: " + counted(tally.open, "search", "searches") +
            " found no grid, and ruled none out.\n";
  }
  if (!tally.differences.empty()) text += "It was judged by rules that it was not made with.\n";
  return text;
}

std::string tally_json(const Tally& tally, const std::vector<Diagnostic>& faults) {
  ordered_json lines = ordered_json::array();
  ordered_json details = ordered_json::array();
  for (const Diagnostic& fault : faults) {
    lines.push_back(fault_line(fault));
    details.push_back({{"code", fault.code},
                       {"place", {{"source", fault.place.source}, {"line", fault.place.line}}},
                       {"cause", fault.cause},
                       {"cure", fault.cure}});
  }
  return dump({{"legal", tally.faults == 0},
               {"grids", tally.grids},
               {"unsolved", tally.unsolved},
               {"open", tally.open},
               {"fault_count", tally.faults},
               {"faults", lines},
               {"fault_details", details},
               {"differences", tally.differences},
               {"word_list", tally.word_list}});
}

}  // namespace cubes
