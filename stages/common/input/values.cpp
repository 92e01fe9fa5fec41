#include "common/input/values.h"

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "common/text/rows.h"
#include "common/text/spelling.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

constexpr char32_t kBlankSign = '*';
constexpr const char* kCure = "write one letter and its value on each line, such as 'q 10'";

struct Entry {
  char32_t character;
  int value;
  std::size_t line;
};

struct Columns {
  std::optional<int> letter;
  std::optional<int> value;
};

/// The letter or the blank that a field names.
std::optional<char32_t> tile_named(std::string_view field) {
  if (is_named(field, {"blank", "blanks"})) return kBlankSign;
  const char32_t character = take_character(field);
  if (!field.empty()) return std::nullopt;
  if (is_blank_sign(character)) return kBlankSign;
  return is_letter(character) ? std::optional(character) : std::nullopt;
}

bool is_filler(std::string_view field) {
  return is_named(field, {"point", "points", "pt", "pts", "-", "–", "—", "->", ">"});
}

/// A title has a real word; a row that starts like "a 1" or "ch 5" is none.
bool is_title(const Row& row) {
  if (row.keys) return true;
  const auto any = [&](auto test) {
    return std::any_of(row.fields.begin(), row.fields.end(), [&](Field f) { return test(f.text); });
  };
  const auto is_word = [](std::string_view field) {
    return has_letter(field) && characters_of(field).size() > 2 && !tile_named(field);
  };
  const auto first = std::find_if(row.fields.begin(), row.fields.end(), [](Field field) {
    return !is_number(field.text) && !is_filler(field.text);
  });
  return first != row.fields.end() &&
         (is_word(first->text) || (any(is_word) && !any(is_number) && row.fields.size() > 2));
}

int value_in(std::string_view field, const Place& place) {
  const std::optional<int> value = whole_number_in(field);
  if (value && *value >= 0 && *value <= kMaxValue) return *value;
  std::string cause = value ? " is too high" : " is not a whole number in range";
  if (field.starts_with('-')) cause = " is negative";
  throw InputError(place, "the value " + quote(field) + cause,
                   "give each letter a whole number from 0 to " + std::to_string(kMaxValue));
}

/// A row holds letters and one value, or pairs of a letter and its value.
void read_row(const Row& row, const Columns& columns, const Place& place,
              std::vector<Entry>& entries) {
  std::vector<char32_t> tiles;
  std::vector<std::string_view> numbers;
  bool paired = true;
  for (const auto& [text, cell, labels] : row.fields) {
    const auto tile = tile_named(text);
    if (tile && columns.letter.value_or(cell) == cell) {
      tiles.push_back(*tile);
    } else if (is_number(text) && columns.value.value_or(cell) == cell) {
      numbers.push_back(text);
    } else if (!is_filler(text) &&
               (!columns.value || cell == columns.value || cell == columns.letter)) {
      throw InputError(place, quote(text) + " is neither a single letter nor a number", kCure);
    }
    paired &= tiles.size() <= numbers.size() + 1 && numbers.size() <= tiles.size() + 1;
  }
  if (tiles.empty() || numbers.empty()) {
    throw InputError(place, quote(row.text()) + " has no " + (tiles.empty() ? "letter" : "value"),
                     kCure);
  }
  if (numbers.size() > 1 && (!paired || numbers.size() != tiles.size())) {
    throw InputError(place, quote(row.text()) + " has several numbers, so its value is not clear",
                     "keep one whole number, or head its column 'value' or 'points'");
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    entries.push_back({tiles[i], value_in(numbers[i % numbers.size()], place), place.line});
  }
}

std::vector<Entry> read_entries(Rows& rows, const std::string& source, const Notify& notify) {
  std::vector<Entry> entries;
  std::vector<std::string> notes;
  Columns columns;
  rows.each([&](const Row& row) {
    if (!entries.empty() || !is_title(row))
      return read_row(row, columns, {source, row.line}, entries);
    if (!row.keys) notes.push_back(title_note({source, row.line}, row.text()));
    if (const auto value = row.column({"value", "values", "points", "point", "pts", "score"})) {
      const auto letter = row.column({"letter", "letters", "tile", "face"});
      columns = {letter == value ? std::nullopt : letter, value};
    }
  });
  if (!entries.empty()) std::for_each(notes.begin(), notes.end(), notify);
  return entries;
}

/// The entries by lower-case letter, in the alphabet's order.
std::map<char32_t, Entry> by_letter(const std::vector<Entry>& entries, const std::string& source) {
  const bool turkish = std::any_of(entries.begin(), entries.end(), [](const Entry& entry) {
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
  Rows rows(bytes, source);
  const auto entries = by_letter(read_entries(rows, source, notify), source);
  if (entries.empty()) throw InputError({source}, "it gives no letter a value", kCure);
  LetterValues result;
  std::u32string letters;
  for (const auto& [letter, entry] : entries) {
    letters += letter;
    result.values[letters.size()] = entry.value;
  }
  result.alphabet = make_alphabet(letters);
  if (rows.read_as_latin1()) {
    notify(source + ": not UTF-8, so read as Latin-1, with the letters " +
           letters_of(result.alphabet));
  }
  return result;
}

}  // namespace cubes
