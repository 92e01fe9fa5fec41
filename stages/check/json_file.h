// The JSON of a results file, read one grid at a time, with the line numbers that faults need.
#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>
#include "common/game/error.h"
#include "common/text/wording.h"

namespace cubes {

// The members of a results file's JSON, each of the type that it must have.

inline constexpr const char* kJsonCure = "give a best.json, or the output of `cubes-solve --json`";

/// A view of an object. Asking for a member that is missing or of another type throws InputError.
class JsonMembers {
 public:
  using Json = nlohmann::ordered_json;

  JsonMembers(const Json& object, Place place) : object_(object), place_(std::move(place)) {}

  const Place& place() const { return place_; }
  bool has(const std::string& key) const { return object_.contains(key); }
  /// Never throws.
  bool says(const std::string& key, const Json& value) const {
    return has(key) && object_[key] == value;
  }

  JsonMembers object(const std::string& key) const { return {at(key, &Json::is_object), place_}; }
  const Json& array(const std::string& key) const { return at(key, &Json::is_array); }
  std::string text(const std::string& key) const { return at(key, &Json::is_string); }
  std::uint64_t count(const std::string& key) const { return at(key, &Json::is_number_unsigned); }
  int number(const std::string& key) const { return whole(at(key, &Json::is_number), key); }
  std::optional<int> number_or_null(const std::string& key) const {
    return says(key, nullptr) ? std::nullopt : std::optional(number(key));
  }
  std::vector<int> numbers(const std::string& key) const {
    std::vector<int> numbers;
    for (const Json& item : array(key)) numbers.push_back(whole(item, key));
    return numbers;
  }
  /// A list of strings, or one string; none if the member is missing.
  std::vector<std::string> texts(const std::string& key) const {
    std::vector<std::string> texts;
    if (!has(key)) return texts;
    for (const Json& item : object_[key]) {
      if (!item.is_string()) throw malformed(key);
      texts.push_back(item);
    }
    return texts;
  }

  InputError malformed(const std::string& key) const {
    return {"bad_json", place_, quote(key) + " is missing or of the wrong type", kJsonCure, {key}};
  }

 private:
  const Json& at(const std::string& key, bool (Json::*is_right)() const noexcept) const {
    if (!has(key) || !(object_[key].*is_right)()) throw malformed(key);
    return object_[key];
  }
  int whole(const Json& json, const std::string& key) const {
    constexpr double kLargest = 1e9;
    if (!json.is_number_integer() || std::abs(json.get<double>()) > kLargest) throw malformed(key);
    return json;
  }

  const Json& object_;
  Place place_;
};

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
