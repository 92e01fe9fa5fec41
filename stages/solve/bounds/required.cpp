#include "solve/bounds/required.h"

#include <iterator>

namespace cubes {
namespace {

/// What some required words leave for one more word.
class Room {
 public:
  Room(std::span<const Word> words, const Rack& rack) : rack_(rack) {
    Subrack real = rack.all() - rack.blanks(rack.all()) * Rack::kOneBlank;
    const int with_one_more = static_cast<int>(words.size()) + 1;
    spare_ = rack.blanks(rack.all()) + with_one_more * with_one_more / 4;
    for (const Word& word : words) {
      for (const Letter letter : word) {
        const bool has_tile = rack.holds_real(real, rack.symbol(letter));
        real -= has_tile ? rack.one(rack.symbol(letter)) : 0;
        spare_ -= static_cast<int>(!has_tile);
      }
    }
    real_ = rack.bits(real);
  }

  bool holds(Subrack word, int leeway) const {
    return count_tiles(rack_.bits(word) & ~real_) <= spare_ + leeway;
  }

 private:
  const Rack& rack_;
  TileBits real_;  ///< The real tiles that they leave.
  int spare_;      ///< How many other letters can lie on blanks or on shared tiles.
};

}  // namespace

int longest_beside(const std::vector<Word>& required, int tiles, const Switches& switches) {
  int longest = 0;
  for (const Word& word : required) longest = std::max(longest, word.size());
  return std::min(tiles,
                  std::max(longest, tiles - longest + 1 + switches.leeway(Bound::kRequired)));
}

std::vector<Anagrams> anagrams_beside(const std::vector<Word>& required, const Rack& rack,
                                      std::span<const Anagrams> anagrams,
                                      const Switches& switches) {
  std::vector<Room> rooms{Room(required, rack)};
  std::vector<std::pair<int, TileBits>> spellings;  // a length, and the tiles that may spell it
  for (const Word& word : required) {
    rooms.emplace_back(std::span(&word, 1), rack);
    spellings.emplace_back(word.size(), rack.bits(rack.take(word).value_or(0)) | rack.blank_bits());
  }
  const auto may_stand = [&](const Anagrams& some) {
    const auto is_room = [&](const Room& room) {
      return room.holds(some.subrack, switches.leeway(Bound::kRequired));
    };
    const auto may_be = [&](const std::pair<int, TileBits>& word) {
      return some.length == word.first && (rack.bits(some.subrack) & ~word.second) == 0;
    };
    return absl::c_all_of(rooms, is_room) || absl::c_any_of(spellings, may_be);
  };
  std::vector<Anagrams> kept;
  std::copy_if(anagrams.begin(), anagrams.end(), std::back_inserter(kept), may_stand);
  return kept;
}

}  // namespace cubes
