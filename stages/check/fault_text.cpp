#include "check/fault_text.h"

#include <stdexcept>

#include "common/setup/ruling.h"

namespace cubes {
namespace {

std::string word_and_place(const LaidWord& laid) {
  return laid.text + " (row " + std::to_string(laid.row + 1) + ", column " +
         std::to_string(laid.column + 1) + ", " + name_of(laid.direction) + ")";
}

std::string size_text(int rows, int columns) {
  return std::to_string(rows) + "x" + std::to_string(columns);
}

FaultText fault_text(const Fault& fault, const Verdict& verdict, const Game& game) {
  const std::string word = fault.word ? word_and_place(verdict.words[*fault.word]) : "";
  const std::string letters = game.alphabet.spell(fault.letters);
  const Box box = game.rules.box.value_or(Box());
  switch (fault.code) {
    case Fault::kNoWord:
      return {"no_word", "the grid holds no word", "lay two tiles or more side by side"};
    case Fault::kNotConnected:
      return {"not_connected", "the tiles are not all connected",
              "join the one at row " + std::to_string(fault.cells.front().row + 1) + ", column " +
                  std::to_string(fault.cells.front().column + 1) + " to the rest"};
    case Fault::kNotListed:
      return {"not_listed", word + " is not in the word list", "lay another word"};
    case Fault::kTooShort:
      return {"too_short",
              word + " is shorter than " + std::to_string(game.rules.min_word) + " letters",
              "lengthen it, or part its tiles"};
    case Fault::kBanned:
      return {"banned", word + " is banned", "lay another word"};
    case Fault::kRepeated:
      return {"repeated", word + " is a repeat, and no word may stand twice", "change one of them"};
    case Fault::kMissingWord:
      return {"missing_word", "the required word " + letters + " is missing",
              "lay it as a whole word"};
    case Fault::kDoesNotFit:
      return {"does_not_fit",
              "the grid is " + size_text(verdict.grid.rows(), verdict.grid.columns()) +
                  ", which does not fit " + size_text(box.rows, box.columns),
              "lay a smaller grid"};
    case Fault::kTilesLacking:
      return {"tiles_lacking", "the grid needs tiles that the roll lacks: " + letters,
              "take them out, or correct the roll"};
    case Fault::kTilesUnused:
      return {"tiles_unused",
              std::string(game.bag.empty() ? "every die" : "every tile") +
                  " must be placed, but these are not: " + letters,
              "lay them too"};
  }
  throw std::logic_error("a fault has no wording");
}

}  // namespace

std::vector<FaultText> fault_texts(const Verdict& verdict, const Setup& setup) {
  std::vector<FaultText> texts;
  for (const Fault& fault : verdict.faults) {
    FaultText& text = texts.emplace_back(fault_text(fault, verdict, setup.game));
    text.place = fault.cells;
    if (fault.code != Fault::kNotListed) continue;
    const Ruling ruling = rule_on(fault.letters, setup);
    text.lists = ruling.lists;
    // A word that is also short or banned has a fault for that too.
    if (ruling.code != text.code) continue;
    text.cause = word_and_place(verdict.words[fault.word.value_or(0)]) + " " + ruling.cause;
    text.cure = ruling.cure;
  }
  return texts;
}

}  // namespace cubes
