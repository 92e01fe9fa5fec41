#include "common/files/json.h"

#include <cmath>
#include <set>
#include <sstream>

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

Json try_json(std::string_view text, const Json::parser_callback_t& keep) {
  std::istringstream stream{std::string(text)};  // as below, so that the parser is compiled once
  return Json::parse(stream, keep, /*allow_exceptions=*/false);
}

JsonObject read_json(const std::string& text, const Place& start, JsonKind kind,
                     const VisitEntry& visit) {
  using Event = Json::parse_event_t;
  constexpr int kEntryDepth = 2;
  constexpr int kMaxDepth = 64;
  std::istringstream stream(text);
  Place place = start;
  auto counted = text.begin();
  const auto here = [&] {
    const auto next = text.begin() + stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    place.line += std::count(std::exchange(counted, next), next, '\n');
    return place;
  };
  const auto error = [&](const std::string& cause) {
    return InputError(kind.code, here(), cause, kind.cure);
  };

  JsonObject outermost{{}, start, kind};
  std::vector<std::set<std::string>> keys;  // of each object that is open
  std::string member;                       // of the outermost object
  bool in_list = false;
  Place entry_place;
  const auto keep = [&](int depth, Event event, Json& value) {
    if (depth > kMaxDepth) throw error("it is nested too deeply");
    if (depth == 1) in_list = event == Event::array_start;
    const bool is_entry = visit && in_list && depth == kEntryDepth;
    if (event == Event::key) {
      const std::string key = value;
      if (!keys.back().insert(key).second) throw error(quote(key) + " is repeated");
      if (depth == 1) outermost.lines[member = key] = here().line;
      if (depth == kEntryDepth + 1 && key == "grid") entry_place = here();
    }
    if (value.is_number_float()) value = json_number(value);
    if (event == Event::object_start) keys.emplace_back();
    if (event == Event::object_start && is_entry) entry_place = here();
    if (event != Event::object_end) return true;
    keys.pop_back();
    if (is_entry) visit(member, {value, entry_place, kind});
    return !is_entry;
  };
  outermost.json = Json::parse(stream, keep, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  if (outermost.json.is_discarded()) throw error("it is not valid JSON");
  return outermost;
}

}  // namespace cubes
