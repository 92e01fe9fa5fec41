#include "solve/search/roll_solver.h"

#include <algorithm>
#include <utility>

#include "solve/search/familiar.h"
#include "solve/search/hands.h"
#include "solve/search/quick_look.h"

namespace cubes {

struct RollSolver::Solvers {
  Solvers(const Game& game, const Trie& trie, const Switches& switches)
      : trie(trie), for_rounds(game, trie, switches) {}

  std::uint64_t nodes() const { return for_rounds.nodes() + (for_looks ? for_looks->nodes() : 0); }

  Trie trie;
  HandSolver for_rounds;
  std::optional<HandSolver> for_looks;  ///< Made once a roll is slow.
};

class RollSolver::Search {
 public:
  Search(Solvers& solvers, const Roll& roll, const Query& query)
      : solvers_(solvers),
        query_(query),
        standing_{roll, value_of(roll, game_.values), no_grids(roll), query.avoided} {}

  /// Iterative deepening on the loss.
  Answer run() {
    solver_.load(standing_.roll, query_.keep);
    const int counted = solver_.counted_loss(all());
    const int first = std::max(counted, 2 * standing_.value - query_.at_most.value_or(kNoGrid));
    standing_.least = first;
    if (first == counted && query_.known == nullptr) look_first();
    while (!standing_.done() && !stopped()) {
      // Steps grow, so that large values take few rounds; a grid then lowers the allowance again.
      const int next = standing_.least + (standing_.least - first) / 4;
      search_round(query_.at_least ? standing_.wanted() : std::min(next, standing_.wanted()));
    }
    if (!standing_.done() && !standing_.best.score() && !query_.at_least) {
      QuickLook{solver_, standing_}.for_any_grid(kLastLookSteps);
    }
    if (query_.is_rare && standing_.best.score()) prefer_familiar_words();
    return answer(query_.count && standing_.done() ? count_best_grids() : 0);
  }

 private:
  static constexpr std::uint64_t kSlowRoll = 120'000;  // nodes
  static constexpr std::uint64_t kFirstLookSteps = 3000;
  static constexpr std::uint64_t kLastLookSteps = 30'000;

  BestGrids no_grids(const Roll& roll) const {
    const int lowest = value_of(roll, game_.values) * (game_.rules.use_all ? 1 : -1);
    return {game_.alphabet, query_.is_rare ? 1 : query_.max_grids,
            std::max(query_.at_least.value_or(lowest), lowest), query_.avoided};
  }
  Subrack all() const { return solver_.rack().all(); }
  std::uint64_t nodes() const { return solvers_.nodes() - first_node_; }

  bool stopped() const {
    if (query_.report) query_.report({nodes(), {}, standing_.best.score(), standing_.bound()});
    return is_due(query_.should_stop);
  }

  void look_first() {
    const QuickLook look{solver_, standing_, query_.should_stop};
    look.at_short_words();
    // Kept tiles may have no grid at all, which the rounds would show for each hand by itself.
    const bool many_hands = !game_.rules.use_all && !query_.at_least;
    if (!query_.keep.empty() && many_hands && !standing_.best.score()) {
      look.for_any_grid(kFirstLookSteps);
    }
  }

  /// Offers every grid of interest that loses at most this much.
  void search_round(int allowance) {
    // Where this round may well be the last, words that only a later one could lay are not listed.
    // The bounds then say nothing about later rounds.
    const bool last = allowance == 0 || allowance == standing_.wanted();
    solver_.admit(solver_.longest_word(all(), last ? allowance : kNoGrid));
    Task task{.should_stop = [&] {
      if (nodes() >= next_look_ && query_.known == nullptr) take_a_look(allowance);
      return standing_.done() || stopped();
    }};
    std::optional<RuledOutSwaps> swaps;
    if (query_.known != nullptr) {
      task.swaps = &swaps.emplace(*query_.known, game_, allowance, solver_.switches());
    }
    const int next = Hands::visit(solver_, allowance, [&](Subrack hand, int penalty) {
      if (swaps && leaves_out(hand, swaps->unused)) return true;
      if (penalty + solver_.least_loss(hand) > allowance) return true;
      task.hand = hand;
      standing_.lay(solver_, task, penalty, allowance);
      return !task.should_stop();
    });
    if (standing_.done() || stopped()) return;
    standing_.least = last ? allowance + 1 : std::min(next, kUnusedFactor * standing_.value + 1);
  }

  bool leaves_out(Subrack hand, LetterSet faces) const {
    const Roll unused = solver_.rack().faces(all() - hand);
    return std::any_of(unused.begin(), unused.end(), [&](Letter face) { return has(faces, face); });
  }

  /// A round can stay long below a bad word while grids abound elsewhere. So each time that a slow
  /// roll's work has doubled, a small part of that goes to a quick look.
  void take_a_look(int allowance) {
    if (!solvers_.for_looks) solvers_.for_looks.emplace(game_, solvers_.trie, solver_.switches());
    if (looks_ == 0) solvers_.for_looks->load(standing_.roll, query_.keep);
    const QuickLook look{*solvers_.for_looks, standing_, query_.should_stop};
    look.within(allowance, game_.rules.min_word + 2 - looks_++ % 2, next_look_ / 3);
    if (!standing_.best.score() && !query_.at_least) look.for_any_grid(next_look_ / 8);
    next_look_ *= 2;
  }

  /// Puts a grid with the fewest rare words in the best grid's place.
  void prefer_familiar_words() {
    if (!standing_.done()) return;
    const int score = *standing_.best.score();
    const std::vector<Play> plays = standing_.best.plays();
    const auto polite = std::find_if(plays.begin(), plays.end(), [&](const Play& play) {
      return query_.avoided != nullptr && !query_.avoided->has_a_word_of(play.grid);
    });
    const bool found = polite != plays.end();
    const Grid grid =
        most_familiar(solver_, (found ? *polite : plays.front()).grid, 2 * standing_.value - score,
                      query_.is_rare, found ? query_.avoided : nullptr, [&] { return stopped(); });
    standing_.best = BestGrids(game_.alphabet, 1, score);
    standing_.best.offer(standing_.roll, grid, score);
  }

  /// One more round, at the best grids' loss. If it is stopped, those counted so far.
  std::uint64_t count_best_grids() {
    std::uint64_t count = 0;
    if (!standing_.best.score()) return count;
    const int allowance = 2 * standing_.value - *standing_.best.score();
    solver_.admit(solver_.longest_word(all(), allowance));
    Hands::visit(solver_, allowance, [&](Subrack hand, int penalty) {
      const auto tally = [&](const Grid& /*grid*/, int /*loss*/) {
        return ++count % 1024 == 0 && stopped() ? Task::kEnough : allowance - penalty;
      };
      solver_.lay({.hand = hand,
                   .budget = allowance - penalty,
                   .visit = tally,
                   .should_stop = [&] { return stopped(); },
                   .once = true});
      return !stopped();
    });
    return count;
  }

  Answer answer(std::uint64_t count) {
    const bool done = standing_.done();
    BestGrids& best = standing_.best;
    if (done && !game_.rules.needs_grid() && query_.keep.empty())
      best.offer(standing_.roll, Grid(), -standing_.value);
    Answer answer;
    answer.score = best.score();
    answer.stopped = !done || ((query_.count || query_.is_rare) && answer.score && stopped());
    answer.proved = answer.score ? answer.score == standing_.bound() : done && !query_.at_least;
    answer.upper_bound = answer.proved ? answer.score : standing_.bound();
    answer.all_grids_listed = answer.proved && done && !best.full();
    if (query_.count && !answer.stopped) answer.count = count;
    if (answer.stopped) answer.counted_so_far = count;
    answer.plays = std::move(best).plays();
    answer.nodes = nodes();
    answer.check();
    return answer;
  }

  Solvers& solvers_;
  HandSolver& solver_ = solvers_.for_rounds;
  const Game& game_ = solver_.game();
  const Query& query_;
  const std::uint64_t first_node_ = solvers_.nodes();
  RollStanding standing_;
  std::uint64_t next_look_ = kSlowRoll;
  int looks_ = 0;
};

RollSolver::RollSolver(const Game& game, const Trie& trie, const Switches& switches)
    : solvers_(std::make_unique<Solvers>(game, trie, switches)) {}
RollSolver::RollSolver(RollSolver&& other) noexcept = default;
RollSolver& RollSolver::operator=(RollSolver&& other) noexcept = default;
RollSolver::~RollSolver() = default;

Answer RollSolver::solve(const Roll& roll, const Query& query) {
  return Search(*solvers_, roll, query).run();
}

}  // namespace cubes
