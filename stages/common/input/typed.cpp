#include "common/input/typed.h"

#include <set>

#include "common/text/cells.h"

namespace cubes {
namespace {

/// The text, without quotes around it all.
Characters typed_characters(Text text) {
  auto characters = characters_of(clean_text(text));
  while (!characters.empty() && is_space(characters.back())) characters.pop_back();
  const bool quoted = characters.size() > 1 && is_among(characters[0], U"\"'‘") &&
                      is_among(characters.back(), U"\"'’");
  return quoted ? characters.substr(1, characters.size() - 2) : characters;
}

InputError not_a_letter(char32_t character, const Place& place, const std::string& cure) {
  const auto text = to_utf8(character);
  return {"not_a_letter", place, quote(text) + " is not a letter", cure, {text}};
}

/// A grid's rows without their spaces. Refuses spaces that may have been meant as empty cells.
std::vector<Characters> grid_rows(std::u32string_view text, const Place& place) {
  std::vector<Characters> rows;
  std::set<std::size_t> indents;
  std::set<std::size_t> gaps;
  for (std::size_t start = 0; start < text.size();) {
    const auto end = std::min(text.find_first_of(U"/\n\r", start), text.size());
    Characters row;
    for (std::size_t i = start; i < end; ++i) {
      if (is_space(text[i]) || text[i] == ',') continue;
      (row.empty() ? indents : gaps).insert(i - std::exchange(start, i + 1));
      row += text[i] == U'·' ? U'.' : text[i];
    }
    if (!row.empty()) rows.push_back(row);
    start = end + (end > 0 && text.substr(end - 1).starts_with(U" / ") ? 2 : 1);
  }
  const auto full = [&](auto& row) { return row.size() == rows[0].size(); };
  const auto dotted = [](const Characters& row) { return is_among('.', row); };
  const bool clear =
      (indents.size() <= 1 && gaps.size() <= 1) || (all_in(rows, full) && any_in(rows, dotted));
  if (clear && text.find(U"//") == std::u32string_view::npos) return rows;
  throw InputError("unclear_grid", place, "it is not clear which cells of the grid are empty",
                   "write '.' for each empty cell, as in QI./IF./.SH");
}

/// Blanks stand for the letters that the roll lacks, where they cost the player least.
Grid with_inferred_blanks(const Grid& grid, Hand hand) {
  auto tiles = grid.tiles();
  for (const bool crossed : {true, false}) {
    for (Tile& tile : tiles) {
      if (grid.crossed(tile) == crossed)
        tile.blank = !hand.remove(tile.letter) && hand.remove(kBlank);
    }
  }
  return Grid(std::move(tiles));
}

}  // namespace

InputError too_many_tiles(const Place& place, std::size_t most, const std::string& what) {
  return {"too_many_tiles",
          place,
          "more than the limit of " + with_commas(most) + " " + what,
          "give no more than that",
          {"", most}};
}

Diagnostic note_on_size(const Place& place, const std::string& what, int size, int first_size) {
  return {"other_size", place,
          "it has " + counted(size, what) + ", and the first has " + with_commas(first_size)};
}

Letter parse_face(char32_t character, const Spelling& spelling, const Place& place) {
  const Letter letter = spelling.letter(character);
  if (letter != kBlank || is_among(character, U"*?_")) return letter;
  if (!is_letter(character))
    throw not_a_letter(character, place, "write only letters, and * for a blank");
  const auto text = to_utf8(character);
  throw InputError("not_in_alphabet", place,
                   "the letter " + quote(text) + " has no value, so it is not in the alphabet (" +
                       letters_of(spelling.alphabet()) + ")",
                   "use another letter, or give it a value in a --scores file", {text});
}

LongWord parse_word(Text text, const Spelling& spelling, const Place& place) {
  const auto word = joined(split_fields(text), " ");
  if (word.empty()) throw InputError("empty", place, "it is empty", "give a word");
  if (LongWord letters = spelling.word(word); !letters.empty()) return letters;
  throw InputError("not_a_word", place, quote(word) + " is not a word in the alphabet",
                   "write it with the letters " + letters_of(spelling.alphabet()), {word});
}

Hand parse_hand(Text text, const Spelling& spelling, const Place& place, int most) {
  Hand hand;
  for (const auto c : typed_characters(text)) {
    if (!is_space(c) && c != ',' && c != ';') hand.add(parse_face(c, spelling, place));
    if (hand.size() > most) throw too_many_tiles(place, most, "tiles in a roll");
  }
  if (hand.empty())
    throw InputError("empty", place, "the roll is empty", "give its letters, and * for a blank");
  return hand;
}

TypedGrid parse_grid(Text text, const Spelling& spelling, const Place& place,
                     const std::optional<Hand>& hand) {
  const auto rows = grid_rows(typed_characters(text), place);
  if (rows.size() == 1 && rows[0] == U"-") return {};
  const bool hand_has_blank = hand && hand->count(kBlank) > 0;
  std::vector<Tile> tiles;
  bool capitals = false;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const char32_t c = rows[row][column];
      if (c == '.') continue;
      if (!is_letter(c)) {
        throw not_a_letter(c, place,
                           "write '.' for an empty cell, '/' between rows, and a blank as the "
                           "lower-case letter that it stands for");
      }
      if (tiles.size() == kMaxTiles) throw too_many_tiles(place, kMaxTiles, "tiles in a grid");
      capitals |= is_capital(c);
      // Few keyboards have a capital ß, so the small one is a blank only where there is one.
      const bool blank = is_small(c) || (c == U'ß' && hand_has_blank);
      tiles.push_back({row, column, parse_face(c, spelling, place), blank});
    }
  }
  if (tiles.empty())
    throw InputError("empty", place, "the grid has no tile",
                     "write its rows as in QI./IF./.SH, or '-' for no grid");
  const Grid grid(tiles);
  const Cell offset{tiles[0].row, tiles[0].column - grid.tiles()[0].column};
  return {capitals ? grid : with_inferred_blanks(grid, hand.value_or(Hand())), offset};
}

}  // namespace cubes
