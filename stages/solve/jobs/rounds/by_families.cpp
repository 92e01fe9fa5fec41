#include <absl/container/flat_hash_map.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>

#include "solve/families/family_solver.h"
#include "solve/jobs/in_order.h"
#include "solve/jobs/rounds/strategy.h"

namespace cubes {
namespace {

class ByFamilies final : public Strategy {
 public:
  ByFamilies(const Job& job, const Playable& playable, std::size_t room)
      : job_(job), playable_(playable), room_(room) {}

  std::string_view name() const override { return "families"; }
  Work set_up_work() const override { return 1 + static_cast<Work>(playable_.size()) / 100; }
  Work likely_work() const override { return set_up_work(); }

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
    FamilySolver& solver = solvers_.local();
    solver.use_words(*words_);
    return solver.solve(families_[number], sink, should_stop);
  }

  /// Those that differ in one tile.
  std::vector<std::size_t> neighbours(std::size_t number) override {
    while (numbers_.size() < families_.size()) {
      numbers_.emplace(families_[numbers_.size()].hand, numbers_.size());
    }
    std::vector<std::size_t> found;
    const Roll& hand = families_[number].hand;
    for (const Letter tile : std::set(hand.begin(), hand.end())) {
      for (int face = 0; face <= job_.game.alphabet.size(); ++face) {
        Roll other = hand;
        other.remove(tile);
        other.add(face);
        if (const auto at = numbers_.find(other); at != numbers_.end()) found.push_back(at->second);
      }
    }
    std::sort(found.begin(), found.end());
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
