// Files of letter values, whose letters are the alphabet.
#include <map>
#include <set>

#include "common/input/games.h"
#include "common/text/table.h"

namespace cubes {
namespace {

constexpr const char* kValuesCure = "write one letter and its value on each line, such as 'q 10'";
const std::string kLetterHeadings = "letter letters tile face";
const std::string kValueHeadings = "value values points point pts score";
const std::string kCountHeadings =
    "count counts frequency freq quantity qty number num n amount tiles copies distribution "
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
  throw InputError(place, "the value " + quote(field) + cause,
                   "give each letter a whole number from 0 to " + std::to_string(kMaxValue));
}

/// Published tables give the blank fewer columns than a letter, or no name, so its row is known by
/// holding no letter and a 0.
bool is_blank_row(const Row& row) {
  const auto is_letters = [](const auto& text) {
    return has_letter(text) && characters_of(text).size() < 3;
  };
  return row.any([](const auto& text) { return whole_number_in(text) == 0; }) &&
         !row.any(is_letters) && (tiles_named(row.fields[0]) == U"*" || !row.any(has_letter));
}

/// Keeps only the cells of the letters and their values, where the header names them.
void keep_columns(Row& row, const Table& table) {
  const Row& header = table.header();
  const auto value = table.column(kValueHeadings);
  const auto letter = table.column(kLetterHeadings);
  const auto count = table.column(kCountHeadings);
  // Words with spaces between, such as "Letter values", may also be a mere title.
  const std::size_t width = header.cells.size();
  if (header.separator == ' ' && (width != row.fields.size() || (value && width == 2))) return;
  const Fields cells = row.separator == ' ' || header.separator == ' ' ? row.fields : row.cells;
  Row kept{row.line};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool letters =
        letter && letter != value ? i == letter : all_in(fields_of(cells[i]), is_single);
    if (value ? i == value || letters : i != count || !is_number(cells[i])) kept.add(i, cells[i]);
  }
  row.fields = kept.fields;
  if (value || !count || row.any(is_number)) return;
  throw InputError(table.place(header.line), "its numbers are counts of tiles, not their values",
                   "give a file of values or, if these are values, head their column 'value'");
}

/// A row holds letters and one value, or pairs of a letter and its value.
std::vector<std::pair<char32_t, int>> read_row(const Row& row, bool joins_letters,
                                               const Place& place) {
  std::vector<std::u32string> groups;
  Fields numbers;
  const std::string shown = quote(row.text());
  bool paired = true;
  for (const std::string& field : row.fields) {
    const std::u32string tiles = tiles_named(field);
    if (is_number(field)) {
      numbers.push_back(field);
    } else if (tiles.size() == 1 || (joins_letters && !tiles.empty())) {
      groups.push_back(tiles);
    } else {
      throw InputError(place, quote(field) + " is neither a single letter nor a number",
                       kValuesCure);
    }
    paired = paired && groups.size() <= numbers.size() + 1 && numbers.size() <= groups.size() + 1;
  }
  if (groups.empty()) throw InputError(place, shown + " has no letter", kValuesCure);
  if (numbers.empty()) throw InputError(place, shown + " has no value", kValuesCure);
  if (numbers.size() > 1 && (!paired || numbers.size() != groups.size())) {
    throw InputError(place, shown + " has several numbers, so its value is not clear",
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
    for (const std::string& field : row.fields) {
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
        throw InputError(place, "the blank is given a value", "write 0 for it, or leave it out");
      const Entry first =
          letters.emplace(to_lower(tile, turkish), Entry{value, row.line}).first->second;
      if (first.value != value) {
        throw InputError(place,
                         quote(to_utf8(tile)) + " has two values, here and on line " +
                             std::to_string(first.line),
                         "keep one of them");
      }
      if (letters.size() > kMaxAlphabet) {
        throw InputError(place, "more than the limit of " + counted(kMaxAlphabet, "letter"),
                         "leave out accented letters, and use --fold-accents");
      }
    }
  }
  return letters;
}

}  // namespace

LetterValues read_values(std::string_view bytes, const std::string& source, const Notify& notify) {
  const std::string headings = kLetterHeadings + " " + kValueHeadings + " " + kCountHeadings;
  Table table(Lines(bytes, source), {headings, "values scores points", Titles::kAnyWords}, notify);
  std::vector<Row> rows = table.take(bytes.size());
  std::erase_if(rows, is_blank_row);
  for (Row& row : rows) {
    keep_columns(row, table);
    std::erase_if(row.fields, named("point points pt pts - – — -> >"));
  }
  LetterValues result;
  std::u32string letters;
  for (const auto& [letter, entry] : by_letter(rows, source)) {
    letters += letter;
    result.values[letters.size()] = entry.value;
  }
  if (letters.empty()) throw InputError({source}, "it gives no letter a value", kValuesCure);
  result.alphabet = make_alphabet(letters);
  if (table.lines().first_latin1_line() != 0)
    notify(source + ": not UTF-8, so read as Latin-1, with the letters " +
           letters_of(result.alphabet));
  return result;
}

}  // namespace cubes
