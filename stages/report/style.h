// The report's style sheet.
#pragma once

#include <string_view>

namespace cubes::report {

inline constexpr std::string_view kStyle = R"css(
:root { color-scheme: light dark; --page: #f5eddf; --card: #fffcf6; --well: #f0e7d6;
  --line: #ddcfb6; --ink: #2e2418; --soft: #6a5b47; --accent: #1c6650; --bar: #d6b681 }
@media (prefers-color-scheme: dark) {
  :root { --page: #161a19; --card: #212725; --well: #2d3532; --line: #3c4642; --ink: #f1eadc;
    --soft: #b3b2a5; --accent: #7fd0ae; --bar: #8f7650 } }
* { box-sizing: border-box }
body { max-width: 1000px; margin: auto; padding: clamp(16px, 4vw, 48px) 16px;
  background: var(--page); color: var(--ink); font: 1.05rem/1.55 system-ui, sans-serif }
h1 { margin: 0; font-size: clamp(1.7rem, 5vw, 2.3rem); line-height: 1.15; text-wrap: balance }
h2 { margin: 2.2em 0 .4em; line-height: 1.2 }
h3 { margin: 0; font-size: 1rem; line-height: 1.3 }
p { max-width: 46em }
em, .figure { color: var(--accent); font-style: normal; font-weight: 800 }
.figure { display: block; font-size: min(1.8rem, 13cqw); line-height: 1.2 }
small, footer, th { color: var(--soft); font-size: .85rem; line-height: 1.35 }
small { display: block; overflow-wrap: anywhere }
footer { margin-top: 4em }
.card { container-type: inline-size; padding: 14px; border: 1px solid var(--line);
  border-radius: 16px; background: var(--card) }
.row { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
  gap: 12px; margin: 16px 0; --least: 150px }
.row.hero { --least: 300px; gap: 24px; align-items: center }
.row.grids { --least: 220px; grid-template-columns: repeat(auto-fill, minmax(var(--least), 1fr)) }
.row svg { display: block; width: 100%; height: auto; aspect-ratio: 1; border-radius: 12px;
  background: #fff }
.card > svg + * { margin-top: 10px }
.words { display: flex; flex-wrap: wrap; gap: 4px; margin: 8px 0 0; padding: 0; list-style: none }
.words li { padding: 1px 7px; border-radius: 7px; background: var(--well); font-size: .8rem }
.hero .words li { padding: 4px 10px; font-size: 1rem }
.hero h2 { margin: 18px 0 0; font-size: 1rem }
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

}  // namespace cubes::report
