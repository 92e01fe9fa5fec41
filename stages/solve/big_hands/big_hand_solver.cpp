#include "solve/big_hands/big_hand_solver.h"

#include <algorithm>
#include <optional>

#include "solve/big_hands/bounds.h"
#include "solve/big_hands/join.h"
#include "solve/big_hands/mend.h"
#include "solve/big_hands/peel.h"
#include "solve/big_hands/ruin.h"
#include "solve/big_hands/tune.h"
#include "solve/big_hands/word_layer.h"

namespace cubes {

using namespace big;  // NOLINT

struct BigHandSolver::Tools {
  /// A group may leave tiles unused, so that a bad deal can be told from a worse one.
  RollSolver& group_solver() {
    if (!for_groups) {
      Game game = bench.game;
      game.rules.use_all = false;
      for_groups.emplace(game, bench.words.trie(), bench.switches);
    }
    return *for_groups;
  }

  Tools(const Game& game, const Dictionary& dictionary, const Switches& switches)
      : bench(game, dictionary, switches) {}

  Workbench bench;
  std::optional<RollSolver> for_groups;
};

class BigHandSolver::Search {
 public:
  Search(Tools& tools, const Hand& hand, const BigHandQuery& query)
      : tools_(tools), hand_(hand), query_(query) {
    bench_.work = Work(UINT64_MAX, [this] { return should_stop(); });
    bench_.random = {};
    bench_.familiar = query.familiar;
    table_.load(hand);
  }

  Answer run() {
    if (!holds_kept_tiles()) {
      Answer none;
      none.proved = none.all_grids_listed = true;
      return none;
    }
    work_.share(query_.steps / 8, [&] { bounds_.emplace(bench_, hand_).raise(standing_.least); });
    if (query_.keep.empty()) standing_.offer();
    if (!query_.keep.empty() && hand_.size() - std::ssize(query_.keep.tiles()) <= 3) {
      search_exactly(2 * query_.steps);
    } else {
      work_.share(query_.until_stopped ? UINT64_MAX / 2 : query_.steps, [&] { take_turns(); });
      if (standing_.settled() && !ruled_out()) work_.share(polishing_steps(), [&] { polish(); });
    }
    return answer();
  }

 private:
  bool should_stop() const {
    if (query_.report) query_.report({work_.done(), {}, score(), upper_bound()});
    return is_due(query_.should_stop);
  }

  bool holds_kept_tiles() const {
    Hand rest = hand_;
    const Grid& keep = query_.keep;
    return keep.rows() + keep.columns() <= hand_.size() + 1 &&
           std::all_of(keep.tiles().begin(), keep.tiles().end(),
                       [&](const Tile& tile) { return rest.remove(tile.face()); });
  }

  bool ruled_out() const { return standing_.least.left_over > (rules_.use_all ? 0 : hand_.size()); }
  bool done() const { return standing_.settled() || (ruled_out() && !query_.offer_alternatives); }

  void take_turns() {
    const std::uint64_t first = TUNE(first, 4000) * hand_.size();
    for (std::uint64_t steps = first; !done() && !work_.over(); steps += steps / 2) {
      if (bench_.game.scored() && !ruled_out()) {
        work_.share(TUNE(dealw, 4) * steps, [&] { lay_groups(&Standing::settled); });
      }
      if (!done()) work_.share(steps, [&] { lay_words(&Standing::settled); });
      if (!done() && steps == first) {
        if (!query_.keep.empty()) search_exactly(query_.steps / 4);
        if (done()) break;
        work_.share(query_.steps / 4, [&] { bounds_->raise_by_prices(standing_.least); });
      }
    }
  }

  std::uint64_t polishing_steps() const {
    if (query_.familiar != nullptr) return query_.steps / 4;
    return (bench_.game.scored() ? TUNE(pol, 50000) : TUNE(pol2, 500)) * hand_.size();
  }

  void polish() {
    const std::uint64_t steps = polishing_steps();
    if (bench_.game.scored() && !standing_.perfect()) {
      if (query_.familiar != nullptr && deal_) deal_->mind_rare_words();
      work_.share(steps * 3 / 4, [&] { lay_groups(&Standing::perfect); });
    }
    if (standing_.perfect()) return;
    table_.reset(standing_.best_tiles());
    layer_.improve(&Standing::perfect);
  }

  /// Lays out the kept tiles, and makes a legal grid of them.
  bool start_afresh() {
    table_.reset(query_.keep.tiles());
    return query_.keep.empty() || mend_somehow(bench_);
  }

  void lay_words(bool (Standing::*done)() const) {
    if (standing_.best() && turns_++ % TUNE(fresh, 2) == 0) {
      table_.reset(standing_.best_tiles());
    } else if (!start_afresh()) {
      return;
    }
    layer_.improve(done);
  }

  void lay_groups(bool (Standing::*done)() const) {
    if (!deal_) {
      if (!start_afresh()) return;
      base_ = table_.tiles();
      deal_.emplace(bench_, tools_.group_solver()).start(bounds_->usable(table_.pile()));
      table_.reset(base_);
      Pile usable = bounds_->usable(table_.pile());
      base_loss_ = table_.loss();
      for (const int face : usable.faces()) {
        base_loss_ -= kUnusedFactor * usable.count(face) * bench_.game.values[face];
      }
    }
    int least = INT_MAX;
    for (int stale = 0, changed = 1; !(standing_.*done)() && !work_.over(); ++stale) {
      const int loss = base_loss_ + deal_->loss();
      if (loss < least) stale = 0;
      least = std::min(least, loss);
      const bool ripe = loss <= standing_.least.loss || stale >= TUNE(stale, 2) * hand_.size();
      const bool hopeful = !standing_.best() || loss <= standing_.best()->loss + TUNE(hope, 0);
      if (changed != 0 && ripe && hopeful) {
        table_.reset(base_);
        join(bench_, standing_, *deal_);
        layer_.fill();
        changed = 0;
        if (loss > standing_.least.loss) stale = TUNE(stale2, 1) * hand_.size();
      }
      changed |= static_cast<int>(deal_->change());
    }
  }

  void search_exactly(std::uint64_t steps) {
    table_.reset(query_.keep.tiles());
    bool complete = false;
    work_.share(query_.until_stopped && steps > query_.steps ? UINT64_MAX / 2 : steps,
                [&] { complete = peel(bench_, standing_); });
    if (!complete) return;
    const std::optional<Faults>& best = standing_.best();
    if (!best || rules_.use_all) standing_.least.left_over = best ? best->left_over : INT_MAX;
    if (best) standing_.least.loss = best->loss;
  }

  Grid rearranged() {
    Standing moving(bench_, hand_, {query_.keep, true, true});
    bounds_->raise(moving.least);
    if (moving.least.left_over > 0) return {};
    moving.least.moved = static_cast<int>(ruled_out());
    WordLayer layer(bench_, moving);
    work_.share(query_.steps / 4, [&] {
      for (std::uint64_t steps = 20'000; !moving.settled() && !work_.over(); steps += steps / 16) {
        table_.reset(query_.keep.tiles());
        ruin(bench_, moving, {}, kMaxTiles, table_.runs(2));
        work_.share(steps, [&] { layer.improve(&Standing::settled); });
      }
    });
    return moving.best() && moving.best()->left_over == 0 ? moving.best_grid() : Grid();
  }

  std::optional<int> score() const {
    const std::optional<Faults>& best = standing_.best();
    if (!best || (rules_.use_all && best->left_over > 0)) return std::nullopt;
    return ceiling_ - best->loss;
  }
  std::optional<int> upper_bound() const {
    return ruled_out() ? std::nullopt : std::optional(ceiling_ - standing_.least.loss);
  }

  Answer answer() {
    Answer answer;
    answer.score = score();
    answer.upper_bound = upper_bound();
    answer.proved = answer.score == answer.upper_bound;
    answer.all_grids_listed = ruled_out();
    answer.stopped = work_.stopped() && !answer.proved;
    Grid grid = standing_.best_grid();
    if (query_.keep.empty()) grid = grid.canonical(bench_.game.alphabet);
    if (answer.score) {
      answer.plays.push_back({hand_, std::move(grid)});
    } else if (query_.offer_alternatives) {
      answer.partial = std::move(grid);
      answer.partial_proved = standing_.settled();
      if (!query_.keep.empty()) answer.rearranged = rearranged();
    }
    answer.nodes = work_.done();
    return answer;
  }

  Tools& tools_;
  Workbench& bench_ = tools_.bench;
  Work& work_ = bench_.work;
  Tabletop& table_ = bench_.table;
  const Rules& rules_ = bench_.game.rules;
  const Hand& hand_;
  const BigHandQuery& query_;
  const int ceiling_ = 2 * value_of(hand_, bench_.game.values);
  Standing standing_{bench_, hand_, {query_.keep, rules_.use_all}};
  WordLayer layer_{bench_, standing_};
  std::optional<HandBounds> bounds_;
  std::optional<Deal> deal_;
  std::vector<Tile> base_;
  int base_loss_ = 0;
  int turns_ = 0;
};

BigHandSolver::BigHandSolver(const Game& game, const Dictionary& dictionary,
                             const Switches& switches)
    : tools_(std::make_unique<Tools>(game, dictionary, switches)) {}
BigHandSolver::BigHandSolver(BigHandSolver&& other) noexcept = default;
BigHandSolver& BigHandSolver::operator=(BigHandSolver&& other) noexcept = default;
BigHandSolver::~BigHandSolver() = default;

Answer BigHandSolver::solve(const Hand& hand, const BigHandQuery& query) {
  return Search(*tools_, hand, query).run();
}

}  // namespace cubes
