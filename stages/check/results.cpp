#include "check/results.h"

#include "check/json_results.h"
#include "check/result_rows.h"
#include "common/files/files.h"

namespace cubes {
namespace {

bool starts_json(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" \t");
  return first != std::string_view::npos && (line[first] == '{' || line[first] == '[');
}

/// The line that `lines` has just given, and all that follow.
std::string rest_from(std::string_view first, Lines& lines) {
  std::string text(first);
  while (const auto line = lines.next()) {
    text.append("\n").append(*line);
    if (text.size() <= kMaxFileBytes) continue;
    throw InputError("too_large", lines.place(), "the JSON is too large",
                     "list fewer grids, or use --jsonl");
  }
  return text;
}

void check_rows(std::string_view first, Lines& lines, const ClaimChecker& checker, Tally& tally) {
  ResultRows rows(first, lines, checker.setup().spelling);
  while (const auto claim = rows.next()) tally.add(*claim, checker.check(*claim).faults);
}

void check_json_lines(std::string_view first, Lines& lines, const ClaimChecker& checker,
                      Tally& tally) {
  for (std::optional line = first; line; line = next_content(lines)) {
    check_json_line(*line, lines.place(), checker, tally);
  }
}

}  // namespace

Tally check_results(Lines& lines, const Setup& setup, const Listener& listener) {
  Tally tally{listener, setup.dictionary.name};
  // The first line decides the form of the whole file.
  const std::optional<std::string_view> first = next_content(lines);
  if (first && !starts_json(*first)) {
    check_rows(*first, lines, ClaimChecker(setup), tally);
  } else if (first && is_json_line(*first)) {
    check_json_lines(*first, lines, ClaimChecker(setup), tally);
  } else if (first) {
    const Place start = lines.place();
    check_json(rest_from(*first, lines), start, setup, tally);
    return tally;
  }
  if (tally.claims() == 0) {
    throw InputError("empty", {lines.place().source}, "it holds no results", ResultRows::kCure);
  }
  return tally;
}

}  // namespace cubes
