// A list of rolls, one a line, read as a stream.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string_view>

#include "common/game/letters.h"
#include "common/text/fields.h"
#include "common/text/lines.h"
#include "common/text/notify.h"
#include "common/text/spelling.h"

namespace cubes {

/// Skips empty lines, comments and a title; ignores what follows a tab, and a trailing number.
/// JSON alone is read whole.
class RollReader {
 public:
  RollReader(Lines lines, Spelling spelling, Notify notify);

  /// The next roll, or none at the end. Never reads past that roll's line.
  std::optional<Roll> next();
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);
  /// The line of the roll that `next` last gave, or of the bad line that it last threw for.
  std::size_t line() const { return line_; }

 private:
  bool started() const { return first_size_.has_value(); }
  void advance();
  void read_line(std::string_view line);
  void read_row(const Row& row);
  bool takes_header(const Row& row);
  void accept(const Roll& roll, std::size_t line);
  void fail(const InputError& error);

  Lines lines_;
  Spelling spelling_;
  Notify notify_;
  Row row_;
  std::deque<std::pair<Roll, std::size_t>> waiting_;
  std::size_t line_ = 0;
  std::optional<InputError> error_;  // raised once the rolls before it are taken
  std::optional<Place> title_;       // the first; it is an error if no roll follows
  std::optional<int> column_;        // of the rolls, if a title names it
  std::size_t titles_ = 0;
  std::optional<int> first_size_;
  bool sizes_differ_ = false;
  bool ended_ = false;
};

}  // namespace cubes
