#include "solve/search/roll_solver.h"

#include <algorithm>

#include "solve/core/best_grids.h"
#include "solve/search/hands.h"

namespace cubes {
namespace {

class RollSearch {
 public:
  RollSearch(HandSolver& solver, const Roll& roll, const Query& query)
      : game_(solver.game()),
        solver_(solver),
        query_(query),
        roll_(roll),
        value_(value_of(roll, game_.values)),
        best_(game_.alphabet, query.max_grids,
              std::max(query.at_least.value_or(-value_), game_.rules.use_all ? value_ : -value_)) {}

  Answer run() {
    solver_.load(roll_);
    const int counted = solver_.counted_loss(all());
    least_ = std::max(counted, 2 * value_ - query_.at_most.value_or(2 * value_));
    if (least_ == counted) glance_at_short_words();
    const int first = least_;
    while (!done() && !stopped()) {
      // Steps grow, so that large values take few rounds; a grid then lowers the allowance again.
      try_allowance(query_.at_least ? wanted() : std::min(least_ + (least_ - first) / 4, wanted()));
    }
    if (!done() && !best_.score()) glance_for_any_grid();
    return answer(query_.count && done() ? count_best_grids() : std::nullopt);
  }

 private:
  Subrack all() const { return solver_.rack().all(); }
  /// The greatest loss that is still of interest.
  int wanted() const { return 2 * value_ - best_.wanted(); }
  bool done() const { return least_ > wanted(); }

  bool stopped() {
    if (query_.report) query_.report({solver_.nodes() - first_node_, {}, best_.score(), bound()});
    return is_due(query_.should_stop);
  }
  /// No grid of interest scores more.
  int bound() const { return std::max(2 * value_ - least_, best_.score().value_or(-value_)); }

  /// Offers every grid of interest that loses at most this much.
  void try_allowance(int allowance) {
    // Where this round may well be the last, words that only a later one could lay are not listed.
    // The bounds then say nothing about later rounds.
    const bool last = allowance == 0 || allowance == wanted();
    solver_.admit(solver_.longest_word(all(), last ? allowance : kNoGrid));
    std::optional<Barred> barred;
    Task task{.should_stop = [&] { return stopped(); }};
    if (query_.known != nullptr) {
      task.barred = &barred.emplace(*query_.known, game_, allowance, solver_.switches());
    }
    const int next = Hands::visit(solver_, allowance, [&](Subrack hand, int penalty) {
      if (barred && leaves_out(hand, barred->unused)) return true;
      if (penalty + solver_.least_loss(hand) > allowance) return true;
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
      best_.offer(roll_, grid, 2 * value_ - penalty - loss);
      return budget();
    };
    solver_.lay(task);
  }

  /// Most rolls have a grid of short words that loses no more than the counting bound says. Where
  /// the words are many, as with blanks, a brief look for one costs less than listing the longer.
  void glance_at_short_words() {
    constexpr std::size_t kManyWords = 600;
    const int longest = solver_.longest_word(all(), least_);
    for (int length = game_.rules.min_word; length < longest && !done() && !stopped(); ++length) {
      const std::size_t words = solver_.admit(length);
      if (words < kManyWords) continue;
      try_hand({.hand = all(),
                .should_stop = query_.should_stop,
                .max_steps = 3 * words,
                .max_singles = game_.rules.min_word == 2 ? 0 : kMaxDice},
               0, least_);
    }
  }

  /// The rounds find no grid before the best, so a search that is stopped has none to show yet.
  /// This takes a fixed, small amount of work: one word alone, and then a look at all the tiles.
  void glance_for_any_grid() {
    const int length = game_.rules.min_word + 1;
    solver_.admit(length);
    const auto penalty = [&](Subrack hand) {
      return kUnusedFactor * value_of(solver_.rack().faces(all() - hand), game_.values);
    };
    Subrack word = 0;
    Subrack usable = 0;
    for (const Anagrams& some : solver_.anagrams()) {
      if (word == 0 || penalty(some.subrack) < penalty(word)) word = some.subrack;
    }
    for (const Rack::Kind& tile : solver_.rack().kinds()) {
      if (solver_.can_use(tile)) usable += tile.count * tile.one;
    }
    for (const Subrack hand : {word, usable}) {
      if (hand == 0 || (game_.rules.use_all && hand != all())) continue;
      const int longest = hand == word ? kMaxDice : length;
      try_hand({.hand = hand, .max_steps = 50'000, .max_length = longest}, penalty(hand), wanted());
    }
  }

  /// One more round, at the best grids' loss. None if it is stopped.
  std::optional<std::uint64_t> count_best_grids() {
    std::uint64_t count = 0;
    if (!best_.score()) return count;
    const int allowance = 2 * value_ - *best_.score();
    solver_.admit(solver_.longest_word(all(), allowance));
    Hands::visit(solver_, allowance, [&](Subrack hand, int penalty) {
      const auto tally = [&](const Grid& /*grid*/, int /*loss*/) {
        ++count;
        return allowance - penalty;
      };
      solver_.lay({.hand = hand,
                   .budget = allowance - penalty,
                   .visit = tally,
                   .should_stop = [&] { return stopped(); },
                   .once = true});
      return !stopped();
    });
    return stopped() ? std::nullopt : std::optional(count);
  }

  Answer answer(std::optional<std::uint64_t> count) {
    if (done() && !game_.rules.needs_grid()) best_.offer(roll_, Grid(), -value_);
    Answer answer;
    answer.score = best_.score();
    answer.stopped = !done() || (query_.count && !count);
    answer.proved = answer.score ? answer.score == bound() : done() && !query_.at_least;
    answer.upper_bound = answer.proved ? answer.score : bound();
    answer.all_grids_listed = answer.proved && done() && !best_.full();
    answer.count = count;
    answer.plays = std::move(best_).plays();
    answer.nodes = solver_.nodes() - first_node_;
    return answer;
  }

  const Game& game_;
  HandSolver& solver_;
  const Query& query_;
  const Roll& roll_;
  const int value_;
  const std::uint64_t first_node_ = solver_.nodes();
  BestGrids best_;
  int least_ = 0;  ///< Every grid of interest that loses less has been offered.
};

}  // namespace

RollSolver::RollSolver(const Game& game, const Trie& trie, const Switches& switches)
    : solver_(std::make_unique<HandSolver>(game, trie, switches)) {}
RollSolver::RollSolver(RollSolver&& other) noexcept = default;
RollSolver& RollSolver::operator=(RollSolver&& other) noexcept = default;
RollSolver::~RollSolver() = default;

Answer RollSolver::solve(const Roll& roll, const Query& query) {
  return RollSearch(*solver_, roll, query).run();
}

}  // namespace cubes
