// The sections that show grids.
#include <fmt/format.h>

#include <algorithm>

#include "common/draw/draw.h"
#include "common/input/typed.h"
#include "report/sections.h"

namespace cubes::report {
namespace {

std::string grid_count(const Maximum& maximum) {
  return (maximum.all_grids_listed ? "" : "at least ") + counted(maximum.grids.size(), "grid");
}

std::string word_list(const std::vector<LaidWord>& words) {
  std::string items;
  for (const LaidWord& word : words) {
    items += fmt::format("<li>{} <em>{}</em>", escape_xml(word.text), word.score);
  }
  return R"(<ul class="words">)" + items + "</ul>\n";
}

std::string upper_case(const std::string& word, const Alphabet& alphabet) {
  std::string text;
  for (const Letter letter : parse_word(word, Spelling(alphabet), {}))
    text += alphabet[letter].upper;
  return text;
}

std::string roll_line(const Verdict& best, const Game& game) {
  const Hand& unused = best.unused;
  return "<small>Roll " + escape_xml(game.alphabet.spell(best.hand)) +
         (unused.empty() ? "" : ", with " + escape_xml(game.alphabet.spell(unused)) + " unused") +
         "</small>";
}

std::string words_one_way(const Verdict& best, bool across) {
  std::vector<LaidWord> words;
  int sum = 0;
  for (const LaidWord& word : best.words) {
    if (word.across != across) continue;
    words.push_back(word);
    sum += word.score;
  }
  return fmt::format("<h3>{}: {}</h3>{}", across ? "Across" : "Down", sum, word_list(words));
}

/// Each tile in reading order, with the number and the faces of the die that shows it.
std::string dice_list(const Verdict& best, const Game& game) {
  const DieNumbers numbers = dice_of_tiles(game.dice, best.hand, best.grid).value();
  std::string items;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    items +=
        fmt::format("<li><em>{}</em> #{} {}", escape_xml(best.grid.tiles()[i].text(game.alphabet)),
                    numbers[i], escape_xml(game.alphabet.spell(game.dice[numbers[i] - 1])));
  }
  return R"(<ul class="words">)" + items + "</ul>\n";
}

/// `heading` is HTML.
std::string card(const Verdict& best, const Game& game, const std::string& heading = "") {
  return fmt::format(
      "<div class=\"card\">{}{}{}{}<details><summary>Its dice</summary>{}</details></div>\n",
      grid_svg(best.grid, game), heading, roll_line(best, game), word_list(best.words),
      dice_list(best, game));
}

/// What sets a maximum apart from the usual game with the headline's list.
std::string title(const Maximum& maximum, const Maximum& headline) {
  const Game& game = maximum.game;
  const auto has_blank = [](const Die& die) { return absl::c_linear_search(die, kBlank); };
  std::vector<std::string> parts;
  if (absl::c_any_of(game.dice, has_blank)) parts.emplace_back("With blanks");
  if (maximum.list != headline.list) parts.push_back("The " + escape_xml(maximum.list) + " list");
  const Json& rules = maximum.rules;
  if (const int shortest = rules["min_word"]; shortest > Rules().min_word) {
    parts.push_back(fmt::format("Words of {} letters or more", shortest));
  }
  if (rules["no_repeats"]) parts.emplace_back("No word twice");
  if (rules["use_all"]) parts.emplace_back("Every die placed");
  for (const std::string word : rules.value("required", Json()))
    parts.push_back("With the word " + escape_xml(word));
  if (std::string box = rules.value("fit", ""); box.find('x') < box.size()) {
    parts.push_back("In a " + escape_xml(box.replace(box.find('x'), 1, "×")) + " box");
  }
  if (!rules["banned"].empty())
    parts.push_back(counted(rules["banned"].size(), "word") + " banned");
  return parts.empty() ? "The usual rules" : joined(parts, " · ");
}

}  // namespace

std::string list_name(const Maximum& maximum) {
  return fmt::format("the {} list of {}", escape_xml(maximum.list),
                     counted(maximum.list_words, "word"));
}

std::string headline(const Maximum& maximum) {
  return fmt::format(R"(<h1>The highest score in Crossword Cubes is <em>{}</em></h1>
<p>That is proved for every roll of the {} dice, with {}. It is reached by {}.</p>
)",
                     maximum.score, maximum.game.dice.size(), list_name(maximum),
                     grid_count(maximum));
}

Section best_grids(const Maximum& maximum) {
  const Game& game = maximum.game;
  const Verdict& first = maximum.grids.front();
  std::string cards;
  for (const Verdict& best : maximum.grids) cards += card(best, game);
  const std::string body =
      fmt::format(R"(
<div class="row hero">{}<div>
<p>The dice are laid out as one crossword. Each word scores its letters, so a die in two words
counts twice, and unused dice count against you.</p>
{}{}{}</div></div>
<p>To lay it with real dice, take these, in reading order. Each is shown with its faces.</p>
{}<details><summary>Show {}, word by word</summary><div class="row grids">
{}</div></details>
)",
                  grid_svg(first.grid, game), roll_line(first, game), words_one_way(first, true),
                  words_one_way(first, false), dice_list(first, game), grid_count(maximum), cards);
  return {"best-grids", "The best grids", body};
}

Section needed_words(const Figures& figures) {
  const Maximum& record = figures.maxima.front();
  std::vector<const Maximum*> lower;
  for (const Maximum& without : figures.without_a_word) {
    if (without.score < record.score) lower.push_back(&without);
  }
  absl::c_stable_sort(lower,
                      [](const Maximum* a, const Maximum* b) { return a->score < b->score; });
  std::string cards;
  for (const Maximum* without : lower) {
    cards +=
        card(without->grids.front(), record.game,
             fmt::format("<h3>Without {}: <em>{}</em></h3>",
                         escape_xml(upper_case(without->rules["banned"][0], record.game.alphabet)),
                         without->score));
  }
  const std::string body = fmt::format(R"(
<p>The record cannot do without {}. Each of these maxima is proved with just that word banned.
If any other single word is banned, the maximum stays at {}.</p>
<div class="row grids">{}</div>
)",
                                       counted(lower.size(), "word"), record.score, cards);
  return {"needed-words", "The words that the record needs", body};
}

Section runners_up(const Figures& figures) {
  const Game& game = figures.maxima.front().game;
  const std::vector<Verdict>& rolls = figures.best_rolls;
  std::string cards;
  for (auto first = rolls.begin(); first != rolls.end();) {
    const int score = first->score;
    const auto next =
        std::find_if(first, rolls.end(), [&](const Verdict& roll) { return roll.score != score; });
    // The list may end among the rolls of its last score.
    cards +=
        card(*first, game,
             fmt::format("<h3><em>{}</em>: {}{}</h3>", score,
                         next == rolls.end() ? "at least " : "", counted(next - first, "roll")));
    first = next;
  }
  std::string rows;
  for (const Verdict& roll : rolls) {
    rows += fmt::format("<tr><td>{}<td>{}<td>{}\n", escape_xml(game.alphabet.spell(roll.hand)),
                        value_of(roll.hand, game.values), roll.score);
  }
  const std::string body = fmt::format(R"(
<p>Rolls are ranked here by the best score that each allows, and the order is proved. One roll is
shown for each score among the first {0}.</p>
<div class="row grids">{1}</div>
<details><summary>List the first {0}</summary>
<table class="named"><tr><th>Roll<th>Value<th>Best score
{2}</table></details>
)",
                                       counted(rolls.size(), "roll"), cards, rows);
  return {"best-rolls", "The best rolls, and the runners-up", body};
}

Section worst_roll(const Figures& figures) {
  const Game& game = figures.maxima.front().game;
  const Verdict& worst = figures.worst_rolls.front();
  std::string cards;
  for (const Verdict& roll : figures.worst_rolls) {
    cards += card(roll, game, fmt::format("<h3>At best <em>{}</em></h3>", roll.score));
  }
  const std::string body =
      fmt::format(R"(
<p>With <b>{}</b>, the best that anyone can score is <em>{}</em>, and no roll allows less. These are
the lowest, each with its best grid.</p>
<div class="row grids">{}</div>
)",
                  escape_xml(game.alphabet.spell(worst.hand)), worst.score, cards);
  return {"worst-roll", "The worst roll", body};
}

Section variants(const std::vector<Maximum>& maxima) {
  std::string rows;
  std::string cards;
  for (const Maximum& maximum : maxima) {
    const Verdict& best = maximum.grids.front();
    const std::string name = title(maximum, maxima.front());
    rows += fmt::format("<tr><td>{}<td>{}{}<td><em>{}</em>\n", name, maximum.grids.size(),
                        maximum.all_grids_listed ? "" : "+", maximum.score);
    if (&maximum == &maxima.front()) continue;
    cards += card(best, maximum.game,
                  fmt::format("<h3>{}: <em>{}</em></h3><small>With {}</small>", name, maximum.score,
                              list_name(maximum)));
  }
  const std::string body = fmt::format(R"(
<p>Best grids lean on short, rare words, often twice over. Each of these maxima is proved too.</p>
<div class="card"><table class="named"><tr><th>Game<th>Grids<th>Maximum
{}</table></div>
<div class="row grids">{}</div>
)",
                                       rows, cards);
  return {"variants", "It depends on the words and the rules", body};
}

}  // namespace cubes::report
