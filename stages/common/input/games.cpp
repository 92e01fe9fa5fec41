#include "common/input/games.h"

#include <array>
#include <string>

#include "common/input/dice.h"
#include "common/input/values.h"
#include "embedded_data.h"

namespace cubes {

std::span<const BuiltInGame> built_in_games() {
  static constexpr std::array kGames{
      BuiltInGame{"crossword-cubes", embedded::kCubes, embedded::kScores, 2, false},
      BuiltInGame{"crossword-cubes-blanks", embedded::kCubesBlanks, embedded::kScores, 2, false},
      BuiltInGame{"qless", embedded::kQless, embedded::kQlessScores, 3, true}};
  return kGames;
}

const BuiltInGame& find_game(std::string_view name) {
  std::string names;
  for (const BuiltInGame& game : built_in_games()) {
    if (game.name == name) return game;
    names.append(names.empty() ? "" : ", ").append(game.name);
  }
  throw InputError({"--game"}, "no game is called " + quote(name), "choose one of " + names);
}

Game make_game(std::string_view name) {
  const BuiltInGame& built_in = find_game(name);
  const std::string source(name);
  const Notify ignore = [](const std::string&) {};
  const auto [alphabet, values] = read_values(built_in.values, source, ignore);
  return {alphabet, values, read_dice(built_in.dice, source, Spelling(alphabet), ignore),
          Rules{built_in.min_word, built_in.use_all, false, {}}};
}

}  // namespace cubes
