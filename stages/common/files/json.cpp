#include "common/files/json.h"

#include <cmath>
#include <set>

namespace cubes {

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string dump(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json json_number(double number) {
  const bool whole = std::abs(number) < 1e15 && number == std::floor(number);
  if (!whole) return number;
  if (number < 0) return static_cast<std::int64_t>(number);
  return static_cast<std::uint64_t>(number);
}

Json message_json(const Message& message) {
  return {{"code", message.code},
          {"place", {{"source", message.source}, {"line", message.line}}},
          {"cause", message.cause},
          {"cure", message.cure}};
}

JsonObject read_json(const std::string& text, const Place& start, JsonKind kind,
                     const VisitEntry& visit) {
  constexpr int kEntryDepth = 2;
  JsonObject outermost{{}, start, kind};
  std::vector<std::set<std::string>> keys;  // of each object that is open
  std::string member;                       // of the outermost object
  bool in_list = false;
  Place entry_place;
  const auto keep = [&](int depth, JsonEvent event, Json& value, const Place& here) {
    if (depth == 1) in_list = event == JsonEvent::array_start;
    const bool is_entry = visit && in_list && depth == kEntryDepth;
    if (event == JsonEvent::key) {
      const std::string key = value;
      if (!keys.back().insert(key).second)
        throw InputError(kind.code, here, quote(key) + " is repeated", kind.cure);
      if (depth == 1) outermost.lines[member = key] = here.line;
      if (depth == kEntryDepth + 1 && key == "grid") entry_place = here;
    }
    if (value.is_number_float()) value = json_number(value);
    if (event == JsonEvent::object_start) keys.emplace_back();
    if (event == JsonEvent::object_start && is_entry) entry_place = here;
    if (event != JsonEvent::object_end) return true;
    keys.pop_back();
    if (is_entry) visit(member, {value, entry_place, kind});
    return !is_entry;
  };
  outermost.json = parse_json(text, start, kind, keep);
  return outermost;
}

}  // namespace cubes
