// All that uses CLI11, which is slow to compile: Options, and Program's parsing.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <sstream>
#include <utility>

#include "common/cli/program.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

/// Decimal only: CLI11 would read 010 as 8, and -1 as a huge number. Allows 10,000 and 10_000.
std::optional<std::uint64_t> whole_number(std::string text) {
  for (std::size_t end = text.size(); end > 4 && (text[end - 4] == ',' || text[end - 4] == '_');
       end -= 4) {
    text.erase(end - 4, 1);
  }
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

}  // namespace

Option Option::needs(Option other) const { return Option(option_->needs(other.option_)); }
Option Option::excludes(Option other) const { return Option(option_->excludes(other.option_)); }
Option Option::required() const { return Option(option_->required()); }

Options::Options(CLI::App* app, std::string heading) : app_(app), heading_(std::move(heading)) {}

Option Options::flag(const std::string& name, bool& value, const std::string& help) const {
  return Option(app_->add_flag(name, value, help)->group(heading_));
}

Option Options::single(const std::string& name, const std::string& kind, const std::string& help,
                       const std::function<void(const std::string&)>& take) const {
  CLI::Option* const option = app_->add_option(name)->description(help);
  return Option(option->each(take)->type_name(kind)->group(heading_));
}

Option Options::text(const std::string& name, const std::string& kind,
                     std::optional<std::string>& value, const std::string& help) const {
  return single(name, kind, help, [&value](const std::string& text) { value = text; });
}

Option Options::text(const std::string& name, const std::string& kind, std::string& value,
                     const std::string& help) const {
  return single(name, kind, help, [&value, name](const std::string& text) {
    if (text.empty())
      throw InputError("empty", {name}, "it is empty", "give a value, or leave it out");
    value = text;
  });
}

Option Options::texts(const std::string& name, const std::string& kind,
                      std::vector<std::string>& values, const std::string& help) const {
  return Option(app_->add_option(name, values, help)
                    ->allow_extra_args(false)
                    ->type_name(kind)
                    ->group(heading_));
}

Option Options::number(const std::string& name, const std::string& kind,
                       std::optional<std::uint64_t>& value, std::uint64_t least, std::uint64_t most,
                       const std::string& help) const {
  return single(name, kind, help, [&value, name, least, most](const std::string& text) {
    value = whole_number(text);
    if (value && *value >= least && *value <= most) return;
    throw InputError("out_of_range", {name},
                     quote(text) + (value ? " is out of range" : " is not a whole number in range"),
                     "give one from " + with_commas(least) + " to " + with_commas(most));
  });
}

Option Options::seconds(const std::string& name, std::optional<double>& value,
                        const std::string& help) const {
  return single(name, "SECONDS", help, [&value, name](const std::string& text) {
    constexpr double kLongest = 1e9;  // decades, yet no clock overflows
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || !std::isfinite(seconds) || seconds < 0) {
      throw InputError("not_a_number", {name}, quote(text) + " is not a time",
                       "give seconds, such as 10 or 0.5");
    }
    value = std::min(seconds, kLongest);
  });
}

Options Options::command(const std::string& name, const std::string& help) const {
  app_->require_subcommand(1);
  return Options(app_->add_subcommand(name, help)->fallthrough());
}

bool Options::chosen() const { return app_->parsed(); }

Program::Program(const std::string& name, const std::string& description, std::string footer)
    : Options(new CLI::App(description, name)),
      owned_(app_),
      name_(name),
      footer_(std::move(footer)) {
  app_->set_help_flag("-h,--help", "Print this help")->group("Options");
  app_->set_version_flag("--version", name + " " + CUBES_VERSION, "Print the version")
      ->group("Options");
  flag("--json", json_, "Print the result as JSON");
  flag("-q,--quiet", quiet_, "Log nothing but errors");
  number("--threads", "N", threads_, 1, 1024, "How many threads to use at most (all cores)");
}

Program::~Program() = default;

bool Program::parse(int argc, const char* const* argv) {
  try {
    app_->parse(argc, argv);
    return true;
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app_->exit(request, text);
    print(text.str());
    // CLI11 2.5 and later would reflow a footer, and lose the examples' columns.
    const bool own_help = request.get_name() == "CallForHelp" && app_->get_subcommands().empty();
    if (own_help && !footer_.empty())
      print((text.str().ends_with("\n\n") ? "" : "\n") + footer_ + "\n");
    return false;
  } catch (const CLI::ParseError& error) {
    throw InputError("bad_usage", {"usage"}, error.what(), "see `" + name_ + " --help`");
  }
}

}  // namespace cubes
