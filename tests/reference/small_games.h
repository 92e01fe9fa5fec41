// Seeded random games, small enough for brute force.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "common/game/game.h"
#include "common/game/grid.h"

namespace cubes::reference {

/// "cab*" in an alphabet that starts a, b, c.
inline Word word_of(std::string_view text) {
  Word word;
  for (const char c : text) word.push_back(c == '*' ? kBlank : c - 'a' + 1);
  return word;
}

/// The first letters of a to z, one for each value.
inline Game game_of(const std::vector<int>& values, const std::vector<std::string_view>& dice) {
  Game game;
  for (const int value : values) {
    const int i = game.alphabet.size();
    game.alphabet.glyphs.push_back({{static_cast<char>('a' + i)}, {static_cast<char>('A' + i)}});
    game.values[i + 1] = value;
  }
  for (const std::string_view die : dice) {
    const Word faces = word_of(die);
    game.dice.emplace_back(faces.begin(), faces.end());
  }
  return game;
}

/// Calls `visit` with the roll of each throw.
template <class Visit>
void for_each_throw(std::span<const Die> dice, const Visit& visit, const Roll& start = {}) {
  if (dice.empty()) return visit(start);
  for (const Letter face : dice.front()) {
    Roll roll = start;
    roll.add(face);
    for_each_throw(dice.subspan(1), visit, roll);
  }
}

class SmallGames {
 public:
  explicit SmallGames(std::uint32_t seed) : random_(seed) {}

  int between(int least, int most) {
    return least + static_cast<int>(random_() % (most - least + 1));
  }

  /// With at most so many of each. Some faces are blank or repeated, and some values are 0.
  Game game(int letters, int dice, int faces) {
    const int highest = std::array{0, 1, 4, 4, 10, kMaxValue}[between(0, 5)];
    std::vector<int> values(between(1, letters));
    for (int& value : values) value = between(0, highest);
    Game game = game_of(values, {});
    game.dice.resize(between(1, dice));
    for (Die& die : game.dice) {
      die.resize(between(1, faces));
      for (Letter& face : die) face = between(0, 7) == 0 ? kBlank : letter(game);
    }
    return game;
  }

  std::vector<Word> words(const Game& game, int most) {
    std::vector<Word> words(between(0, most));
    for (Word& word : words) {
      for (int n = std::min(between(2, 5), between(1, 5)); n > 0; --n) word.push_back(letter(game));
    }
    return words;
  }

  Rules rules(const std::vector<Word>& words) {
    Rules rules;
    rules.min_word = between(0, 4) == 0 ? 3 : 2;
    rules.use_all = between(0, 3) == 0;
    rules.no_repeats = between(0, 2) == 0;
    if (!words.empty() && between(0, 2) == 0) rules.banned = {long_word(words.front())};
    return rules;
  }

  /// Adds required words, a box, or both. Required words are ones that the rules allow, mostly
  /// short, so that many rolls still have a grid. With no such word, there is always a box.
  void add_limits(Rules& rules, std::vector<Word> words) {
    std::erase_if(words, [&](const Word& word) { return !rules.allows(word); });
    const int kind = words.empty() ? 0 : between(0, 4);
    if (kind <= 2) rules.box = Box{between(1, 3), between(2, 4)};
    if (kind <= 1) return;
    const auto any = [&] { return words[between(0, static_cast<int>(words.size()) - 1)]; };
    std::set<Word> required;
    for (int n = between(0, 3) == 0 ? 2 : 1; n > 0; --n) {
      const Word first = any();
      const Word second = any();
      required.insert(second.size() < first.size() ? second : first);
    }
    rules.required.assign(required.begin(), required.end());
  }

  struct GameWithWords {
    Game game;
    std::vector<Word> words;
  };
  /// 10 to 12 dice, two to four letters and a few words of up to six, so that long words cross.
  /// Only `two_faced` dice have a second face, which may be blank.
  GameWithWords crossing_game(int two_faced = 0) {
    std::vector<int> values(between(2, 4));
    for (int& value : values) value = between(1, 4);
    Game game = game_of(values, {});
    game.dice.resize(between(10, 12));
    for (Die& die : game.dice) {
      die = {letter(game)};
      if (two_faced-- > 0) die.push_back(between(0, 3) == 0 ? kBlank : letter(game));
    }
    game.rules.min_word = between(3, 5) - static_cast<int>(between(0, 3) == 0);
    game.rules.use_all = between(0, 5) == 0;
    game.rules.no_repeats = between(0, 3) == 0;
    std::vector<Word> words(between(2, 3 * game.alphabet.size()));
    for (Word& word : words) {
      const int length = std::min(between(game.rules.min_word, 6), between(game.rules.min_word, 6));
      while (word.size() < length) word.push_back(letter(game));
    }
    return {game, words};
  }

  /// One to four of the roll's tiles, anywhere in a small square: they need not touch or spell
  /// words.
  Grid scattered_tiles(const Game& game, Roll roll) {
    const int side = between(2, 4);
    std::vector<Tile> tiles;
    std::set<int> cells;
    for (int n = std::min(between(1, 4), roll.size()); n > 0; --n)
      cells.insert(between(0, side * side - 1));
    for (const int cell : cells) {
      const Letter face = roll[between(0, roll.size() - 1)];
      roll.remove(face);
      tiles.push_back(
          {cell / side, cell % side, face == kBlank ? letter(game) : face, face == kBlank});
    }
    return Grid(tiles);
  }

  /// At least one of the tiles of a grid that is not empty.
  Grid part_of(const Grid& grid) {
    std::vector<Tile> tiles = grid.tiles();
    for (int n = between(0, static_cast<int>(tiles.size()) - 1); n > 0; --n) {
      tiles.erase(tiles.begin() + between(0, static_cast<int>(tiles.size()) - 1));
    }
    return Grid(tiles);
  }

 private:
  Letter letter(const Game& game) { return between(1, game.alphabet.size()); }

  std::mt19937 random_;
};

}  // namespace cubes::reference
