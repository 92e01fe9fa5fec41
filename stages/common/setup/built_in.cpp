#include "common/setup/built_in.h"

#include "common/input/typed.h"
#include "common/input/word_list.h"
#include "embedded_data.h"

namespace cubes {

Game make_game(std::string_view name) {
  const auto read = [&](std::string_view dice, std::string_view scores, const Rules& rules) {
    const auto [alphabet, values] = read_values(scores, std::string(name), ignore_note);
    return Game{alphabet, values,
                read_dice(dice, std::string(name), Spelling(alphabet), ignore_note), rules};
  };
  if (name == "crossword-cubes") return read(embedded::kCubes, embedded::kScores, {});
  if (name == "crossword-cubes-blanks") return read(embedded::kCubesBlanks, embedded::kScores, {});
  if (name == "qless") return read(embedded::kQless, embedded::kQlessScores, {3, true, false, {}});
  if (name == "bananagrams") {
    const auto [alphabet, values] = read_values(embedded::kQlessScores, "bananagrams", ignore_note);
    Game game{alphabet, values, {}, {2, true, false, {}}};
    game.bag = parse_hand(embedded::kBananagrams, Spelling(alphabet), {"bananagrams"});
    return game;
  }
  throw InputError("unknown_name", {"--game"}, "no game is called " + quote(name),
                   "choose one of crossword-cubes, crossword-cubes-blanks, qless, bananagrams");
}

std::vector<LongWord> offensive_words(const Spelling& spelling, Edition edition) {
  std::string text = embedded::kOffensive1;
  if (edition == Edition::kCurrent) text += embedded::kOffensive2;
  return read_word_list(text, "--family-safe", spelling, ignore_note, {.own = true}).all();
}

}  // namespace cubes
