// What the tests of the search share: random cases, the built-in lists, and comparing answers.
#pragma once

#include <hwy/targets.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "common/files/files.h"
#include "common/game/answer.h"
#include "common/words/dictionary.h"
#include "reference/small_games.h"
#include "solve/roll/task.h"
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

/// 10 to 12 tiles of a small alphabet, one of which may be a blank.
struct CrossingCase : reference::SmallGames::GameWithWords {
  explicit CrossingCase(std::uint32_t seed)
      : GameWithWords(reference::SmallGames(seed).crossing_game()) {
    for (const Die& die : game.dice) roll.add(roll.empty() && seed % 3 == 0 ? kBlank : die.front());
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

/// By way of the grid's text, so that it shares nothing with the search.
inline std::vector<Word> words_in(const Grid& grid, const Alphabet& alphabet) {
  std::string text = grid.text(alphabet) + " " + grid.transposed().text(alphabet);
  for (char& c : text) c = std::isalpha(c) != 0 ? static_cast<char>(std::tolower(c)) : ' ';
  std::istringstream runs(text);
  std::vector<Word> words;
  for (std::string run; runs >> run;) {
    if (run.size() > 1) words.push_back(reference::word_of(run));
  }
  return words;
}

inline int count_rare(const Grid& grid, const Alphabet& alphabet, const IsRare& is_rare) {
  return static_cast<int>(std::ranges::count_if(words_in(grid, alphabet), is_rare));
}

/// The score, then each roll and grid: equal for equal answers, and readable where they differ.
inline std::vector<std::string> summary(const Answer& answer, const Alphabet& alphabet) {
  std::vector<std::string> lines{answer.score ? std::to_string(*answer.score) : "no score"};
  for (const Play& play : answer.plays) {
    lines.push_back(alphabet.spell(play.roll) + " " + play.grid.text(alphabet));
    if (const std::optional<Cell> kept = play.grid.first_kept()) {
      lines.back() += " kept at " + std::to_string(kept->row) + "," + std::to_string(kept->column);
    }
  }
  return lines;
}

/// Its first edition, which the known answers were found with.
inline Trie built_in_list(const std::string& name) {
  return read_dictionary(read_file(CUBES_SHARE "/" + name + "-1.bin"), name, latin(), ignore).trie;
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
