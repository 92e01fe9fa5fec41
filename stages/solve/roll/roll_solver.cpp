#include "solve/roll/roll_solver.h"

#include <atomic>

#include "solve/core/best_grids.h"
#include "solve/roll/selection_solver.h"

namespace cubes {

// Where the search of one roll stands: its best grids so far, and the losses that are ruled out.

struct RollBest {
  const Roll& roll;
  int value;
  BestGrids best;
  const WordSubset* avoided;  ///< As in Question.
  int least = 0;              ///< Every grid of interest that loses less has been offered.

  /// The greatest loss that is still of interest.
  int wanted() const { return 2 * value - best.wanted(); }
  bool done() const { return least > wanted(); }
  /// No grid of interest scores more.
  int bound() const { return std::max(2 * value - least, best.score().value_or(-value)); }

  /// Offers the task's grids that lose at most `allowance`, with `penalty` for the unused tiles.
  void lay(SelectionSolver& solver, Task task, int penalty, int allowance) {
    const auto budget = [&] {
      return done() ? Task::kEnough : std::min(allowance, wanted()) - penalty;
    };
    task.budget = budget();
    task.avoided = avoided;
    task.slack = static_cast<int>(wanted() > allowance);
    task.visit = [&](const Grid& grid, int loss) {
      if (task.threads != nullptr)
        task.should_stop();  // a look that is due comes first on any threads
      best.offer(roll, grid, 2 * value - penalty - loss);
      return budget();
    };
    solver.lay(task);
  }
};

// Looking for good grids with a fixed amount of work.
// What a look fails to find before its steps run out proves nothing.

/// The solver must have the roll loaded.
struct QuickLook {
  SelectionSolver& solver;
  RollBest& found;
  StopCheck should_stop{};

  /// For a grid of all the tiles, with words up to this length, that loses at most `allowance`.
  void within(int allowance, int length, std::uint64_t steps) const {
    solver.admit(length);
    const bool no_single = allowance == 0 && solver.game().rules.min_word == 2;  // not even a blank
    found.lay(solver,
              {.selection = solver.rack().all(),
               .should_stop = should_stop,
               .without_avoided = true,
               .max_steps = steps,
               .max_singles = no_single ? 0 : kMaxDice,
               .max_length = length},
              0, allowance);
  }

  /// Most rolls have a grid of short words that loses as little as the counting bound allows. A
  /// brief look for one costs less than listing the longer words.
  void at_short_words() const {
    constexpr int kShort = 4;
    constexpr std::size_t kManyWords = 1200;
    const int longest = solver.longest_word(solver.rack().all(), found.least);
    for (int length = solver.game().rules.min_word; length < longest; ++length) {
      if (found.done() || is_due(should_stop)) return;
      const std::size_t words = solver.admit(length);
      if (words >= kManyWords || (found.least == 0 && length == kShort)) {
        within(found.least, length, 2000 + 3 * words);
      }
    }
  }

  /// The rounds find no grid before the best, so a search that is stopped would have none to show.
  /// This tries the most valuable short word alone, and then all the tiles that some word holds.
  void for_any_grid(std::uint64_t steps) const {
    if (!solver.kept().empty() && !solver.game().rules.use_all) {
      return for_any_grid_round_kept_tiles(steps);
    }
    const Rack& rack = solver.rack();
    const Game& game = solver.game();
    int length = game.rules.min_word + 1;
    for (const Word& word : game.rules.required) length = std::max(length, word.size());
    solver.admit(length);
    const auto penalty = [&](Subrack selection) {
      return kUnusedFactor * value_of(rack.faces(rack.all() - selection), game.values);
    };
    Subrack word = 0;
    for (const Anagrams& some : solver.anagrams()) {
      if (some.length <= length && (word == 0 || penalty(some.subrack) < penalty(word)))
        word = some.subrack;
    }
    Subrack usable = 0;
    for (const Rack::Kind& tile : rack.kinds()) {
      if (solver.can_use(tile)) usable += tile.count * tile.one;
    }
    for (const Subrack selection : {word, usable}) {
      if (selection == 0 || (game.rules.use_all && selection != rack.all())) continue;
      found.lay(solver,
                {.selection = selection,
                 .should_stop = should_stop,
                 .max_steps = steps,
                 .max_length = length},
                penalty(selection), found.wanted());
    }
  }

  /// One search that may leave any tiles over, where the rounds would try each selection by itself.
  /// If it is complete and finds no grid, the search is done.
  void for_any_grid_round_kept_tiles(std::uint64_t steps) const {
    solver.admit(solver.longest_word(solver.rack().all(), kNoGrid));
    const auto offer = [&](const Grid& grid, int loss) {
      const int unused = found.value - value_of(grid.faces(), solver.game().values);
      found.best.offer(found.roll, grid, 2 * found.value - kUnusedFactor * unused - loss);
      return Task::kEnough;
    };
    const int budget = solver.lay({.selection = solver.rack().all(),
                                   .budget = 2 * found.value,
                                   .visit = offer,
                                   .should_stop = should_stop,
                                   .may_leave_tiles = true,
                                   .max_steps = steps});
    if (budget != Task::kEnough) found.least = kUnusedFactor * found.value + 1;
  }
};

class RollSolver::Search {
 public:
  Search(SelectionSolver& solver, const Roll& roll, const Question& question)
      : solver_(solver),
        question_(question),
        found_{roll, value_of(roll, game_.values), no_grids(roll), question.avoided} {}

  /// Iterative deepening on the loss.
  Answer run() {
    solver_.load(found_.roll, question_.keep);
    const int counted = solver_.counted_loss(all());
    const int first = std::max(counted, 2 * found_.value - question_.at_most.value_or(kNoGrid));
    found_.least = first;
    if (first == counted && question_.known == nullptr) look_first();
    while (!found_.done() && !stopped()) {
      // Steps grow, so that large values take few rounds; a grid then lowers the allowance again.
      const int next = found_.least + (found_.least - first) / 4;
      search_round(question_.at_least ? found_.wanted() : std::min(next, found_.wanted()));
    }
    if (!found_.done() && !found_.best.score() && !question_.at_least) {
      QuickLook{solver_, found_}.for_any_grid(kLastLookSteps);
    }
    if (question_.is_rare && found_.best.score()) prefer_familiar_words();
    return answer(question_.count && found_.done() ? count_best_grids() : 0);
  }

 private:
  static constexpr int kSlowRoll = 120'000;  // nodes
  static constexpr std::uint64_t kFirstLookSteps = 3000;
  static constexpr std::uint64_t kLastLookSteps = 30'000;

  BestGrids no_grids(const Roll& roll) const {
    const int lowest = value_of(roll, game_.values) * (game_.rules.use_all ? 1 : -1);
    return {game_.alphabet, question_.is_rare ? 1 : question_.max_grids,
            std::max(question_.at_least.value_or(lowest), lowest), question_.avoided};
  }
  Subrack all() const { return solver_.rack().all(); }

  bool stopped() {
    reported_ =
        std::max<std::uint64_t>(reported_, solver_.nodes());  // a branch may be searched again
    question_.report({reported_, {}, found_.best.score(), found_.bound()});
    return is_due(question_.should_stop);
  }

  void look_first() {
    const QuickLook look{solver_, found_, question_.should_stop};
    look.at_short_words();
    // Kept tiles may have no grid at all, which the rounds would show for each selection by itself.
    const bool many_selections = !game_.rules.use_all && !question_.at_least;
    if (!question_.keep.empty() && many_selections && !found_.best.score()) {
      look.for_any_grid(kFirstLookSteps);
    }
  }

  /// Offers every grid of interest that loses at most this much.
  void search_round(int allowance) {
    // Where this round may well be the last, words that only a later one could lay are not listed.
    // The bounds then say nothing about later rounds.
    const bool last = allowance == 0 || allowance == found_.wanted();
    solver_.admit(solver_.longest_word(all(), last ? allowance : kNoGrid));
    Task task{
        .should_stop =
            [&] {
              while (solver_.nodes() >= next_look_ && question_.known == nullptr && !found_.done())
                take_a_look(allowance);
              return found_.done() || stopped();
            },
        .threads = &question_.threads};
    std::optional<RuledOutSwaps> swaps;
    if (question_.known != nullptr) {
      task.swaps = &swaps.emplace(*question_.known, game_, allowance, solver_.switches());
    }
    const int next = Selections::visit(solver_, allowance, [&](Subrack selection, int penalty) {
      if (swaps && leaves_out(selection, swaps->unused)) return true;
      if (penalty + solver_.least_loss(selection) > allowance) return true;
      task.selection = selection;
      found_.lay(solver_, task, penalty, allowance);
      return !task.should_stop();
    });
    if (found_.done() || stopped()) return;
    found_.least = last ? allowance + 1 : std::min(next, kUnusedFactor * found_.value + 1);
  }

  bool leaves_out(Subrack selection, LetterSet faces) const {
    const Roll unused = solver_.rack().faces(all() - selection);
    return absl::c_any_of(unused, [&](Letter face) { return has(faces, face); });
  }

  /// A round can stay long below a bad word while grids abound elsewhere. So each time that a slow
  /// roll's work has doubled, it gets a quick look, half as long again as the last.
  void take_a_look(int allowance) {
    SelectionSolver& other = *solver_.others(1).front();
    if (looks_ == 0) other.load(found_.roll, question_.keep);
    const std::int64_t before = other.nodes();
    const QuickLook look{other, found_, question_.should_stop};
    look.within(allowance, game_.rules.min_word + 2 - looks_++ % 2, look_steps_);
    if (!found_.best.score() && !question_.at_least) look.for_any_grid(look_steps_ / 3);
    solver_.count_nodes(other.nodes() - before);
    next_look_ *= 2;
    look_steps_ += look_steps_ / 2;
  }

  /// Puts a grid with the fewest rare words in the best grid's place. A grid without avoided words
  /// gives way only to another such grid.
  void prefer_familiar_words() {
    if (!found_.done()) return;
    const int score = *found_.best.score();
    const std::vector<Play> plays = std::move(found_.best).plays();
    const auto polite = absl::c_find_if(plays, [&](const Play& play) {
      return question_.avoided != nullptr && !question_.avoided->has_a_word_of(play.grid);
    });
    const bool found = polite != plays.end();
    const Grid grid = most_familiar((found ? *polite : plays.front()).grid,
                                    2 * found_.value - score, found ? question_.avoided : nullptr);
    found_.best = BestGrids(game_.alphabet, 1, score);
    found_.best.offer(found_.roll, grid, score);
  }

  /// Branch and bound on the number of rare words. `best` loses `allowance`, and no grid loses
  /// less. The search is complete unless it is stopped, or the roll has blanks and a fixed number
  /// of nodes do not suffice. The words `left_out`, if any, are not tried.
  Grid most_familiar(Grid best, int allowance, const WordSubset* left_out) {
    constexpr int kNodesWithBlanks = 200'000;
    const std::int64_t last_node =
        solver_.rack().has_blank(all()) ? solver_.nodes() + kNodesWithBlanks : INT64_MAX;
    const auto is_over = [&] { return solver_.nodes() >= last_node; };
    Task task{.should_stop = [&] { return task.most_rare < 0 || is_over() || stopped(); },
              .is_rare = &question_.is_rare,
              .most_rare = best.count_words(question_.is_rare) - 1,
              .avoided = left_out,
              .without_avoided = true,
              .threads = &question_.threads};
    task.visit = [&](const Grid& grid, int /*loss*/) {
      if (!is_over()) best = grid;  // the stop check comes at other times on other threads
      task.most_rare = best.count_words(question_.is_rare) - 1;
      return Task::kEnough;
    };
    if (task.most_rare < 0) return best;
    solver_.admit(solver_.longest_word(all(), allowance));
    Selections::visit(solver_, allowance, [&](Subrack selection, int penalty) {
      task.selection = selection;
      task.budget = allowance - penalty;
      while (solver_.lay(task) == Task::kEnough) {
        if (task.should_stop()) return false;
      }
      return true;
    });
    return best;
  }

  /// One more round, at the best grids' loss. If it is stopped, those counted so far.
  std::uint64_t count_best_grids() {
    if (!found_.best.score()) return 0;
    std::atomic<std::uint64_t> count = 0;
    const int allowance = 2 * found_.value - *found_.best.score();
    solver_.admit(solver_.longest_word(all(), allowance));
    Selections::visit(solver_, allowance, [&](Subrack selection, int penalty) {
      const auto tally = [&](const Grid& /*grid*/, int /*loss*/) {
        return ++count % 1024 == 0 && is_due(question_.should_stop) ? Task::kEnough
                                                                    : allowance - penalty;
      };
      solver_.lay({.selection = selection,
                   .budget = allowance - penalty,
                   .visit = tally,
                   .should_stop = [&] { return stopped(); },
                   .once = true,
                   .threads = &question_.threads});
      return !stopped();
    });
    return count;
  }

  Answer answer(std::uint64_t count) {
    const bool done = found_.done();
    BestGrids& best = found_.best;
    if (done && !game_.rules.needs_grid() && question_.keep.empty())
      best.offer(found_.roll, Grid(), -found_.value);
    Answer answer{.score = best.score()};
    answer.stopped = !done || ((question_.count || question_.is_rare) && answer.score && stopped());
    answer.proved = answer.score ? answer.score == found_.bound() : done && !question_.at_least;
    answer.upper_bound = answer.proved ? answer.score : found_.bound();
    answer.all_grids_listed = answer.proved && done && !best.full();
    if (question_.count && !answer.stopped) answer.count = count;
    if (answer.stopped) answer.counted_so_far = count;
    answer.plays = std::move(best).plays();
    answer.nodes = solver_.nodes();
    answer.check();
    return answer;
  }

  SelectionSolver& solver_;
  const Game& game_ = solver_.game();
  const Question& question_;
  RollBest found_;
  std::int64_t next_look_ = kSlowRoll;
  std::uint64_t look_steps_ = kSlowRoll / 12;
  int looks_ = 0;
  std::uint64_t reported_ = 0;
};

RollSolver::RollSolver(const Game& game, const Trie& trie, const Switches& switches)
    : solver_(std::make_unique<SelectionSolver>(game, trie, switches)) {}
RollSolver::~RollSolver() = default;

Answer RollSolver::solve(const Roll& roll, const Question& question) {
  return Search(*solver_, roll, question).run();
}

}  // namespace cubes
