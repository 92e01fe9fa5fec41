#include <fmt/format.h>

#include <cmath>

#include "common/setup/terms.h"
#include "table/output/output.h"

namespace cubes {
namespace {

bool is_scored(const Json& report) {
  const Json& values = report.at("inputs").at("values");
  return absl::c_any_of(values, [](const Json& value) { return value > 0; });
}

/// Under any other rules, a roll that spells no word still has a score.
bool may_have_no_solution(const Json& report) { return report.at("rules").at("use_all"); }

std::string fixed(const Json& number) {
  return number.is_null() ? "?" : fmt::format("{:.2f}", number.get<double>());
}

/// Only a share of exactly 0 or 1 is written as 0 or 100.
std::string percent(double share) {
  constexpr double kLeast = 0.00001;
  if (std::isnan(share)) return "?";
  if (share > 0 && share < kLeast) return "< 0.001%";
  if (share < 1 && share > 1 - kLeast) return "> 99.999%";
  return fmt::format("{:.3f}%", 100 * share);
}

/// From the counts, since a report's shares are rounded.
std::string percent_of(const Json& part, const Json& whole) {
  return percent(part.get<double>() / whole.get<double>());
}

std::string percent_range(const Json& interval) {
  if (interval[0].is_null() || interval[1].is_null()) return "? to ?";
  return percent(interval[0].get<double>()) + " to " + percent(interval[1].get<double>());
}

std::string row(const std::string& name, const std::string& first, const std::string& second) {
  return fmt::format("  {:<18}{:>10}", name, first) + (second.empty() ? "" : "   " + second) + "\n";
}

std::string partial_note(std::uint64_t solved, std::uint64_t rolls) {
  return fmt::format("The table is partial: these figures cover {} of the {} rolls.\n",
                     with_commas(solved), with_commas(rolls));
}

std::string partial_note(const Json& report) {
  return report.at("partial") ? partial_note(report.at("solved"), report.at("rolls")) : "";
}

/// The rows that a sample and a table share. `beside` writes a figure's second column.
template <class Beside>
std::string figures(const Json& report, const std::string& mean_beside, const Beside& beside) {
  const auto share = [&](const char* name, const Json& part) {
    return row(name, percent_of(part.at("throws"), report.at("throws")), beside(part));
  };
  std::string text =
      may_have_no_solution(report) ? share("No solution", report.at("no_solution")) : "";
  if (!is_scored(report)) return text.empty() ? row("Score", "0", "no letter has a value") : text;
  text = row("Mean", fixed(report.at("mean")), mean_beside) +
         share("No loss", report.at("no_loss")) + text;
  for (const Json& mark : report.at("percentiles")) {
    const Json range = mark.value("interval", Json());
    text += row(fmt::format("Percentile {}", mark.at("percent").dump()), mark.at("score").dump(),
                range.is_null() ? "" : range[0].dump() + " to " + range[1].dump());
  }
  return text;
}

}  // namespace

std::string sample_text(const Json& report) {
  const Json& mean = report.at("mean_interval");
  return fmt::format("Estimated from {} (seed {})\n{}\n",
                     counted(report.at("throws"), "random throw"), report.at("seed").dump(),
                     terms_text(report)) +
         row("", "estimate", "95% confidence interval") +
         figures(report, fixed(mean[0]) + " to " + fixed(mean[1]),
                 [](const Json& part) { return percent_range(part.at("interval")); });
}

std::string stats_text(const Json& report) {
  const std::string head = report.at("partial")
                               ? partial_note(report)
                               : "Exact, over all " + counted(report.at("rolls"), "roll") + "\n";
  std::string text =
      head + terms_text(report) + "\n" + row("", "by throws", "by unique rolls") +
      figures(report, fixed(report.at("mean_of_rolls")), [&](const Json& part) {
        return fmt::format("{} ({})", percent_of(part.at("rolls"), report.at("solved")),
                           with_commas(part.at("rolls").get<std::uint64_t>()));
      });
  if (!is_scored(report)) return text;
  text += fmt::format("\n  {:>5} {:>14} {:>18}\n", "score", "unique rolls", "throws");
  const Json& bars = report.at("histogram");
  for (auto bar = bars.rbegin(); bar != bars.rend(); ++bar) {
    text += fmt::format("  {:>5} {:>14} {:>18}\n", bar->at("score").dump(), bar->at("rolls").dump(),
                        bar->at("throws").dump());
  }
  return text;
}

std::string lookup_text(const Json& report) {
  std::string text = report.at("roll").get<std::string>() + ": ";
  if (!report.at("known")) {
    text += "not solved yet; cubes-solve --roll gives it at once\n";
  } else if (report.at("score").is_null()) {
    text += "no solution\n";
  } else if (!is_scored(report)) {
    text += "has a solution\n";
  } else {
    const Json& others = report.at("other_throws");
    text += fmt::format("optimum {}, percentile {}\nOf the throws, {} allow less and {} more.\n",
                        report.at("score").dump(), fixed(report.at("percentile")),
                        percent_of(others.at("throws_below"), others.at("throws")),
                        percent_of(others.at("throws_above"), others.at("throws")));
  }
  return text + terms_text(report) + partial_note(report);
}

std::string stats_tsv(const Distribution& solved, const Header& header) {
  const auto line = [](const std::string& score, const Count& count) {
    return fmt::format("{}\t{}\t{}\n", score, count.rolls, count.throws);
  };
  std::string text;
  for (const auto& [score, count] : solved.by_score)
    text.insert(0, line(std::to_string(score), count));
  text.insert(0, "score\tunique_rolls\tthrows\n");
  if (solved.no_solution.rolls > 0) text += line("-", solved.no_solution);
  const std::uint64_t rolls = solved.all().rolls;
  return rolls < header.rolls() ? text + "# " + partial_note(rolls, header.rolls()) : text;
}

}  // namespace cubes
