// Where kept tiles cannot be finished: the fewest to take back, and the way on from there.
//
// It asks the hand's question again without each one of them, then without each two, and so on.
// That has a fixed amount of work, so that the answer is the same on every machine. Where the work
// runs out, the tiles are rearranged by ruin and recreate, which may move more than it must.
#include "check/judge.h"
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
  TakeBack(QuestionSolver& solver, const Question& question, const Verdict& verdict)
      : solver_(solver), question_(question) {
    absl::c_stable_partition(kept_, [&](const Tile& tile) {
      return absl::c_none_of(verdict.faults, [&](const Fault& fault) {
        return absl::c_linear_search(fault.place, tile.cell());
      });
    });
  }

  /// Tries each choice of so many tiles, until a grid holds the others. The choices among the tiles
  /// at fault come first. True if it is proved that there is no such grid.
  bool rules_out(int count) {
    std::vector<char> goes(kept_.size() - count);
    goes.resize(kept_.size(), 1);
    bool ruled_out = true;
    do {
      if (spent_ > kStepsInAll || is_due(question_.should_stop)) return false;
      std::vector<Tile> stay;
      for (std::size_t i = 0; i < kept_.size(); ++i) {
        if (goes[i] == 0) stay.push_back(kept_[i]);
      }
      const Answer way = keeping(Grid(stay));
      if (way.score) {
        const Grid grid = way.shown_grid();
        found =
            grid.with_kept(question_.keep, *grid.first_kept() - absl::c_min_element(stay)->cell());
        return false;
      }
      ruled_out &= way.proved;
    } while (absl::c_next_permutation(goes));
    return ruled_out;
  }

  Grid found;

 private:
  Answer keeping(const Grid& stay) {
    std::uint64_t steps = 0;
    Answer way = solver_.solve(
        {.hand = question_.hand,
         .should_stop = [&] { return steps > kStepsForAChoice || is_due(question_.should_stop); },
         .report =
             [&](const Progress& progress) {
               steps = progress.done * (question_.hand.is_big() ? 1 : kStepsForANode);
             },
         .keep = stay,
         .familiar = question_.familiar});
    spent_ += steps + (question_.hand.count(kBlank) > 0 ? kStepsToSetUpBlanks : kStepsToSetUp);
    return way;
  }

  QuestionSolver& solver_;
  const Question& question_;
  std::vector<Tile> kept_ = question_.keep.tiles();  ///< Those at fault come last.
  std::uint64_t spent_ = 0;
};

}  // namespace

void QuestionSolver::take_back(Question question, Answer& answer) {
  const Rules& rules = setup_.game.rules;
  TakeBack choices(*this, question, judge(setup_, question.keep));
  int& least = question.least_moved.emplace(answer.proved ? 1 : 0);
  Grid& grid = choices.found;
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
