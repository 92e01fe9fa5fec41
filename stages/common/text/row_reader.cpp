#include "common/text/row_reader.h"

namespace cubes {
namespace {

/// A quote that is still open after this much was a stray one.
constexpr auto kMaxRowBytes = 1U << 20;

/// Whether it is a comment, a spreadsheet's `sep=;`, or nothing but separators and perhaps a rule.
bool is_remark(Text line) {
  return line.find_first_not_of(holds(line, "--") ? "-=+:|,; \t" : "|,; \t") > line.size() ||
         is_comment(line) || (line.size() <= 7 && holds(line, "sep="));
}

/// A row that is as wide as its table is data, even if it starts with `#`.
bool is_row(const Row& row, std::size_t width) {
  return row.filled() > 0 &&
         (!is_remark(row.text) || (is_comment(row.text) && row.size() == width && width > 1));
}

/// Takes a row off the text, and moves `line` to its last line. None if it may go on in text that
/// is `to_come`.
std::optional<Row> take_row(Text& text, std::size_t& line, char separator, RowReader::Split split,
                            bool to_come) {
  auto rest = text.substr(separator == ' ' ? text.find('\n') + 1 : 0);
  auto cells = separator == ' ' ? split(text.substr(0, text.find('\n')))
                                : take_record(rest, separator, to_come);
  if (!cells) return std::nullopt;
  Row row{++line, {text.begin(), rest.begin() - 1}, std::move(*cells)};
  line += absl::c_count(row.text, '\n');
  text = rest;
  return row;
}

/// A title such as `[My words]` does not.
bool opens_json(const std::string& line) {
  const auto close = line.find_first_of("[]{\"',", 1);
  const bool title = close < line.size() && line[close] == ']' && has_letter(line.substr(0, close));
  return line[0] == '{' || (line[0] == '[' && !title);
}

}  // namespace

Rows RowReader::take(std::size_t most) {
  Rows rows;
  for (; rows.size() < most && ready(); rows_.pop_front()) {
    if (error_) std::rethrow_exception(std::exchange(error_, {}));
    if (rows_.empty()) break;
    rows.push_back(std::move(rows_[0]));
  }
  return rows;
}

bool RowReader::ready(const std::function<bool()>& can_read) try {
  while (rows_.empty() && !ended_ && !error_) {
    if (!lines.ready(can_read)) return false;
    read_line();
  }
  return true;
} catch (const InputError&) {
  error_ = std::current_exception();
  return true;
}

void RowReader::read_line() {
  text_ += '\n';  // stands for the line, if that throws
  const auto next = lines.next();
  const auto line = next.value_or("");
  text_.insert(text_.size() - 1, line);
  ended_ = !next;
  const bool may_wait = next && text_.size() < kMaxRowBytes;
  if (in_quotes_ && may_wait && !holds(line, '"')) return;
  if (wanted_ == 0) return parse_rows();
  const bool odd_quotes = absl::c_count(line, '"') % 2 == 1;
  if (next && !in_quotes_ && is_remark(line)) return;
  in_quotes_ = in_quotes_ != odd_quotes;
  if (next && --wanted_ > 0) return;
  // The last line may be a title or a header, or part of a row with a line break in quotes.
  wanted_ = int{may_wait && (odd_quotes || in_quotes_ || is_title(line, headings) ||
                             headings.is_in(split_fields(line)))};
  if (wanted_ > 0) return;
  if (opens_json(make_cell(text_.substr(0, 1000)))) return read_json();
  choose_separator();
  parse_rows();
  if (header.line == 0) take_titles();
}

/// Without a header, the first row may be a title. Then may come a lone heading, whose capitals set
/// it apart from the data.
void RowReader::take_titles() {
  const auto take_title = [&] {
    titles.push_back(rows_[0]);
    rows_.pop_front();
  };
  // Above a row such as "AX a tool for wood", a sentence is data too.
  if (rows_.size() > 1 && is_title(rows_[0].text, headings) &&
      count_in(split_fields(rows_[1].text.substr(0, rows_[1].text.find_first_of("\t,;:"))),
               is_plain_word) < 2)
    take_title();
  if (rows_.empty() || rows_[0].size() > 10 || !headings.is_in(rows_[0].cells)) return;
  const Row& top = rows_[0];
  const bool stands_out =
      style_of(top[0]) != kLower && style_of(top[0]) != style_of(rows_.back()[0]);
  if (top.filled() == 1 && (stands_out || is_named(top[0], headings.sure))) return take_title();
  unclear_top_ = top;
}

void RowReader::require_clear_top() const {
  if (unclear_top_.line == 0) return;
  throw error(
      "unclear_header", unclear_top_, "may be a header, or belong to the data",
      "if it is a header, remove it, or put commas between its names; if not, move it down");
}

/// The one that gives the highest header, or else the one that parts the most rows, if that is over
/// half. Without a header, a comma before a space is punctuation.
void RowReader::choose_separator() {
  std::pair best{0UL, 0.5};
  for (const char tried : Text("\t;,| ")) {
    if (tried == ' ' ? !is_plain() : !holds(text_, tried)) continue;
    Rows rows;
    std::size_t line = 0;
    for (Text text = text_; !text.empty();) {
      Row row = *take_row(text, line, tried, split, false);
      if (is_row(row, row.size())) rows.push_back(std::move(row));
    }
    const auto width = tried == ' ' || rows.empty() ? 0 : rows.back().size();
    std::erase_if(rows, [&](const Row& row) { return !is_row(row, width); });
    const Row found = find_header(rows, headings, tried == ' ');
    const double parted = count_in(rows, [&](const Row& row) {
      if (found.line > 0) return row.size() == found.size();
      return row.filled() > 1 && (tried == '\t' || row.text[row.text.find(tried) + 1] != ' ');
    });
    const std::pair rank{-found.line, parted / std::max<double>(rows.size(), 1)};
    if (rank <= best) continue;
    best = rank;
    separator = tried;
    header = found;
    width_ = found.line > 0 && !is_plain() ? found.size() : width;
  }
}

void RowReader::parse_rows() {
  Text text = text_;
  for (in_quotes_ = false; !text.empty() && !in_quotes_;) {
    auto row = take_row(text, line_, separator, split, !ended_ && text.size() < kMaxRowBytes);
    in_quotes_ = !row;
    if (!row || row->line == header.line || !is_row(*row, width_)) continue;
    row->line < header.line ? titles.push_back(*row) : rows_.push_back(std::move(*row));
  }
  text_.erase(0, text_.size() - text.size());
}

std::optional<std::size_t> RowReader::column(const Headings& names) const {
  if (names.number > 0) return names.number - 1;
  const Columns columns = names.find_in(header.cells);
  if (columns.empty()) return std::nullopt;
  if (columns.size() == 1) return columns[0];
  throw error("unclear_column", {header.line, header.cells[columns[1]]},
              "names more than one column", "put their data in one, or rename those not wanted");
}

Cells RowReader::fields(Row row, const Columns& used) const {
  for (auto i = 0U; i < row.size() && !used.empty(); ++i) {
    if (!absl::c_linear_search(used, i) && i < header.size()) row.cells[i].clear();
  }
  return split_fields(joined(row.cells, " "));
}

void RowReader::require_fit(const Row& row) const {
  const auto is_extra = [&](const auto& cell) {
    return !cell.empty() && &cell - row.cells.data() >= std::ssize(header.cells);
  };
  if (header.line > 0 && (any_in(row.cells, is_extra) ||
                          (row.size() > 1 && absl::c_is_permutation(row.cells, header.cells)))) {
    throw error("unclear_row", row, "has more cells than the header, or is a second header",
                "keep one table, and put quotes round each cell that holds the separator");
  }
}

std::string RowReader::report(const Columns& used, const Notify& notify) const {
  for (const Row& title : titles)
    notify({"title", place(title), "took " + quote(title.text) + " for a title", "", {title.text}});
  Cells unused;
  for (auto i = 0U; i < header.size() && !used.empty(); ++i) {
    if (!absl::c_linear_search(used, i))
      unused.push_back(header[i].empty() ? std::to_string(i + 1) : quote(header[i]));
  }
  if (unused.empty()) return "";
  auto columns = (unused.size() > 1 ? "columns " : "column ") + listed(unused, "and");
  notify({"unused_columns", place({}), "did not use " + columns});
  return columns;
}

}  // namespace cubes
