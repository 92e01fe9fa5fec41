// The JSON of a results file, read one grid at a time, with the line numbers that faults need.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "common/game/error.h"

namespace cubes {

/// An entry is an object in a list that is a member of the outermost object: a grid or a roll.
/// A whole number is an integer, however it is written.
class JsonFile {
 public:
  /// `start` is where the text begins. Throws InputError if it is not JSON, or a key stands twice
  /// in an object, since another reader might take the other value.
  JsonFile(std::string text, Place start);

  /// The whole value but for its entries.
  const nlohmann::ordered_json& head() const { return head_; }
  /// Where a member of the outermost object stands, or else the start.
  Place place_of(const std::string& key) const;

  using Visit = std::function<void(const nlohmann::ordered_json& entry, const Place& place)>;
  /// Visits the entries of one list. The place is that of an entry's grid.
  void each_entry(const std::string& list, const Visit& visit);

 private:
  nlohmann::ordered_json parse(const std::string& list, const Visit& visit);

  std::string text_;
  Place start_;
  std::map<std::string, std::size_t> lines_;
  nlohmann::ordered_json head_;
};

}  // namespace cubes
