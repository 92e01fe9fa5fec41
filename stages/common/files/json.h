// Reading and writing the project's own JSON: questions, results and the terms that they hold
// under.
#pragma once

#include <map>

#include "common/game/letters.h"
#include "common/json/parser.h"
#include "common/text/wording.h"

/// What is absent is null.
template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(ordered_json& json, const std::optional<T>& value) {
    if (value) json = *value;
  }
  static void from_json(const ordered_json& json, std::optional<T>& value) {
    if (!json.is_null()) value = json.get<T>();
  }
};

namespace cubes {

/// Bytes that are not UTF-8, as in a file's name, are replaced.
std::string one_line(const Json& json);

/// Likewise, but indented, and with a line feed at the end.
std::string dump(const Json& json);

/// An integer if the number is whole and has at most 15 digits, of the type that parsing it gives.
Json json_number(double number);

/// Its `code`, `place`, `cause` and `cure`.
Json message_json(const Message& message);

/// Words or rolls, as an array of texts.
template <class Words>
Json spelled(const Words& words, const Alphabet& alphabet) {
  Json texts = Json::array();
  for (const Letters word : words) texts.push_back(alphabet.spell(word));
  return texts;
}

/// An object that was read, and where it stands.
struct JsonObject {
  Json json;
  Place place;
  JsonKind kind;
  std::map<std::string, std::size_t> lines{};  ///< Of the members of an outermost object.

  Place place_of(const std::string& key) const {
    return lines.contains(key) ? Place{place.source, lines.at(key)} : place;
  }

  /// Whether it has such a member that is not null.
  bool has(const std::string& key) const { return json.contains(key) && !json[key].is_null(); }
  bool says(const std::string& key, const Json& value) const {
    return json.contains(key) && json[key] == value;
  }

  /// Throws InputError unless the member is there, and its type can hold just what it says.
  template <class T>
  T get(const std::string& key) const try {
    const Json& member = json.at(key);
    if (std::is_same_v<T, std::uint64_t> && member < 0) throw malformed(key);
    if (std::is_floating_point_v<T> ||
        absl::c_none_of(member, std::mem_fn(&Json::is_number_float))) {
      if (T value = member.get<T>(); Json(value) == member) return value;
    }
    throw malformed(key);
  } catch (const Json::exception&) {
    throw malformed(key);
  }

  /// The same, but a member that it does not have leaves the value as it is.
  template <class T>
  void read(const std::string& key, T& value) const {
    if (has(key)) value = get<T>(key);
  }

  /// A member that is an object itself.
  JsonObject object(const std::string& key) const {
    if (!has(key) || !json[key].is_object()) throw malformed(key);
    return {json[key], place_of(key), kind};
  }

  InputError error(const std::string& cause, const std::string& key = "") const {
    return {kind.code, place_of(key), cause, kind.cure, {key}};
  }
  InputError malformed(const std::string& key) const {
    return error(quote(key) + " is missing or of the wrong type", key);
  }
};

/// Gets an object in a list that is a member of the outermost object, such as one of its "grids".
/// The entry's place is that of its own member "grid", if it has one.
using VisitEntry = std::function<void(const std::string& list, const JsonObject& entry)>;

/// A whole number is read as an integer, however it is written. With `visit`, the entries go there
/// and are not kept, so that a million of them take little memory. Throws InputError if the text is
/// not JSON, or a key stands twice in an object, since another reader might take the other value.
JsonObject read_json(const std::string& text, const Place& start, JsonKind kind,
                     const VisitEntry& visit = {});

}  // namespace cubes
