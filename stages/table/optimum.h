// What a table knows of one roll.
#pragma once

#include <cstdint>
#include <optional>

namespace cubes {

/// A roll's best score, held as its loss: twice the roll's value less the score. The loss nearly
/// always fits one byte, even where the score would not.
class Optimum {
 public:
  /// Not solved yet.
  Optimum() = default;
  /// 0 is not solved, 1 is no solution, and n + 2 is a loss of n.
  explicit Optimum(std::uint16_t code) : code_(code) {}
  static Optimum no_solution() { return Optimum(1); }
  static Optimum losing(int loss) { return Optimum(loss + 2); }

  std::uint16_t code() const { return code_; }
  bool known() const { return code_ != 0; }
  /// None where there is no solution.
  std::optional<int> loss() const { return code_ < 2 ? std::nullopt : std::optional(code_ - 2); }
  /// Of a roll with this value; none where there is no solution.
  std::optional<int> score(int value) const {
    return loss() ? std::optional(2 * value - *loss()) : std::nullopt;
  }
  friend bool operator==(const Optimum&, const Optimum&) = default;

 private:
  std::uint16_t code_ = 0;
};

}  // namespace cubes
