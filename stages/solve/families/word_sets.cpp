#include "solve/families/word_sets.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "solve/families/completion.h"
#include "solve/families/word_plans.h"
#include "solve/search/hand_solver.h"

namespace cubes {
namespace {

class WordSetSearch {
 public:
  WordSetSearch(const Job& job, const GridSink& sink) : job_(job), sink_(sink) {}

  WordSetOutcome run(const std::function<void(int)>& report) {
    for (const WordPlan& plan : list_plans(job_.game, words_)) {
      if (plan.ceiling + leeway_ < wanted_) break;
      report(plan.ceiling);
      plan_ = &plan;
      choose_word({.bound = plan.ceiling + leeway_, .crossings = plan.crossings}, 0);
      if (stopped_) return {plan.ceiling, solver_.nodes()};
    }
    return {std::nullopt, solver_.nodes()};
  }

 private:
  struct SetTile {
    Letter letter;
    Letter face;
    std::uint16_t words;  ///< Those that it lies in, a bit each.
  };
  /// The words so far, and their tiles.
  struct Set {
    int bound;
    int crossings;  ///< Still to be made.
    int words = 0;
    int size = 0;
    std::array<SetTile, kMaxDice> tiles{};
    Matching dice{};
  };
  struct NewWord {
    std::span<const Letter> spelling;
    int least_crossed;
    std::size_t next_first;  ///< Words of one length are chosen in order.
  };

  /// Chooses the next word, from number `first` on.
  void choose_word(const Set& set, std::size_t first) {
    const int words = static_cast<int>(plan_->choices.size());
    if (set.words == words) return lay(set);
    const std::span<const WordChoice> choices = plan_->choices[set.words];
    const bool next_is_alike =
        set.words + 1 < words && plan_->choices[set.words + 1].data() == choices.data();
    int least_crossed = set.crossings;
    for (int later = set.words + 1; later < words; ++later)
      least_crossed -= later;  // each before it
    LetterSet singles = 0;
    for (const SetTile& tile : std::span(set.tiles.data(), set.size)) {
      if (std::has_single_bit(tile.words)) singles |= bit(tile.letter);
    }
    const int others = set.bound - choices.front().value;
    for (std::size_t i = first; i < choices.size() && !must_stop(); ++i) {
      if (others + choices[i].value < wanted_) return;
      if (least_crossed > 0 && (choices[i].letters & singles) == 0) continue;
      Set next = set;
      next.bound = others;
      for (const Letter letter : choices[i].spelling) next.bound += values_[letter];
      add_tiles(next, {choices[i].spelling, least_crossed, next_is_alike ? i : 0}, 0, 0);
    }
  }

  /// Each letter from `at` on is a single of a word that this one has not `crossed` yet, or a new
  /// tile: a real one or a blank.
  void add_tiles(const Set& set, const NewWord& word, std::size_t at, unsigned crossed) {
    if (set.bound < wanted_) return;
    if (at == word.spelling.size()) {
      Set next = set;
      ++next.words;
      if (count_bits(crossed) >= word.least_crossed) choose_word(next, word.next_first);
      return;
    }
    const Letter letter = word.spelling[at];
    const auto own = static_cast<std::uint16_t>(bit(set.words));
    for (int i = 0; i < set.size && set.crossings > 0; ++i) {
      const SetTile& tile = set.tiles[i];
      if (tile.letter != letter || !std::has_single_bit(tile.words) ||
          (tile.words & (crossed | own)) != 0)
        continue;
      Set next = set;
      next.tiles[i].words |= own;
      next.bound -= values_[letter] - values_[tile.face];
      --next.crossings;
      add_tiles(next, word, at + 1, crossed | tile.words);
    }
    for (const Letter face : {letter, kBlank}) {
      if (words_.dice_with(face) == 0) continue;
      Set next = set;
      if (!next.dice.add(words_.dice_with(face))) continue;
      next.tiles[next.size++] = {letter, face, own};
      next.bound -= values_[letter] - values_[face];
      add_tiles(next, word, at + 1, crossed);
    }
  }

  /// The ordinary search finds every grid of the set's tiles, of these words or of others.
  void lay(const Set& set) {
    Roll hand;
    for (const SetTile& tile : std::span(set.tiles.data(), set.size)) hand.add(tile.face);
    if (stopped_ || !laid_.insert(hand).second) return;
    const Roll roll = *complete_(hand);
    const int value = value_of(hand, values_);
    const int ceiling = 2 * value - (value_of(roll, values_) - value);
    const auto budget = [&] { return std::clamp(ceiling - wanted_, Task::kEnough, value); };
    const auto offer = [&](const Grid& grid, int loss) {
      sink_.offer(roll, grid, ceiling - loss);
      wanted_ = sink_.wanted();
      return budget();
    };
    solver_.load(hand);
    const Subrack all = solver_.rack().all();
    solver_.admit(solver_.longest_word(all, budget()));
    solver_.lay({.hand = all,
                 .budget = budget(),
                 .visit = offer,
                 .should_stop = job_.should_stop,
                 .once = sink_.once});
    stopped_ = is_due(job_.should_stop);
  }

  bool must_stop() {
    constexpr int kStepsPerCheck = 1024;
    if (++steps_ % kStepsPerCheck == 0) stopped_ = is_due(job_.should_stop);
    return stopped_;
  }

  const Job& job_;
  const GridSink& sink_;
  const Values& values_ = job_.game.values;
  const int leeway_ = job_.switches.leeway(Bound::kWordSets);
  const WordChoices words_{job_.game, job_.trie};
  const Completion complete_{job_.game};
  HandSolver solver_{job_.game, job_.trie, job_.switches};
  absl::flat_hash_set<Roll> laid_;  ///< The hands that are searched in full.
  const WordPlan* plan_ = nullptr;
  int wanted_ = sink_.wanted();
  std::uint64_t steps_ = 0;
  bool stopped_ = false;
};

}  // namespace

WordSetOutcome search_word_sets(const Job& job, const GridSink& sink,
                                const std::function<void(int unsearched)>& report) {
  return WordSetSearch(job, sink).run(report);
}

}  // namespace cubes
