#include "solve/bounds/shapes.h"

#include "common/game/bits.h"

namespace cubes {
namespace {

Torus lowest(Torus cells) { return cells & (~cells + 1); }

bool at_most_one(unsigned lines) { return (lines & (lines - 1)) == 0; }

/// Adds tiles to an outline one by one, each where a run is still too short to be a word.
class Finisher {
 public:
  Finisher(const Rules& rules, const ShapeLimits& limits)
      : min_word_(rules.min_word), box_(rules.box), words_(limits.words) {}

  /// The search's state, small enough to pass in registers.
  struct Left {
    std::uint8_t tiles;
    std::uint8_t singles;
    std::uint8_t rows;     ///< Those that hold no tile.
    std::uint8_t columns;  ///< Likewise.
  };

  bool finish(Torus across, Torus down, Torus taken, Left left) const {
    if (too_many_words<kAcross>(across, left) || too_many_words<kDown>(down, left)) return false;
    // With one line free, the next tile could wrap round.
    if (may_wrap_ && left.tiles > 0 && (at_most_one(left.rows) || at_most_one(left.columns))) {
      return true;
    }
    const Torus needy_across = too_short<kAcross>(across);
    const Torus needy_down = too_short<kDown>(down);
    // A tile beside a wall has one way to grow, so it goes first.
    if (const Torus cornered = needy_across & beside(taken & ~across, kAcross); cornered != 0) {
      return mend<kAcross>(lowest(cornered), across, down, taken, left);
    }
    if (const Torus cornered = needy_down & beside(taken & ~down, kDown); cornered != 0) {
      return mend<kDown>(lowest(cornered), across, down, taken, left);
    }
    if (needy_across != 0) return mend<kAcross>(lowest(needy_across), across, down, taken, left);
    if (needy_down != 0) return mend<kDown>(lowest(needy_down), across, down, taken, left);
    if (left.tiles > 0) {
      return add_one_of(beside(across, kAcross) | beside(down, kDown), across, down, taken, left);
    }
    return count_bits(across & ~ahead(across, kAcross)) <= words_[kAcross] &&
           count_bits(down & ~ahead(down, kDown)) <= words_[kDown];
  }

 private:
  template <int kDirection>
  bool too_many_words(Torus open, Left left) const {
    const int spare = words_[kDirection] + left.singles - lines_of(open, kDirection);
    return spare < 0 || (spare < left.singles &&
                         lines_of(open & ahead(open, kDirection), kDirection) > words_[kDirection]);
  }

  template <int kDirection>
  Torus too_short(Torus open) const {
    if (min_word_ == 2) return open & ~beside(open, kDirection);
    Torus long_runs = open;
    for (int i = 1; i < min_word_; ++i) long_runs &= behind(long_runs, kDirection);
    for (int i = 1; i < min_word_; ++i) long_runs |= ahead(long_runs, kDirection);
    return open & ~long_runs;
  }

  /// The short run through `cell` must grow at one end, unless it is one tile and may be single.
  template <int kDirection>
  bool mend(Torus cell, Torus across, Torus down, Torus taken, Left left) const {
    Torus& open = kDirection == kAcross ? across : down;
    Torus run = cell;
    for (int i = 2; i < min_word_; ++i) run |= beside(run, kDirection) & open;
    const Torus ends = beside(run, kDirection);
    if (left.tiles > 0 && add_one_of(ends, across, down, taken, left)) return true;
    if (left.singles == 0 || run != cell) return false;
    --left.singles;
    open ^= cell;
    return finish(across, down, taken | ends, left);
  }

  /// Tries a tile on each of these cells in turn; those that fail stay empty.
  bool add_one_of(Torus cells, Torus across, Torus down, Torus taken, Left left) const {
    for (const int at : Members(cells & ~taken)) {
      const Left after{static_cast<std::uint8_t>(left.tiles - 1), left.singles,
                       static_cast<std::uint8_t>(left.rows & ~only(at / 8)),
                       static_cast<std::uint8_t>(left.columns & ~only(at % 8))};
      taken |= only(at);
      if (box_ && !box_->holds(8 - kBitsInByte[after.rows], 8 - kBitsInByte[after.columns]))
        continue;
      if (finish(across | only(at), down | only(at), taken, after)) return true;
    }
    return false;
  }

  int min_word_;
  std::optional<Box> box_;
  bool may_wrap_ = !box_ || box_->holds(1, 8);
  std::array<int, 2> words_;
};

}  // namespace

/// A yes also holds with more words, and a no with fewer.
bool Shapes::find_out(const Outline& outline, const ShapeLimits& limits, Entry& known) const {
  ShapeLimits asked = limits;
  for (int& words : asked.words) words = words == kManyWords ? kMaxDice : words;
  const bool yes = search(outline, asked);
  const auto [across, down] = limits.words;
  const std::uint64_t row = yes ? only(kManyWords) - only(down - 1) : only(down) - 1;
  for (int other = yes ? across : 1; other <= (yes ? kManyWords : across); ++other) {
    known[3] |= row << (answer_bit(other, 1) + (yes ? kYes : kNo));
  }
  return yes;
}

bool Shapes::search(const Outline& outline, const ShapeLimits& limits) const {
  const Finisher::Left left{static_cast<std::uint8_t>(limits.tiles),
                            static_cast<std::uint8_t>(limits.singles),
                            static_cast<std::uint8_t>(~lines_with(outline.tiles, kAcross)),
                            static_cast<std::uint8_t>(~lines_with(outline.tiles, kDown))};
  const bool outgrown = left.rows == 0 || left.columns == 0;
  return outgrown || Finisher(rules_, limits)
                         .finish(outline.open[kAcross], outline.open[kDown], outline.taken, left);
}

}  // namespace cubes
