#include "check/claims.h"

#include <fmt/format.h>

#include "rolls/odds.h"

namespace cubes {

void require_box_to_apply(const Rules& rules, const Grid& grid, const Place& place) {
  if (!rules.box || grid.tiles().size() <= kMaxDice) return;
  throw InputError("too_big_for_option", place,
                   "the grid has " + counted(grid.tiles().size(), "tile") + ", and a box takes " +
                       std::to_string(kMaxDice) + " at most",
                   "leave out --fit", {"--fit"});
}

void Tally::add_fault(const Place& place, const std::string& roll, const std::string& code,
                      const std::string& cause, const std::string& cure) {
  ++faults;
  on_fault({code, place, roll.empty() ? cause : roll + ": " + cause, cure});
}

Verdict Tally::check(const Claim& claim, const Setup& setup) {
  const Game& game = setup.game;
  const std::string roll = game.alphabet.spell(claim.roll);
  const auto fault = [&](const char* code, const std::string& cause) {
    add_fault(claim.place, roll, code, cause);
  };
  ++(claim.score ? grids : claim.proved ? unsolved : open);

  if (claim.is_throw && !can_show(game.dice, claim.roll)) {
    fault("not_a_throw", "the dice cannot show this roll");
  } else if (const auto note =
                 has_noted_a_roll || roll.empty() ? std::nullopt : note_on(claim.roll, game)) {
    on_note({"not_a_throw", claim.place, *note, "later rolls get no note"});
    has_noted_a_roll = true;
  }

  if (!claim.score) {
    if (!claim.grid.empty()) {
      fault("no_score", "the grid has no score");
    } else if (claim.proved && !claim.keeps_tiles && !game.rules.needs_grid()) {
      fault("no_score",
            "there is no score, though only --use-all, --require, --fit and --keep can leave a "
            "roll without one");
    }
    return {};
  }

  require_box_to_apply(game.rules, claim.grid, claim.place);
  Verdict verdict = judge(setup, claim.grid, claim.roll);
  for (const Fault& one : verdict.faults)
    add_fault(claim.place, roll, one.code, one.cause, one.cure);
  if (verdict.score != *claim.score) {
    fault("wrong_score", fmt::format("the score is {}, not {}", verdict.score, *claim.score));
  }
  if (claim.proved && claim.grid.empty() && verdict.legal()) {
    const auto words = playable_words(setup.dictionary, game.rules, claim.roll);
    if (!words.empty())
      fault("no_grid", "there is no grid, though the roll spells " + game.alphabet.spell(words[0]));
  }
  return verdict;
}

}  // namespace cubes
