// The sections that count rolls and throws.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>
#include "common/draw/draw.h"
#include "common/text/wording.h"
#include "report/figures.h"
#include "report/sections.h"
#include "rolls/odds.h"

namespace cubes::report {
namespace {

// A histogram as inline SVG. Its widths are percentages, so the text keeps its size on a phone.

struct Chart {
  std::string axis;    ///< What the bars stand at, such as "Value".
  std::string counts;  ///< What they count, such as "Rolls".
  bool logarithmic = false;
  int marked_from = 0;  ///< The bars from here up stand out.
};

// Pixels from the top.
constexpr int kTop = 44;
constexpr int kBase = 274;
/// The percentage of the width that is left for the numbers on the vertical axis.
constexpr double kLeft = 11;

/// Round numbers for the vertical axis; the last is at least `peak`.
std::vector<std::uint64_t> ticks_up_to(std::uint64_t peak, bool logarithmic) {
  std::uint64_t step = 1;
  for (int i = 0; step * 6 < peak; ++i) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  std::vector<std::uint64_t> ticks{logarithmic ? 1U : 0U};
  do {
    ticks.push_back(logarithmic ? ticks.back() * 10 : ticks.back() + step);
  } while (ticks.back() < peak);
  return ticks;
}

/// 20000 as "20k".
std::string brief(std::uint64_t number) {
  std::size_t thousands = 0;
  constexpr std::string_view kSuffixes = " kMBT";
  for (; number > 0 && number % 1000 == 0 && thousands + 1 < kSuffixes.size(); number /= 1000) {
    ++thousands;
  }
  return std::to_string(number) + (thousands > 0 ? std::string(1, kSuffixes[thousands]) : "");
}

class Plot {
 public:
  Plot(const Chart& chart, const Histogram& histogram)
      : chart_(chart),
        histogram_(histogram),
        first_(histogram.begin()->first),
        last_(histogram.rbegin()->first),
        pitch_((99 - kLeft) / (last_ - first_ + 1)) {
    std::uint64_t peak = 0;
    for (const auto& [at, count] : histogram) peak = std::max(peak, count);
    ticks_ = ticks_up_to(peak, chart.logarithmic);
  }

  std::string svg() const {
    return fmt::format(
        R"(<svg class="chart" width="100%" height="{0}" role="img" aria-label="{1} by {2}">)"
        R"(<text y="18">{1}{3}</text><text x="55%" y="{4}" text-anchor="middle">{2}</text>)"
        "\n{5}{6}</svg>\n",
        kBase + 50, chart_.counts, chart_.axis,
        chart_.logarithmic ? ", on a logarithmic scale" : "", kBase + 42, axes(), bars());
  }

 private:
  double x(double at) const { return kLeft + (at - first_) * pitch_; }
  double y(std::uint64_t count) const {
    const auto scaled = [&](double n) { return chart_.logarithmic ? std::log10(n) : n; };
    return kBase - (kBase - kTop) * scaled(count) / scaled(ticks_.back());
  }

  std::string axes() const {
    std::string svg;
    for (const std::uint64_t tick : ticks_) {
      svg += fmt::format(R"(<line x1="{0}%" x2="100%" y1="{1:.0f}" y2="{1:.0f}"/>)"
                         R"(<text x="{0}%" dx="-5" y="{1:.0f}" dy="4" text-anchor="end">{2}</text>)"
                         "\n",
                         kLeft, y(tick), brief(tick));
    }
    const int step = last_ - first_ > 60 ? 10 : 5;
    for (int at = first_; at <= last_; ++at) {
      if (at % step != 0) continue;
      svg += fmt::format(R"(<text x="{:.2f}%" y="{}" text-anchor="middle">{}</text>)", x(at + 0.5),
                         kBase + 20, at);
    }
    return svg + "\n";
  }

  std::string bars() const {
    std::string svg;
    for (const auto& [at, count] : histogram_) {
      if (count == 0) continue;
      const double height = std::max(1.0, kBase - y(count));  // so that the rarest can be seen
      svg += fmt::format(R"(<rect{} x="{:.2f}%" y="{:.1f}" width="{:.2f}%" height="{:.1f}">)"
                         "<title>{} {}: {}</title></rect>\n",
                         at >= chart_.marked_from ? R"( class="marked")" : "", x(at + 0.1),
                         kBase - height, 0.8 * pitch_, height, chart_.axis, at, with_commas(count));
    }
    return svg;
  }

  const Chart& chart_;
  const Histogram& histogram_;
  int first_;
  int last_;
  double pitch_;
  std::vector<std::uint64_t> ticks_;
};

/// The chart, and its numbers in a table that unfolds. The histogram must count something.
std::string chart_html(const Chart& chart, const Histogram& histogram) {
  std::string rows;
  for (const auto& [at, count] : histogram) {
    rows += fmt::format("<tr><td>{}<td>{}\n", at, with_commas(count));
  }
  return fmt::format(
      "<div class=\"card\">{}<details><summary>The numbers</summary>"
      "<table><tr><th>{}<th>{}\n{}</table></details></div>\n",
      Plot(chart, histogram).svg(), chart.axis, chart.counts, rows);
}

std::uint64_t count_from(int least, const Histogram& histogram) {
  std::uint64_t sum = 0;
  for (const auto& [at, count] : histogram) sum += at >= least ? count : 0;
  return sum;
}

std::uint64_t total(const Histogram& histogram) {
  return count_from(histogram.begin()->first, histogram);
}

/// The least score that this percentage of the throws do not exceed.
int percentile(int percent, const Sample& sample) {
  std::uint64_t so_far = 0;
  for (const auto& [score, throws] : sample.scores) {
    so_far += throws;
    if (so_far * 100 >= sample.throws * percent) return score;
  }
  return sample.scores.rbegin()->first;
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
  std::uint64_t throws = 0;
  for (const auto& [play, verdict] : figures.best_rolls) {
    if (verdict.score != maximum.score) continue;
    ++rolls;
    throws += static_cast<std::uint64_t>(odds.throws_of(play.roll.roll()));
  }
  if (throws == 0) {
    throw InputError("damaged", {"--best-rolls"},
                     "the dice can show none of its rolls that reach the maximum",
                     "make it again with `cubes-solve --best`");
  }
  // The list of the best rolls may end among those that reach the maximum.
  const char* const at_least = rolls == figures.best_rolls.size() ? "At least " : "";
  const auto all = static_cast<std::uint64_t>(odds.throws());
  const std::string body =
      fmt::format(R"(
<p>{}{} can reach {}. The dice show such a roll in <em>{}</em> of their {} equally likely
throws, which is about one throw in {}.</p>
)",
                  at_least, counted(rolls, "roll"), maximum.score, with_commas(throws),
                  with_commas(all), with_commas((all + throws / 2) / throws));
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
  const std::string groups = fmt::format("{}", fmt::join(figures.merged_letters, ", "));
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

Section distribution(const Sample& sample, const Maximum& maximum) {
  const auto& [throws, seed, mean, no_loss, scores] = sample;
  const int lucky = percentile(90, sample);
  const std::string facts =
      fact(fmt::format("{:.2f}", mean.value),
           fmt::format("is the mean (confidence interval {:.2f} to {:.2f})", mean.low, mean.high)) +
      fact(std::to_string(percentile(50, sample)),
           fmt::format("is the median; the middle half lies from {} to {}", percentile(25, sample),
                       percentile(75, sample))) +
      fact(std::to_string(scores.rbegin()->first), "is the highest in the sample") +
      fact(fmt::format("{:.1f}%", 100 * no_loss.value),
           fmt::format("have a grid that scores twice their value ({:.1f}% to {:.1f}%)",
                       100 * no_loss.low, 100 * no_loss.high));
  const std::string body =
      fmt::format(R"(
<p>These figures are sampled: they are the best scores of {} random throws (seed {}), each solved
exactly, with {}. At most one of those throws in ten allows <em>more than {}</em>. A grid in which every die counts twice has an even
score, hence the chart’s teeth.</p>
<div class="row">{}</div>
{})",
                  with_commas(throws), seed, list_name(maximum), lucky, facts,
                  chart_html({"Best score", "Throws", false, lucky + 1}, scores));
  return {"good-score", "What is a good score?", body};
}

}  // namespace cubes::report
