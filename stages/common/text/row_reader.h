// The one reader of files: JSON, CSV or plain lines become rows. Which of the three a file is, its
// separator and its header are decided once, from its first lines.
#pragma once

#include <deque>

#include "common/text/header.h"
#include "common/text/lines.h"

namespace cubes {

class RowReader {
 public:
  /// It decides from `sample` lines that are no remarks, and more if the last may not be data.
  RowReader(Lines lines, Headings headings, std::size_t sample)
      : lines_(std::move(lines)), headings_(std::move(headings)), wanted_(sample) {}

  /// The next row below the header; false at the end. It reads no further than it must. After an
  /// InputError it goes on with the next line.
  bool next(Row& row);
  /// The next rows, up to that many.
  std::vector<Row> take(std::size_t most);
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);

  bool is_plain() const { return separator_ == ' '; }
  bool is_json() const { return separator_ == 0; }
  /// No cells if there is none. For JSON, the keys of its records, on no line.
  const Row& header() const { return header_; }
  std::optional<std::size_t> headed_column() const { return headings_.find_in(header_.cells); }
  /// The rows above the header, or the members that stand beside JSON's data.
  const std::vector<Row>& titles() const { return titles_; }
  Place place(std::size_t line) const { return {lines_.place().source, line}; }
  const Lines& lines() const { return lines_; }

  PartAt part_at = PartAt::kSpaces;  ///< For plain lines.

 private:
  std::string_view unread() const { return std::string_view(text_).substr(used_); }
  void read_line();
  void choose_format();
  void parse_row();

  Lines lines_;
  Headings headings_;
  std::size_t wanted_;  // lines for the sample; 0 once the format is chosen
  char separator_ = ' ';
  Row header_;
  std::vector<Row> titles_;
  std::string text_;        // the lines that are read
  std::size_t used_ = 0;    // of that, by rows
  std::size_t line_ = 0;    // the last that was used
  bool in_quotes_ = false;  // so `text_` ends in the middle of a row
  bool ended_ = false;
  std::deque<Row> rows_;  // parsed, but not yet given
};

}  // namespace cubes
