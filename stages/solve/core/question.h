// A question, as a front end asks it through solve.h, or as one search asks it of another.
#pragma once

#include "common/game/answer.h"
#include "common/game/game.h"
#include "common/words/word_subset.h"
#include "solve/core/stop.h"
#include "solve/core/switches.h"

namespace cubes {

class Ranking;
struct Neighbourhood;

/// What an answer is the best of: one hand, every roll, or the most valuable rolls. The last two
/// ask for a list, of the rolls with the highest optimum or the lowest.
enum class Scope : std::uint8_t { kRoll, kGame, kTop, kBest, kWorst };

/// A Solver::Query once its text is read; see read_question.h. Each search heeds the members that
/// apply to it.
struct Question {
  Scope scope = Scope::kRoll;
  Hand hand{};
  /// The search ends with this many best grids; `all_grids_listed` is true only with fewer.
  int max_grids = 1;
  StopCheck should_stop{};
  /// For a roll that turns out to be slow. Only `Answer::nodes` depends on them.
  Threads threads{};

  /// Only scores from here up are sought. If none is reached, there is no score, and `upper_bound`
  /// lies below this. The search then takes one round, so this should be near the optimum or above.
  std::optional<int> at_least{};
  /// A promise that no grid scores more, which saves showing it. If it is false, the search ends at
  /// the first grid that scores this much or more. Over a whole game, only grids that reach it are
  /// then sought, and only the answer's `score`, `plays`, `stopped` and `nodes` mean anything.
  std::optional<int> at_most{};
  /// Promises about similar rolls, which save searching; see swaps.h. Not with `keep`.
  const Neighbourhood* known = nullptr;

  /// Also count the best grids, however few of them are listed.
  bool count = false;
  /// Called often, from one thread at a time.
  ProgressReport report = [](const Progress& /*progress*/) {};
  /// Only grids that hold these tiles, lying as they do; the hand includes them. They need not
  /// touch or spell words. The grids are not turned, and have these tiles marked as kept. Where no
  /// grid holds them, there is no score.
  Grid keep{};
  /// If set, just one best grid is listed: one with the fewest words of which this says true, the
  /// same on every machine. For a big hand, or a roll with blanks, it is the best that a fixed
  /// amount of work finds.
  std::function<bool(const Word&)> is_rare{};
  /// If set, these words are tried last, so that the first grids seldom have them. A few grids that
  /// do are listed beyond `max_grids`.
  const WordSubset* avoided = nullptr;
  /// Also work out what else the player could do: Answer::partial, Answer::rearranged and
  /// Answer::without_keep.
  bool alternatives = false;

  /// For a big hand: go on until a bound is met or `should_stop` says so.
  bool until_stopped = false;
  /// Otherwise this is its fixed amount of work. `Answer::nodes` counts these steps.
  std::uint64_t steps = 64'000'000;
  /// If set, kept tiles may be moved, and the answer has only Answer::rearranged. The big hand's
  /// search finds that for a hand of any size. The number promises that no grid moves fewer.
  std::optional<int> least_moved{};

  // Only solve.h reads these.
  /// Among the listed grids is one with the fewest rare words.
  bool familiar = false;
  /// Also find out whether the listed grids are all, which takes the search for one more.
  bool check_all_listed = false;
  std::uint64_t rolls = 0;           ///< How many, for kTop, kBest and kWorst.
  const Ranking* ranking = nullptr;  ///< For kTop.

  // Only the output reads these.
  Cell keep_offset{};  ///< How many empty rows were typed above `keep`, and columns before it.
  std::optional<Grid> own_grid{};  ///< The player's, to be judged beside the answer.

  /// For any grid that scores this much or more, or with none, for the optimum. It stops when this
  /// question does.
  Question reaching(std::optional<int> score, int grids = 1) const {
    return {.max_grids = grids, .should_stop = should_stop, .at_least = score, .at_most = score};
  }

  /// Where the first cell of `keep`, as it was typed, lies in a grid that has some of its tiles.
  std::optional<Cell> kept_at(const Grid& grid) const {
    if (const auto first = grid.first_kept()) {
      for (const Tile& tile : keep.tiles()) {
        const Cell at = *first - tile.cell();
        if (grid.with_kept(keep, at) == grid) return at - keep_offset;
      }
    }
    return std::nullopt;
  }

  /// The tiles of `keep` that Answer::rearranged does not leave where they lay.
  Hand moved_in(const Grid& rearranged) const {
    Hand moved = keep.hand();
    for (const Tile& tile : rearranged.tiles()) {
      if (tile.kept) moved.remove(tile.face());
    }
    return moved;
  }
};

/// A question, with the game and the words that a search over many rolls needs.
struct Job : Question {
  const Game& game;
  const Trie& trie;
  Switches switches{};
};

}  // namespace cubes
