// The sections that count rolls and throws.

#include <fmt/format.h>

#include "common/draw/draw.h"
#include "report/chart.h"
#include "report/sections.h"
#include "rolls/odds.h"

namespace cubes::report {
namespace {

std::uint64_t count_from(int least, const Histogram& histogram) {
  std::uint64_t sum = 0;
  for (const auto& [at, count] : histogram) sum += at >= least ? count : 0;
  return sum;
}

std::uint64_t total(const Histogram& histogram) {
  return count_from(histogram.begin()->first, histogram);
}

/// No grid scores more than twice its roll's value.
int least_value(const Maximum& maximum) { return (maximum.score + 1) / 2; }

std::string fact(const std::string& figure, const std::string& meaning) {
  return fmt::format(R"(<div class="card"><span class="figure">{}</span> <small>{}</small></div>)"
                     "\n",
                     figure, meaning);
}

}  // namespace

Section chance(const Figures& figures) {
  const Maximum& maximum = figures.maxima.front();
  const Odds odds(maximum.game.dice);
  std::uint64_t rolls = 0;
  Throws throws = 0;
  for (const Verdict& best : figures.best_rolls) {
    if (best.score != maximum.score) continue;
    ++rolls;
    throws += odds.throws_of(Roll(best.hand));
  }
  // The list of the best rolls may end among those that reach the maximum.
  const char* const at_least = rolls == figures.best_rolls.size() ? "At least " : "";
  const Throws all = odds.throws();
  // read_figures has seen to it that the first roll has some throws.
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero)
  const Throws one_in = (all + throws / 2) / throws;
  const std::string body = fmt::format(R"(
<p>{}{} can reach {}. The dice show such a roll in <em>{}</em> of their {} equally likely
throws, which is about one throw in {}.</p>
)",
                                       at_least, counted(rolls, "roll"), maximum.score,
                                       with_commas(throws), with_commas(all), with_commas(one_in));
  return {"chance", "How likely is the record?", body};
}

Section rolls(const Histogram& by_value, const Maximum& maximum) {
  const std::string body =
      fmt::format(R"(
<p>A roll’s <b>value</b> is the sum of its letters’ values, each counted once. The dice have
{} different rolls, worth from {} to {}. A die lies in two words at most, so no grid scores more
than twice its roll’s value, and only those worth <em>{} or more</em> could reach {}.</p>
{})",
                  with_commas(total(by_value)), by_value.begin()->first, by_value.rbegin()->first,
                  least_value(maximum), maximum.score,
                  chart_html({"Value", "Rolls", true, least_value(maximum)}, by_value));
  return {"values", "Rolls by value", body};
}

Section ruling_out(const Figures& figures) {
  if (figures.rounds.empty()) {
    return {"proof", "How the rest were ruled out",
            "<p>These dice have so few rolls that each was solved by itself.</p>"};
  }
  const Maximum& maximum = figures.maxima.front();
  const Histogram& by_value = figures.rolls_by_value;
  std::string steps = fact(with_commas(total(by_value)), "rolls in all") +
                      fact(with_commas(count_from(least_value(maximum), by_value)),
                           fmt::format("are worth enough to reach {}", maximum.score));
  std::string rows;
  for (const Round& round : figures.rounds) {
    rows += fmt::format("<tr><td>{}<td>{}<td>{}<td>{}\n", round.target, with_commas(round.families),
                        with_commas(round.searched), with_commas(round.survivors));
    if (&round != &figures.rounds.back()) continue;
    steps += fact(with_commas(round.families),
                  fmt::format("families have a ceiling of {} or more", round.target)) +
             fact(with_commas(round.survivors), "have a merged grid that reaches it");
  }
  const std::string groups = joined(figures.merged_letters, ", ");
  const std::string body =
      fmt::format(R"(
<p>Rolls are not solved one by one. Letters of equal value are merged into one symbol, in the dice
and in the words alike ({}), which joins many rolls into a <b>family</b>. A true grid is still a
grid after merging, with the same score. So if no merged grid of a family reaches a score, none of
its rolls does.</p>
<div class="row">{}</div>
<p>The search lowers a target until a true grid reaches it. In each round it takes the families
whose ceiling, the score if every die counted twice, reaches the target. It searches those not yet
known to fall short, and splits only the <b>survivors</b>, which have a merged grid that reaches the
target, into true letters. A merged grid need not be a true one: every survivor of a target above
{} failed with true letters.</p>
<div class="card"><table><tr><th>Target<th>Families<th>Searched<th>Survivors
{}</table></div>
)",
                  groups.empty() ? "here, none" : escape_xml(groups), steps, maximum.score, rows);
  return {"proof", "How the rest were ruled out", body};
}

Section distribution(const Figures& figures) {
  const auto at = [&](const char* path) { return figures.sample.at(path); };
  const auto percentile = [&](int percent) {
    std::uint64_t so_far = 0;
    return absl::c_find_if(figures.sampled_scores,
                           [&](const auto& bar) {
                             so_far += bar.second;
                             return 100 * so_far >= percent * total(figures.sampled_scores);
                           })
        ->first;
  };
  const int lucky = percentile(90);
  const std::string facts =
      fact(fmt::format("{:.2f}", at("/mean")),
           fmt::format("is the mean (confidence interval {:.2f} to {:.2f})", at("/mean_interval/0"),
                       at("/mean_interval/1"))) +
      fact(std::to_string(percentile(50)),
           fmt::format("is the median; the middle half lies from {} to {}", percentile(25),
                       percentile(75))) +
      fact(std::to_string(figures.sampled_scores.rbegin()->first), "is the highest in the sample") +
      fact(fmt::format("{:.1f}%", 100 * at("/no_loss/share")),
           fmt::format("have a grid that scores twice their value ({:.1f}% to {:.1f}%)",
                       100 * at("/no_loss/interval/0"), 100 * at("/no_loss/interval/1")));
  const std::string body = fmt::format(
      R"(
<p>These figures are sampled: they are the best scores of {} random throws (seed {}), each solved
exactly, with {}. At most one of those throws in ten allows <em>more than {}</em>. A grid in which every die counts twice has an even
score, hence the chart’s teeth.</p>
<div class="row">{}</div>
{})",
      with_commas(total(figures.sampled_scores)), figures.seed, list_name(figures.maxima.front()),
      lucky, facts, chart_html({"Best score", "Throws", false, lucky + 1}, figures.sampled_scores));
  return {"good-score", "What is a good score?", body};
}

}  // namespace cubes::report
