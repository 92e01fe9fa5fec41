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
#include <vector>
#include "common/game/error.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace cubes {

// Declaring command-line options. CLI11 does the work, but is compiled only once, behind this.

/// One declared option, to say how it goes with the others.
class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option needs(Option other) const;
  Option excludes(Option other) const;
  Option required() const;

 private:
  CLI::Option* option_;
};

/// The options of a program, or of one of its commands. Each fills a variable, which must outlive
/// the parsing. A name without dashes is a positional argument; `kind` is "FILE", "N" and the like.
class Options {
 public:
  explicit Options(CLI::App* app, std::string heading = "Options");

  Option flag(const std::string& name, bool& value, const std::string& help) const;
  Option text(const std::string& name, const std::string& kind, std::optional<std::string>& value,
              const std::string& help) const;
  /// The same where empty text means that it is not given, so the user may not give that.
  Option text(const std::string& name, const std::string& kind, std::string& value,
              const std::string& help) const;
  /// May be given many times.
  Option texts(const std::string& name, const std::string& kind, std::vector<std::string>& values,
               const std::string& help) const;
  /// A whole number from `least` to `most`.
  Option number(const std::string& name, const std::string& kind,
                std::optional<std::uint64_t>& value, std::uint64_t least, std::uint64_t most,
                const std::string& help) const;
  /// A time that is not negative, and may have a fraction.
  Option seconds(const std::string& name, std::optional<double>& value,
                 const std::string& help) const;

  /// The same options; `--help` lists those declared through the result under that heading.
  Options under(const std::string& heading) const { return Options(app_, heading); }
  /// Adds a command, of which exactly one must be given. The program's options may follow it.
  Options command(const std::string& name, const std::string& help) const;
  /// After parsing: whether this command was the one given.
  bool chosen() const;

 protected:
  CLI::App* app_;

 private:
  Option single(const std::string& name, const std::string& kind, const std::string& help,
                const std::function<void(const std::string&)>& take) const;

  std::string heading_;
};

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
  /// None unless a number was asked for.
  std::optional<int> threads() const { return threads_; }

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

/// Writes to standard output, buffered. Both throw InputError once a write has failed.
void print(std::string_view text);
void flush_output();

/// Log to standard error, through spdlog's default logger, unless `--quiet` was given.
void log_info(const std::string& message);
void log_warning(const std::string& message);
/// A reader's note, as a warning.
inline void log_note(const Diagnostic& note) { log_warning(note.text); }

}  // namespace cubes
