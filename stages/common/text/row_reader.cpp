#include "common/text/row_reader.h"

#include <tuple>

#include "common/text/json_rows.h"

namespace cubes {
namespace {

/// A quote that is still open after this much was a stray one.
constexpr std::size_t kMaxRowBytes = std::size_t{1} << 20;

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

/// The separator that a spreadsheet's `sep=;` line names, if it is one.
std::string_view stated_separator(std::string_view line) {
  if (line.size() == 7 && line[0] == '"' && line[6] == '"') line = line.substr(1, 5);
  return line.size() == 5 && line[3] == '=' && is_named(line.substr(0, 3), "sep") ? line.substr(4)
                                                                                  : "";
}

/// Whether it holds nothing but separators, and perhaps a rule.
bool is_void(std::string_view line) {
  return line.find_first_not_of(line.find("--") < line.size() ? "-=+:|,; \t" : "|,; \t") >
         line.size();
}

bool is_remark(std::string_view line) {
  return is_void(line) || is_comment(line) || line.starts_with("```") ||
         !stated_separator(line).empty();
}

/// Takes a row off the text, and moves `line` to its last line. None if it may go on in text that
/// is `to_come`.
std::optional<Row> take_row(std::string_view& text, std::size_t& line, char separator,
                            PartAt part_at, bool to_come) {
  const std::string_view start = text;
  std::optional<Cells> cells = separator == ' ' ? split_line(first_line(text), part_at)
                                                : take_record(text, separator, to_come);
  if (!cells) return std::nullopt;
  if (separator == ' ') text.remove_prefix(first_line(text).size() + 1);
  Row row{line + 1, std::string(start.substr(0, start.size() - text.size() - 1)),
          std::move(*cells)};
  line += 1 + std::count(row.text.begin(), row.text.end(), '\n');
  return row;
}

/// The separator that gives a header, the higher the better; or else the one that parts the most
/// rows, if that is over half. Without a header, a comma before a space is punctuation.
std::pair<char, Row> choose_separator(std::string_view sample, const Headings& headings) {
  const std::string_view stated = stated_separator(first_line(sample));
  std::tuple best{std::size_t{0}, stated.empty() ? 0.5 : -1};
  std::pair<char, Row> chosen{' ', {}};
  for (const char separator : stated.empty() ? "\t;,| " : stated) {
    if (separator == ' ' ? chosen.first != ' '
                         : separator != ',' && sample.find(separator) > sample.size())
      continue;
    std::vector<Row> rows;
    std::size_t line = 0;
    for (std::string_view text = sample; !text.empty();) {
      Row row = *take_row(text, line, separator, PartAt::kSpaces, false);
      if (row.filled() > 0 && (is_comment(row.text) || !is_remark(row.text)))
        rows.push_back(std::move(row));
    }
    const Row header = find_header(rows, headings, separator == ' ');
    std::erase_if(rows, [](const Row& row) { return is_comment(row.text); });
    const double parted = count_in(rows, [&](const Row& row) {
      if (header.line > 0) return row.cells.size() == header.cells.size();
      return row.filled() > 1 &&
             (separator == '\t' || row.text[row.text.find(separator) + 1] != ' ');
    });
    const std::tuple rank{header.line > 0 ? SIZE_MAX - header.line : 0,
                          parted / std::max<std::size_t>(rows.size(), 1)};
    if (rank > best) std::tie(best, chosen) = std::tuple(rank, std::pair(separator, header));
  }
  return chosen;
}

}  // namespace

bool RowReader::next(Row& row) {
  ready([] { return true; });
  if (rows_.empty()) return false;
  row = std::move(rows_.front());
  rows_.pop_front();
  return true;
}

std::vector<Row> RowReader::take(std::size_t most) {
  std::vector<Row> rows;
  for (Row row; rows.size() < most && next(row);) rows.push_back(std::move(row));
  return rows;
}

bool RowReader::ready(const std::function<bool()>& can_read) {
  while (rows_.empty() && !(ended_ && unread().empty())) {
    const bool has_row = wanted_ == 0 && !in_quotes_ && !unread().empty();
    if (!has_row && !lines_.ready(can_read)) return false;
    has_row ? parse_row() : read_line();
  }
  return true;
}

void RowReader::read_line() {
  text_.erase(0, std::exchange(used_, 0));
  text_ += '\n';  // stands for the line, if that throws
  const std::optional<std::string_view> next = lines_.next();
  const std::string_view line = next.value_or("");
  text_.insert(text_.size() - 1, line);
  ended_ = !next;
  const bool may_wait = !ended_ && text_.size() < kMaxRowBytes;
  const bool odd_quotes = std::count(line.begin(), line.end(), '"') % 2 == 1;
  in_quotes_ = may_wait && (in_quotes_ || wanted_ > 0) && in_quotes_ != odd_quotes;
  if (wanted_ == 0 || (!ended_ && is_remark(line))) return;
  if (wanted_ == 1 && may_wait) {
    const Cells fields = split_fields(line);
    if (in_quotes_ || headings_.find_in(fields) || (fields.size() > 1 && is_capitalised(fields[0])))
      return;
  }
  wanted_ = ended_ ? 0 : wanted_ - 1;
  if (wanted_ == 0) choose_format();
}

void RowReader::choose_format() {
  Row start{1};
  std::string_view text = text_;
  for (; !text.empty() && is_remark(first_line(text)); ++start.line)
    text.remove_prefix(first_line(text).size() + 1);
  const bool json = opens_json(first_line(text));
  if (!json || start.line > 1) std::tie(separator_, header_) = choose_separator(text_, headings_);
  if (!json || (header_.line > 0 && header_.line < start.line)) return;  // one that starts with #
  header_ = {};
  start.text = text;
  text_.clear();
  ended_ = true;
  separator_ = 0;
  rows_ = read_json_rows(std::move(start), lines_, headings_, header_.cells, titles_);
}

void RowReader::parse_row() {
  std::string_view text = unread();
  std::optional<Row> row =
      take_row(text, line_, separator_, part_at, !ended_ && text.size() < kMaxRowBytes);
  used_ = text_.size() - text.size();
  in_quotes_ = !row;
  if (!row || row->line == header_.line || is_void(row->text) ||
      (!is_plain() && row->filled() == 0))
    return;
  // Under a header, a row of its width is a row, whatever it starts with.
  const bool fits =
      !is_plain() && row->line > header_.line && row->cells.size() == header_.cells.size();
  if (!fits && is_remark(row->text)) return;
  row->line < header_.line ? titles_.push_back(std::move(*row)) : rows_.push_back(std::move(*row));
}

}  // namespace cubes
