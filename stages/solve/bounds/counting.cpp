#include "solve/bounds/counting.h"

#include <climits>

namespace cubes {
namespace {

void raise(std::uint8_t& most, int count) { most = std::clamp<int>(count, most, kMaxDice); }

CrossingsToCome count_crossings(int across, int down, int left, int min_word, int leeway) {
  CrossingsToCome most{.possible = left == 0};
  for (int p = 0; p * min_word <= kMaxDice; ++p) {
    for (int q = 0; q * min_word <= kMaxDice; ++q) {
      const int on_across = p * down;
      const int on_down = q * across;
      const int on_left = std::min(p * q, left);
      const int all = on_across + on_down + on_left;
      const bool letters_suffice = min_word * (p + q) <= left + all &&
                                   min_word * p <= left + on_across &&
                                   min_word * q <= left + on_down;
      // Each word but the very first must cross one that was there before it.
      const bool connected = all >= p + q - static_cast<int>(across + down == 0);
      if (p + q == 0 || !letters_suffice || !connected) continue;
      most.possible = true;
      raise(most.open[kAcross], on_across);
      raise(most.open[kDown], on_down);
      raise(most.left, on_left);
      raise(most.all, all + leeway);
    }
  }
  return most;
}

}  // namespace

CrossingCounts::CrossingCounts(int min_word, const Switches& switches) {
  constexpr CrossingsToCome kAny{true, {kMaxDice, kMaxDice}, kMaxDice, kMaxDice};
  for (int across = 0; across <= kMostWords; ++across) {
    for (int down = 0; down <= kMostWords; ++down) {
      for (int left = 0; left + std::max(across, down) * min_word <= kMaxDice; ++left) {
        table_[across][down][left] =
            switches.off(Bound::kCounting)
                ? kAny
                : count_crossings(across, down, left, min_word, switches.leeway(Bound::kCounting));
      }
    }
  }
}

void ValueLevels::load(const Rack& rack) {
  size_ = 0;
  for (int below = 0;;) {
    Level level{0, INT_MAX};
    for (const Rack::Kind& kind : rack.kinds()) {
      if (kind.value <= below) continue;
      level.tiles |= kind.bits();
      level.step = std::min(level.step, kind.value - below);
    }
    levels_[size_] = level;
    if (level.tiles == 0) return;
    ++size_;
    below += level.step;
  }
}

}  // namespace cubes
