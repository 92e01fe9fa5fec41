// What a player asks about a hand, and the advice that they get.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/game/answer.h"
#include "common/game/game.h"
#include "common/input/typed.h"
#include "solve/core/stop.h"

namespace cubes {

struct Question {
  Hand hand{};
  /// Only grids that hold these tiles, lying as they do. The hand includes them.
  TypedGrid keep{};
  /// How many of the best grids to list.
  int max_grids = 1;
  /// Also find out whether they are all, which takes the search for one more.
  bool check_all_listed = true;
  bool count = false;
  /// Among the listed grids is one with the fewest rare words.
  bool familiar = false;
  /// Also work out what else the player could do: Answer::partial, Answer::rearranged and
  /// Advice::without_keep.
  bool alternatives = false;
  StopCheck should_stop{};
  /// The search of a big hand goes on until it has a proof or is stopped, not for a fixed amount
  /// of work.
  bool until_stopped = false;
  ProgressReport report{};

  int grids_to_seek() const { return max_grids + (check_all_listed ? 1 : 0); }
  bool keeps() const { return !keep.grid.empty(); }
  /// Where the first cell of `keep`, as it was typed, lies in a grid that holds it.
  std::optional<Cell> kept_at(const Grid& grid) const;
  /// The tiles of `keep` that Answer::rearranged does not leave where they lay.
  Hand moved_in(const Grid& rearranged) const;
};

struct Advice {
  Answer answer{};
  /// The place in `answer.plays` of the grid to show. It has no offensive word if some best grid
  /// has none. With `familiar`, it is the same grid however many are listed.
  std::size_t shown = 0;
  /// The answer for the same hand with no tile kept, with one grid.
  std::optional<Answer> without_keep{};

  /// What a stopped count has shown: so many grids have the answer's score, or more.
  std::uint64_t count_at_least() const;
  /// The empty grid if there is none.
  Grid shown_grid() const { return answer.plays.empty() ? Grid() : answer.plays[shown].grid; }
};

/// Throws InputError at `place` if the hand lacks kept tiles, or is too big for what is asked.
void refuse_unanswerable(const Question& question, const Game& game, const Place& place);

}  // namespace cubes
