#include "report/chart.h"

#include <fmt/format.h>

#include <cmath>

namespace cubes::report {
namespace {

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

}  // namespace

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

}  // namespace cubes::report
