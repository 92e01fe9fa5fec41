#include "common/input/roll_reader.h"

#include "common/input/typed.h"

namespace cubes {
namespace {

constexpr auto kRollHeadings = "roll rolls throw throws letters tiles rack hand hands die";
constexpr auto kRollsCure =
    "write only a roll on each line and put # before a title, or else name the columns or the "
    "members, one of them 'roll'";

}  // namespace

std::optional<std::string> tiles_before_score(Text text) {
  const Cells all = split_fields(text);
  const auto first_cell = text.substr(0, text.find('\t', 1));
  if (!is_single(make_cell(first_cell))) text = first_cell;
  Cells fields = split_fields(text);
  const auto score = absl::c_find_if(fields, is_number);
  // A digit among single tiles is a slip.
  if (score != fields.begin() && (score + 1 >= fields.end() || !is_single(fields[0])))
    fields.erase(score, fields.end());
  auto tiles = joined(fields, "");
  const bool grouped = fields.size() > 1 && any_in(fields, is_plain_word);
  if (grouped && (any_in(fields, is_capitalised) || !is_phrase(split_at_signs(text)[0])))
    return std::nullopt;
  // A grid that follows a score is no longer than its roll.
  for (auto i = fields.size(); i < all.size(); ++i) {
    if (is_plain_word(all[i]) && all[i].size() + int{i == fields.size()} > tiles.size())
      return std::nullopt;
  }
  return tiles;
}

RollReader::RollReader(Lines lines, Spelling spelling, Notify notify, std::size_t sample)
    : rows(std::move(lines), {kRollHeadings, false, "roll rolls"}, kRollsCure, sample),
      spelling_(std::move(spelling)),
      notify_(std::move(notify)) {}

std::optional<Hand> RollReader::next() {
  const Rows taken = rows.take(1);
  if (taken.empty()) return std::nullopt;
  if (std::exchange(row, taken[0]).line == 0) {
    rows.report(rows.headings.find_in(rows.header.cells), notify_);
    rows.require_clear_top();
  }
  rows.require_fit(row);
  const auto column = rows.column(rows.headings);
  const Cells fields = split_fields(column ? "" : row.text);
  const bool is_numbered = fields.size() > 1 && is_number(fields[0]);
  const auto tiles = column ? make_cell(row[*column])
                            : tiles_before_score(row.text.substr(
                                  is_numbered ? row.text.find(fields[0]) + fields[0].size() : 0));
  if (!tiles || (row.size() < rows.header.size() && is_phrase(*tiles)))
    throw rows.error("unclear_row", row, "may hold more than a roll");
  rows.lines.require_valid(spelling_, *tiles);
  Hand hand = parse_hand(*tiles, spelling_, rows.place(row));

  const Form form{row.text, *tiles, hand.size(), is_numbered,
                  !column && !joined(fields, "").ends_with(*tiles)};
  if (first_.size == 0) first_ = form;
  // Such as "WEEK 3", "Monday" or "TOTAL 400", above rolls or among them.
  const bool other_size = form.size != first_.size;
  const bool may_be_word = (form.has_more && !holds(row.text, '\t')) ||
                           is_capitalised(*tiles) != is_capitalised(first_.tiles);
  if (is_numbered != first_.is_numbered || form.has_more != first_.has_more ||
      (other_size && may_be_word))
    throw rows.error(
        "unclear_row", row,
        "is not written like " + quote(first_.text) + " above, so one of them may be no roll");
  if (other_size && !std::exchange(sizes_differ_, true))
    notify_(note_on_size(rows.place(row), "tile", hand.size(), first_.size));
  return hand;
}

}  // namespace cubes
