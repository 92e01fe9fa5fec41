#include "solve/search/roll_solver.h"

#include <algorithm>

#include "solve/core/best_grids.h"
#include "solve/search/hands.h"

namespace cubes {
namespace {

class RollSearch {
 public:
  RollSearch(const Game& game, HandSolver& solver, const Roll& roll, const Query& query)
      : game_(game),
        solver_(solver),
        query_(query),
        roll_(roll),
        value_(value_of(roll, game.values)),
        best_grids_(
            game.alphabet, query.max_grids,
            std::max(query.at_least.value_or(-value_), game.rules.use_all ? value_ : -value_)),
        least_(std::max(0, 2 * value_ - query.at_most.value_or(2 * value_))) {}

  Answer run() {
    solver_.load(roll_);
    if (least_ == 0) glance_at_short_words();
    const int first = least_;
    while (!done() && !stopped()) {
      // Steps grow, so that large values take few rounds; a grid then lowers the allowance again.
      try_allowance(query_.at_least ? wanted() : std::min(least_ + (least_ - first) / 4, wanted()));
    }
    if (!done() && !best_grids_.score()) glance_for_any_grid();
    return answer();
  }

 private:
  Subrack all() const { return solver_.rack().all(); }
  /// The greatest loss that is still of interest.
  int wanted() const { return 2 * value_ - best_grids_.wanted(); }
  bool done() const { return least_ > wanted(); }
  bool stopped() const { return is_due(query_.should_stop); }

  /// Offers every grid of interest that loses at most this much.
  void try_allowance(int allowance) {
    // Where this round may well be the last, words that only a later one could lay are not listed.
    // The bounds then say nothing about later rounds.
    const bool last = allowance == 0 || allowance == wanted();
    solver_.admit(last ? solver_.longest_word(all(), allowance) : roll_.size());
    std::optional<Barred> barred;
    Task task{.should_stop = query_.should_stop};
    if (query_.known != nullptr) {
      task.notes = query_.known->stand_ins;
      task.barred = &barred.emplace(*query_.known, game_, allowance, solver_.switches());
    }
    const int next = Hands::visit(solver_, allowance, [&](Subrack hand, int penalty) {
      if (barred && leaves_out(hand, barred->unused)) return true;
      task.hand = hand;
      try_hand(task, penalty, allowance);
      return !done() && !stopped();
    });
    if (!stopped()) least_ = last ? allowance + 1 : std::min(next, kUnusedFactor * value_ + 1);
  }

  bool leaves_out(Subrack hand, LetterSet faces) const {
    const Roll unused = solver_.rack().faces(all() - hand);
    return std::any_of(unused.begin(), unused.end(), [&](Letter face) { return has(faces, face); });
  }

  void try_hand(Task task, int penalty, int allowance) {
    const auto budget = [&] {
      return done() ? Task::kEnough : std::min(allowance, wanted()) - penalty;
    };
    task.budget = budget();
    task.visit = [&](const Grid& grid, int loss) {
      best_grids_.offer(roll_, grid, 2 * value_ - penalty - loss);
      return budget();
    };
    solver_.lay(task);
  }

  /// Most rolls have a grid of short words with no single. Where the words are many, as with
  /// blanks, a brief look for one costs less than listing the longer words.
  void glance_at_short_words() {
    constexpr std::size_t kManyWords = 600;
    const int longest = solver_.longest_word(all(), 0);
    for (int length = game_.rules.min_word; length < longest && !done() && !stopped(); ++length) {
      const std::size_t words = solver_.admit(length);
      if (words < kManyWords) continue;
      try_hand({.hand = all(), .max_nodes = words, .max_singles = 0}, 0, 0);
    }
  }

  /// The rounds find no grid before the best, so a search that is stopped has none to show yet.
  void glance_for_any_grid() {
    Subrack hand = all();
    int penalty = 0;
    solver_.admit(game_.rules.min_word + 1);
    for (const Rack::Kind& tile : solver_.rack().kinds()) {
      if (solver_.can_use(tile) || game_.rules.use_all) continue;
      hand -= tile.count * tile.one;
      penalty += kUnusedFactor * tile.count * tile.value;
    }
    if (hand != 0) try_hand({.hand = hand, .max_nodes = 20'000}, penalty, wanted());
  }

  Answer answer() {
    Answer answer;
    answer.stopped = !done();
    if (done() && !game_.rules.use_all) best_grids_.offer(roll_, Grid(), -value_);
    answer.score = best_grids_.score();
    answer.proved = done() && (answer.score || !query_.at_least);
    answer.upper_bound = answer.proved
                             ? answer.score
                             : std::max(2 * value_ - least_, answer.score.value_or(-value_));
    answer.all_grids_listed = answer.proved && !best_grids_.full();
    answer.plays = best_grids_.plays();
    return answer;
  }

  const Game& game_;
  HandSolver& solver_;
  const Query& query_;
  const Roll& roll_;
  const int value_;
  BestGrids best_grids_;
  int least_;  ///< Every grid of interest that loses less has been offered.
};

}  // namespace

RollSolver::RollSolver(const Game& game, const Trie& trie, const Switches& switches)
    : solver_(std::make_unique<HandSolver>(game, trie, switches)) {}
RollSolver::RollSolver(RollSolver&& other) noexcept = default;
RollSolver& RollSolver::operator=(RollSolver&& other) noexcept = default;
RollSolver::~RollSolver() = default;

Answer RollSolver::solve(const Roll& roll, const Query& query) {
  const std::uint64_t nodes = solver_->nodes();
  Answer answer = RollSearch(solver_->game(), *solver_, roll, query).run();
  answer.nodes = solver_->nodes() - nodes;
  return answer;
}

}  // namespace cubes
