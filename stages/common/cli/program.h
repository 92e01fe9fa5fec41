// How every program starts, reports and ends.
//
//   int main(int argc, char** argv) {
//     Program program("cubes-x", "What it does.", "Examples: ...");
//     SetupOptions game;
//     game.add_dice(program);
//     return program.run(argc, argv, [&] { print(...game.load()...); return Status::kDone; });
//   }
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/cli/options.h"
#include "common/game/error.h"

namespace cubes {

enum class Status { kDone = 0, kFault = 1, kBadInput = 2, kStopped = 3 };

/// Has `--help`, `--version`, `--quiet`, `--json` and `--threads` from the start.
class Program : public Options {
 public:
  /// `footer` ends the help.
  Program(const std::string& name, const std::string& description, std::string footer = "");
  ~Program();

  /// Parses the arguments and runs `body`; gives the exit status. Bad usage, an exception and a
  /// failed write to standard output each end in a message and kBadInput. A closed pipe ends the
  /// process without a word, by SIGPIPE.
  int run(int argc, const char* const* argv, const std::function<Status()>& body);

  bool json() const { return json_; }
  bool quiet() const { return quiet_; }
  /// As many as asked for, or else one for each core that the process may use.
  int threads() const;

 private:
  /// False if the help or the version was asked for, and printed.
  bool parse(int argc, const char* const* argv);

  std::unique_ptr<CLI::App> owned_;
  std::string name_;
  std::string footer_;
  bool json_ = false;
  bool quiet_ = false;
  std::optional<std::uint64_t> threads_;
};

/// Runs `body` and flushes standard output. An exception ends in its message and kBadInput.
Status run_and_report(const std::function<Status()>& body);

/// The programs' data, found from the running one, so that an installed copy may be moved.
std::string share_folder();

/// Writes to standard output, buffered. Both throw InputError once a write has failed.
void print(std::string_view text);
void flush_output();

/// Log to standard error, through spdlog's default logger, unless `--quiet` was given.
void log_info(const std::string& message);
void log_warning(const std::string& message);
/// A reader's note, as a warning.
inline void log_note(const Diagnostic& note) { log_warning(note.text()); }

}  // namespace cubes
