#include <absl/container/flat_hash_map.h>
#include <tbb/parallel_invoke.h>
#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include "solve/core/parallel.h"
#include "solve/roll/selection_solver.h"
#include "solve/whole_game/families/families.h"
#include "solve/whole_game/families/needless_blanks.h"
#include "solve/whole_game/families/unmerge.h"
#include "solve/whole_game/strategy.h"

namespace cubes {
namespace {

// The true grids of one family.

class FamilySolver {
 public:
  FamilySolver(const Job& job, const MergedWords& words)
      : job_(job),
        needless_on_blanks_(needless_on_blanks(job.game, words.merging(), job.switches)),
        solver_(for_merged_words(job.game, words.merging()), words.trie(), job.switches) {}

  /// Offers each of the family's true grids that is wanted. The words are of the same merging as
  /// the first were.
  Effort solve(const Family& family, const MergedWords& words, const GridSink& sink,
               const StopCheck& should_stop) {
    const int laid = value_of(family.selection, job_.game.values);
    const int leeway = std::min(0, job_.switches.leeway(Bound::kFamilies));
    bool stopped = false;
    const auto budget = [&] {
      if (stopped) return Task::kEnough;
      return std::clamp(family.ceiling + leeway - sink.wanted(), Task::kEnough, laid);
    };
    const std::uint64_t nodes = solver_.nodes();
    bool survived = false;
    int steps = 0;
    const auto viable = [&](const std::vector<Tile>& tiles, unsigned chosen) {
      constexpr int kStepsPerCheck = 32;
      if (++steps % kStepsPerCheck == 0) stopped = is_due(should_stop);
      Roll faces;
      for (const int i : Members(chosen)) faces.add(tiles[i].face());
      return !stopped && rolls_.can_show(faces);
    };
    const auto visit = [&](const Grid& merged, int loss) {
      survived = true;
      // A merged grid that is its own transpose stands for each true grid and its transpose.
      const bool twice = sink.once && merged == merged.transposed();
      const auto offer_true = [&](const std::vector<Tile>& tiles) {
        const Grid grid(tiles);
        if (!twice || !(grid.transposed() < grid)) offer(grid, rolls_, job_.game.values, sink);
        return loss <= budget();
      };
      unmerge(merged, words, job_.game.rules, {viable, offer_true});
      return budget();
    };

    TrueLetters true_letters = words.true_letters();
    // True required words prune more, but a grid may then be visited twice; see agreement.h.
    if (!sink.once) true_letters.required = job_.game.rules.required;
    solver_.use_words(words.trie());
    solver_.load(family.selection, {}, sink.only_best ? needless_on_blanks_ : 0);
    const Subrack selection = solver_.rack().all();
    const std::size_t listed = solver_.admit(solver_.longest_word(selection, budget()));
    constexpr std::size_t kWordsPerCheck = 200;  // the checks are the measure of the work
    for (std::size_t i = kWordsPerCheck; i < listed && !stopped; i += kWordsPerCheck) {
      stopped = is_due(should_stop);
    }
    solver_.lay({.selection = selection,
                 .budget = budget(),
                 .visit = visit,
                 .should_stop = should_stop,
                 .true_letters = true_letters,
                 .once = sink.once});
    return {solver_.nodes() - nodes, survived};
  }

 private:
  const Job& job_;
  const RollTree rolls_ = cheapest_first(job_.game);
  LetterSet needless_on_blanks_;
  SelectionSolver solver_;
};

class ByFamilies final : public Strategy {
 public:
  ByFamilies(const Job& job, const Playable& playable, std::size_t room)
      : job_(job), playable_(playable), room_(room) {}

  std::string_view name() const override { return "families"; }
  Cost set_up_work() const override { return 1 + static_cast<Cost>(playable_.size()) / 100; }
  Cost likely_work() const override { return set_up_work(); }

  bool prepare(int target, const StopCheck& should_stop) override {
    if (!merging_) merge(0);
    while (target < listed_for_) {
      std::optional<std::vector<Family>> more;
      const FamilyRange range{target, listed_for_ - 1, coarseness_ < kCoarsest ? room_ : SIZE_MAX};
      tbb::parallel_invoke(
          [&] { more = list_families(job_, playable_, *merging_, range, should_stop); },
          [&] { take_words(target); });
      if (is_due(should_stop)) return false;
      more ? add(*more, target) : merge(coarseness_ + 1);
    }
    return true;
  }

  int ceiling() const override { return families_.empty() ? listed_for_ - 1 : families_[0].bound; }

  Effort search(std::size_t number, const GridSink& sink, const StopCheck& should_stop) override {
    return solvers_.local().solve(families_[number], *words_, sink, should_stop);
  }

  /// Those that differ in one tile.
  std::vector<std::size_t> neighbours(std::size_t number) override {
    while (numbers_.size() < families_.size()) {
      numbers_.emplace(families_[numbers_.size()].selection, numbers_.size());
    }
    std::vector<std::size_t> found;
    const Roll& selection = families_[number].selection;
    for (const Letter tile : std::set(selection.begin(), selection.end())) {
      for (int face = 0; face <= job_.game.alphabet.size(); ++face) {
        Roll other = selection;
        other.remove(tile);
        other.add(face);
        if (const auto at = numbers_.find(other); at != numbers_.end()) found.push_back(at->second);
      }
    }
    absl::c_sort(found);
    return found;
  }

  std::vector<std::vector<Letter>> merged_letters() const override { return merging_->groups(); }

 private:
  /// By then only vowels and consonants are left.
  static constexpr int kCoarsest = 16;

  /// Starts again. Families that are too many to hold give way to fewer and larger ones.
  void merge(int coarseness) {
    coarseness_ = coarseness;
    merging_ = job_.switches.off(Bound::kFamilies) && coarseness == 0
                   ? Merging()
                   : Merging::for_families(job_.trie, job_.game, coarseness);
    listed_for_ = words_for_ = kNoGrid;
    families_.clear();
    numbers_.clear();
    cases.clear();
    solvers_.clear();
  }

  void add(const std::vector<Family>& more, int target) {
    families_.insert(families_.end(), more.begin(), more.end());
    for (const Family& family : more) cases.push_back({family.bound});
    listed_for_ = target;
  }

  /// Leaving words out saves only the work of merging them. So once most are needed, all are taken.
  void take_words(int target) {
    if (target >= words_for_) return;
    std::vector<Word> words = playable_.reaching(target);
    words_for_ = 2 * words.size() > playable_.size() ? -kNoGrid : target;
    if (words_for_ != target) words = playable_.words();
    words_.emplace(words, *merging_, job_.should_stop);
  }

  const Job& job_;
  const Playable& playable_;
  const std::size_t room_;
  int coarseness_ = 0;
  std::optional<Merging> merging_;
  int listed_for_ = kNoGrid;  ///< The families that could reach this score are listed.
  std::vector<Family> families_;
  absl::flat_hash_map<Roll, std::uint32_t> numbers_;  ///< Of the first ones; filled when needed.
  int words_for_ = kNoGrid;                           ///< The words that could are merged.
  std::optional<MergedWords> words_;
  Workers<FamilySolver> solvers_{[this] { return FamilySolver(job_, *words_); }};
};

}  // namespace

std::unique_ptr<Strategy> by_families(const Job& job, const Playable& playable, std::size_t room) {
  return std::make_unique<ByFamilies>(job, playable, room);
}

}  // namespace cubes
