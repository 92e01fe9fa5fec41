// Declaring command-line options. CLI11 does the work, but is compiled only once, behind this.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace cubes {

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

}  // namespace cubes
