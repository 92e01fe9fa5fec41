#include "common/json/parser.h"

#include <sstream>

namespace cubes {

Json try_json(std::string_view text, const Json::parser_callback_t& keep) {
  std::istringstream stream{std::string(text)};  // as below, so that the parser is compiled once
  return Json::parse(stream, keep, /*allow_exceptions=*/false);
}

Json parse_json(const std::string& text, Place place, JsonKind kind, const KeepPart& keep) {
  constexpr int kMaxDepth = 64;
  std::istringstream stream(text);
  std::size_t counted = 0;
  // The parser has read one character more than a number.
  const auto here = [&]() -> const Place& {
    const std::size_t read = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    while (counted + 1 < read) place.line += text[counted++] == '\n' ? 1 : 0;
    return place;
  };
  const auto on_part = [&](int depth, JsonEvent event, Json& value) {
    if (depth > kMaxDepth)
      throw InputError(kind.code, here(), "it is nested too deeply", kind.cure);
    return keep(depth, event, value, here());
  };
  Json json = Json::parse(stream, on_part, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  if (json.is_discarded()) throw InputError(kind.code, here(), "it is not valid JSON", kind.cure);
  return json;
}

}  // namespace cubes
