#include "solve/output/player_text.h"

#include <fmt/format.h>

#include <optional>

#include "check/fault_text.h"
#include "common/text/wording.h"
#include "solve/output/grid_text.h"

namespace cubes {
namespace {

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

}  // namespace

std::string player_text(const Findings& findings) {
  return rearranged_text(findings) + partial_text(findings) + without_keep_text(findings) +
         own_grid_text(findings);
}

}  // namespace cubes
