#include "check/json_file.h"

#include <algorithm>
#include <istream>
#include <set>
#include <streambuf>
#include <utility>
#include <vector>

#include "common/files/json.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;
using Event = ordered_json::parse_event_t;

constexpr int kEntryDepth = 2;
constexpr int kMaxDepth = 64;

/// Text as a stream, which knows the line that its reader has come to.
class CountedText : public std::streambuf {
 public:
  CountedText(std::string& text, Place start) : counted_(text.data()), place_(std::move(start)) {
    setg(text.data(), text.data(), text.data() + text.size());
  }

  const Place& place() {
    place_.line += std::count(counted_, gptr(), '\n');
    counted_ = gptr();
    return place_;
  }

 private:
  char* counted_;
  Place place_;
};

}  // namespace

JsonFile::JsonFile(std::string text, Place start)
    : text_(std::move(text)), start_(std::move(start)), head_(parse("", {})) {}

Place JsonFile::place_of(const std::string& key) const {
  const auto found = lines_.find(key);
  return found == lines_.end() ? start_ : Place{start_.source, found->second};
}

void JsonFile::each_entry(const std::string& list, const Visit& visit) { parse(list, visit); }

ordered_json JsonFile::parse(const std::string& list, const Visit& visit) {
  CountedText text(text_, start_);
  std::vector<std::set<std::string>> keys;  // of each object that is open
  std::string member;                       // of the outermost object
  bool in_list = false;
  Place entry_place;

  const auto take_key = [&](int depth, const std::string& key) {
    if (!keys.back().insert(key).second) {
      throw InputError("bad_json", text.place(), quote(key) + " is repeated", kJsonCure);
    }
    if (depth == 1) lines_[member = key] = text.place().line;
    if (depth == kEntryDepth + 1 && key == "grid") entry_place = text.place();
  };
  const auto keep = [&](int depth, Event event, ordered_json& value) {
    if (depth > kMaxDepth)
      throw InputError("bad_json", text.place(), "it is nested too deeply", kJsonCure);
    if (depth == 1) in_list = event == Event::array_start;
    const bool is_entry = in_list && depth == kEntryDepth;
    if (event == Event::key) take_key(depth, value);
    if (event == Event::value && value.is_number_float()) value = json_number(value.get<double>());
    if (event == Event::object_start) {
      keys.emplace_back();
      if (is_entry) entry_place = text.place();
    }
    if (event != Event::object_end) return true;
    keys.pop_back();
    if (is_entry && visit && member == list) visit(value, entry_place);
    return !is_entry;
  };

  std::istream stream(&text);
  ordered_json json = ordered_json::parse(stream, keep, /*allow_exceptions=*/false,
                                          /*ignore_comments=*/true);
  if (json.is_discarded())
    throw InputError("bad_json", text.place(), "it is not valid JSON", kJsonCure);
  return json;
}

}  // namespace cubes
