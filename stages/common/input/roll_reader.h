// A stream of rolls, one a row.
#pragma once

#include "common/text/row_reader.h"
#include "common/text/wording.h"

namespace cubes {

/// A row's tiles, up to a tab or a score. Spaces may group them, but other words are not joined to
/// them: then there are none.
std::optional<std::string> tiles_before_score(std::string_view text);

class RollReader {
 public:
  RollReader(Lines lines, Spelling spelling, Notify notify);

  /// The next roll, or none at the end. Never reads past that roll's row. Throws InputError for a
  /// bad line, and may then be called again for the lines after it.
  std::optional<Hand> next();
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);
  /// The line of the roll that `next` last gave, or of the bad line that it last threw for.
  std::size_t line() const { return line_; }
  const RowReader& rows() const { return reader_; }

 private:
  std::string tiles_in(const Row& row);
  void compare_sizes(const Row& row, int size);

  RowReader reader_;
  Spelling spelling_;
  Notify notify_;
  std::optional<Row> row_;           // for the next call of `next`
  std::optional<InputError> error_;  // likewise
  std::size_t line_ = 0;
  bool headed_ = false;                // by a lone word
  std::optional<bool> numbered_;       // the rows are, as the first shows
  std::optional<std::size_t> column_;  // that the header names
  Row first_;
  int first_size_ = 0;
  bool sizes_differ_ = false;
};

}  // namespace cubes
