// Files of letter values, whose letters are the alphabet.
#include <map>

#include "common/input/games.h"
#include "common/text/row_reader.h"

namespace cubes {
namespace {

constexpr auto kValuesCure =
    "write one letter and its value on each line, such as 'q 10', and put # before a title";
const std::string kLetterHeadings = "letter letters tile face";
const std::string kValueHeadings = "value values points point pts score scores";
const std::string kCountHeadings =
    "count counts frequency freq quantity qty number num amount tiles copies distribution "
    "occurrences";

bool is_blank(Text field) { return is_named(field, "blank blanks * ? _"); }

/// Under a header, the columns of letters and of values; or, if it names no values, all but counts.
Columns used_columns(const RowReader& reader) {
  const auto value = reader.column({kValueHeadings});
  Columns used;
  for (auto i = 0U; i < reader.header.size(); ++i) {
    if (i != value && !Headings{kCountHeadings}.is_in({reader.header.cells[i]})) used.push_back(i);
  }
  if (value)
    return {*value,
            reader.column({kLetterHeadings}).value_or(used.empty() ? int{*value == 0} : used[0])};
  if (used.size() != 1) return used;
  throw reader.error("counts_not_values", reader.header, "names counts of tiles, not their values",
                     "give a file of values or, if these are values, head their column 'value'");
}

/// The row's letters and numbers, without the unit in "1 point: A" or "1 Punkt: A". None for the
/// blank, which published tables give fewer columns than a letter, or no name, or no value.
Cells fields_of(const Row& row, const Columns& used, const RowReader& reader) {
  Cells fields = reader.fields(row, used);
  if (fields.size() > 2 && is_number(fields[0]) && is_plain_word(fields[1]) &&
      holds(row.text, fields[1] + ":"))
    fields.erase(fields.begin() + 1);
  std::erase_if(fields, named("point points pt pts - – — -> > •"));
  const auto numbers = count_in(fields, is_number);
  if (count_in(fields, is_blank) + numbers == fields.size() &&
      (numbers == 0 || any_in(reader.fields(row, {}), named("0"))))
    return {};
  return fields;
}

int value_in(const std::string& field, const Place& place) {
  const int value = whole_number_in(field).value_or(-1);
  if (value >= 0 && value <= kMaxValue) return value;
  throw InputError("out_of_range", place,
                   "the value " + quote(field) + " is negative, too high or not a whole number",
                   "give each letter a whole number from 0 to " + std::to_string(kMaxValue));
}

/// Calls `add` with each letter and its value. A row holds letters and one value, or pairs.
void read_row(const Row& row, bool joins_letters, const RowReader& reader, auto add) {
  Cells groups;
  Cells numbers;
  bool paired = true;
  for (const auto& field : row.cells) {
    const bool is_group = joins_letters && is_plain_word(field) && !is_capitalised(field);
    if (!is_number(field) && !is_blank(field) && !is_group &&
        !(is_single(field) && has_letter(field)))
      throw reader.error("not_a_letter", {row.line, field},
                         "is neither a single letter nor a number");
    (is_number(field) ? numbers : groups).push_back(field);
    paired &= std::abs(std::ssize(groups) - std::ssize(numbers)) < 2;
  }
  if (groups.empty() != numbers.empty())
    throw reader.error("no_value", row, groups.empty() ? "has no letter" : "has no value");
  if (numbers.size() > 1 && (!paired || numbers.size() != groups.size())) {
    throw reader.error(
        "unclear_row", row, "has several numbers, so its value is not clear",
        "keep one whole number, or name them, as with a header 'letter,count,value'");
  }
  for (auto i = 0U; i < groups.size(); ++i) {
    const int value = value_in(numbers[i % numbers.size()], reader.place(row));
    if (!is_blank(groups[i])) {
      for (const char32_t letter : characters_of(groups[i])) add(letter, value);
    } else if (value > 0) {
      throw reader.error("out_of_range", row, "gives the blank a value",
                         "write 0 for it, or leave it out");
    }
  }
}

}  // namespace

LetterValues read_values(std::string_view bytes, const std::string& source, const Notify& notify,
                         const Encoding& encoding) {
  RowReader reader({bytes, source, encoding},
                   {kLetterHeadings + " " + kValueHeadings + " " + kCountHeadings}, kValuesCure);
  Rows rows = reader.take();
  const Columns used = used_columns(reader);
  Characters tiles;
  bool long_group = false;
  for (Row& row : rows) {
    row.cells = fields_of(row, used, reader);
    for (const auto& field : row.cells) {
      reader.lines.require_valid(Spelling({}), field);
      if (is_number(field) || is_blank(field)) continue;
      tiles += characters_of(field);
      long_group |= characters_of(field).size() > 2;
    }
  }
  // "AEI 1" gives three letters a value, but "CH 5" is one tile and "sum 187" none.
  absl::c_sort(tiles);
  const bool joins_letters = long_group && absl::c_adjacent_find(tiles) == tiles.end();
  const bool turkish = is_among(U'ı', tiles) || is_among(U'İ', tiles);
  std::map<char32_t, int> values;  // in the alphabet's order
  for (const Row& row : rows) {
    read_row(row, joins_letters, reader, [&](char32_t letter, int value) {
      if (values.emplace(to_lower(letter, turkish), value).first->second != value)
        throw reader.error("two_values", {row.line, to_utf8(letter)},
                           "has two values, here and above", "keep one of them");
      if (values.size() > kMaxAlphabet)
        throw too_large(reader.place(row), counted(kMaxAlphabet, "letter"),
                        "leave out accented letters, and use --fold-accents");
    });
  }
  if (values.empty())
    throw InputError("empty", {source}, "it gives no letter a value", kValuesCure);
  LetterValues result;
  Characters letters;
  for (const auto& [letter, value] : values) {
    letters += letter;
    result.values[letters.size()] = value;
  }
  result.alphabet = make_alphabet(letters);
  reader.lines.require_valid(Spelling(result.alphabet));
  reader.report(used, notify);
  return result;
}

}  // namespace cubes
