#include "solve/big_hand/by_words.h"

namespace cubes::big {
namespace {

constexpr int kWordsForARun = 10;
constexpr int kMovesToCompare = 4;
constexpr std::uint64_t kStepsForAWord = 30'000;
constexpr int kNoise = 16;
/// What a move is worth for each of these, beside the weights of its tiles.
constexpr int kForARareWord = -64;
constexpr int kForALineOfSprawl = -64;
constexpr int kForALine = -2;
constexpr int kForATilePutBack = 48;
constexpr int kForAPoint = 16;

}  // namespace

/// The best of the moves that have been seen.
struct ByWords::Choice {
  Frame frame;
  std::vector<std::pair<LongWord, Run>> laid_words;  ///< If no word may stand twice.
  std::vector<Tile> tiles{};
  int worth = INT_MIN;
  int seen = 0;

  bool repeats(Letters word) const;
};

/// A tile weighs more, the greater its part of the pile is beside its letter's part of the words.
void ByWords::weigh_tiles() {
  const Pile& pile = table_.pile();
  for (const int face : pile.faces()) {
    const int usual = log16(pile.size() * state_.words.share(face));
    weights_[face] = left_over_weights_[face] + log16(1024 * pile.count(face)) - usual;
  }
  weights_[kBlank] = -16;
}

bool ByWords::Choice::repeats(Letters word) const {
  if (laid_words.empty()) return false;
  const LongWord letters(word.begin(), word.end());
  const auto laid =
      absl::c_partition_point(laid_words, [&](const auto& other) { return other.first < letters; });
  return laid != laid_words.end() && laid->first == letters;
}

/// `before` is the frame of the table.
int ByWords::worth(const Move& move, const Frame& before) {
  state_.work.add(6);
  Frame frame = before;
  frame.add(move.run[0]);
  frame.add(move.run[move.run.length - 1]);
  const int side = so_far_.compact_side();
  int worth = state_.random.below(kNoise) +
              kForALineOfSprawl * (frame.beyond(side) - before.beyond(side)) +
              kForALine * (frame.beyond(0) - before.beyond(0));
  if (state_.is_rare(move.word)) worth += kForARareWord;
  int value = 0;
  for (const Tile& tile : move.tiles) {
    const Run crossing = table_.run(tile.cell(), turned(move.run.step));
    if (state_.is_rare(table_.read(crossing, tile.letter))) worth += kForARareWord;
    const Tile* const kept = so_far_.goal().keep.at(tile.cell());
    if (kept != nullptr && kept->letter == tile.letter) worth += kForATilePutBack;
    worth += weights_[tile.face()];
    value += state_.game.values[tile.face()];
  }
  if (so_far_.goal().may_move || !state_.game.scored()) return worth;
  // The loss of the grid's own tiles, since those of the pile may well be laid yet.
  state_.work.add(5 * move.tiles.size());
  const int loss = table_.loss() - kUnusedFactor * value;
  table_.put(move.tiles);
  worth += kForAPoint * (loss - table_.loss()) / so_far_.point();
  table_.take_last(move.tiles.size());
  return worth;
}

/// With a tile of this face, through one of the runs, of which it looks at a random few.
bool ByWords::lay_a_word(Letter face, std::vector<Run>& runs) {
  Choice choice{table_.frame(), {}};
  if (state_.game.rules.no_repeats) choice.laid_words = state_.laid_words();
  // Any word will do to be rid of tiles, but few score well.
  const int care = state_.game.scored() ? 3 : 1;
  const int longer = state_.random.one_in(32) ? 6 : state_.random.below(3);
  const MoveLimits limits{.most_tiles = state_.words.usual_length() + longer,
                          .must_lay = face,
                          .spare_blanks = true,
                          .most_words = care * kWordsForARun};
  int allowed = 0;
  const MoveVisitor consider = [&](const Move& move) {
    if (!crosses_well(state_, move) || choice.repeats(move.word)) return true;
    if (const int found = worth(move, choice.frame); found > choice.worth) {
      choice.worth = found;
      choice.tiles = move.tiles;
    }
    return ++choice.seen < allowed;
  };
  const std::uint64_t last_step = state_.work.done() + kStepsForAWord;
  for (std::size_t i = 0; i < runs.size() && choice.seen < care * kMovesToCompare; ++i) {
    if (state_.work.done() > last_step) break;
    std::swap(runs[i], runs[i + state_.random.below(runs.size() - i)]);
    allowed = choice.seen + kMovesToCompare;
    for_each_move(state_, runs[i], limits, consider);
  }
  table_.put(choice.tiles);
  if (choice.tiles.empty() || !state_.repeat()) return !choice.tiles.empty();
  table_.take_last(choice.tiles.size());
  return false;
}

/// On a large grid, only those near the last change: the others have been tried.
std::vector<Run> ByWords::open_runs() {
  if (table_.tiles().empty()) return {{{}, kDirections[0], 0}};
  std::vector<Run> runs = table_.runs(1);
  state_.work.add(10 + runs.size());
  constexpr std::size_t kMany = 60;
  constexpr int kNear = 6;
  if (focus_ && runs.size() > kMany) {
    std::erase_if(runs, [&](const Run& run) {
      return distance(run[run.length / 2], *focus_) > kNear && !state_.random.one_in(16);
    });
  }
  return runs;
}

Faults ByWords::fill() {
  LetterSet stuck = 0;
  std::vector<Run> runs = open_runs();
  while (true) {
    weigh_tiles();
    std::pair<int, int> heaviest{INT_MIN, -1};
    for (const int face : table_.pile().faces()) {
      if (has(stuck, face)) continue;
      heaviest = std::max(heaviest, {weights_[face] + state_.random.below(kNoise), face});
    }
    if (heaviest.second < 0) return so_far_.offer();
    if (lay_a_word(heaviest.second, runs)) {
      runs = open_runs();
      if (table_.pile().size() <= 3) stuck = 0;  // the new word may have a place for the last tiles
    } else {
      stuck |= bit(heaviest.second);
    }
  }
}

/// A random tile; more likely one that loses something, lies in a rare word or sticks out.
Cell ByWords::weak_spot() {
  const Frame frame = table_.frame();
  const auto is_weak = [&](const Tile& tile, Cell step) {
    const Run run = table_.run(tile.cell(), step);
    const auto along = [&](Cell cell) { return cell.row * step.row + cell.column * step.column; };
    const int at = along(tile.cell());
    return (run.length == 1 && state_.game.values[tile.face()] > 0) ||
           state_.is_rare(table_.read(run)) ||
           (along(frame.most - frame.least) >= so_far_.compact_side() &&
            (at == along(frame.least) || at == along(frame.most)));
  };
  Tile tile;
  for (int tries = 1 << state_.random.below(6); tries > 0; --tries) {
    tile = state_.random.pick(table_.tiles());
    if (so_far_.is_pinned(tile.cell())) continue;
    if (is_weak(tile, kDirections[0]) || is_weak(tile, kDirections[1])) break;
  }
  return tile.cell();
}

bool ByWords::take_some_up() {
  if (table_.tiles().empty()) return true;
  focus_ = weak_spot();
  std::vector<Cell> cells{*focus_};
  while (!state_.random.one_in(3)) {
    const Cell step = state_.random.pick(kSides);
    cells.push_back(state_.random.one_in(6) ? weak_spot() : state_.random.pick(cells) + step);
  }
  return ruin(state_, so_far_, cells, state_.random.one_in(16) ? 60 : 20);
}

/// A change stands if it adds no more to this than a little noise.
int ByWords::energy(const Faults& faults, const Pile& left_over) const {
  int energy = (so_far_.meets(Aim::kBound) ? 8 : 2) * faults.flaws() + 16 * faults.moved;
  if (!so_far_.goal().may_move) energy += 8 * faults.loss / so_far_.point();
  for (const int face : left_over.faces()) {
    energy += left_over.count(face) * (so_far_.goal().use_all ? 32 + left_over_weights_[face] : 2);
  }
  return energy;
}

/// Where a tile may be left over, the weight is at most what laying it as a single would save.
void ByWords::learn() {
  for (int face = 1; face <= state_.game.alphabet.size(); ++face) {
    if (const int count = table_.pile().count(face); count > 0) {
      const int saving = 2 * kForAPoint * state_.game.values[face] / so_far_.point();
      const int most = so_far_.goal().use_all ? 200 : std::max(8, saving);
      left_over_weights_[face] = std::min(most, left_over_weights_[face] + 4 * count);
    } else if (left_over_weights_[face] > 0 && state_.random.one_in(4)) {
      --left_over_weights_[face];
    }
  }
}

void ByWords::improve(Aim aim) {
  focus_.reset();
  Faults faults = fill();
  while (!so_far_.meets(aim) && !state_.work.over()) {
    const std::vector<Tile> before = table_.tiles();
    const int limit =
        energy(faults, table_.pile()) + state_.random.below(state_.game.scored() ? 48 : 24);
    state_.work.add(40 + 3 * before.size());
    if (take_some_up()) {
      const Faults found = fill();
      if (energy(found, table_.pile()) <= limit) {
        faults = found;
      } else {
        table_.reset(before);
      }
      learn();
    } else {
      table_.reset(before);
    }
  }
}

}  // namespace cubes::big
