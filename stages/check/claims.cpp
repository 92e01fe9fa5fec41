#include "check/claims.h"

#include <algorithm>
#include <span>

#include "check/fault_text.h"
#include "check/judge.h"

namespace cubes {
namespace {

LetterSet letter_set(std::span<const Letter> letters) {
  LetterSet set = 0;
  for (const Letter letter : letters) set |= bit(letter);
  return set;
}

}  // namespace

Diagnostic Claim::fault(const Alphabet& alphabet, const std::string& code, const std::string& cause,
                        const std::string& cure) const {
  const std::string tiles = alphabet.spell(roll);
  return {code, place, tiles.empty() ? cause : tiles + ": " + cause, cure, {tiles}};
}

void require_box_to_apply(const Rules& rules, const Grid& grid, const Place& place) {
  if (!rules.box || grid.tiles().size() <= kMaxDice) return;
  throw InputError("too_big_for_option", place,
                   "the grid has " + counted(grid.tiles().size(), "tile") + ", and a box takes " +
                       std::to_string(kMaxDice) + " at most",
                   "leave out --fit", {"--fit"});
}

ClaimChecker::ClaimChecker(const Setup& setup) : setup_(setup) {
  const std::vector<Word> words = setup.dictionary.trie.words();
  words_.insert(words.begin(), words.end());
  for (const Word& word : words) {
    if (!setup.game.rules.allows(word)) continue;
    allowed_.push_back(word);
    letters_.push_back(letter_set(word));
  }
}

CheckedClaim ClaimChecker::check(const Claim& claim) const {
  if (!claim.score) return {{}, faults_without_score(claim)};
  require_box_to_apply(setup_.game.rules, claim.grid, claim.place);
  const Alphabet& alphabet = setup_.game.alphabet;
  CheckedClaim checked;
  const Verdict& verdict = checked.verdict = judge(
      setup_.game, [&](const Word& word) { return words_.contains(word); }, claim.grid, claim.roll,
      [&](const LongWord& word) { return setup_.dictionary.contains(word, alphabet); });
  for (const FaultText& text : fault_texts(verdict, setup_)) {
    checked.faults.push_back(claim.fault(alphabet, text.code, text.cause, text.cure));
  }
  if (verdict.score != *claim.score) {
    checked.faults.push_back(claim.fault(
        alphabet, "wrong_score",
        "the score is " + std::to_string(verdict.score) + ", not " + std::to_string(*claim.score)));
  }
  if (!claim.proved || !claim.grid.empty() || !verdict.legal()) return checked;
  if (const std::optional<Word> word = any_word(claim.roll)) {
    checked.faults.push_back(claim.fault(
        alphabet, "no_grid", "there is no grid, though the roll spells " + alphabet.spell(*word)));
  }
  return checked;
}

std::vector<Diagnostic> ClaimChecker::faults_without_score(const Claim& claim) const {
  const Game& game = setup_.game;
  if (!claim.grid.empty()) return {claim.fault(game.alphabet, "no_score", "the grid has no score")};
  if (!claim.proved || claim.keeps_tiles || game.rules.needs_grid()) return {};
  return {claim.fault(game.alphabet, "no_score",
                      "there is no score, though only --use-all, --require, --fit and --keep can "
                      "leave a roll without one")};
}

std::optional<Word> ClaimChecker::any_word(const Hand& roll) const {
  const LetterSet lacking = roll.count(kBlank) > 0 ? 0 : ~letter_set(roll);
  Hand left;
  const auto take = [&](Letter letter) { return left.remove(letter) || left.remove(kBlank); };
  for (std::size_t i = 0; i < allowed_.size(); ++i) {
    if ((letters_[i] & lacking) != 0) continue;
    left = roll;
    if (std::all_of(allowed_[i].begin(), allowed_[i].end(), take)) return allowed_[i];
  }
  return std::nullopt;
}

}  // namespace cubes
