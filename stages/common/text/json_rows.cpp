#include "common/text/json_rows.h"

#include <istream>
#include <nlohmann/json.hpp>
#include <numeric>

#include "common/text/wording.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

/// Feeds the parser a line at a time, so that `lines` knows where it is.
class LineBuffer : public std::streambuf {
 public:
  LineBuffer(std::string_view first_line, Lines& lines) : lines_(lines), first_(first_line) {}

 private:
  int_type underflow() override {
    const auto line = line_.empty() ? first_ : lines_.next();
    if (!line) return traits_type::eof();
    line_.assign(line->starts_with("```") ? "" : *line) += '\n';  // a code fence, copied along
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return traits_type::to_int_type(line_[0]);
  }

  Lines& lines_;
  std::string_view first_;
  std::string line_;
};

/// Fills the library's tree. Its own parser would lose repeated keys and the line numbers, and
/// takes quadratic time on an ordered object of many keys.
struct TreeFiller {
  const Place& place;
  std::vector<ordered_json*> open;
  std::vector<std::size_t> lines{};  // of each value, in the file's order
  std::string last_key{};

  bool null() { return add(""); }
  bool boolean(bool /*value*/) { return add(""); }
  bool binary(ordered_json::binary_t& /*bytes*/) { return add(""); }
  bool number_integer(std::int64_t number) { return add(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) { return add(std::to_string(number)); }
  bool number_float(double /*number*/, const std::string& text) { return add(text); }
  bool string(std::string& text) { return add(clean_text(text)); }
  bool start_object(std::size_t /*size*/) { return add(ordered_json::object()); }
  bool start_array(std::size_t /*size*/) { return add(ordered_json::array()); }
  bool end_object() { return end_array(); }
  bool end_array() {
    open.pop_back();
    return true;
  }
  bool key(std::string& text) {
    last_key = clean_text(text);
    return true;
  }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const std::exception& error) const {
    // The library writes "[...] parse error at ... - unexpected ']'; expected ...".
    std::string detail = error.what();
    if (const std::size_t at = detail.find(" - "); at < detail.size()) detail.erase(0, at + 3);
    throw InputError(
        place, "it starts as JSON, but is not valid: " + quote(detail.substr(0, detail.find(';'))),
        "mend the JSON, or save it as plain text with one entry a line");
  }

  bool add(ordered_json value) {
    lines.push_back(place.line);
    ordered_json& parent = *open.back();
    auto* const members = parent.get_ptr<ordered_json::object_t*>();
    ordered_json& added = members != nullptr
                              ? members->emplace_back(last_key, std::move(value)).second
                              : parent.emplace_back(std::move(value));
    if (added.is_structured()) open.push_back(&added);
    if (lines.size() <= kMaxJsonValues && open.size() <= kMaxJsonDepth + 1) return true;
    throw InputError(place,
                     "the JSON passes the limit of " + counted(kMaxJsonDepth, "level") + " or of " +
                         counted(kMaxJsonValues, "value"),
                     "save it as plain text with one entry a line");
  }
};

/// Itself, and all that it holds.
std::size_t count_values(const ordered_json& json) {
  if (json.is_string()) return 1;
  return std::transform_reduce(json.begin(), json.end(), std::size_t{1}, std::plus(), count_values);
}

/// All the strings in it, with commas between.
std::string joined_strings(const ordered_json& json) {
  if (json.is_string()) return json;
  std::string text;
  for (const ordered_json& item : json) text += joined_strings(item) + ", ";
  return text;
}

/// Whether an object's member holds all its data.
bool is_wrapped(const ordered_json& object, const ordered_json::const_iterator& member) {
  constexpr std::size_t kMostMembers = 20;  // more, and "words" is one word among many
  if (!object.is_object() || object.size() > kMostMembers || member->is_string()) return false;
  const auto nests = [](const ordered_json& item) { return item.is_structured(); };
  return is_named(member.key(), "words dice cubes values scores rolls") ||
         (count_in(object, nests) == 1 && member->size() >= object.size());
}

/// `line` points to the line of the first value in `json`.
std::deque<Row> rows_of(const ordered_json& json, const std::size_t* line, Row& header) {
  constexpr std::size_t kMostColumns = 100;
  const bool keyed = json.is_object();
  // The keys of the first record number the cells; other records may order theirs otherwise.
  Fields keys;
  if (!json.empty() && json.front().is_object() && json.front().size() <= kMostColumns) {
    for (const auto& member : json.front().items()) keys.push_back(member.key());
  }
  header = {json.empty() ? 0 : *line, '\t'};
  for (std::size_t i = 0; i < keys.size(); ++i) header.add(keyed ? i + 1 : i, keys[i]);
  std::deque<Row> rows;
  for (auto item = json.begin(); item != json.end(); line += count_values(*item++)) {
    if (is_wrapped(json, item)) return rows_of(*item, line + 1, header);
    Row& row = rows.emplace_back(Row{*line, item->is_string() && !keyed ? ' ' : '\t', keyed});
    std::size_t cell = 0;
    if (keyed) row.add(cell++, old_cell(item.key()).empty() ? "_" : item.key());  // " " is a blank
    if (item->is_object() && !keys.empty()) {
      for (const auto& key : keys)
        row.add(cell++, joined_strings(item->value(key, ordered_json())));
    } else if (keyed) {
      row.add(cell, joined_strings(*item));
    } else {
      for (const ordered_json& part : *item) row.add(cell++, joined_strings(part));
    }
  }
  return rows;
}

}  // namespace

bool opens_json(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
  const std::size_t close = line.find_first_of("[]{\",", 1);
  const bool title = close != std::string_view::npos && line[close] == ']' &&
                     has_letter(line.substr(0, close)) && line[1] != '\'';
  return line.starts_with('{') || (line.starts_with('[') && !title);
}

std::deque<Row> read_json_rows(std::string_view first_line, Lines& lines, Row& header) {
  LineBuffer buffer(first_line, lines);
  std::istream stream(&buffer);
  ordered_json all = ordered_json::array();
  TreeFiller filler{lines.place(), {&all}};
  stream.exceptions(std::ios::badbit);  // or it would swallow those of `lines`
  while ((stream >> std::ws).good()) {
    ordered_json::sax_parse(stream, &filler, ordered_json::input_format_t::json, /*strict=*/false,
                            /*ignore_comments=*/true);
  }
  const std::size_t* const line = filler.lines.data();
  return all.size() == 1 ? rows_of(all[0], line + 1, header) : rows_of(all, line, header);
}

}  // namespace cubes
