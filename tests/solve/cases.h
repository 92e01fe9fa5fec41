// What the tests of the search share: random cases, the built-in lists, and comparing answers.
#pragma once

#include <hwy/targets.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/files/files.h"
#include "common/game/answer.h"
#include "dict/dictionary.h"
#include "reference/small_games.h"
#include "support/support.h"

namespace cubes::test {

inline constexpr int kAllGrids = 1'000'000;

/// A small game with a word list and one throw; with `limits`, also with required words or a box.
struct Case {
  Case(std::uint32_t seed, int letters, int dice, int faces, int most_words, bool limits = false) {
    reference::SmallGames random(seed);
    game = random.game(letters, dice, faces);
    words = random.words(game, most_words);
    game.rules = random.rules(words);
    for (const Die& die : game.dice) {
      roll.add(die[random.between(0, static_cast<int>(die.size()) - 1)]);
    }
    if (limits) random.add_limits(game.rules, words);
  }

  Game game;
  std::vector<Word> words;
  Roll roll;
};

/// 10 to 12 tiles of a small alphabet, with up to two blanks.
struct CrossingCase : reference::SmallGames::GameWithWords {
  explicit CrossingCase(std::uint32_t seed)
      : GameWithWords(reference::SmallGames(seed).crossing_game()) {
    const int blanks = seed % 3 == 0 ? 1 + static_cast<int>(seed % 2) : 0;
    for (const Die& die : game.dice) roll.add(roll.size() < blanks ? kBlank : die.front());
  }

  Roll roll;
};

/// "ab/.C", in an alphabet that starts a, b, c; lower case is a blank.
inline Grid grid_of(std::string_view text) {
  std::vector<Tile> tiles;
  Cell at;
  for (const char c : text) {
    const bool blank = c >= 'a';
    if (c >= 'A')
      tiles.push_back({at.row, at.column, static_cast<Letter>(c - (blank ? 'a' : 'A') + 1), blank});
    at = c == '/' ? Cell{at.row + 1, 0} : Cell{at.row, at.column + 1};
  }
  return Grid(tiles);
}

/// The score, then each roll and grid: equal for equal answers, and readable where they differ.
inline std::vector<std::string> summary(const Answer& answer, const Alphabet& alphabet) {
  std::vector<std::string> lines{answer.score ? std::to_string(*answer.score) : "no score"};
  for (const Play& play : answer.plays) {
    lines.push_back(alphabet.spell(play.roll) + " " + play.grid.text(alphabet));
    if (const std::optional<Cell> kept = play.grid.kept_at()) {
      lines.back() += " kept at " + std::to_string(kept->row) + "," + std::to_string(kept->column);
    }
  }
  return lines;
}

inline Trie built_in_list(const std::string& name) {
  return read_dictionary(read_file(CUBES_SHARE "/" + name + ".bin"), name, latin(), ignore).trie;
}

/// Runs `body` once for each kind of vector instructions that this machine has.
inline void on_every_target(const std::function<void(const std::string& name)>& body) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    body(hwy::TargetName(target));
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace cubes::test
