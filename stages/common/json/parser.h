// The one JSON parser, which the readers of lists, questions and results all use.
#pragma once

#include <nlohmann/json.hpp>

#include "common/game/error.h"

namespace cubes {

using Json = nlohmann::ordered_json;

/// The code and the cure of the errors in one kind of JSON.
struct JsonKind {
  const char* code;
  const char* cure;
};

/// For text that may be anything: where it is no JSON, the result has no members. `keep` is asked
/// about each part.
Json try_json(std::string_view text, const Json::parser_callback_t& keep = {});

using JsonEvent = Json::parse_event_t;
/// Is told of each part of a JSON text and where it stands, and says whether to keep it.
using KeepPart = std::function<bool(int depth, JsonEvent event, Json& value, const Place& place)>;

/// Throws InputError if the text is not JSON, or has over 64 levels.
Json parse_json(const std::string& text, Place place, JsonKind kind, const KeepPart& keep);

}  // namespace cubes
