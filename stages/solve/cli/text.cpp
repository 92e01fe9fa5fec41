#include "solve/cli/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include "check/fault_text.h"
#include "check/judge.h"
#include "check/note.h"
#include "common/cli/progress_line.h"
#include "common/setup/terms.h"
#include "common/text/wording.h"
#include "solve/cli/findings.h"
#include "solve/cli/grid_text.h"

namespace cubes {
namespace {

// What the text says to someone who has tiles in front of them, below the best grid.

std::string remark(const std::string& text) { return "\n" + paragraph(text); }

std::string with_grid(const std::string& text, const Grid& grid, const Findings& findings) {
  return remark(text) + "\n" + grid_text(findings.verdict_on(grid), findings.setup.game);
}

/// Such as "2 tiles (q, z)".
std::string named_tiles(const Hand& tiles, const Alphabet& alphabet) {
  std::string names;
  for (const Letter tile : tiles)
    names += (names.empty() ? "" : ", ") + alphabet.spell(LongWord{tile});
  return fmt::format("{} ({})", counted(tiles.size(), "tile"), names);
}

std::string rearranged_text(const Findings& findings) {
  const Grid& grid = findings.answer().rearranged;
  if (grid.empty()) return "";
  const Hand moved = findings.question.moved_in(grid);
  return with_grid(fmt::format("Every tile fits if you move {} of your grid. The moved and the new "
                               "tiles are in [brackets]:",
                               named_tiles(moved, findings.setup.game.alphabet)),
                   grid, findings);
}

std::string partial_text(const Findings& findings) {
  const Answer& answer = findings.answer();
  if (answer.partial.empty()) {
    return answer.partial_proved ? remark("There is no grid even with tiles left over.") : "";
  }
  const Hand unused = findings.verdict_on(answer.partial).unused;
  return with_grid(
      fmt::format(
          "This grid {}leaves {} over, {}:", findings.question.keeps() ? "keeps yours and " : "",
          named_tiles(unused, findings.setup.game.alphabet),
          answer.partial_proved ? "the fewest possible" : "the fewest that were found"),
      answer.partial, findings);
}

std::string cost_text(const Answer& kept, const Answer& free) {
  const int cost = *free.score - *kept.score;
  if (cost <= 0) {
    return free.proved ? "Keeping your tiles costs nothing: no grid of this roll scores more."
                       : "No better grid was found with all the tiles laid afresh.";
  }
  if (kept.proved && free.proved) {
    return fmt::format("Keeping your tiles costs {}: laid afresh, the roll scores {} at best.",
                       cost, *free.score);
  }
  return fmt::format("With all the tiles laid afresh, a grid was found that scores {}, or {} more.",
                     *free.score, cost);
}

std::string without_keep_text(const Findings& findings) {
  const std::optional<Answer>& free = findings.advice.without_keep;
  if (!free) return "";
  if (!free->score)
    return free->proved ? remark("Laid afresh, the tiles have no solution either.") : "";
  if (findings.answer().score) return remark(cost_text(findings.answer(), *free));
  if (!findings.setup.game.scored() && !findings.answer().rearranged.empty()) return "";
  const Grid& grid = free->plays.front().grid;
  if (grid.empty()) return free->proved ? remark("These tiles make no word at all.") : "";
  return with_grid(findings.setup.game.scored()
                       ? fmt::format("Laid afresh, the roll scores {}:", *free->score)
                       : "Laid afresh, the tiles have a solution:",
                   grid, findings);
}

std::string own_grid_text(const Findings& findings) {
  if (!findings.own_grid) return "";
  const Verdict verdict = findings.verdict_on(*findings.own_grid);
  const Answer& answer = findings.answer();
  if (!verdict.legal()) {
    std::string text = "\nYour grid is illegal:\n";
    for (const FaultText& fault : fault_texts(verdict, *findings.loaded)) {
      text += "  " + fault.text() + "\n";
    }
    return text;
  }
  if (!findings.setup.game.scored()) return remark("Your grid is a solution.");
  std::string text = fmt::format("Your grid scores {}", verdict.score);
  if (answer.score && verdict.score < *answer.score) {
    text += fmt::format(", {} short of the best{}", *answer.score - verdict.score,
                        answer.proved ? "" : " that was found");
  } else if (answer.proved) {
    text += ", which is the best possible";
  }
  return remark(text + ".") + word_by_word(verdict, findings.setup.game);
}

/// What the kept tiles cost, what can be done where there is no solution, and how the player's
/// own grid compares: those parts that apply, each after an empty line.
std::string player_text(const Findings& findings) {
  return rearranged_text(findings) + partial_text(findings) + without_keep_text(findings) +
         own_grid_text(findings);
}

/// All that is said of a big hand keeps to 80 columns.
std::string line_of(const std::string& text, const Findings& findings) {
  return findings.question.hand.is_big() ? paragraph(text) : text + "\n";
}

std::string subject(const Findings& findings) {
  const Game& game = findings.setup.game;
  if (findings.scope == Scope::kGame) return "the " + counted(game.dice.size(), "die", "dice");
  if (findings.scope == Scope::kTop) return "the top " + counted(findings.top, "roll");
  const Hand& hand = findings.question.hand;
  return (hand.is_big() ? "the " + counted(hand.size(), "tile") : game.alphabet.spell(hand)) +
         (findings.question.keeps() ? ", keeping your grid" : "");
}

std::string headline_without_grid(const Findings& findings) {
  const Answer& answer = findings.answer();
  const std::string what = subject(findings);
  if (answer.proved) return fmt::format("No solution for {}: proved", what);
  if (answer.stopped) {
    const std::string bound = fmt::format("; none scores above {}", answer.upper_bound.value_or(0));
    return "Stopped before any grid for " + what + (findings.setup.game.scored() ? bound : "");
  }
  return findings.scope == Scope::kTop
             ? fmt::format("No solution for {}; later rolls may have one", what)
             : fmt::format("No solution was found for {}, but there may be one", what);
}

std::string headline(const Findings& findings) {
  const Answer& answer = findings.answer();
  const bool scored = findings.setup.game.scored();
  if (answer.plays.empty() || (!scored && findings.advice.shown_grid().empty())) {
    return headline_without_grid(findings);
  }
  const std::string what = subject(findings);
  if (!scored) return "A solution for " + what;
  if (answer.proved) {
    return fmt::format("Highest score for {}: {}, proved{}", what, *answer.score,
                       findings.scope == Scope::kTop ? " for every roll" : "");
  }
  return fmt::format("{} for {}: {}, not proved; the upper bound is {}",
                     answer.stopped ? "Stopped. Best so far" : "Best score", what, *answer.score,
                     *answer.upper_bound);
}

std::string count_line(const Findings& findings) {
  if (!findings.question.count) return "";
  const Answer& answer = findings.answer();
  const bool scored = findings.setup.game.scored();
  const char* const what = !scored         ? "Solutions"
                           : answer.proved ? "Best grids"
                                           : "Grids with that score";
  if (answer.count)
    return fmt::format("{}: {}\n", scored ? "Best grids" : what, with_commas(*answer.count));
  if (!answer.score) return "";
  return fmt::format("{}: at least {}; the count was stopped\n", what,
                     with_commas(findings.advice.count_at_least()));
}

/// The answer in brief, with the way to a proof if it has none.
std::string summary(const Findings& findings) {
  const Answer& answer = findings.answer();
  std::string text = line_of(headline(findings), findings) + count_line(findings);
  if (answer.proved) return text;
  if (findings.scope == Scope::kTop) text += line_of(kMaximumNeedsNoTop, findings);
  if (findings.scope == Scope::kRoll && !answer.stopped && !findings.question.until_stopped) {
    text += "With --time-limit SECONDS the search goes on for that long.\n";
  }
  return text;
}

std::string shown_grid_text(const Findings& findings) {
  const Answer& answer = findings.answer();
  const Play& play = answer.plays[findings.advice.shown];
  std::string text = "\n";
  if (play.grid.empty())
    text += answer.proved ? "  No word can be made.\n" : "  No grid was found.\n";
  if (findings.question.keeps()) {
    const std::size_t added = play.grid.tiles().size() - findings.question.keep.grid.tiles().size();
    text +=
        added == 0 ? "  It adds no tile to your grid.\n\n" : "  New tiles are in [brackets].\n\n";
  }
  // Whoever typed a roll is holding its dice.
  return text + grid_text(judge(*findings.loaded, play.grid, play.roll), findings.setup.game,
                          findings.scope != Scope::kRoll);
}

/// The other grids with the same score, and whether they are all.
void write_ties(const Findings& findings, Output& output) {
  const Answer& answer = findings.answer();
  const Alphabet& alphabet = findings.setup.game.alphabet;
  const std::size_t count = answer.plays.size();
  if (count == 0 || answer.plays.front().grid.empty()) return;
  if (count == 1) {
    if (answer.all_grids_listed) return output.add("\nIt is the only such grid.\n");
    if (answer.proved && answer.stopped) {
      return output.add("\nThe search was stopped, so the list of grids is incomplete.\n");
    }
    if (findings.scope == Scope::kRoll || !answer.proved) return;
  }
  std::string remark = "the list is cut; --max-grids lists more";
  if (!answer.proved || findings.scope == Scope::kTop)
    remark = "the list is cut; there may be more";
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

}  // namespace

void write_text(const Findings& findings, Output& output) {
  const Answer& answer = findings.answer();
  output.add(summary(findings));
  if (findings.loaded == nullptr) return;
  output.add(terms_text(terms_json(*findings.loaded)));
  if (findings.scope == Scope::kRoll) {
    const auto note = note_on(findings.question.hand, findings.setup.game);
    if (note) output.add(line_of("Note: " + *note, findings));
  }
  if (!answer.plays.empty()) output.add(shown_grid_text(findings));
  write_ties(findings, output);
  if (findings.comparison) output.add("\n" + comparison_text(*findings.comparison) + "\n");
  output.add(player_text(findings));
  // A long list would push the answer off the screen.
  constexpr std::size_t kShortList = 8;
  if (answer.plays.size() > kShortList) output.add("\n" + summary(findings));
}

namespace {

std::string range_text(std::optional<int> low, std::optional<int> high) {
  if (!low) return fmt::format("is at most {}", high.value_or(0));
  if (!high) return fmt::format("is at least {}", *low);
  if (*low >= *high) return fmt::format("is {}", *low);
  return fmt::format("lies between {} and {}", *low, *high);
}

}  // namespace

std::string describe(const Progress& progress, const ProgressLabels& labels) {
  std::string work = progress_text(progress.done, progress.total, labels.unit);
  const std::optional<int> low = progress.lower_bound ? progress.lower_bound : progress.best;
  const std::optional<int> high = progress.lower_bound ? progress.best : progress.upper_bound;
  if (labels.subject.empty() || (!low && !high)) return work;
  return fmt::format("{}; {} {}", work, labels.subject, range_text(low, high));
}

}  // namespace cubes
