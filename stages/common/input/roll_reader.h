// A list of rolls, one a line, read as a stream.
#pragma once

#include "common/game/hand.h"
#include "common/text/spelling.h"
#include "common/text/table.h"

namespace cubes {

/// Skips empty lines, comments and titles; ignores what follows a tab, and a trailing number.
/// JSON alone is read whole.
class RollReader {
 public:
  RollReader(Lines lines, Spelling spelling, Notify notify);

  /// The next roll, or none at the end. Never reads past that roll's row. Throws InputError for a
  /// bad line, and may then be called again for the lines after it.
  std::optional<Hand> next();
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);
  /// The line of the roll that `next` last gave, or of the bad line that it last threw for.
  std::size_t line() const { return line_ != 0 ? line_ : table_.lines().place().line; }

 private:
  void compare_sizes(const Row& row, int size);

  Table table_;
  Spelling spelling_;
  Notify notify_;
  std::optional<InputError> error_;  // for the next call of `next`
  std::size_t line_ = 0;
  Row first_;
  int first_size_ = 0;
  std::size_t count_ = 0;
  bool sizes_differ_ = false;
};

}  // namespace cubes
