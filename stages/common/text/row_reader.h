// The one reader of files: JSON, CSV or plain lines become rows. Which of the three a file is, its
// separator and its header are decided once, from its first lines. It passes over only empty lines,
// ruled lines, comments and titles.
#pragma once

#include <deque>

#include "common/text/header.h"
#include "common/text/lines.h"

namespace cubes {

class RowReader {
 public:
  using Split = Cells (*)(Text line);

  /// It decides from `sample` lines that are no remarks, and more if the last may not be data.
  RowReader(Lines lines, Headings headings, const char* cure, std::size_t sample = SIZE_MAX)
      : lines(std::move(lines)), headings(std::move(headings)), cure(cure), wanted_(sample) {}

  /// The next rows below the header, up to that many. It reads no further than it must. After an
  /// InputError it goes on with the next line.
  Rows take(std::size_t most = SIZE_MAX);
  /// Whether a row can be taken without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read = [] { return true; });

  bool is_plain() const { return separator == ' '; }
  bool is_json() const { return separator == 0; }

  /// The column that the header names so, if any. Throws InputError if it names several.
  std::optional<std::size_t> column(const Headings& names) const;
  /// Throws InputError if the row has more cells than the header, or is another header.
  void require_fit(const Row& row) const;
  /// The row's cells, each parted at spaces. If there are `used` columns, the header's others are
  /// left out.
  Cells fields(Row row, const Columns& used) const;
  /// Throws InputError if the first row has a heading, but may be data.
  void require_clear_top() const;
  /// Tells of the titles, and of the header's other columns. Gives the names of those.
  std::string report(const Columns& used, const Notify& notify) const;

  Place place(const Row& row) const { return {lines.place.source, row.line}; }
  /// An error that quotes the row before the cause.
  InputError error(const char* code, const Row& row, const std::string& cause,
                   const std::string& own_cure = "") const {
    return {code,
            place(row),
            quote(row.text) + " " + cause,
            own_cure.empty() ? cure : own_cure,
            {row.text}};
  }

  Lines lines;
  Headings headings;
  const char* cure;  ///< For a row that cannot be read.
  char separator = ' ';
  Split split = split_fields;  ///< For plain lines.
  Row header;  ///< No cells if there is none. For JSON, the keys of its records, on no line.
  /// The rows above the header or the data, or the members that stand beside JSON's data.
  Rows titles;

 private:
  void read_line();
  void choose_separator();
  void read_json();
  void parse_rows();
  void take_titles();

  Row unclear_top_;
  std::size_t wanted_;        // lines for the sample; 0 once the format is chosen
  std::size_t width_ = 0;     // of the table
  std::string text_;          // the lines that are read, but not yet parsed
  std::size_t line_ = 0;      // the last that is parsed
  bool in_quotes_ = false;    // so `text_` ends in the middle of a row
  std::exception_ptr error_;  // that `ready` met, for `take` to throw
  bool ended_ = false;
  std::deque<Row> rows_;  // parsed, but not yet given
};

}  // namespace cubes
