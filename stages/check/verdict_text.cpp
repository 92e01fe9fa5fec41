#include <fmt/format.h>

#include <cstddef>
#include <sstream>
#include <string_view>
#include <vector>

#include "check/verdict_output.h"
#include "common/draw/draw.h"

namespace cubes {
namespace {

using Pieces = std::vector<std::string>;

constexpr std::size_t kColumns = 80;
constexpr std::string_view kRareMark = "†";

std::size_t width_of(std::string_view utf8) {
  return absl::c_count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// The label, and then the pieces with `gap` between them. Further lines line up with the first
/// piece.
std::string fill_lines(const std::string& label, const Pieces& pieces, const std::string& gap) {
  std::string text;
  std::string line = label;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) {
      if (width_of(line) + gap.size() + width_of(piece) <= kColumns) {
        line += gap;
      } else {
        text += line + "\n";
        line.assign(label.size(), ' ');
      }
    }
    line += piece;
  }
  return text + line + "\n";
}

std::string labelled(std::string_view label, const Pieces& pieces, const std::string& gap) {
  return pieces.empty() ? "" : fill_lines(fmt::format("  {:<8}", label), pieces, gap);
}

Pieces each_tile(const Hand& hand, const Alphabet& alphabet) {
  Pieces tiles;
  for (const Letter tile : hand) tiles.push_back(alphabet.spell({&tile, 1}));
  return tiles;
}

/// Each with the `/` that follows it.
Pieces each_row(const Grid& grid, const Alphabet& alphabet) {
  Pieces rows(1);
  for (const char character : grid.text(alphabet)) {
    rows.back() += character;
    if (character == '/') rows.emplace_back();
  }
  return rows;
}

std::string words_lines(const Verdict& verdict, bool across, bool scored) {
  Pieces words;
  int sum = 0;
  for (const LaidWord& word : verdict.words) {
    if (word.across != across) continue;
    if (!words.empty()) words.back() += scored ? " +" : ",";
    words.push_back(fmt::format("{}{}", word.text, word.rare ? kRareMark : ""));
    if (scored) words.back() += fmt::format(" {}", word.score);
    sum += word.score;
  }
  if (scored && words.size() > 1) words.push_back(fmt::format("= {}", sum));
  return labelled(across ? "Across" : "Down", words, " ");
}

std::string unused_lines(const Hand& unused, const Game& game) {
  if (unused.empty()) return labelled("Unused", {"none"}, "");
  Pieces tiles = each_tile(unused, game.alphabet);
  if (game.scored()) tiles.back() += fmt::format(" {}", -value_of(unused, game.values));
  return labelled("Unused", tiles, "");
}

/// Each tile in reading order, with the number and the faces of the die that shows it.
std::string dice_lines(const Verdict& verdict, const Game& game) {
  const DieNumbers numbers =
      dice_of_tiles(game.dice, verdict.hand, verdict.grid).value_or(DieNumbers());
  Pieces dice;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    dice.push_back(fmt::format("{} #{:<2} {}", verdict.grid.tiles()[i].text(game.alphabet),
                               numbers[i], game.alphabet.spell(game.dice[numbers[i] - 1])));
  }
  return labelled("Dice", dice, "  ");
}

}  // namespace

std::string word_by_word(const Verdict& verdict, const Game& game) {
  const bool any_rare =
      absl::c_any_of(verdict.words, [](const LaidWord& word) { return word.rare; });
  return words_lines(verdict, true, game.scored()) + words_lines(verdict, false, game.scored()) +
         (any_rare ? labelled(kRareMark, {"a rare word: the common list lacks it"}, "") : "") +
         unused_lines(verdict.unused, game);
}

std::string verdict_text(const Verdict& verdict, const Game& game, bool dice) {
  // Tiles that lie further apart than any grid's are not drawn.
  const bool is_drawn = verdict.grid.rows() + verdict.grid.columns() <= 2 * kMaxTiles;
  return draw_grid(is_drawn ? verdict.grid : Grid(), game.alphabet) + "\n" +
         word_by_word(verdict, game) + (dice ? dice_lines(verdict, game) : "") +
         labelled("Roll", each_tile(verdict.hand, game.alphabet), "") +
         labelled("Grid", each_row(verdict.grid, game.alphabet), "");
}

std::string faults_text(const Verdict& verdict) {
  std::string text;
  for (const Fault& fault : verdict.faults) text += "  " + fault.cause + "; " + fault.cure + "\n";
  return text;
}

std::string verdict_svg(const Verdict& verdict, const Setup& setup) {
  const Game& game = setup.game;
  std::string caption = verdict.grid.empty() ? "No grid" : "A solution";
  if (game.scored() && verdict.legal()) caption = fmt::format("Score {}", verdict.score);
  if (!verdict.legal() && !verdict.grid.empty()) {
    const bool is_partial = verdict.faults[0].code == "tiles_unused";  // which would come last
    caption = is_partial ? "Left over: " + game.alphabet.spell(verdict.unused) : "Illegal";
  }
  if (verdict.grid.first_kept()) caption += " · new tiles in green";
  return grid_svg(verdict.grid, game, caption + " · word list: " + setup.dictionary.name);
}

std::string paragraph(const std::string& text) {
  std::istringstream stream(text);
  Pieces words;
  for (std::string word; stream >> word;) words.push_back(word);
  return fill_lines("", words, " ");
}

}  // namespace cubes
