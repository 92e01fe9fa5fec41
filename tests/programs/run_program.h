// Runs a built program as a user would.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/support.h"

namespace cubes::test {

struct Outcome {
  int status = 0;  ///< 128 + n if signal n ended it.
  std::string out;
  std::string err;
};

/// The first word is a program in the build's bin folder, or an absolute path.
using Command = std::vector<std::string>;

struct Conditions {
  /// A file to use as standard output.
  std::optional<std::string> output{};
  /// No file may grow past this size, as on a full disk.
  std::optional<std::uint64_t> file_size_limit{};
  /// Nobody reads standard output.
  bool closed_pipe = false;
};

/// A program that is running, with pipes for its input and output. It is killed if it is not
/// finished, and after ten minutes in any case, so that a test fails where it would hang.
class Process {
 public:
  explicit Process(const Command& command, const Conditions& conditions = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Blocks once the pipe is full.
  void write(const std::string& input) const;
  /// The next line of its output, with its line feed; less at the end.
  std::string read_line() const;
  /// What it has logged so far.
  std::string log() const { return contents(scratch_.path("err")); }
  void signal(int number) const;
  /// Gives it the last of its input, and waits for the end.
  Outcome finish(const std::string& input = "");

 private:
  Scratch scratch_;
  pid_t id_ = -1;
  int input_ = -1;
  int output_ = -1;
};

inline Outcome run(const Command& command, const std::string& input = "",
                   const Conditions& conditions = {}) {
  return Process(command, conditions).finish(input);
}

}  // namespace cubes::test
