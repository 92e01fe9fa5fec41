// A list of rolls, one a line, read as a stream.
#pragma once

#include <functional>
#include <optional>

#include "common/game/letters.h"
#include "common/text/notify.h"
#include "common/text/spelling.h"
#include "common/text/table.h"

namespace cubes {

/// Skips empty lines, comments and titles; ignores what follows a tab, and a trailing number.
/// JSON alone is read whole.
class RollReader {
 public:
  RollReader(Lines lines, Spelling spelling, Notify notify);
  RollReader(const RollReader&) = delete;
  RollReader& operator=(const RollReader&) = delete;

  /// The next roll, or none at the end. Never reads past that roll's line. Throws InputError for a
  /// bad line, and may then be called again for the lines after it.
  std::optional<Roll> next();
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);
  /// The line of the roll that `next` last gave, or of the bad line that it last threw for.
  std::size_t line() const { return line_; }

 private:
  bool has_news() const { return roll_ || error_ || ended_; }
  void read_line();
  void accept(const Roll& roll);
  void check_first_row();

  TableReader table_;
  TableHead head_;
  Spelling spelling_;
  Notify notify_;
  Row row_;
  std::optional<Roll> roll_;
  std::optional<InputError> error_;
  std::size_t line_ = 0;
  bool ended_ = false;

  std::optional<Row> doubtful_;  // a title with no roll below it yet, or a roll that may be a title
  std::size_t rolls_ = 0;
  int first_size_ = 0;
  int second_size_ = 0;
  bool sizes_differ_ = false;
};

}  // namespace cubes
