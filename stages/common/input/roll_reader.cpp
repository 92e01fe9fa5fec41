#include "common/input/roll_reader.h"

#include <numeric>

#include "common/input/typed.h"

namespace cubes {
namespace {

constexpr const char* kRollHeadings = "roll rolls throw throws letters tiles rack hand hands";

InputError unclear_roll(const Row& row, const Place& place) {
  return {"unclear_row",
          place,
          "it is not clear what in " + quote(row.text) + " is a roll",
          "put # before a title, or add a first row that names the columns, such as 'roll' or "
          "'roll,name'",
          {row.text}};
}

/// Above the first roll: "roll", or a sentence with a heading, a number or a bracket.
bool is_title(const Row& row) {
  const Cells fields = split_fields(row.text);
  if (fields.size() < 2) return !fields.empty() && is_named(fields[0], "roll rolls");
  return ((is_capitalised(fields[0]) && is_plain_word(fields[1]) && is_phrase(row.text) &&
           (any_in(fields, named(kRollHeadings)) || !all_in(fields, is_plain_word))) ||
          count_in(fields, named("die dice")) > 1);
}

}  // namespace

RollReader::RollReader(Lines lines, Spelling spelling, Notify notify)
    : reader_(std::move(lines), {kRollHeadings}, 1),
      spelling_(std::move(spelling)),
      notify_(std::move(notify)) {}

bool RollReader::ready(const std::function<bool()>& can_read) try {
  for (Row row; !row_ && !error_;) {
    if (!reader_.ready(can_read)) return false;
    if (!reader_.next(row)) break;
    const bool at_top = !numbered_ && !headed_ && reader_.header().line == 0 && !reader_.is_json();
    if (at_top && is_title(row)) {
      headed_ = is_plain_word(row[0]) && row.filled() == 1;
      notify_(note_on_title(reader_.place(row.line), row.text));
    } else {
      row_ = row;
    }
  }
  return true;
} catch (const InputError& error) {
  error_ = error;
  return true;
}

std::optional<Hand> RollReader::next() {
  ready([] { return true; });
  if (error_) {
    line_ = error_->diagnostic().place.line;
    throw InputError(*std::exchange(error_, std::nullopt));
  }
  const std::optional<Row> row = std::exchange(row_, std::nullopt);
  if (!row) return std::nullopt;
  line_ = row->line;
  const std::string tiles = tiles_in(*row);
  has_invalid_bytes(tiles) ? reader_.lines().require_valid()
                           : reader_.lines().require_valid(spelling_);
  Hand hand = parse_hand(tiles, spelling_, reader_.place(line_));
  compare_sizes(*row, hand.size());
  return hand;
}

/// Without a header, the roll is all but a number before it and whatever follows a tab or a score.
/// Spaces may group its tiles, but other words are not joined to it.
std::string RollReader::tiles_in(const Row& row) {
  Cells fields = split_fields(row.text);
  const bool has_number = fields.size() > 1 && is_number(fields[0]);
  const bool is_first = !std::exchange(numbered_, numbered_.value_or(has_number));
  if (const auto column = reader_.headed_column()) {
    const std::size_t width = reader_.header().cells.size();
    if (row[width].empty() && (row.cells.size() > 1 || fields.size() == 1 || reader_.is_json()))
      return make_cell(row[*column]);
    throw unclear_roll(row, reader_.place(row.line));
  }
  const bool may_be_heading =
      is_first && !headed_ && !reader_.is_json() && any_in(fields, named(kRollHeadings));
  std::string_view text = row.text;
  if (has_number && *numbered_) text.remove_prefix(text.find(fields[0]) + fields[0].size());
  const std::string_view first_cell =
      text.substr(0, text.find('\t', text.find_first_not_of(" \t")));
  if (!is_single(make_cell(first_cell))) text = first_cell;
  fields = split_fields(text);
  const auto score = std::find_if(fields.begin(), fields.end(), is_number);
  if (score != fields.begin() && (score + 1 >= fields.end() || !is_single(fields[0])))
    fields.erase(score, fields.end());
  const bool joins_words =
      fields.size() > 1 && any_in(fields, is_plain_word) &&
      (any_in(fields, is_capitalised) || !is_phrase(split_line(text, PartAt::kNumbers)[0]));
  if (may_be_heading || joins_words) throw unclear_roll(row, reader_.place(row.line));
  return std::accumulate(fields.begin(), fields.end(), std::string());
}

/// A roll of another size may be meant, or be a slip or a row such as "Total 428". The first row
/// was judged before any other had come, and may now prove to have been a title such as "Monday".
void RollReader::compare_sizes(const Row& row, int size) {
  if (first_size_ == 0) std::tie(first_, first_size_) = std::tie(row, size);
  if (size == first_size_ || std::exchange(sizes_differ_, true)) return;
  if (!headed_ && !reader_.headed_column() && is_capitalised(first_.text) &&
      !is_capitalised(row.text))
    error_ = unclear_roll(first_, reader_.place(first_.line));
  notify_({"other_size", reader_.place(row.line),
           "this roll has " + counted(size, "tile") + ", and the first has " +
               std::to_string(first_size_)});
}

}  // namespace cubes
