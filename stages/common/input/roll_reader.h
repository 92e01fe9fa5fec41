// A list of rolls, one a line, read as a stream.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "common/game/letters.h"
#include "common/text/lines.h"
#include "common/text/notify.h"
#include "common/text/spelling.h"

namespace cubes {

/// Skips empty lines, comments and a title; ignores what follows a tab, and a trailing number.
class RollReader {
 public:
  RollReader(Lines lines, Spelling spelling, Notify notify);

  /// The next roll, or none at the end. Never reads past that roll's line.
  std::optional<Roll> next();
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);

 private:
  void advance();
  bool skip_title(std::string_view line, std::string_view cell);

  Lines lines_;
  Spelling spelling_;
  Notify notify_;
  std::optional<Roll> waiting_;
  std::optional<InputError> error_;  // in place of the next roll
  std::optional<InputError> title_;  // what is wrong with the title, should no roll follow it
  bool started_ = false;
  bool ended_ = false;
};

}  // namespace cubes
