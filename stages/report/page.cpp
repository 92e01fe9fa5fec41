#include "report/sections.h"

#include <fmt/format.h>
#include <string_view>

namespace cubes::report {
namespace {

// The report's style sheet.

/// The device chooses the theme, unless `data-theme` does: the game sets that in its copy. Of
/// --light and --dark, one is empty and the other unset, so a colour takes one of its two
/// fallbacks.
inline constexpr std::string_view kStyle = R"css(
:root { color-scheme: light; --light: initial; --dark: ;
  --page: var(--light, #f5eddf) var(--dark, #161a19); --card: var(--light, #fffcf6) var(--dark, #212725);
  --well: var(--light, #f0e7d6) var(--dark, #2d3532); --line: var(--light, #ddcfb6) var(--dark, #3c4642);
  --ink: var(--light, #2e2418) var(--dark, #f1eadc); --soft: var(--light, #6a5b47) var(--dark, #b3b2a5);
  --accent: var(--light, #1c6650) var(--dark, #7fd0ae); --bar: var(--light, #d6b681) var(--dark, #8f7650);
  --table: var(--light, #fff) var(--dark, #1a4a3b) }
:root[data-theme=dark] { color-scheme: dark; --light: ; --dark: initial }
@media (prefers-color-scheme: dark) {
  :root:not([data-theme=light]) { color-scheme: dark; --light: ; --dark: initial } }
* { box-sizing: border-box }
body { max-width: 1000px; margin: auto; padding: clamp(16px, 4vw, 48px) 16px;
  background: var(--page); color: var(--ink); font: 1.05rem/1.55 system-ui, sans-serif }
h1 { margin: 0; font-size: clamp(1.7rem, 5vw, 2.3rem); line-height: 1.15; text-wrap: balance }
h2 { margin: 2em 0 .4em; line-height: 1.2; scroll-margin: 16px }
h3 { margin: 0; font-size: 1rem; line-height: 1.3 }
p { max-width: 46em }
em, .figure { color: var(--accent); font-style: normal; font-weight: 800 }
.figure { display: block; font-size: min(1.8rem, 13cqw); line-height: 1.2 }
small, footer, th { color: var(--soft); font-size: .85rem; line-height: 1.35 }
small { display: block; overflow-wrap: anywhere }
footer { margin-top: 4em }
nav { display: flex; flex-wrap: wrap; gap: 6px; margin: 0 0 20px }
nav a { padding: 10px 14px; border: 1px solid var(--line); border-radius: 12px;
  background: var(--card); color: var(--accent); font-size: .9rem; font-weight: 700;
  text-decoration: none }
.card { container-type: inline-size; padding: 14px; border: 1px solid var(--line);
  border-radius: 16px; background: var(--card) }
.row { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
  gap: 12px; margin: 16px 0; --least: 150px }
.row.hero { --least: 300px; gap: 24px; align-items: center }
.row.grids { --least: 220px; grid-template-columns: repeat(auto-fill, minmax(var(--least), 1fr)) }
.row svg { display: block; width: 100%; height: auto; aspect-ratio: 1; border-radius: 12px;
  background: var(--table) }
.row svg > rect { fill: none }
.card > svg + * { margin-top: 10px }
.words { display: flex; flex-wrap: wrap; gap: 4px; margin: 8px 0 0; padding: 0; list-style: none }
.words li { padding: 1px 7px; border-radius: 7px; background: var(--well); font-size: .8rem }
.hero .words li { padding: 4px 10px; font-size: 1rem }
.hero h3 { margin-top: 18px }
.card summary { padding-bottom: 0; font-size: .85rem }
summary { padding: 8px 0; color: var(--accent); font-weight: 700; cursor: pointer }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
details table { max-width: 22em }
td, th { padding: 5px 4px; text-align: right }
td { border-top: 1px solid var(--line) }
.named tr > :first-child { text-align: left }
.chart { display: block; overflow: visible }
.chart text { fill: var(--soft); font-size: 12px }
.chart line { stroke: var(--line) }
.chart rect { fill: var(--bar) }
.chart .marked { fill: var(--accent) }
)css";

}  // namespace

std::string page(const Figures& figures) {
  const Maximum& maximum = figures.maxima.front();
  std::string contents;
  std::string sections;
  for (const auto& [anchor, title, body] :
       {best_grids(maximum), chance(figures), needed_words(figures), variants(figures.maxima),
        runners_up(figures), worst_roll(figures), rolls(figures.rolls_by_value, maximum),
        ruling_out(figures), distribution(figures)}) {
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
