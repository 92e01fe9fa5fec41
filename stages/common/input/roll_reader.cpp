#include "common/input/roll_reader.h"

#include "common/input/typed.h"

namespace cubes {
namespace {

constexpr const char* kRollHeadings = "roll rolls throw throws letters tiles rack hand";

bool is_tile(const Field& field) { return is_single(field.text); }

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
  if (fields.size() > 1 &&
      (any_in(fields.subspan(1), is_name) ||
       (fields.front().cell != fields.back().cell && any_in(fields, is_group)))) {
    throw InputError(
        place, "it is not clear which part of " + quote(row.text()) + " is the roll",
        "keep only the roll, or add a first row that names the columns, such as 'roll,name'");
  }
  return parse_roll(tiles, spelling, place);
}

}  // namespace

RollReader::RollReader(Lines lines, Spelling spelling, Notify notify)
    : table_(std::move(lines),
             {std::string(kRollHeadings) + " score value grid name player",
              "roll rolls throw throws letters", Titles::kSentences},
             notify),
      spelling_(std::move(spelling)),
      notify_(std::move(notify)) {}

std::optional<Roll> RollReader::next() {
  line_ = 0;
  if (error_) throw InputError(*std::exchange(error_, std::nullopt));
  Row row;
  if (!table_.next(row)) {
    if (!std::exchange(ended_, true)) check_first_row();
    return std::nullopt;
  }
  line_ = row.line;
  const Row& header = table_.header();
  std::optional<int> column = table_.column(kRollHeadings);
  const bool fills_header =
      column && row.fields.size() == header.fields.size() && !is_tile(row.fields[0]);
  if ((column > 0 || fills_header) && row.separator == ' ') row.cut_at_spaces();
  if (row.fields.size() == 1 && header.separator == ' ') column.reset();
  const Roll roll = read_roll(row, column, spelling_, table_.place(line_));

  if (sizes_.empty()) first_size_ = roll.size();
  if (row.fields.size() == 1 && is_capitalised(row.fields[0].text) && !table_.is_json())
    doubtful_ = sizes_.empty() ? std::optional(row) : std::nullopt;
  // A roll of another size may be meant, or be a slip or a row such as "Total 428".
  if (++sizes_[roll.size()] == 1 && sizes_.size() == 2) {
    notify_(note_at(table_.place(line_), "this roll has " + counted(roll.size(), "tile") +
                                             ", and the first has " + std::to_string(first_size_)));
  }
  return roll;
}

bool RollReader::ready(const std::function<bool()>& can_read) try {
  return error_ || table_.ready(can_read);
} catch (const InputError& error) {
  error_ = error;
  return true;
}

/// A stream's first row is judged before the others have come. At the end it may prove ambiguous.
void RollReader::check_first_row() {
  const Row& title = table_.last_title();
  if (sizes_.empty() && table_.header().fields.empty() && !title.fields.empty()) {
    throw InputError(table_.place(line_ = title.line),
                     "the line looks like a title, and no roll follows it",
                     "write one roll a line, all in one letter case");
  }
  if (!doubtful_ || sizes_[first_size_] > 1) return;
  sizes_.erase(first_size_);
  if (sizes_.size() != 1 || sizes_.begin()->second == 1) return;
  throw InputError(table_.place(line_ = doubtful_->line),
                   quote(doubtful_->text()) +
                       " was read as a roll, but differs from all the others in case and size",
                   "put # before it if it is a title, or else write it in one letter case");
}

}  // namespace cubes
