// Sets held in the bits of an integer.
#pragma once

#include <bit>
#include <concepts>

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

/// Whether bit `i` is set.
template <std::unsigned_integral Set>
constexpr bool has(Set set, int i) {
  return (set >> i & 1U) != 0;
}

}  // namespace cubes
