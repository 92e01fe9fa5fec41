#include <tbb/parallel_invoke.h>
#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include "solve/core/parallel.h"
#include "solve/roll/selection_solver.h"
#include "solve/whole_game/families/families.h"
#include "solve/whole_game/families/folded_blanks.h"
#include "solve/whole_game/families/unmerge.h"
#include "solve/whole_game/strategy.h"

namespace cubes {
namespace {

/// Offers the true grids behind merged ones, with each choice of blanks that the dice can show.
class TrueGrids {
 public:
  TrueGrids(const Game& game, LetterSet folded) : game_(game), folded_(folded) {}

  /// Whether the `chosen` tiles can each have a die.
  bool can_show(const std::vector<Tile>& tiles, unsigned chosen) const {
    Matching dice;
    // NOLINTNEXTLINE(readability-use-anyofallof): Members is not a standard range
    for (const int i : Members(chosen)) {
      if (!dice.add(dice_with_[tiles[i].face()] | blanks_for(tiles[i]))) return false;
    }
    return true;
  }

  /// With `twice`, the transpose of each grid comes too, and only one of the two is offered.
  void offer_all(const std::vector<Tile>& tiles, unsigned crossed, bool twice,
                 const GridSink& sink) {
    tiles_ = tiles;
    crossed_ = crossed;
    twice_ = twice;
    int value = 0;
    for (std::size_t i = 0; i < tiles.size(); ++i) value += worth(i);
    choose_blanks(0, {}, value, sink);
  }

 private:
  DiceSet blanks_for(const Tile& tile) const {
    return has(folded_, tile.letter) ? dice_with_[kBlank] : 0;
  }
  int worth(std::size_t i) const {
    return game_.values[tiles_[i].face()] * (has(crossed_, i) ? 2 : 1);
  }

  /// From tile `i` on. No grid scores more than the `value` of its words.
  void choose_blanks(std::size_t i, Matching dice, int value, const GridSink& sink) {
    if (value < sink.wanted()) return;
    if (i == tiles_.size()) {
      const Grid grid(tiles_);
      if (!twice_ || !(grid.transposed() < grid))
        sink.offer_with_roll(grid, value, rolls_, game_.values);
      return;
    }
    if (Matching real = dice; real.add(dice_with_[tiles_[i].face()]))
      choose_blanks(i + 1, real, value, sink);
    if (!dice.add(blanks_for(tiles_[i]))) return;
    value -= worth(i);
    tiles_[i].blank = true;
    choose_blanks(i + 1, dice, value, sink);
    tiles_[i].blank = false;
  }

  const Game& game_;
  const LetterSet folded_;
  const PerLetter<DiceSet> dice_with_ = dice_by_face(game_.dice);
  const RollTree rolls_ = cheapest_first(game_);
  std::vector<Tile> tiles_;
  unsigned crossed_ = 0;
  bool twice_ = false;
};

class GroupSolver {
 public:
  GroupSolver(const Job& job, const MergedWords& words)
      : job_(job),
        folded_(folded_letters(job.game, words.merging(), job.switches)),
        solver_(for_merged_words(job.game, words.merging()), words.trie(), job.switches) {}

  /// Offers each of the group's true grids that is wanted. The words are of the same merging as
  /// the first were.
  Effort solve(const FamilyGroup& group, const MergedWords& words, const GridSink& sink,
               const StopCheck& should_stop) {
    int ceiling = -kNoGrid;
    for (const Family& family : group.families) ceiling = std::max(ceiling, family.ceiling);
    const int leeway = std::min(0, job_.switches.leeway(Bound::kFamilies));
    bool stopped = false;
    const auto budget = [&] {
      return stopped ? Task::kEnough : std::max(ceiling + leeway - sink.wanted(), Task::kEnough);
    };
    std::set<Roll> survivors;
    int steps = 0;
    const auto viable = [&](const std::vector<Tile>& tiles, unsigned chosen) {
      constexpr int kStepsPerCheck = 32;
      if (++steps % kStepsPerCheck == 0) stopped = is_due(should_stop);
      return !stopped && grids_.can_show(tiles, chosen);
    };
    const auto visit = [&](const Grid& merged, int loss) {
      survivors.insert(merged.faces());
      // A merged grid that is its own transpose stands for each true grid and its transpose.
      const bool twice = sink.once && merged == merged.transposed();
      const auto offer_true = [&,
                               crossed = merged.crossed_tiles()](const std::vector<Tile>& tiles) {
        grids_.offer_all(tiles, crossed, twice, sink);
        return loss <= budget();
      };
      unmerge(merged, words, job_.game.rules, {viable, offer_true});
      return budget();
    };

    TrueLetters true_letters = words.true_letters();
    // True required words prune more, but a grid may then be visited twice; see agreement.h.
    if (!sink.once) true_letters.required = job_.game.rules.required;
    solver_.use_words(words.trie());
    solver_.load(group.tiles, {}, folded_);
    const Rack& rack = solver_.rack();
    std::vector<Omission> members;
    int longest = 0;
    for (const Family& family : group.families) {
      if (family.bound < sink.wanted()) break;
      const Subrack selection = *rack.take(rack.all(), family.selection);
      const int penalty = ceiling - family.ceiling;
      members.push_back({rack.all() - selection, rack.bits(rack.all() - selection), penalty});
      longest = std::max(longest, solver_.longest_word(selection, budget() - penalty));
    }
    if (members.empty()) return {};
    const std::size_t listed = solver_.admit(longest);
    constexpr std::size_t kWordsPerCheck = 50;  // the checks are the measure of the work
    for (std::size_t i = kWordsPerCheck; i < listed && !stopped; i += kWordsPerCheck) {
      stopped = is_due(should_stop);
    }
    if (group.families.size() == 1) members.clear();  // alone, it meets more bounds
    solver_.lay({.selection = rack.all(),
                 .budget = budget(),
                 .visit = visit,
                 .should_stop = should_stop,
                 .true_letters = true_letters,
                 .once = sink.once,
                 .group = members});
    return {static_cast<std::uint64_t>(solver_.nodes()), survivors.size()};
  }

 private:
  const Job& job_;
  const LetterSet folded_;
  TrueGrids grids_{job_.game, folded_};
  SelectionSolver solver_;
};

class ByFamilies final : public Strategy {
 public:
  ByFamilies(const Job& job, const Playable& playable, const Strategies& strategies)
      : job_(job), playable_(playable), strategies_(strategies) {
    name = "families";
    left = spent = 1 + static_cast<Cost>(playable.size) / 100;
  }

  bool prepare(int target, const StopCheck& should_stop) override {
    if (!merging_) merge(0);
    while (target < listed_for_) {
      std::optional<std::vector<Family>> listed;
      const std::size_t room = coarseness_ < kCoarsest ? strategies_.room : SIZE_MAX;
      tbb::parallel_invoke(
          [&] { listed = list_families(job_, playable_, *merging_, target, room, should_stop); },
          [&] { take_words(target); });
      if (is_due(should_stop)) return false;
      listed ? group(std::move(*listed), target) : merge(coarseness_ + 1);
    }
    return true;
  }

  Effort search(std::size_t number, const GridSink& sink, const StopCheck& should_stop) override {
    return solvers_.local().solve(groups_[number], *words_, sink, should_stop);
  }

 private:
  /// By then only vowels and consonants are left.
  static constexpr int kCoarsest = 16;

  /// Starts again. Families that are too many to hold give way to fewer and larger ones.
  void merge(int coarseness) {
    coarseness_ = coarseness;
    merging_ = job_.switches.off(Bound::kFamilies) && coarseness == 0
                   ? Merging()
                   : Merging::for_families(job_.trie, job_.game, coarseness);
    merged_letters = merging_->groups();
    listed_for_ = words_for_ = kNoGrid;
    families_.clear();
    groups_.clear();
    cases.clear();
    solvers_.clear();
  }

  void group(std::vector<Family> families, int target) {
    families_ = std::move(families);
    ceiling = families_.empty() ? target - 1 : families_.front().bound;
    // In a long round the best families are searched alone, and so first. They have the largest
    // trees, and often a grid that raises the score for all the others.
    constexpr int kLongRound = 2000;
    constexpr int kMostAlone = 600;
    const int size = static_cast<int>(families_.size());
    const int alone = std::clamp(size - kLongRound, 0, kMostAlone);
    const int finer = 1 + tbb::this_task_arena::max_concurrency() / 4;
    groups_ = group_families(std::span(families_).subspan(alone), words_->trie().arrays().by_rank,
                             1 + size / strategies_.groups / finer);
    for (const Family& family : std::span(families_).first(alone))
      groups_.push_back({{&family, 1}, family.selection});
    cases.clear();
    for (const auto& [own, tiles] : groups_) cases.push_back({own.front().bound, own.size()});
    listed_for_ = target;
  }

  /// Leaving words out saves only the work of merging them. So once most are needed, all are taken.
  void take_words(int target) {
    if (target >= words_for_) return;
    std::vector<Word> words = playable_.reaching(target);
    words_for_ = 2 * words.size() > playable_.size ? -kNoGrid : target;
    if (words_for_ != target) words = playable_.words();
    words_.emplace(words, *merging_, job_.should_stop);
  }

  const Job& job_;
  const Playable& playable_;
  const Strategies strategies_;
  int coarseness_ = 0;
  std::optional<Merging> merging_;
  int listed_for_ = kNoGrid;  ///< The families that could reach this score are listed.
  std::vector<Family> families_;
  std::vector<FamilyGroup> groups_;
  int words_for_ = kNoGrid;  ///< The words that could are merged.
  std::optional<MergedWords> words_;
  Workers<GroupSolver> solvers_{[this] { return GroupSolver(job_, *words_); }};
};

}  // namespace

std::unique_ptr<Strategy> by_families(const Job& job, const Playable& playable,
                                      const Strategies& strategies) {
  return std::make_unique<ByFamilies>(job, playable, strategies);
}

}  // namespace cubes
