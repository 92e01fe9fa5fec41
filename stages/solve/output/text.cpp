#include "solve/output/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "check/note.h"
#include "common/text/wording.h"
#include "draw/boxes.h"
#include "setup/terms.h"
#include "solve/output/comparison.h"

namespace cubes {
namespace {

std::string subject(const Result& result) {
  if (result.scope == Scope::kRoll) return result.setup.game.alphabet.spell(result.roll);
  if (result.scope == Scope::kTop) return "the top " + counted(result.top, "roll");
  return "the " + counted(result.setup.game.dice.size(), "die", "dice");
}

std::string headline(const Result& result) {
  const Answer& answer = result.found.answer;
  const Game& game = result.setup.game;
  const std::string what = subject(result);
  if (answer.plays.empty() || (!game.scored() && answer.plays.front().grid.empty())) {
    if (answer.proved) return fmt::format("No solution for {}: proved\n", what);
    if (!answer.stopped) return fmt::format("No solution for {}; later rolls may have one\n", what);
    const std::string bound = fmt::format("; none scores above {}", answer.upper_bound.value_or(0));
    return fmt::format("Stopped before any grid for {}{}\n", what, game.scored() ? bound : "");
  }
  if (!game.scored()) return fmt::format("A solution for {}\n", what);
  if (answer.proved) {
    return fmt::format("Highest score for {}: {}, proved{}\n", what, *answer.score,
                       result.scope == Scope::kTop ? " for every roll" : "");
  }
  return fmt::format("{} for {}: {}, not proved; the upper bound is {}\n",
                     answer.stopped ? "Stopped. Best so far" : "Best score", what, *answer.score,
                     *answer.upper_bound);
}

std::string words_line(const Verdict& verdict, Direction direction, bool scored) {
  std::vector<std::string> words;
  int sum = 0;
  for (const LaidWord& word : verdict.words) {
    if (word.direction != direction) continue;
    words.push_back(scored ? fmt::format("{} {}", word.text, word.score) : word.text);
    sum += word.score;
  }
  if (words.empty()) return "";
  return fmt::format("  {:<8}{}{}\n", direction == Direction::kAcross ? "Across" : "Down",
                     fmt::join(words, scored ? " + " : ", "),
                     scored && words.size() > 1 ? fmt::format(" = {}", sum) : "");
}

std::string word_by_word(const Verdict& verdict, const Game& game) {
  std::string unused = verdict.unused.empty() ? "none" : game.alphabet.spell(verdict.unused);
  if (game.scored() && !verdict.unused.empty()) {
    unused += fmt::format(" {}", -value_of(verdict.unused, game.values));
  }
  return words_line(verdict, Direction::kAcross, game.scored()) +
         words_line(verdict, Direction::kDown, game.scored()) + "  Unused  " + unused + "\n";
}

/// Each tile in reading order, with the number and the faces of the die that shows it.
std::string dice_lines(const Play& play, const Game& game) {
  constexpr std::size_t kRoom = 70;
  const auto numbers = dice_of_tiles(game.dice, play.roll, play.grid);
  if (!numbers || numbers->empty()) return "";
  std::size_t faces = 0;
  for (const Die& die : game.dice) faces = std::max(faces, die.size());
  const std::size_t per_line = std::max<std::size_t>(1, kRoom / (faces + 8));
  std::string text = "  Dice    ";
  for (std::size_t i = 0; i < numbers->size(); ++i) {
    if (i > 0) text += i % per_line == 0 ? "\n          " : "  ";
    const int number = (*numbers)[i];
    text += fmt::format("{} #{:<2} {}", written(play.grid.tiles()[i], game.alphabet), number,
                        game.alphabet.spell(game.dice[number - 1]));
  }
  return text + "\n";
}

std::string play_text(const Play& play, const Game& game) {
  return fmt::format(
      "\n{}\n{}{}  Roll    {}\n  Grid    {}\n",
      play.grid.empty() ? "  No word can be made.\n" : draw_grid(play.grid, game.alphabet),
      word_by_word(describe(play, game), game), dice_lines(play, game),
      game.alphabet.spell(play.roll), play.grid.text(game.alphabet));
}

std::string count_text(const Result& result) {
  if (!result.counting) return "";
  const std::optional<std::uint64_t> count = result.found.answer.count;
  return fmt::format("{}: {}\n", result.setup.game.scored() ? "Best grids" : "Solutions",
                     count ? with_commas(*count) : "not counted, since the search was stopped");
}

/// The other grids with the same score, and whether they are all.
void write_ties(const Result& result, Output& output) {
  const Answer& answer = result.found.answer;
  const Alphabet& alphabet = result.setup.game.alphabet;
  const std::size_t count = answer.plays.size();
  if (count == 0 || answer.plays.front().grid.empty()) return;
  if (count == 1) {
    if (answer.all_grids_listed) return output.add("\nIt is the only such grid.\n");
    if (answer.proved && answer.stopped) {
      return output.add("\nThe search was stopped, so the list of grids is incomplete.\n");
    }
    if (result.scope == Scope::kRoll || !answer.proved) return;
  }
  std::string remark = "the list is cut; --max-grids lists more";
  if (!answer.proved || result.scope == Scope::kTop) remark = "the list is cut; there may be more";
  if (answer.stopped) remark = "the search was stopped, so the list is incomplete";
  output.add(answer.all_grids_listed
                 ? fmt::format("\nAll {} such grids:\n", with_commas(count))
                 : fmt::format("\n{} ({}):\n", counted(count, "such grid"), remark));
  for (std::size_t i = 0; i < count; ++i) {
    if (output.cuts_here()) {
      return output.add("  ... and " + with_commas(count - i) +
                        " more, with no time to write them\n");
    }
    const Play& play = answer.plays[i];
    output.add(fmt::format("  {}  {}\n", alphabet.spell(play.roll), play.grid.text(alphabet)));
  }
}

std::string own_grid_text(const Result& result) {
  const Verdict verdict = result.own_verdict();
  const Answer& answer = result.found.answer;
  if (!verdict.legal()) {
    return fmt::format("\nYour grid is illegal:\n  {}\n", fmt::join(verdict.faults, "\n  "));
  }
  if (!result.setup.game.scored()) return "\nYour grid is a solution.\n";
  std::string text = fmt::format("\nYour grid scores {}", verdict.score);
  if (answer.proved && answer.score) {
    const int shortfall = *answer.score - verdict.score;
    text += shortfall == 0 ? ", which is the best possible"
                           : fmt::format(", {} short of the best", shortfall);
  }
  return text + ".\n" + word_by_word(verdict, result.setup.game);
}

}  // namespace

void write_text(const Result& result, Output& output) {
  const Answer& answer = result.found.answer;
  const Game& game = result.setup.game;
  output.add(headline(result) + count_text(result));
  if (result.loaded == nullptr) return;
  output.add(terms_text(terms_json(*result.loaded)));
  if (const auto note = result.scope == Scope::kRoll ? note_on(result.roll, game) : std::nullopt) {
    output.add("Note: " + *note + "\n");
  }
  if (!answer.plays.empty()) output.add(play_text(answer.plays.front(), game));
  write_ties(result, output);
  if (result.comparison) output.add("\n" + comparison_text(*result.comparison) + "\n");
  if (result.own_grid) output.add(own_grid_text(result));
  // A long list would push the answer off the screen.
  constexpr std::size_t kShortList = 8;
  if (answer.plays.size() > kShortList) output.add("\n" + headline(result) + count_text(result));
}

}  // namespace cubes
