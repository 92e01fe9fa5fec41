// A file or a pipe of rolls, read as it comes.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "common/files/files.h"
#include "common/input/roll_reader.h"

namespace cubes {

class RollFile {
 public:
  RollFile(const std::string& path, const Spelling& spelling, Notify notify,
           const std::optional<std::string>& encoding = {})
      : file_(path),
        reader_(Lines([this](char* to, std::size_t size) { return file_.read(to, size); },
                      file_.name(), encoding),
                spelling, std::move(notify)) {}

  /// The next roll, or none at the end. Empty lines and comments give no roll.
  std::optional<Hand> next() { return reader_.next(); }
  /// The line of that roll, or of the bad line that `next` threw for; it may then be called again.
  std::size_t line() const { return reader_.line(); }

  /// Whether `next` would return within about that time. If not, answer the rolls in hand and
  /// flush before calling it: whoever writes to the pipe may be waiting for those answers.
  bool ready(int milliseconds = 0) {
    return reader_.ready([&] { return file_.ready(milliseconds); });
  }

 private:
  InputFile file_;
  RollReader reader_;
};

}  // namespace cubes
