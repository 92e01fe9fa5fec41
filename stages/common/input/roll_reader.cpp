#include "common/input/roll_reader.h"

#include <algorithm>
#include <span>
#include <utility>

#include "common/input/typed.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

constexpr const char* kRollHeadings = "roll rolls throw throws letters tiles rack hand";

bool is_tile(const Field& field) {
  return characters_of(field.text).size() == 1 && !is_number(field.text);
}

/// The fields that make the roll: those of its column, or else all but a number before them and
/// whatever follows a tab or a score.
std::span<const Field> roll_fields(const Row& row, std::optional<int> column) {
  std::span<const Field> fields = row.fields;
  if (fields.size() > 1 && is_number(fields[0].text)) fields = fields.subspan(1);
  const bool scored = fields.size() > 1 && !is_tile(fields[0]) && is_number(fields[1].text) &&
                      fields[1].cell > fields[0].cell;
  const bool tile_in_each_cell = fields.size() > 1 && is_tile(fields[0]) && is_tile(fields[1]) &&
                                 fields[1].cell > fields[0].cell;
  if (!column && (scored || (row.separator == '\t' && !tile_in_each_cell))) column = fields[0].cell;
  if (column) {
    const auto inside = [&](const Field& field) { return field.cell == column; };
    const auto first = std::find_if(fields.begin(), fields.end(), inside);
    fields = {first, std::find_if_not(first, fields.end(), inside)};
  }
  while (fields.size() > 1 && is_number(fields.back().text))
    fields = fields.first(fields.size() - 1);
  return fields;
}

/// False for a heading and for a sentence. A roll with a slip in it is still shaped like one.
bool is_roll(const Row& row) {
  const auto is_word = [](const Field& field) { return is_wordlike(field.text); };
  const auto is_heading = [](const Field& field) {
    return is_named(field.text, kRollHeadings) || is_named(field.text, "dice die");
  };
  const auto has_sign = [](const Field& field) {
    const std::u32string text = characters_of(field.text);
    return !std::all_of(text.begin(), text.end(),
                        [](char32_t c) { return is_letter(c) || is_blank_sign(c); });
  };
  const std::span<const Field> fields = roll_fields(row, std::nullopt);
  const std::string& first = fields[0].text;
  if (first.starts_with('[')) return false;
  if (fields.size() == 1) {
    // "tiles" and "hand" may well be rolls, unless they are written like a heading.
    return row.fields.size() > 1 || !(is_named(first, "roll rolls throw throws letters") ||
                                      (is_heading(fields[0]) && is_capitalised(first)));
  }
  if (std::any_of(fields.begin(), fields.end(), is_heading)) return false;
  if (is_capitalised(first) && (fields[1].joined || fields[0].labels)) return false;
  return std::count_if(fields.begin(), fields.end(), is_word) < 2 ||
         std::none_of(fields.begin(), fields.end(), has_sign);
}

/// Spaces may group a roll's tiles. Cells of several letters, or a name, are not joined to it.
Roll read_roll(const Row& row, std::optional<int> column, const Spelling& spelling,
               const Place& place) {
  const std::span<const Field> fields = roll_fields(row, column);
  std::string tiles;
  for (const Field& field : fields) tiles += field.text + " ";
  const auto is_name = [](const Field& field) { return is_capitalised(field.text); };
  const auto is_group = [](const Field& field) {
    return has_letter(field.text) && !is_tile(field);
  };
  if (fields.size() > 1 && (std::any_of(fields.begin() + 1, fields.end(), is_name) ||
                            (fields.front().cell != fields.back().cell &&
                             std::any_of(fields.begin(), fields.end(), is_group)))) {
    throw InputError(
        place, "it is not clear which part of " + quote(row.text()) + " is the roll",
        "keep only the roll, or add a first row that names the columns, such as 'roll,name'");
  }
  return parse_roll(tiles, spelling, place);
}

}  // namespace

RollReader::RollReader(Lines lines, Spelling spelling, Notify notify)
    : table_(std::move(lines)),
      head_(table_, std::string(kRollHeadings) + " score value grid name player", is_roll),
      spelling_(std::move(spelling)),
      notify_(std::move(notify)) {}

std::optional<Roll> RollReader::next() {
  while (!has_news()) read_line();
  line_ = row_.line;
  if (error_) throw InputError(*std::exchange(error_, std::nullopt));
  return std::exchange(roll_, std::nullopt);
}

bool RollReader::ready(const std::function<bool()>& can_read) {
  try {
    while (!has_news() && table_.ready(can_read)) read_line();
  } catch (const InputError& error) {
    error_ = error;
  }
  return has_news();
}

void RollReader::read_line() try {
  ended_ = !table_.next_line(row_);
  if (ended_) check_first_row();
  if (ended_ || row_.fields.empty()) return;
  const Place place{table_.place().source, row_.line};
  if (head_.takes(row_)) {
    if (!row_.keys) notify_(title_note(place, row_.text()));
    if (!head_.header() && !doubtful_) doubtful_ = row_;
    return;
  }
  std::optional<int> column = head_.column(kRollHeadings);
  const bool fills_header =
      column && row_.fields.size() == head_.header()->fields.size() && !is_tile(row_.fields[0]);
  if ((column > 0 || fills_header) && row_.separator == ' ') row_.cut_at_spaces();
  if (column > 0 && row_.fields.size() == 1 && head_.header()->separator == ' ') column.reset();
  accept(read_roll(row_, column, spelling_, place));
} catch (const InputError& error) {
  error_ = error;
  if (!ended_ && !table_.is_json()) row_.line = table_.place().line;
}

/// A roll of another size may be meant, or be a slip or a row such as "Total 428".
void RollReader::accept(const Roll& roll) {
  const bool capitalised = row_.fields.size() == 1 && is_capitalised(row_.fields[0].text);
  if (++rolls_ == 1) {
    first_size_ = roll.size();
    doubtful_ = capitalised && !table_.is_json() ? std::optional(row_) : std::nullopt;
  } else {
    if (rolls_ == 2) second_size_ = roll.size();
    if (capitalised || roll.size() == first_size_ || roll.size() != second_size_) doubtful_.reset();
  }
  if (roll.size() != first_size_ && !std::exchange(sizes_differ_, true)) {
    notify_(note_at({table_.place().source, row_.line},
                    "this roll has " + counted(roll.size(), "tile") + ", and the first has " +
                        std::to_string(first_size_)));
  }
  roll_ = roll;
}

/// A stream's first row is judged before the others have come. At the end it may prove ambiguous.
void RollReader::check_first_row() {
  if (!doubtful_ || rolls_ == 1 || rolls_ == 2) return;
  row_ = *doubtful_;
  const Place place{table_.place().source, row_.line};
  if (rolls_ == 0) {
    throw InputError(place, "the line looks like a title, and no roll follows it",
                     "write one roll a line, all in one letter case");
  }
  throw InputError(
      place,
      quote(row_.text()) + " was read as a roll, but differs from all the others in case and size",
      "put # before it if it is a title, or else write it in one letter case");
}

}  // namespace cubes
