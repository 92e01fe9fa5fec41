#include "reference/reference.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "common/game/error.h"
#include "reference/layouts.h"

namespace cubes::reference {
namespace {

template <class Letters>
LetterSet set_of(const Letters& letters) {
  LetterSet set = 0;
  for (const Letter letter : letters) set |= bit(letter);
  return set;
}

bool can_spell(Roll roll, const Word& word) {
  return std::all_of(word.begin(), word.end(),
                     [&](Letter letter) { return roll.remove(letter) || roll.remove(kBlank); });
}

int highest_face(const Die& die, const Values& values) {
  int highest = 0;
  for (const Letter face : die) highest = std::max(highest, values[face]);
  return highest;
}

/// Keeps each grid once, with the first of its rolls, and "no grid" only if there is nothing else.
std::vector<Play> listed(const std::vector<Play>& plays, const Alphabet& alphabet) {
  std::map<std::tuple<std::string, int, int>, Play> by_text;  // and by the kept tiles' place
  for (const Play& play : plays) {
    const Grid grid = play.grid.first_kept() ? play.grid : play.grid.canonical(alphabet);
    const auto [row, column] = grid.first_kept().value_or(Cell{});
    by_text.emplace(std::tuple(grid.text(alphabet), row, column), Play{play.roll, grid});
  }
  if (by_text.size() > 1) by_text.erase({"-", 0, 0});
  std::vector<Play> list;
  list.reserve(by_text.size());
  for (const auto& [text, play] : by_text) list.push_back(play);
  return list;
}

std::uint64_t count_grids(const std::vector<Play>& plays) {
  return std::count_if(plays.begin(), plays.end(),
                       [](const Play& play) { return !play.grid.empty(); });
}

}  // namespace

Solver::Solver(Game game, std::vector<Word> words)
    : game_(std::move(game)), words_(std::move(words)) {
  std::erase_if(words_, [&](const Word& word) { return !game_.rules.allows(word); });
  std::sort(words_.begin(), words_.end());
  words_.erase(std::unique(words_.begin(), words_.end()), words_.end());
  for (const Word& word : words_) letters_.push_back(set_of(word));
}

std::vector<Word> Solver::words_of(const Roll& roll) const {
  const LetterSet shown = set_of(roll);
  const int blanks = roll.count(kBlank);
  std::vector<Word> words;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    const LetterSet lacking = letters_[i] & ~shown;
    if (lacking != 0 && (blanks == 0 || std::popcount(lacking) > blanks)) continue;
    if (can_spell(roll, words_[i])) words.push_back(words_[i]);
  }
  return words;
}

Answer Solver::solve(const Roll& roll, Ties ties, int floor, const Grid& keep) const {
  const int value = value_of(roll, game_.values);
  Layouts layouts(game_, roll, keep, words_of(roll), ties);
  Answer answer;
  // Each pass that finds nothing says how high a score is still possible.
  for (int target = 2 * value; !answer.score && target >= std::max(floor, -value);) {
    const Layouts::Found found = layouts.reaching(target);
    for (const Grid& grid : found.grids) answer.plays.push_back({roll, grid});
    if (!found.grids.empty()) answer.score = target;
    target = found.next_target;
  }
  if (!answer.score && !game_.rules.needs_grid() && keep.empty() && -value >= floor) {
    answer.score = -value;
    answer.plays = {{roll, Grid()}};
  }
  answer.plays = listed(answer.plays, game_.alphabet);
  answer.upper_bound = answer.score;
  answer.proved = true;
  answer.all_grids_listed = ties == Ties::kAll;
  if (ties == Ties::kAll) answer.count = count_grids(answer.plays);
  answer.nodes = layouts.nodes();
  return answer;
}

Answer Solver::maximum(int floor) const {
  const std::vector<Roll> rolls = ranked_rolls(game_, floor / 2 + floor % 2);
  std::vector<Answer> answers(rolls.size());
  Answer best;
  std::mutex mutex;
  const auto best_so_far = [&] {
    const std::scoped_lock lock(mutex);
    return best.score.value_or(floor);
  };
  tbb::parallel_for(std::size_t{0}, rolls.size(), [&](std::size_t i) {
    answers[i] = solve(rolls[i], Ties::kAll, best_so_far());
    const std::scoped_lock lock(mutex);
    best.score = std::max(best.score, answers[i].score);
  });
  for (const Answer& answer : answers) {
    best.nodes += answer.nodes;
    if (answer.score != best.score) continue;
    best.plays.insert(best.plays.end(), answer.plays.begin(), answer.plays.end());
  }
  best.plays = listed(best.plays, game_.alphabet);
  best.count = count_grids(best.plays);
  best.upper_bound = best.score;
  best.proved = best.all_grids_listed = true;
  return best;
}

std::vector<Roll> ranked_rolls(const Game& game, int least) {
  const auto value = [&](const Roll& roll) { return value_of(roll, game.values); };
  int to_come = 0;  // the most that the dice not yet thrown can add
  for (const Die& die : game.dice) to_come += highest_face(die, game.values);
  std::set<Roll> rolls = {Roll()};
  for (const Die& die : game.dice) {
    to_come -= highest_face(die, game.values);
    std::set<Roll> longer;
    for (const Roll& start : rolls) {
      for (const Letter face : die) {
        Roll roll = start;
        roll.add(face);
        if (value(roll) + to_come >= least) longer.insert(roll);
      }
      if (longer.size() > kMostRolls) {
        throw InputError("too_many_rolls", {"the reference solver"},
                         "too many rolls could reach so low a score",
                         "give it a higher score or a smaller game");
      }
    }
    rolls = std::move(longer);
  }
  std::vector<Roll> ranked(rolls.begin(), rolls.end());
  std::stable_sort(ranked.begin(), ranked.end(),
                   [&](const Roll& a, const Roll& b) { return value(a) > value(b); });
  return ranked;
}

}  // namespace cubes::reference
