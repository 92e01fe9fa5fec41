// Each cell in turn gets each letter that its words allow and that a tile is left for.
//
// The crossings are filled first, and they settle the loss: it is the value of all the other tiles.
// At best the crossings that are still empty get the most valuable tiles that are left, and only a
// letter that exceeds the budget even then is skipped. A letter takes a real tile while it has one,
// which is the placing of the blanks that loses least; the others are listed for finished grids.
// Every tile must be laid, so filling also ends where no word can still take one that is left.

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "solve/roll/trail.h"

namespace cubes {
namespace {

class PatternFiller {
 public:
  PatternFiller(SolverState& state, const Task& task) : state_(state), task_(task) {
    const Rack& rack = state.rack;
    std::vector<const Rack::Kind*> tiles;
    for (const int tile : Members(rack.bits(task.selection))) tiles.push_back(&rack.kind_at(tile));
    absl::c_stable_sort(tiles, [](const auto* a, const auto* b) { return a->value > b->value; });
    for (int i = 0; i < std::ssize(tiles); ++i) {
      values_[i] = tiles[i]->value;
      if (tiles[i]->face == kBlank) {
        blanks_ |= bit(i);
      } else {
        tiles_of_[rack.symbol(tiles[i]->face)] |= bit(i);
        real_letters_ |= bit(rack.symbol(tiles[i]->face));
      }
    }
  }

  int budget() const { return budget_; }

  void fill(const Pattern& pattern) {
    pattern_ = &pattern;
    for (std::size_t i = 0; i < pattern.orders.size(); ++i) {
      nodes_[i] = root_for(pattern.orders[i]);
    }
    const int size = static_cast<int>(pattern.squares.size());
    int loss = -state_.switches.leeway(Bound::kPatterns);
    for (int i = pattern.crossings; i < size; ++i) loss += values_[i];
    fill_crossing(0, {static_cast<TilesByValue>(bit(size) - 1), real_letters_},
                  bit(pattern.crossings) - 1, loss);
  }

 private:
  static constexpr int kBranchAt = 2;  // squares; see Task::take_branch

  /// Some of the selection's tiles, a bit each, the most valuable lowest. The rack's own bits are
  /// in the trie's order, in which the best tiles that are left would have to be sought.
  using TilesByValue = std::uint32_t;
  struct Left {
    TilesByValue tiles;
    std::uint64_t letters;  ///< Those of its real tiles.
  };

  std::uint32_t root_for(const Word& order) {
    if (const auto known = words_.roots.find(order); known != words_.roots.end())
      return known->second;
    std::vector<RackWord>& words = words_.by_length[order.size()];
    const bool is_listed = !words.empty();
    for (const Anagrams& some : state_.vocabulary.anagrams()) {
      if (!is_listed && some.length == order.size()) state_.vocabulary.spell(some, words);
    }
    std::vector<Word> in_order(words.size());
    for (std::size_t i = 0; i < words.size(); ++i) {
      for (const int at : order) in_order[i].push_back(words[i].symbols[at]);
    }
    return words_.roots[order] = words_.tries.add(in_order);
  }

  std::uint64_t playable(const Left& left) const {
    return left.letters | ((left.tiles & blanks_) != 0 ? on_blanks_ : 0);
  }

  /// Takes a tile for the letter in square `i`, and returns its number.
  int take(Left& left, int i, int letter) {
    const TilesByValue real = left.tiles & tiles_of_[letter];
    const int tile = std::countr_zero(real != 0 ? real : left.tiles & blanks_);
    left.tiles ^= bit(tile);
    if ((real & (real - 1)) == 0) left.letters &= ~bit(letter);
    on_blank_[i] = real == 0;
    return tile;
  }

  /// `best` are the most valuable tiles that are left, one for each empty crossing. If they get
  /// those, the grid loses `loss`.
  void fill_crossing(int i, const Left& left, TilesByValue best, int loss) {
    if (best == 0) return fill_single(i, left, loss);
    count_work();
    if (!has_places(left)) return;
    const auto [across, down] = pattern_->squares[i].words;
    const std::array before{nodes_[across], nodes_[down]};
    const LetterTries::Node& across_node = words_.tries[before[0]];
    const LetterTries::Node& down_node = words_.tries[before[1]];
    const int cheapest = std::bit_width(best) - 1;
    for (const int letter : Members(across_node.next & down_node.next & playable(left))) {
      Left next = left;
      const int tile = take(next, i, letter);
      const int replaced = std::min(tile, cheapest);
      const int next_loss = loss + values_[replaced] - values_[tile];
      if (next_loss > budget_) continue;
      nodes_[across] = across_node.child(letter);
      nodes_[down] = down_node.child(letter);
      const TilesByValue rest = best ^ bit(replaced);
      i + 1 == kBranchAt&& task_.take_branch ? fill_branch(next, rest, next_loss)
                                             : fill_crossing(i + 1, next, rest, next_loss);
    }
    nodes_[across] = before[0];
    nodes_[down] = before[1];
  }

  void fill_single(int i, const Left& left, int loss) {
    if (left.tiles == 0) return finish();
    count_work();
    if (!has_places(left)) return;
    const int word = pattern_->squares[i].words[0];
    const std::uint32_t before = nodes_[word];
    const LetterTries::Node& node = words_.tries[before];
    for (const int letter : Members(node.next & playable(left))) {
      if (loss > budget_) break;
      Left next = left;
      take(next, i, letter);
      nodes_[word] = node.child(letter);
      fill_single(i + 1, next, loss);
    }
    nodes_[word] = before;
  }

  /// Whether each real tile that is left could still come in some word.
  bool has_places(const Left& left) const {
    std::uint64_t homeless = left.letters;
    for (std::size_t i = 0; i < pattern_->orders.size(); ++i)
      homeless &= ~words_.tries[nodes_[i]].later;
    return homeless == 0;
  }

  /// Until a branch, the task's first budget holds, since the order of the search depends on it.
  void fill_branch(const Left& left, TilesByValue best, int loss) {
    task_.take_branch([&](int budget, int /*slack*/) {
      budget_ = budget;
      fill_crossing(kBranchAt, left, best, loss);
    });
    cells_ = 0;  // whether it was skipped or not
    if (budget_ >= 0) budget_ = task_.budget;
  }

  /// A cell costs so little that many count as one node, and as one step.
  void count_work() {
    constexpr int kCellsPerNode = 16;
    if (++cells_ % kCellsPerNode != 0) return;
    ++state_.nodes;
    if (!steps_.take_step() || !steps_.has_steps()) budget_ = Task::kEnough;
  }

  const RackWord& word(int number) const {
    return words_.by_length[pattern_->orders[number].size()][words_.tries[nodes_[number]].word];
  }

  bool words_are_allowed() const {
    int rare = 0;
    for (int i = 0; i < std::ssize(pattern_->orders); ++i) {
      if (task_.is_rare != nullptr) rare += static_cast<int>((*task_.is_rare)(word(i).letters()));
      for (int j = 0; j < i && state_.game.rules.no_repeats; ++j) {
        if (&word(i) == &word(j)) return false;
      }
    }
    return rare <= task_.most_rare;
  }

  void finish() {
    if (!words_are_allowed()) return;
    std::vector<Tile> tiles;
    std::array<int, kMaxDice> filled{};  // by word
    for (const auto& [cell, words] : pattern_->squares) {
      const int at = pattern_->orders[words[0]][filled[words[0]]++];
      filled[words[1]] += static_cast<int>(words[1] != words[0]);
      tiles.push_back({cell.row, cell.column, word(words[0]).word[at], on_blank_[tiles.size()]});
    }
    const auto visit = [&](const std::vector<Tile>& placed, int loss) {
      const Grid grid(placed);
      const bool seen = task_.once && pattern_->is_its_transpose && grid.transposed() < grid;
      if (!seen) budget_ = task_.visit(grid, loss);
      return budget_;
    };
    BlankPlacings(std::move(tiles), bit(pattern_->crossings) - 1, state_.game.values)
        .visit(budget_, visit);
  }

  SolverState& state_;
  const Task& task_;
  PatternWords& words_ = state_.pattern_words;
  int budget_ = task_.budget;
  StepLimit steps_{task_};
  unsigned cells_ = 0;

  std::array<int, kMaxDice> values_{};                 ///< By tile.
  std::array<TilesByValue, kMaxAlphabet> tiles_of_{};  ///< The real ones, by symbol.
  TilesByValue blanks_ = 0;
  std::uint64_t on_blanks_ = state_.rack.on_blanks();
  std::uint64_t real_letters_ = 0;

  const Pattern* pattern_ = nullptr;
  std::array<std::uint32_t, kMaxDice> nodes_{};  ///< For each word, after its letters so far.
  std::array<bool, kMaxDice> on_blank_{};        ///< By square.
};

}  // namespace

int fill_patterns(SolverState& state, const Task& task, std::span<const Pattern> patterns) {
  PatternFiller filler(state, task);
  for (const Pattern& pattern : patterns) filler.fill(pattern);
  return filler.budget();
}

}  // namespace cubes
