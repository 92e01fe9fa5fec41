#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "solve/bounds/counting.h"
#include "solve/core/parallel.h"
#include "solve/whole_game/forced_singles.h"
#include "solve/whole_game/openings/opening_solver.h"
#include "solve/whole_game/strategy.h"

namespace cubes {
namespace {

class ByOpenings final : public Strategy {
 public:
  ByOpenings(const Job& job, const Playable& playable) : job_(job), playable_(playable) {
    name = "openings";
    spent = 50 + static_cast<Cost>(playable.size) / 80;
    // The word-value bound is the looser, the more often the words of a grid can cross.
    const CrossingCounts crossings(job.game.rules.min_word, job.switches);
    const int most = playable.crossable == 0 ? 0 : crossings.most(most_tiles(job.game));
    left = spent * std::pow(most / 5.0, 4);
  }

  /// Each opening leaves fewer and poorer words to the next.
  double share_of_work(double of_cases) const override {
    return is_free() ? std::sqrt(of_cases) : of_cases;
  }

  bool prepare(int target, const StopCheck& should_stop) override {
    if (!words_) set_up();
    words_->admit(target);
    for (std::size_t i = cases.size(); is_free() && i < words_->admitted(); ++i) {
      cases.push_back({words_->entries()[i].ceiling});
    }
    return !is_due(should_stop);
  }

  Effort search(std::size_t number, const GridSink& sink, const StopCheck& should_stop) override {
    const auto i = static_cast<std::uint32_t>(number);
    const auto parts = static_cast<std::uint32_t>(cases.size());
    const Opening opening = is_free() ? Opening{i} : Opening{required_, i, parts};
    return search_opening(states_.local(), opening, sink, should_stop);
  }

 private:
  static constexpr std::size_t kWordsPerPart = 200;

  bool is_free() const { return job_.game.rules.required.empty(); }

  /// Each required word's ceiling holds for the game. The one with the lowest is the opening.
  void set_up() {
    words_.emplace(job_.game, playable_.words(), job_.switches);
    const std::vector<RankedWords::Entry>& entries = words_->entries();
    for (const Word& word : job_.game.rules.required) {
      const auto found =
          absl::c_find_if(entries, [&](const auto& entry) { return entry.word == word; });
      required_ = std::max<std::uint32_t>(required_, found - entries.begin());
    }
    if (required_ == entries.size()) return;  // the dice cannot show it, or any word
    ceiling = entries[required_].ceiling;
    if (!is_free()) cases.assign(std::bit_ceil(1 + entries.size() / kWordsPerPart), {ceiling});
  }

  const Job& job_;
  const Playable& playable_;
  std::optional<RankedWords> words_;
  std::uint32_t required_ = 0;
  Workers<OpeningState> states_{[this] { return OpeningState{job_, *words_}; }};
};

}  // namespace

std::unique_ptr<Strategy> by_openings(const Job& job, const Playable& playable) {
  return std::make_unique<ByOpenings>(job, playable);
}

}  // namespace cubes
