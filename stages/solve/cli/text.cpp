#include "solve/cli/text.h"

#include <fmt/format.h>

#include "check/verdict_output.h"
#include "common/cli/progress_line.h"
#include "common/setup/terms.h"
#include "rolls/odds.h"

namespace cubes {
namespace {

std::string remark(const std::string& text) { return "\n" + paragraph(text); }

std::string cost_text(const Answer& kept, const Answer& afresh) {
  const int cost = *afresh.score - *kept.score;
  if (cost <= 0) {
    return afresh.proved ? "Keeping your tiles costs nothing: no grid of this roll scores more."
                         : "No better grid was found with all the tiles laid afresh.";
  }
  if (kept.proved && afresh.proved) {
    return fmt::format("Keeping your tiles costs {}: laid afresh, the roll scores {} at best.",
                       cost, *afresh.score);
  }
  return fmt::format("With all the tiles laid afresh, a grid was found that scores {}, or {} more.",
                     *afresh.score, cost);
}

/// The parts of an answer's text. Those below the best grid start with an empty line, and are empty
/// where they do not apply.
struct AnswerText {
  const Question& question;
  const Answer& answer;
  const Setup& setup;
  const Game& game = setup.game;
  const bool scored = game.scored();
  const bool keeps = !question.keep.empty();

  /// All that is said of a big hand keeps to 80 columns.
  std::string line(const std::string& text) const {
    return question.hand.is_big() ? paragraph(text) : text + "\n";
  }

  std::string subject() const {
    if (question.scope == Scope::kGame) return "the " + counted(game.dice.size(), "die", "dice");
    if (question.scope == Scope::kTop) return "the top " + counted(question.rolls, "roll");
    const Hand& hand = question.hand;
    return (hand.is_big() ? "the " + counted(hand.size(), "tile") : game.alphabet.spell(hand)) +
           (keeps ? ", keeping your grid" : "");
  }

  std::string headline_without_grid() const {
    if (answer.proved) return "No solution for " + subject() + ": proved";
    if (answer.stopped) {
      return "Stopped before any grid for " + subject() +
             (scored ? fmt::format("; none scores above {}", answer.upper_bound.value_or(0)) : "");
    }
    return question.scope == Scope::kTop
               ? "No solution for " + subject() + "; later rolls may have one"
               : "No solution was found for " + subject() + ", but there may be one";
  }

  std::string headline() const {
    if (answer.plays.empty() || (!scored && answer.shown_grid().empty()))
      return headline_without_grid();
    if (!scored) return "A solution for " + subject();
    if (answer.proved) {
      return fmt::format("Highest score for {}: {}, proved{}", subject(), *answer.score,
                         question.scope == Scope::kTop ? " for every roll" : "");
    }
    return fmt::format("{} for {}: {}, not proved; the upper bound is {}",
                       answer.stopped ? "Stopped. Best so far" : "Best score", subject(),
                       *answer.score, *answer.upper_bound);
  }

  std::string count() const {
    const std::string what = !scored                         ? "Solutions"
                             : answer.proved || answer.count ? "Best grids"
                                                             : "Grids with that score";
    const std::string number = with_commas(answer.count_at_least());
    if (answer.count) return what + ": " + number + "\n";
    if (!question.count || !answer.score) return "";
    return what + ": at least " + number + "; the count was stopped\n";
  }

  /// The answer in brief, with the way to a proof if it has none.
  std::string summary() const {
    std::string text = line(headline()) + count();
    if (answer.proved) return text;
    if (question.scope == Scope::kTop) text += line(kMaximumNeedsNoTop);
    if (question.scope == Scope::kRoll && !answer.stopped && !question.until_stopped) {
      text += "With --time-limit SECONDS the search goes on for that long.\n";
    }
    return text;
  }

  std::string shown_grid() const {
    if (answer.plays.empty()) return "";
    const auto& [roll, grid] = answer.plays[answer.shown];
    std::string text = "\n";
    if (grid.empty()) text += answer.proved ? "  No word can be made.\n" : "  No grid was found.\n";
    if (keeps) {
      text += grid.tiles().size() == question.keep.tiles().size()
                  ? "  It adds no tile to your grid.\n\n"
                  : "  New tiles are in [brackets].\n\n";
    }
    // Whoever typed a roll is holding its dice.
    return text + verdict_text(judge(setup, grid, roll), game, question.scope != Scope::kRoll);
  }

  /// The other grids with the same score, and whether they are all.
  void write_ties(Output& output) const {
    std::size_t left = answer.grids_listed();
    if (left == 0) return;
    if (left == 1) {
      if (answer.all_grids_listed) return output.add("\nIt is the only such grid.\n");
      if (answer.proved && answer.stopped) {
        return output.add("\nThe search was stopped, so the list of grids is incomplete.\n");
      }
      if (question.scope == Scope::kRoll || !answer.proved) return;
    }
    const char* why = "the list is cut; --max-grids lists more";
    if (!answer.proved || question.scope == Scope::kTop) why = "the list is cut; there may be more";
    if (answer.stopped) why = "the search was stopped, so the list is incomplete";
    output.add(answer.all_grids_listed ? "\nAll " + with_commas(left) + " such grids:\n"
                                       : "\n" + counted(left, "such grid") + " (" + why + "):\n");
    for (const auto& [roll, grid] : answer.plays) {
      if (output.cuts_here()) {
        return output.add("  ... and " + with_commas(left) + " more, with no time to write them\n");
      }
      output.add("  " + game.alphabet.spell(roll) + "  " + grid.text(game.alphabet) + "\n");
      --left;
    }
  }

  std::string with_grid(const std::string& text, const Grid& grid) const {
    return remark(text) + "\n" + verdict_text(judge(setup, grid, question.hand), game);
  }

  /// Such as "2 tiles (q, z)".
  std::string named(const Hand& tiles) const {
    std::vector<std::string> names;
    for (const Letter tile : tiles) names.push_back(game.alphabet.spell({&tile, 1}));
    return counted(tiles.size(), "tile") + " (" + joined(names, ", ") + ")";
  }

  std::string rearranged() const {
    if (answer.rearranged.empty()) return "";
    return with_grid(fmt::format("Your grid can be finished if you move {}, the fewest {}. Any "
                                 "tiles in [brackets] are moved or new:",
                                 named(question.moved_in(answer.rearranged)),
                                 answer.rearranged_proved ? "possible" : "that were found"),
                     answer.rearranged);
  }

  std::string partial() const {
    if (answer.partial.empty()) {
      return answer.partial_proved && !keeps ? remark("There is no grid even with tiles left over.")
                                             : "";
    }
    return with_grid(
        fmt::format("This grid {}leaves {} over, the fewest {}:", keeps ? "keeps yours and " : "",
                    named(question.hand.without(answer.partial.hand())),
                    answer.partial_proved ? "possible" : "that were found"),
        answer.partial);
  }

  std::string without_keep() const {
    if (!answer.without_keep) return "";
    const Answer& afresh = *answer.without_keep;
    if (!afresh.score)
      return afresh.proved ? remark("Laid afresh, the tiles have no solution either.") : "";
    if (answer.score) return remark(cost_text(answer, afresh));
    if (afresh.grids_listed() == 0)
      return afresh.proved ? remark("These tiles make no word at all.") : "";
    return scored ? remark(fmt::format("Laid afresh, the roll scores {}.", *afresh.score)) : "";
  }

  std::string own_grid() const {
    if (!question.own_grid) return "";
    const Verdict verdict = judge(setup, *question.own_grid, question.hand);
    if (!verdict.legal()) return "\nYour grid is illegal:\n" + faults_text(verdict);
    if (!scored) return remark("Your grid is a solution.");
    std::string text = fmt::format("Your grid scores {}", verdict.score);
    if (verdict.score < answer.score) {
      text += fmt::format(", {} short of the best{}", *answer.score - verdict.score,
                          answer.proved ? "" : " that was found");
    } else if (answer.proved) {
      text += ", which is the best possible";
    }
    return remark(text + ".") + word_by_word(verdict, game);
  }
};

std::string range_text(std::optional<int> low, std::optional<int> high) {
  if (!low) return fmt::format("is at most {}", high.value_or(0));
  if (!high) return fmt::format("is at least {}", *low);
  if (*low >= *high) return fmt::format("is {}", *low);
  return fmt::format("lies between {} and {}", *low, *high);
}

}  // namespace

void write_text(const Question& question, const Answer& answer, const Setup& setup,
                const Json& other_throws, Output& output) {
  const AnswerText text{question, answer, setup};
  output.add(text.summary());
  if (!setup.has_words()) return;
  output.add(terms_text(terms_json(setup)));
  if (const auto note =
          question.scope == Scope::kRoll ? note_on(question.hand, setup.game) : std::nullopt) {
    output.add(text.line("Note: " + *note));
  }
  output.add(text.shown_grid());
  text.write_ties(output);
  if (!other_throws.is_null()) output.add("\n" + comparison_text(other_throws) + "\n");
  output.add(text.rearranged() + text.partial() + text.without_keep() + text.own_grid());
  // A long list would push the answer off the screen.
  constexpr std::size_t kShortList = 8;
  if (answer.plays.size() > kShortList) output.add("\n" + text.summary());
}

std::string tsv_row(const Hand& hand, const Answer& answer, const Alphabet& alphabet) {
  const bool is_open = hand.is_big() && !answer.proved;
  std::string cells = is_open ? "?\t?" : "-\t-";
  if (answer.score) {
    cells = fmt::format("{}{}\t{}", *answer.score, is_open ? "+" : "",
                        answer.shown_grid().text(alphabet));
  }
  if (answer.count) cells += fmt::format("\t{}", *answer.count);
  return alphabet.spell(hand) + "\t" + cells + "\n";
}

std::string describe(const Progress& progress, Scope scope, bool scored) {
  // By scope: what its search counts, and the score that its bounds close in on.
  constexpr std::array kUnits{"positions", "positions", "rolls", "positions", "branches"};
  constexpr std::array kSubjects{"the best score", "the maximum", "the maximum",
                                 "the last score of the list", "the worst score"};
  const auto number = static_cast<std::size_t>(scope);
  std::string work = progress_text(progress.done, progress.total, kUnits.at(number));
  const std::optional<int> low = progress.lower_bound ? progress.lower_bound : progress.best;
  const std::optional<int> high = progress.lower_bound ? progress.best : progress.upper_bound;
  if (!scored || (!low && !high)) return work;
  return work + "; " + kSubjects.at(number) + " " + range_text(low, high);
}

}  // namespace cubes
