#include "solve/output/progress_text.h"

#include <fmt/format.h>

#include <optional>

#include "common/cli/progress_line.h"

namespace cubes {
namespace {

std::string range_text(std::optional<int> low, std::optional<int> high) {
  if (!low) return fmt::format("is at most {}", high.value_or(0));
  if (!high) return fmt::format("is at least {}", *low);
  if (*low >= *high) return fmt::format("is {}", *low);
  return fmt::format("lies between {} and {}", *low, *high);
}

}  // namespace

std::string describe(const Progress& progress, const ProgressTerms& terms) {
  std::string work = progress_text(progress.done, progress.total, terms.unit);
  const std::optional<int> low = progress.lower_bound ? progress.lower_bound : progress.best;
  const std::optional<int> high = progress.lower_bound ? progress.best : progress.upper_bound;
  if (terms.subject.empty() || (!low && !high)) return work;
  return fmt::format("{}; {} {}", work, terms.subject, range_text(low, high));
}

}  // namespace cubes
