#include "solve/output/text.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <vector>

#include "common/text/wording.h"
#include "draw/boxes.h"
#include "solve/output/terms.h"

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

std::string play_text(const Play& play, const Verdict& verdict, const Game& game) {
  return fmt::format(
      "{}\n{}  Roll    {}\n  Grid    {}\n",
      play.grid.empty() ? "  No word can be made.\n" : draw_grid(play.grid, game.alphabet),
      word_by_word(verdict, game), game.alphabet.spell(play.roll), play.grid.text(game.alphabet));
}

std::string ties_text(const Result& result) {
  const Answer& answer = result.found.answer;
  const Game& game = result.setup.game;
  const std::size_t count = answer.plays.size();
  if (count == 0 || answer.plays.front().grid.empty()) return "";
  if (count == 1 && answer.all_grids_listed) return "\nIt is the only such grid.\n";
  if (count == 1 && (result.scope == Scope::kRoll || !answer.proved)) return "";
  std::string text =
      answer.all_grids_listed
          ? fmt::format("\nAll {} such grids:\n", with_commas(count))
          : fmt::format("\n{} (the list is cut; {}):\n", counted(count, "such grid"),
                        answer.proved && !answer.stopped && result.scope != Scope::kTop
                            ? "--max-grids lists more"
                            : "there may be more");
  for (const Play& play : answer.plays) {
    text +=
        fmt::format("  {}  {}\n", game.alphabet.spell(play.roll), play.grid.text(game.alphabet));
  }
  return text;
}

std::string own_grid_text(const Result& result) {
  const Play play{result.roll, *result.own_grid};
  const Verdict verdict = result.verdict(play);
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

std::string result_text(const Result& result) {
  const Answer& answer = result.found.answer;
  std::string text = headline(result) + terms_text(terms_json(result.setup, result.dictionary));
  if (!answer.plays.empty()) {
    const Play& play = answer.plays.front();
    text += "\n" + play_text(play, result.verdict(play), result.setup.game);
  }
  text += ties_text(result);
  if (const auto& luck = result.luck) {
    text +=
        fmt::format("\nOf all throws, {:.1f}% allow less and {:.1f}% more; the mean is {:.1f}.\n",
                    100 * luck->below, 100 * luck->above, luck->mean);
  }
  if (result.own_grid) text += own_grid_text(result);
  // A long list would push the answer off the screen.
  constexpr std::size_t kShortList = 8;
  return answer.plays.size() > kShortList ? text + "\n" + headline(result) : text;
}

std::string batch_line(const Roll& roll, const Answer& answer, const Alphabet& alphabet) {
  if (!answer.score) return alphabet.spell(roll) + "\t-\t-\n";
  return fmt::format("{}\t{}\t{}\n", alphabet.spell(roll), *answer.score,
                     answer.plays.front().grid.text(alphabet));
}

std::string progress_text(const Progress& progress, const std::string& unit, bool scored) {
  std::string text = with_commas(progress.done);
  if (progress.total) text += " of " + with_commas(*progress.total);
  text += " " + unit;
  if (scored && progress.best) text += fmt::format("; best so far {}", *progress.best);
  if (scored && progress.upper_bound) text += fmt::format("; bound {}", *progress.upper_bound);
  return text;
}

}  // namespace cubes
