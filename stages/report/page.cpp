#include "report/page.h"

#include <fmt/format.h>

#include "report/sections.h"
#include "report/style.h"

namespace cubes::report {

std::string page(const Figures& figures) {
  const Maximum& maximum = figures.maxima.front();
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crossword Cubes: the highest score is {}</title>
<style>{}</style>
<main>
{}{}{}{}{}{}{}</main>
<footer><code>make report</code> writes this page from the programs’ output. The built-in word lists
come from SCOWL, by Kevin Atkinson. The dice are those listed by pjflanagan/cross-word-cubes.</footer>
</html>
)",
                     maximum.score, kStyle, headline(maximum), variants(figures.maxima),
                     runners_up(figures), worst_roll(figures),
                     rolls(figures.rolls_by_value, maximum), ruling_out(figures),
                     distribution(figures.sample, maximum));
}

}  // namespace cubes::report
