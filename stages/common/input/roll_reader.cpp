#include "common/input/roll_reader.h"

#include <numeric>

#include "common/input/typed.h"

namespace cubes {
namespace {

constexpr const char* kRollHeadings = "roll rolls throw throws letters tiles rack hand";

/// The part of a row that is the roll: its column, or else all but a number before it and whatever
/// follows a tab or a score.
Row roll_part(Row row, const Table& table) {
  const Row& header = table.header();
  std::optional<std::size_t> column = table.column(kRollHeadings);
  const bool fills_header = row.fields.size() == header.cells.size() && !is_single(row.fields[0]);
  if (row.fields.size() == 1 && header.separator == ' ') column.reset();
  if (column && (column > 0 || fills_header) && row.cells.size() == 1) row.cells = row.fields;
  if (!column) {
    std::erase(row.cells, "");
    const std::size_t first = row.cells.size() > 1 && is_number(row[0]) ? 1 : 0;
    const bool ends = (row.separator == '\t' && !table.is_json()) || is_number(row[first + 1]);
    if (is_single(row[first]) ? is_single(row[first + 1]) || row.separator != '\t' : !ends)
      return row;
    column = first;
  }
  Row part;
  part.add(0, row[*column]);
  return part;
}

/// Spaces may group a roll's tiles. Cells of several letters, or a name, are not joined to it.
Hand read_roll(const Row& row, const Table& table, const Spelling& spelling) {
  Row part = roll_part(row, table);
  Fields& fields = part.fields;
  if (fields.size() > 1 && is_number(fields[0])) fields.erase(fields.begin());
  while (fields.size() > 1 && is_number(fields.back())) fields.pop_back();
  if (fields.size() > 1 && (any_in(std::span(fields).subspan(1), is_capitalised) ||
                            (count_in(part.cells, has_letter) > 1 && part.any(is_plain_word)))) {
    throw InputError(
        table.place(row.line),
        "it is not clear which part of " + quote(row.text()) + " is the roll",
        "keep only the roll, or add a first row that names the columns, such as 'roll,name'");
  }
  return parse_hand(std::accumulate(fields.begin(), fields.end(), std::string()), spelling,
                    table.place(row.line));
}

}  // namespace

RollReader::RollReader(Lines lines, Spelling spelling, Notify notify)
    : table_(std::move(lines),
             {std::string(kRollHeadings) + " score value grid name player",
              "roll rolls throw throws letters tiles rack", Titles::kSentences},
             notify),
      spelling_(std::move(spelling)),
      notify_(std::move(notify)) {}

std::optional<Hand> RollReader::next() {
  line_ = 0;
  if (error_) throw InputError(*std::exchange(error_, std::nullopt));
  if (Row row; table_.next(row)) {
    line_ = row.line;
    const Hand roll = read_roll(row, table_, spelling_);
    compare_sizes(row, roll.size());
    return roll;
  }
  if (count_++ > 0 || table_.titles().empty() || !table_.header().cells.empty()) return {};
  throw InputError(table_.place(line_ = table_.titles().back().line),
                   "the line looks like a title, and no roll follows it",
                   "write one roll a line, all in one letter case");
}

bool RollReader::ready(const std::function<bool()>& can_read) try {
  return error_ || table_.ready(can_read);
} catch (const InputError& error) {
  error_ = error;
  return true;
}

/// A roll of another size may be meant, or be a slip or a row such as "Total 428". The first row
/// was judged before any other had come, and may now prove to have been a title such as "Monday".
void RollReader::compare_sizes(const Row& row, int size) {
  if (++count_ == 1) std::tie(first_, first_size_) = std::tie(row, size);
  if (size == first_size_ || std::exchange(sizes_differ_, true)) return;
  if (count_ == 2 && is_capitalised(first_.text()) && !is_capitalised(row.fields[0])) {
    error_.emplace(table_.place(first_.line),
                   quote(first_.text()) + " was read as a roll, but differs in case and size",
                   "put # before it if it is a title, or else write it in one letter case");
  }
  notify_(note_at(table_.place(row.line), "this roll has " + counted(size, "tile") +
                                              ", and the first has " +
                                              std::to_string(first_size_)));
}

}  // namespace cubes
