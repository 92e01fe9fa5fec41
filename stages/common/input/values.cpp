// Files of letter values, whose letters are the alphabet.
#include <map>
#include <set>

#include "common/input/games.h"
#include "common/text/row_reader.h"

namespace cubes {
namespace {

constexpr const char* kValuesCure = "write one letter and its value on each line, such as 'q 10'";
const std::string kLetterHeadings = "letter letters tile face";
const std::string kValueHeadings = "value values points point pts score scores";
const std::string kCountHeadings =
    "count counts frequency freq quantity qty number num amount tiles copies distribution "
    "occurrences";

struct Entry {
  int value;
  std::size_t line;
};

/// The tiles that a field names: the blank, one letter, or several different ones in one case.
std::u32string tiles_named(std::string_view field) {
  if (is_named(field, "blank blanks * ? _")) return U"*";
  const std::u32string tiles = characters_of(field);
  const bool differ = std::set(tiles.begin(), tiles.end()).size() == tiles.size();
  const bool one_case = !any_in(tiles, is_capital) || !any_in(tiles, is_small);
  return differ && one_case && all_in(tiles, is_letter) ? tiles : U"";
}

int value_in(std::string_view field, const Place& place) {
  const std::optional<int> value = whole_number_in(field);
  if (value && *value >= 0 && *value <= kMaxValue) return *value;
  std::string cause = value ? " is too high" : " is not a whole number in range";
  if (field.starts_with('-')) cause = " is negative";
  throw InputError("out_of_range", place, "the value " + quote(field) + cause,
                   "give each letter a whole number from 0 to " + std::to_string(kMaxValue));
}

/// Published tables give the blank fewer columns than a letter, or no name, or no value.
bool is_blank_row(const Cells& fields, const Cells& all_fields) {
  const auto is_blank = [](const std::string& field) { return tiles_named(field) == U"*"; };
  const auto is_zero = [](const std::string& field) { return whole_number_in(field) == 0; };
  return all_in(fields,
                [&](const std::string& field) { return is_blank(field) || is_number(field); }) &&
         (any_in(all_fields, is_zero) || !any_in(fields, is_number));
}

/// A title has a long word, and no number; or else several words that name no tiles.
bool is_values_title(const Cells& fields) {
  const auto is_text = [](const std::string& field) {
    return is_wordlike(field) && (tiles_named(field).empty() || is_named(field, kValueHeadings));
  };
  return count_in(fields, is_text) > (any_in(fields, is_number) ? 1 : 0) ||
         (!any_in(fields, is_number) && count_in(fields, is_wordlike) > 1);
}

/// The letters and numbers of a row, without the columns that the header gives to other things, and
/// without the unit in "1 point: A" or "1 Punkt: A".
Cells letters_and_numbers(const Row& row, const RowReader& reader) {
  const Cells& header = reader.header().cells;
  const auto value = Headings{kValueHeadings}.find_in(header);
  const auto letter = Headings{kLetterHeadings}.find_in(header);
  const auto count = Headings{kCountHeadings + " n"}.find_in(header);
  Row kept;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string& cell = row.cells[i];
    if (i == value && letter && !reader.is_plain() && has_letter(cell) && !is_digit(cell[0]))
      value_in(cell, reader.place(row.line));  // which refuses it
    const bool letters =
        letter && letter != value ? i == letter : all_in(split_fields(make_cell(cell)), is_single);
    if (value ? i == value || letters || header.size() == 2 : i != count || !is_number(cell))
      kept.cells.push_back(cell);
  }
  Cells fields = kept.fields();
  if (fields.size() > 2 && is_number(fields[0]) && is_wordlike(fields[1]) &&
      row.text.find(fields[1] + ":") < row.text.size())
    fields.erase(fields.begin() + 1);
  std::erase_if(fields, named("point points pt pts - – — -> > •"));
  if (value || !count || any_in(fields, is_number)) return fields;
  throw InputError("counts_not_values", reader.place(reader.header().line),
                   "its numbers are counts of tiles, not their values",
                   "give a file of values or, if these are values, head their column 'value'");
}

/// A row holds letters and one value, or pairs of a letter and its value.
std::vector<std::pair<char32_t, int>> read_row(const Row& row, bool joins_letters,
                                               const Place& place) {
  std::vector<std::u32string> groups;
  Cells numbers;
  const std::string shown = quote(row.text);
  bool paired = true;
  for (const std::string& field : row.cells) {
    const std::u32string tiles = tiles_named(field);
    if (is_number(field)) {
      numbers.push_back(field);
    } else if (tiles.size() == 1 || (joins_letters && !tiles.empty())) {
      groups.push_back(tiles);
    } else {
      throw InputError("not_a_letter", place,
                       quote(field) + " is neither a single letter nor a number", kValuesCure);
    }
    paired = paired && groups.size() <= numbers.size() + 1 && numbers.size() <= groups.size() + 1;
  }
  if (groups.empty()) throw InputError("unclear_row", place, shown + " has no letter", kValuesCure);
  if (numbers.empty()) throw InputError("no_value", place, shown + " has no value", kValuesCure);
  if (numbers.size() > 1 && (!paired || numbers.size() != groups.size())) {
    throw InputError("unclear_row", place,
                     shown + " has several numbers, so its value is not clear",
                     "keep one whole number, or name the columns, as in 'letter,count,value'");
  }
  std::vector<std::pair<char32_t, int>> values;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (const char32_t tile : groups[i])
      values.emplace_back(tile, value_in(numbers[i % numbers.size()], place));
  }
  return values;
}

/// The entries by lower-case letter, in the alphabet's order.
std::map<char32_t, Entry> by_letter(const std::vector<Row>& rows, const std::string& source) {
  std::multiset<char32_t> tiles;
  bool long_group = false;
  for (const Row& row : rows) {
    for (const std::string& field : row.cells) {
      for (const char32_t tile : tiles_named(field)) tiles.insert(tile);
      long_group = long_group || tiles_named(field).size() > 2;
    }
  }
  // "AU 2" gives two letters a value, but "CH 5" is one tile and "sum 187" none.
  const bool joined = long_group && all_in(tiles, [&](char32_t c) { return tiles.count(c) == 1; });
  const bool turkish = tiles.contains(U'ı') || tiles.contains(U'İ');
  std::map<char32_t, Entry> letters;
  for (const Row& row : rows) {
    const Place place{source, row.line};
    for (const auto& [tile, value] : read_row(row, joined, place)) {
      if (tile == '*' && value == 0) continue;
      if (tile == '*')
        throw InputError("out_of_range", place, "the blank is given a value",
                         "write 0 for it, or leave it out");
      const Entry first =
          letters.emplace(to_lower(tile, turkish), Entry{value, row.line}).first->second;
      if (first.value != value) {
        throw InputError("two_values", place,
                         quote(to_utf8(tile)) + " has two values, here and on line " +
                             std::to_string(first.line),
                         "keep one of them");
      }
      if (letters.size() > kMaxAlphabet) {
        throw InputError("too_large", place,
                         "more than the limit of " + counted(kMaxAlphabet, "letter"),
                         "leave out accented letters, and use --fold-accents");
      }
    }
  }
  return letters;
}

}  // namespace

LetterValues read_values(std::string_view bytes, const std::string& source, const Notify& notify,
                         const Encoding& encoding) {
  RowReader reader(Lines(bytes, source, encoding),
                   {kLetterHeadings + " " + kValueHeadings + " " + kCountHeadings},
                   bytes.size() + 1);
  std::vector<Row> rows;
  std::vector<Row> titles;
  for (Row row; reader.next(row);) {
    const Cells all_fields = row.fields();
    row.cells = letters_and_numbers(row, reader);
    if (any_in(row.cells, has_invalid_bytes)) reader.lines().require_valid();
    if (is_blank_row(row.cells, all_fields)) continue;
    const bool is_title =
        rows.empty() && !reader.is_json() && !is_single(row[0]) && is_values_title(row.cells);
    (is_title ? titles : rows).push_back(std::move(row));
  }
  titles.insert(titles.end(), reader.titles().begin(), reader.titles().end());
  for (const Row& title : titles) notify(note_on_title(reader.place(title.line), title.text));
  LetterValues result;
  std::u32string letters;
  for (const auto& [letter, entry] : by_letter(rows, source)) {
    letters += letter;
    result.values[letters.size()] = entry.value;
  }
  if (letters.empty())
    throw InputError("empty", {source}, "it gives no letter a value", kValuesCure);
  result.alphabet = make_alphabet(letters);
  reader.lines().require_valid(Spelling(result.alphabet));
  return result;
}

}  // namespace cubes
