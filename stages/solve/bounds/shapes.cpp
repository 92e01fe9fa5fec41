// There are no vectors here, but each of Highway's targets brings its own bit instructions.
#include "solve/bounds/shapes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/bounds/shapes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cubes::HWY_NAMESPACE {

/// Adds tiles to an outline one by one, each where a run is still too short to be a word. It keeps
/// the outline in the first column, so that each row lies in one byte and the last column is free.
class Finisher {
 public:
  Finisher(const Rules& rules, const ShapeLimits& limits)
      : min_word_(rules.min_word), box_(rules.box), words_(limits.words) {}

  struct Left {
    int tiles;
    int singles;
  };

  /// `across` and `down` are the open tiles. All of the state fits in registers.
  bool finish(SmallBoard across, SmallBoard down, SmallBoard tiles, SmallBoard taken,
              Left left) const {
    if (too_many_words<kAcross>(across, left) || too_many_words<kDown>(down, left)) return false;
    if (may_wrap_ && left.tiles > 0 && fills_a_side(tiles)) return true;
    const SmallBoard needy_across = too_short<kAcross>(across);
    const SmallBoard needy_down = too_short<kDown>(down);
    // A tile beside a wall has one way to grow, so it goes first.
    if (const SmallBoard cornered = needy_across & beside(taken & ~across, kAcross);
        cornered != 0) {
      return mend<kAcross>(cornered, across, down, tiles, taken, left);
    }
    if (const SmallBoard cornered = needy_down & beside(taken & ~down, kDown); cornered != 0) {
      return mend<kDown>(cornered, across, down, tiles, taken, left);
    }
    if (needy_across != 0) return mend<kAcross>(needy_across, across, down, tiles, taken, left);
    if (needy_down != 0) return mend<kDown>(needy_down, across, down, tiles, taken, left);
    if (left.tiles > 0) {
      const SmallBoard ends = beside(across, kAcross) | beside(down, kDown);
      return add_one_of(ends, across, down, tiles, taken, left);
    }
    return std::popcount(across & ~ahead(across, kAcross)) <= words_[kAcross] &&
           std::popcount(down & ~ahead(down, kDown)) <= words_[kDown];
  }

 private:
  static constexpr SmallBoard kFirstColumn = 0x0101010101010101;
  static constexpr SmallBoard kLastColumn = kFirstColumn << 7;

  /// How many rows (across) or columns (down) hold one of these cells.
  static int lines_of(SmallBoard cells, int direction) {
    if (direction == kAcross) return std::popcount((cells + ~kLastColumn) & kLastColumn);
    cells |= cells >> 32;
    cells |= cells >> 16;
    return std::popcount((cells | cells >> 8) & 0xff);
  }

  /// Then the next tile could make the grid touch itself.
  static bool fills_a_side(SmallBoard tiles) {
    return (tiles & kFirstColumn << (kSmallSide - 1)) != 0 ||
           lines_of(tiles, kAcross) == kSmallSide;
  }

  template <int kDirection>
  bool too_many_words(SmallBoard open, Left left) const {
    const int spare = words_[kDirection] + left.singles - lines_of(open, kDirection);
    return spare < 0 || (spare < left.singles &&
                         lines_of(open & ahead(open, kDirection), kDirection) > words_[kDirection]);
  }

  template <int kDirection>
  SmallBoard too_short(SmallBoard open) const {
    if (min_word_ == 2) return open & ~beside(open, kDirection);
    SmallBoard long_runs = open;
    for (int i = 1; i < min_word_; ++i) long_runs &= behind(long_runs, kDirection);
    for (int i = 1; i < min_word_; ++i) long_runs |= ahead(long_runs, kDirection);
    return open & ~long_runs;
  }

  /// The run through the first `needy` cell must grow at one end, unless it is one tile and may be
  /// single.
  template <int kDirection>
  bool mend(SmallBoard needy, SmallBoard across, SmallBoard down, SmallBoard tiles,
            SmallBoard taken, Left left) const {
    SmallBoard& open = kDirection == kAcross ? across : down;
    const SmallBoard cell = needy & ~(needy - 1);
    SmallBoard run = cell;
    for (int i = 2; i < min_word_; ++i) run |= beside(run, kDirection) & open;
    const SmallBoard ends = beside(run, kDirection);
    if (left.tiles > 0 && add_one_of(ends, across, down, tiles, taken, left)) return true;
    if (left.singles == 0 || run != cell) return false;
    open ^= cell;
    return finish(across, down, tiles, taken | ends, {left.tiles, left.singles - 1});
  }

  /// Tries a tile on each of these cells in turn; those that fail stay empty.
  bool add_one_of(SmallBoard cells, SmallBoard across, SmallBoard down, SmallBoard tiles,
                  SmallBoard taken, Left left) const {
    for (const int at : Members(cells & ~taken)) {
      taken |= bit(at);
      const int step = static_cast<int>(has(kLastColumn, at));  // that is left of the first
      const auto with_it = [&](SmallBoard some)
                               HWY_ATTR { return std::rotl(some | bit(at), step); };
      const SmallBoard more = with_it(tiles);
      if (box_ && !box_->holds(lines_of(more, kAcross), lines_of(more, kDown))) continue;
      if (finish(with_it(across), with_it(down), more, with_it(taken),
                 {left.tiles - 1, left.singles}))
        return true;
    }
    return false;
  }

  int min_word_;
  std::optional<Box> box_;
  bool may_wrap_ = !box_ || box_->holds(1, kSmallSide + 1);
  std::array<int, 2> words_;
};

bool can_be_finished(const Rules& rules, const Outline& outline, const ShapeLimits& limits) {
  return Finisher(rules, limits)
      .finish(outline.open(kAcross), outline.open(kDown), outline.tiles(), outline.taken(),
              {limits.tiles, limits.singles});
}

}  // namespace cubes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubes {

HWY_EXPORT(can_be_finished);

// One roll needs little memory, and clearing much would take longer than its search.
void Shapes::grow_if_crowded() {
  constexpr int kMostBits = 17;  // a larger memory misses the cache too often
  if (memory_bits_ == kMostBits || ++searches_ < 2 * memory_.size()) return;
  memory_bits_ += 2;
  memory_.assign(bit(memory_bits_), Entry{});
}

// A yes also holds with more words, and a no with fewer.
bool Shapes::find_out(const Outline& outline, const ShapeLimits& limits) {
  ShapeLimits asked = limits;
  for (int& words : asked.words) words = words >= kManyWords ? kMaxDice : words;
  const bool yes = HWY_DYNAMIC_DISPATCH(can_be_finished)(rules_, outline, asked);

  grow_if_crowded();
  Entry& entry = memory_[hash(outline, limits)];
  if (!entry.is_about(outline, limits))
    entry = {across_of(outline, limits), outline.settled[kDown], 0, 0};
  const auto fewer_across = [](int words) { return 0x0101010101010101 * (bit(words) - 1); };
  const int number = answer_number(limits);
  const std::uint64_t with_more = ~fewer_across(number % 8) & ~(bit(number) - 1);
  const std::uint64_t with_fewer = fewer_across(number % 8 + 1) & (bit(number + 1) - 1);
  entry.known |= yes ? with_more : with_fewer;
  entry.yes |= yes ? with_more : 0;
  return yes;
}

}  // namespace cubes
#endif
