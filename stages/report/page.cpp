#include "report/page.h"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/wording.h"
#include "draw/svg.h"
#include "report/chart.h"
#include "report/style.h"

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

std::string grid_count(const Maximum& maximum) {
  return (maximum.all_grids_listed ? "" : "at least ") + counted(maximum.grids.size(), "grid");
}

std::string list_name(const Maximum& maximum) {
  return fmt::format("the {} list of {}", escape_xml(maximum.list),
                     counted(maximum.list_words, "word"));
}

std::string fact(const std::string& figure, const std::string& meaning) {
  return fmt::format(R"(<div class="card"><span class="figure">{}</span> <small>{}</small></div>)"
                     "\n",
                     figure, meaning);
}

std::string word_list(const std::vector<ScoredWord>& words) {
  std::string items;
  for (const ScoredWord& word : words) {
    items += fmt::format("<li>{} <em>{}</em>", escape_xml(word.text), word.score);
  }
  return R"(<ul class="words">)" + items + "</ul>\n";
}

std::string roll_line(const BestGrid& best) {
  return "<small>Roll " + escape_xml(best.roll) +
         (best.unused.empty() ? "" : ", with " + escape_xml(best.unused) + " unused") + "</small>";
}

std::string words_one_way(const BestGrid& best, bool across) {
  std::vector<ScoredWord> words;
  int sum = 0;
  for (const ScoredWord& word : best.words) {
    if (word.across != across) continue;
    words.push_back(word);
    sum += word.score;
  }
  return fmt::format("<h2>{}: {}</h2>{}", across ? "Across" : "Down", sum, word_list(words));
}

std::string headline(const Maximum& maximum) {
  const BestGrid& first = maximum.grids.front();
  std::string cards;
  for (const BestGrid& best : maximum.grids) {
    cards += fmt::format("<div class=\"card\">{}{}{}</div>\n", grid_svg(best.grid, maximum.game),
                         roll_line(best), word_list(best.words));
  }
  return fmt::format(R"(<h1>The highest score in Crossword Cubes is <em>{0}</em></h1>
<p>That is proved for every roll of the {1} dice, with {2}. It is reached by {3}.</p>
<div class="row hero">{4}<div>
<p>The dice are laid out as one crossword. Each word scores its letters, so a die in two words
counts twice, and unused dice count against you.</p>
{5}{6}{7}</div></div>
<details><summary>Show {3}, word by word</summary><div class="row grids">
{8}</div></details>
)",
                     maximum.score, maximum.game.dice.size(), list_name(maximum),
                     grid_count(maximum), grid_svg(first.grid, maximum.game), roll_line(first),
                     words_one_way(first, true), words_one_way(first, false), cards);
}

/// What sets a maximum apart from the usual game with the headline's list.
std::string title(const Maximum& maximum, const Maximum& headline) {
  const Game& game = maximum.game;
  const auto has_blank = [](const Die& die) {
    return std::count(die.begin(), die.end(), kBlank) > 0;
  };
  std::vector<std::string> parts;
  if (std::any_of(game.dice.begin(), game.dice.end(), has_blank)) parts.emplace_back("With blanks");
  if (maximum.list != headline.list) parts.push_back("The " + escape_xml(maximum.list) + " list");
  if (game.rules.min_word > Rules().min_word) {
    parts.push_back(fmt::format("Words of {} letters or more", game.rules.min_word));
  }
  if (game.rules.no_repeats) parts.emplace_back("No word twice");
  if (game.rules.use_all) parts.emplace_back("Every die placed");
  if (maximum.bans > 0) parts.push_back(counted(maximum.bans, "word") + " banned");
  return parts.empty() ? "The usual rules" : fmt::format("{}", fmt::join(parts, " · "));
}

std::string variants(const std::vector<Maximum>& maxima) {
  std::string rows;
  std::string cards;
  for (const Maximum& maximum : maxima) {
    const BestGrid& best = maximum.grids.front();
    const std::string name = title(maximum, maxima.front());
    rows += fmt::format("<tr><td>{}<td>{}{}<td><em>{}</em>\n", name, maximum.grids.size(),
                        maximum.all_grids_listed ? "" : "+", maximum.score);
    if (&maximum == &maxima.front()) continue;
    cards += fmt::format(
        "<div class=\"card\">{}<h3>{}: <em>{}</em></h3><small>With {}</small>{}</div>\n",
        grid_svg(best.grid, maximum.game), name, maximum.score, list_name(maximum),
        word_list(best.words));
  }
  return fmt::format(R"(<h2>It depends on the words and the rules</h2>
<p>Best grids lean on short, rare words, often twice over. Each of these maxima is proved too.</p>
<div class="card"><table class="named"><tr><th>Game<th>Grids<th>Maximum
{}</table></div>
<div class="row grids">{}</div>
)",
                     rows, cards);
}

std::string rolls(const Histogram& by_value, const Maximum& maximum) {
  return fmt::format(R"(<h2>Rolls by value</h2>
<p>The dice have {} different rolls, worth from {} to {}. No grid scores more than twice its roll’s
value, so only those worth <em>{} or more</em> could reach {}.</p>
{})",
                     with_commas(total(by_value)), by_value.begin()->first,
                     by_value.rbegin()->first, least_value(maximum), maximum.score,
                     chart_html({"Value", "Rolls", true, least_value(maximum)}, by_value));
}

std::string ruling_out(const Figures& figures) {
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
  return fmt::format(R"(<h2>How the rest were ruled out</h2>
<p>Rolls are not solved one by one. Letters of equal value are merged into one symbol, in the dice
and in the words alike ({}), which joins many rolls into a <b>family</b>. A true grid is still a
grid after merging, with the same score. So if no merged grid of a family reaches a score, none of
its rolls does.</p>
<div class="row">{}</div>
<p>The search lowers a target until a true grid reaches it. In each round it takes the families
whose ceiling, the score if every die counted twice, reaches the target. It searches those not yet
known to fall short, and splits only the survivors into true letters.</p>
<div class="card"><table><tr><th>Target<th>Families<th>Searched<th>Survivors
{}</table></div>
)",
                     groups.empty() ? "here, none" : escape_xml(groups), steps, rows);
}

std::string distribution(const Sample& sample, const Maximum& maximum) {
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
  return fmt::format(R"(<h2>What is a good score?</h2>
<p>These are the best scores of {} random throws (seed {}), each solved exactly, with {}. At most
one throw in ten allows <em>more than {}</em>. A grid in which every die counts twice has an even
score, hence the chart’s teeth.</p>
<div class="row">{}</div>
{})",
                     with_commas(throws), seed, list_name(maximum), lucky, facts,
                     chart_html({"Best score", "Throws", false, lucky + 1}, scores));
}

}  // namespace

std::string page(const Figures& figures) {
  const Maximum& maximum = figures.maxima.front();
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crossword Cubes: the highest score is {}</title>
<style>{}</style>
<main>
{}{}{}{}{}</main>
<footer><code>make report</code> writes this page from the programs’ output. The built-in word lists
come from SCOWL, by Kevin Atkinson. The dice are those listed by pjflanagan/cross-word-cubes.</footer>
</html>
)",
                     maximum.score, kStyle, headline(maximum), variants(figures.maxima),
                     rolls(figures.rolls_by_value, maximum), ruling_out(figures),
                     distribution(figures.sample, maximum));
}

}  // namespace cubes::report
