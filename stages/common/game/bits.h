// Sets held in the bits of an integer.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

namespace cubes {

/// The members of such a set, lowest first: `for (const int i : Members(set))`.
template <std::unsigned_integral Set>
class Members {
 public:
  explicit constexpr Members(Set set) : set_(set) {}
  constexpr Members begin() const { return *this; }
  constexpr Members end() const { return Members(0); }
  constexpr int operator*() const { return std::countr_zero(set_); }
  constexpr void operator++() { set_ &= set_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  Set set_;
};

/// std::popcount is a library call where the processor may lack the instruction. Compilers turn
/// this into the instruction where they may use it, and inline it elsewhere.
constexpr int count_bits(std::uint64_t set) {
  set -= set >> 1 & 0x5555555555555555;
  set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
  return static_cast<int>(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// Whether bit `i` is set.
template <std::unsigned_integral Set>
constexpr bool has(Set set, int i) {
  return (set >> i & 1U) != 0;
}

}  // namespace cubes
