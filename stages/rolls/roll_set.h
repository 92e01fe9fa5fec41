// All the unique rolls of some dice, as a decision diagram.
//
// A node stands for a set of sorted rolls, all of one length: those that start with its letter,
// and those that start with a later one. Equal sets are one node, so the 632,928,201 rolls of
// Crossword Cubes take some 133,000. Going `with` before `without` meets the rolls in the
// alphabet's order.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/game/game.h"

namespace cubes {

class RollSet {
 public:
  using Id = std::uint32_t;
  static constexpr Id kNone = 0;  ///< The set of no roll.
  static constexpr Id kEnd = 1;   ///< The set of the empty roll.

  struct Node {
    std::uint32_t letter = kMaxAlphabet + 1;  ///< Past every letter, for kNone and kEnd.
    Id with = kNone;                          ///< What follows the letter. Never kNone.
    Id without = kNone;                       ///< The rolls that start with a later letter.
    friend bool operator==(const Node&, const Node&) = default;
  };
  static_assert(sizeof(Node) == 12);

  /// Building takes about 60 bytes a node, so this is about 2 GB.
  static constexpr std::size_t kMaxNodes = std::size_t{1} << 25;

  /// Throws InputError if the work needs more than `max_nodes`.
  explicit RollSet(const Dice& dice, std::size_t max_nodes = kMaxNodes);
  /// None unless the nodes hold sorted rolls of the game's letters, with a tile for each die.
  static std::optional<RollSet> adopt(std::span<const Node> nodes, const Game& game);

  /// kNone and kEnd first; each other node after those that it leads to; the root last.
  const std::vector<Node>& nodes() const { return nodes_; }
  Id root() const { return nodes_.size() - 1; }
  /// The number of rolls. No dice have 2^46.
  std::uint64_t size() const;

 private:
  RollSet() = default;

  std::vector<Node> nodes_;
};

}  // namespace cubes
