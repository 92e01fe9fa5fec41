#include "common/input/values.h"

#include <map>

#include "common/input/typed.h"
#include "common/text/table.h"

namespace cubes {
namespace {

constexpr char32_t kBlankSign = '*';
constexpr const char* kValuesCure = "write one letter and its value on each line, such as 'q 10'";
constexpr const char* kLetterHeadings = "letter letters tile face";
constexpr const char* kValueHeadings = "value values points point pts score";
constexpr const char* kCountHeadings =
    "count counts frequency freq quantity qty number num n amount tiles copies distribution "
    "occurrences";

struct Entry {
  char32_t character;
  int value;
  std::size_t line;
};

/// The tiles that a field names: the blank, one letter, or several different ones in one case.
std::u32string tiles_named(std::string_view field) {
  std::u32string tiles = characters_of(field);
  if (is_named(field, "blank blanks") || (tiles.size() == 1 && is_blank_sign(tiles[0])))
    return {kBlankSign};
  const auto belongs = [&](char32_t c) {
    return is_letter(c) && std::count(tiles.begin(), tiles.end(), c) == 1 &&
           (c == U'ß' || case_of(c) == case_of(tiles[0]));
  };
  return tiles.size() <= kMaxAlphabet && all_in(tiles, belongs) ? tiles : U"";
}

bool is_filler(const Field& field) {
  return is_named(field.text, "point points pt pts - – — -> >");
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
  const auto is_zero = [](std::string_view text) { return whole_number_in(text) == 0; };
  const auto is_short = [](std::string_view text) {
    return has_letter(text) && !is_wordlike(text);
  };
  return row.any(is_zero) && !row.any(is_short) &&
         (tiles_named(row.fields[0].text) == U"*" || !has_letter(row.text()));
}

/// Keeps only the columns of the letters and their values, where the header names them.
void keep_columns(Row& row, const Table& table) {
  const Row& header = table.header();
  // Words with spaces between, such as "Letter values", may also be a mere title.
  if (header.separator == ' ' && header.fields.size() != row.fields.size()) return;
  if (!row.has_cells()) row.cut_at_spaces();
  const auto value = table.column(kValueHeadings);
  const auto letter = table.column(kLetterHeadings);
  const auto count = table.column(kCountHeadings);
  if (!value && count) {
    std::erase_if(row.fields, [&](const Field& f) { return f.cell == count && is_number(f.text); });
    if (row.any(is_number)) return;
    throw InputError(table.place(header.line), "its numbers are counts of tiles, not their values",
                     "give a file of values or, if these are values, head their column 'value'");
  }
  if (!value || (header.separator == ' ' && row.fields.size() == 2)) return;
  std::erase_if(row.fields, [&](const Field& field) {
    const bool any_letter = (!letter || letter == value) && tiles_named(field.text).size() == 1;
    return field.cell != value && field.cell != letter && !any_letter;
  });
}

/// A row holds letters and one value, or pairs of a letter and its value.
void read_row(const Row& row, bool joins_letters, const Place& place, std::vector<Entry>& entries) {
  std::vector<std::u32string> groups;
  std::vector<std::string_view> numbers;
  const std::string shown = quote(row.text());
  bool paired = true;
  for (const Field& field : row.fields) {
    if (is_filler(field)) continue;
    if (is_number(field.text)) {
      numbers.emplace_back(field.text);
    } else if (groups.push_back(tiles_named(field.text));
               groups.back().empty() || (groups.back().size() > 1 && !joins_letters)) {
      throw InputError(place, quote(field.text) + " is neither a single letter nor a number",
                       kValuesCure);
    }
    paired = paired && groups.size() <= numbers.size() + 1 && numbers.size() <= groups.size() + 1;
  }
  if (groups.empty() || numbers.empty()) {
    throw InputError(place, shown + " has no " + (groups.empty() ? "letter" : "value"),
                     kValuesCure);
  }
  if (numbers.size() > 1 && (!paired || numbers.size() != groups.size())) {
    throw InputError(place, shown + " has several numbers, so its value is not clear",
                     "keep one whole number, or add a first row that names each column, such as "
                     "'letter,count,value'");
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const int value = value_in(numbers[i % numbers.size()], place);
    for (const char32_t tile : groups[i]) entries.push_back({tile, value, place.line});
  }
}

/// "AU 2" gives two letters a value, but "CH 5" is one tile and "total 187" none. Letters may be
/// joined if some group has three or more, and no letter stands in two rows.
bool joins_letters(const std::vector<Row>& rows) {
  std::map<char32_t, const Row*> homes;
  bool long_group = false;
  for (const Row& row : rows) {
    for (const Field& field : row.fields) {
      const std::u32string tiles = is_filler(field) ? U"" : tiles_named(field.text);
      long_group = long_group || tiles.size() > 2;
      for (const char32_t tile : tiles) {
        if (homes.emplace(to_lower(tile), &row).first->second != &row) return false;
      }
    }
  }
  return long_group;
}

/// The entries by lower-case letter, in the alphabet's order.
std::map<char32_t, Entry> by_letter(const std::vector<Entry>& entries, const std::string& source) {
  const bool turkish = any_in(entries, [](const Entry& entry) {
    return entry.character == U'ı' || entry.character == U'İ';
  });
  std::map<char32_t, Entry> letters;
  for (const Entry& entry : entries) {
    const Place place{source, entry.line};
    if (entry.character == kBlankSign) {
      if (entry.value == 0) continue;
      throw InputError(place, "the blank is given a value", "write 0 for it, or leave it out");
    }
    const Entry& first = letters.emplace(to_lower(entry.character, turkish), entry).first->second;
    if (first.value != entry.value) {
      throw InputError(place,
                       quote(to_utf8(entry.character)) + " has two values, " +
                           std::to_string(entry.value) + " here and " +
                           std::to_string(first.value) + " on line " + std::to_string(first.line),
                       "keep one of them");
    }
    if (letters.size() > kMaxAlphabet) {
      throw InputError(place, "more than the limit of " + counted(kMaxAlphabet, "letter"),
                       "leave out accented letters, and use --fold-accents");
    }
  }
  return letters;
}

}  // namespace

LetterValues read_values(std::string_view bytes, const std::string& source, const Notify& notify) {
  const std::string headings =
      std::string(kLetterHeadings) + " " + kValueHeadings + " " + kCountHeadings;
  Table table(Lines(bytes, source), {headings, "values scores points", Titles::kAnyWords}, notify);
  std::vector<Row> rows = table.take(bytes.size());
  std::erase_if(rows, is_blank_row);
  for (Row& row : rows) keep_columns(row, table);
  const bool joined = joins_letters(rows);
  std::vector<Entry> all;
  for (const Row& row : rows) read_row(row, joined, table.place(row.line), all);
  const auto entries = by_letter(all, source);
  if (entries.empty()) throw InputError({source}, "it gives no letter a value", kValuesCure);
  LetterValues result;
  std::u32string letters;
  for (const auto& [letter, entry] : entries) {
    letters += letter;
    result.values[letters.size()] = entry.value;
  }
  result.alphabet = make_alphabet(letters);
  if (table.lines().first_latin1_line() != 0) {
    notify(source + ": not UTF-8, so read as Latin-1, with the letters " +
           letters_of(result.alphabet));
  }
  return result;
}

}  // namespace cubes
