// Where kept tiles cannot be finished: the fewest to take back, and the way on from there.
//
// It asks the hand's question again without each one of them, then without each two, and so on.
// That has a fixed amount of work, so that the answer is the same on every machine. Where the work
// runs out, the tiles are rearranged by ruin and recreate, which may move more than it must.
#include "solve/solve.h"

namespace cubes {
namespace {

// In the steps of a big hand's search, of which some 200 million take a second.
constexpr std::uint64_t kStepsInAll = 128'000'000;
constexpr std::uint64_t kStepsForAChoice = 16'000'000;
constexpr int kStepsToSetUp = 24'000;
constexpr int kStepsToSetUpBlanks = 1'600'000;
constexpr int kStepsForANode = 256;

class TakeBack {
 public:
  TakeBack(QuestionSolver& solver, const Question& question, bool scored)
      : solver_(solver), question_(question), scored_(scored) {}

  /// Tries each choice of so many tiles, for the best grid that holds the others. True if it is
  /// proved that there is none.
  bool rules_out(int count) {
    const std::vector<Tile>& kept = question_.keep.tiles();
    std::vector<char> goes(count, 1);
    goes.resize(kept.size());
    bool proved = true;
    do {
      if (spent_ > kStepsInAll || is_due(question_.should_stop) || (score_ && !scored_))
        return false;
      std::vector<Tile> stay;
      for (std::size_t i = 0; i < kept.size(); ++i) {
        if (goes[i] == 0) stay.push_back(kept[i]);
      }
      proved &= try_keeping(stay);
    } while (absl::c_prev_permutation(goes));
    return proved && !score_;
  }

  Grid best;

 private:
  /// False if the search gave up.
  bool try_keeping(const std::vector<Tile>& stay) {
    std::uint64_t steps = 0;
    const auto count_steps = [&](const Progress& progress) {
      steps = progress.done * (question_.hand.is_big() ? 1 : kStepsForANode);
    };
    const Answer way = solver_.solve(
        {.hand = question_.hand,
         .should_stop = [&] { return steps > kStepsForAChoice || is_due(question_.should_stop); },
         .at_least = score_ ? *score_ + 1 : score_,
         .report = count_steps,
         .keep = Grid(stay),
         .familiar = question_.familiar});
    spent_ += steps + (question_.hand.count(kBlank) > 0 ? kStepsToSetUpBlanks : kStepsToSetUp);
    if (way.score > score_) {
      score_ = way.score;
      const Grid grid = way.shown_grid();
      best = grid.with_kept(question_.keep, *grid.first_kept() - stay.front().cell());
    }
    return way.proved;
  }

  QuestionSolver& solver_;
  const Question& question_;
  bool scored_;
  std::optional<int> score_;  ///< That of `best`.
  std::uint64_t spent_ = 0;
};

}  // namespace

void QuestionSolver::take_back(Question question, Answer& answer) {
  const Rules& rules = setup_.game.rules;
  TakeBack choices(*this, question, setup_.game.scored());
  int& least = question.least_moved.emplace(answer.proved);
  Grid& grid = choices.best;
  for (int count = 1; count < std::ssize(question.keep.tiles()) && grid.empty(); ++count) {
    if (choices.rules_out(count) && least == count) ++least;
  }
  if (grid.empty() && rules.required.empty() && !rules.box) {
    grid = search(searches_, question).rearranged;
    const Grid polite = setup_.is_offensive(grid) ? search(polite_, question).rearranged : grid;
    if (question.moved_in(polite).size() <= question.moved_in(grid).size()) grid = polite;
  }
  answer.rearranged = grid.first_kept() ? grid : answer.without_keep->shown_grid();
  answer.rearranged_proved = question.moved_in(answer.rearranged).size() == least;
  answer.stopped = is_due(question.should_stop);
}

}  // namespace cubes
