#include <array>
#include <cmath>

#include "table/output/output.h"
#include "table/sample.h"

namespace cubes {
namespace {

constexpr int kFormat = 1;
constexpr std::array kPercents{1, 5, 10, 25, 50, 75, 90, 95, 99};

/// To six places, so that the last bits of a processor's arithmetic do not show; null for no
/// number.
Json rounded(double number) {
  return std::isfinite(number) ? Json(std::round(number * 1e6) / 1e6) : Json();
}

Json number(Throws throws) {
  return throws <= UINT64_MAX ? Json(static_cast<std::uint64_t>(throws))
                              : Json(static_cast<double>(throws));
}

double ratio(Throws part, Throws whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

Json interval(const Estimate& estimate) {
  return Json::array({rounded(estimate.low), rounded(estimate.high)});
}

Json with_terms(Json report, const Json& terms) {
  report["rules"] = terms.at("rules");
  report["inputs"] = terms.at("inputs");
  return report;
}

Json histogram(const Distribution& distribution, bool with_rolls) {
  Json bars = Json::array();
  for (const auto& [score, count] : distribution.by_score) {
    Json& bar = bars.emplace_back(Json{{"score", score}});
    if (with_rolls) bar["rolls"] = count.rolls;
    bar["throws"] = number(count.throws);
  }
  return bars;
}

Json coverage(const Distribution& solved, const Header& header) {
  return {{"format", kFormat},
          {"rolls", header.rolls()},
          {"solved", solved.all().rolls},
          {"partial", solved.all().rolls < header.rolls()}};
}

}  // namespace

Json sample_report(const Distribution& sample, std::uint64_t seed, const Json& terms) {
  const std::uint64_t throws = sample.all().rolls;
  const auto share = [&](const Count& part) {
    const Estimate estimate = estimate_share(part.rolls, throws);
    return Json{{"throws", part.rolls},
                {"share", rounded(estimate.value)},
                {"interval", interval(estimate)}};
  };
  const Estimate mean = estimate_mean(sample);
  Json report{{"format", kFormat},
              {"throws", throws},
              {"seed", seed},
              {"confidence", 0.95},
              {"mean", rounded(mean.value)},
              {"mean_interval", interval(mean)},
              {"no_loss", share(sample.no_loss)},
              {"no_solution", share(sample.no_solution)},
              {"percentiles", Json::array()}};
  for (const int percent : kPercents) {
    if (sample.by_score.empty()) break;
    const Estimate estimate = estimate_percentile(sample, percent);
    report["percentiles"].push_back(
        {{"percent", percent},
         {"score", static_cast<int>(estimate.value)},
         {"interval", {static_cast<int>(estimate.low), static_cast<int>(estimate.high)}}});
  }
  report["histogram"] = histogram(sample, false);
  return with_terms(report, terms);
}

Json stats_report(const Distribution& solved, const Header& header) {
  const Count all = solved.all();
  const auto share = [&](const Count& part) {
    return Json{{"rolls", part.rolls},
                {"throws", number(part.throws)},
                {"share", rounded(ratio(part.throws, all.throws))},
                {"share_of_rolls", rounded(ratio(part.rolls, all.rolls))}};
  };
  Json report = coverage(solved, header);
  report.update({{"throws", number(all.throws)},
                 {"mean", rounded(solved.mean())},
                 {"mean_of_rolls", rounded(solved.mean(false))},
                 {"no_loss", share(solved.no_loss)},
                 {"no_solution", share(solved.no_solution)},
                 {"percentiles", Json::array()}});
  const Throws throws = solved.with_solution().throws;
  for (const int percent : kPercents) {
    if (throws == 0) break;
    const Throws rank = throws / 100 * percent + (throws % 100 * percent + 99) / 100;
    report["percentiles"].push_back({{"percent", percent}, {"score", solved.nth(rank)}});
  }
  report["histogram"] = histogram(solved, true);
  return with_terms(report, header.terms());
}

Json lookup_report(const Roll& roll, Optimum optimum, const Distribution& solved,
                   const Header& header) {
  const std::optional<int> score = optimum.score(value_of(roll, header.game().values));
  Json report = coverage(solved, header);
  report.update({{"roll", header.game().alphabet.spell(roll)},
                 {"known", optimum.known()},
                 {"score", score},
                 {"percentile", nullptr}});
  if (score) {
    Throws below = solved.no_solution.throws;
    Throws above = 0;
    for (const auto& [other, count] : solved.by_score) {
      if (other != *score) (other < *score ? below : above) += count.throws;
    }
    const Throws all = solved.all().throws;
    report["percentile"] = rounded(100 * ratio(all - above, all));
    report["other_throws"] = {
        {"below", rounded(ratio(below, all))}, {"above", rounded(ratio(above, all))},
        {"mean", rounded(solved.mean())},      {"throws", number(all)},
        {"throws_below", number(below)},       {"throws_above", number(above)}};
  }
  return with_terms(report, header.terms());
}

}  // namespace cubes
