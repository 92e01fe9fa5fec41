#include "solve/output/text.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string>

#include "check/judge.h"
#include "check/note.h"
#include "common/text/wording.h"
#include "setup/terms.h"
#include "solve/output/comparison.h"
#include "solve/output/grid_text.h"
#include "solve/output/player_text.h"

namespace cubes {
namespace {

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

}  // namespace cubes
