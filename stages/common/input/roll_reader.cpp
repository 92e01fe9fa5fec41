#include "common/input/roll_reader.h"

#include "common/input/typed.h"

namespace cubes {
namespace {

constexpr const char* kRollHeadings = "roll rolls throw throws letters tiles rack hand hands";

InputError unclear_roll(const Row& row, const Place& place) {
  constexpr const char* kCure =
      "put # before a title, or add a first row that names the columns, such as 'roll,name'";
  const std::string cause = "it is not clear what in " + quote(row.text) + " is a roll";
  return {"unclear_row", place, cause, kCure, {row.text}};
}

/// Above the first roll: "roll", a capitalised heading, or a sentence with a heading, a number or a
/// bracket.
bool is_title(const Row& row) {
  const Cells fields = split_fields(row.text);
  if (fields.size() < 2)
    return is_named(row[0], is_capitalised(row[0]) ? kRollHeadings : "roll rolls");
  const bool sentence =
      is_capitalised(fields[0]) && is_plain_word(fields[1]) && is_phrase(row.text);
  const bool no_roll = any_in(fields, named(kRollHeadings)) || !all_in(fields, is_plain_word);
  return (sentence && no_roll) || count_in(fields, named("die dice")) > 1;
}

}  // namespace

std::optional<std::string> tiles_before_score(std::string_view text) {
  const std::string_view first_cell =
      text.substr(0, text.find('\t', text.find_first_not_of(" \t")));
  if (!is_single(make_cell(first_cell))) text = first_cell;
  Cells fields = split_fields(text);
  const auto score = absl::c_find_if(fields, is_number);
  if (score != fields.begin() && (score + 1 >= fields.end() || !is_single(fields[0])))
    fields.erase(score, fields.end());
  const bool grouped = fields.size() > 1 && any_in(fields, is_plain_word);
  if (grouped &&
      (any_in(fields, is_capitalised) || !is_phrase(split_line(text, PartAt::kNumbers)[0])))
    return std::nullopt;
  return absl::c_accumulate(fields, std::string());
}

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
    line_ = error_->message().line;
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

std::string RollReader::tiles_in(const Row& row) {
  const Cells fields = split_fields(row.text);
  const bool has_number = fields.size() > 1 && is_number(fields[0]);
  const bool is_first = !numbered_;
  if (is_first) {
    numbered_ = has_number;
    column_ = reader_.headed_column();
    for (const Row& title : reader_.titles())
      notify_(note_on_title(reader_.place(title.line), title.text));
  }
  std::optional<std::string> tiles;
  if (column_) {
    const bool fits = row[reader_.header().cells.size()].empty() &&
                      (is_wide(row) || fields.size() == 1 || reader_.is_json());
    if (fits) tiles = make_cell(row[*column_]);
  } else if (!is_first || headed_ || reader_.is_json() || !any_in(fields, named(kRollHeadings))) {
    const std::size_t start =
        has_number && *numbered_ ? row.text.find(fields[0]) + fields[0].size() : 0;
    tiles = tiles_before_score(std::string_view(row.text).substr(start));
  }
  if (!tiles) throw unclear_roll(row, reader_.place(row.line));
  return *tiles;
}

/// A roll of another size may be meant, or be a slip or a row such as "Total 428". The first row
/// was judged before any other had come, and may now prove to have been a title such as "Monday".
void RollReader::compare_sizes(const Row& row, int size) {
  if (first_size_ == 0) std::tie(first_, first_size_) = std::tie(row, size);
  if (size == first_size_ || std::exchange(sizes_differ_, true)) return;
  if (!headed_ && !column_ && is_capitalised(first_.text) && !is_capitalised(row.text))
    error_ = unclear_roll(first_, reader_.place(first_.line));
  notify_({"other_size", reader_.place(row.line),
           "this roll has " + counted(size, "tile") + ", and the first has " +
               std::to_string(first_size_)});
}

}  // namespace cubes
