#include "report/page.h"

#include <fmt/format.h>

#include "report/sections.h"
#include "report/style.h"

namespace cubes::report {

std::string page(const Figures& figures) {
  const Maximum& maximum = figures.maxima.front();
  std::string contents;
  std::string sections;
  for (const auto& [anchor, title, body] :
       {best_grids(maximum), chance(figures), needed_words(figures), variants(figures.maxima),
        runners_up(figures), worst_roll(figures), rolls(figures.rolls_by_value, maximum),
        ruling_out(figures), distribution(figures.sample, maximum)}) {
    contents += fmt::format("<a href=\"#{}\">{}</a>\n", anchor, title);
    sections += fmt::format("<h2 id=\"{}\">{}</h2>{}", anchor, title, body);
  }
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crossword Cubes: the highest score is {}</title>
<style>{}</style>
<main>
{}<nav aria-label="Contents">
{}</nav>
{}</main>
<footer><code>make report</code> writes this page from the programs’ output. The built-in word lists
come from SCOWL, by Kevin Atkinson. The dice are those listed by pjflanagan/cross-word-cubes.</footer>
</html>
)",
                     maximum.score, kStyle, headline(maximum), contents, sections);
}

}  // namespace cubes::report
