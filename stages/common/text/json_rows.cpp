#include "common/text/json_rows.h"

#include <istream>
#include <nlohmann/json.hpp>
#include <streambuf>

#include "common/text/wording.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

/// Feeds the parser a line at a time, so that `lines` knows where it is.
class LineBuffer : public std::streambuf {
 public:
  LineBuffer(std::string_view first_line, Lines& lines) : lines_(lines) { offer(first_line); }

  /// Skips spaces; false at the end.
  bool has_more() {
    while (sgetc() == ' ' || sgetc() == '\t' || sgetc() == '\n') sbumpc();
    return sgetc() != traits_type::eof();
  }

 private:
  int_type underflow() override {
    const auto line = lines_.next();
    if (!line) return traits_type::eof();
    offer(line->starts_with("```") ? "" : *line);  // a code fence, copied along
    return traits_type::to_int_type(line_[0]);
  }
  void offer(std::string_view line) {
    line_.assign(line).push_back('\n');
    setg(line_.data(), line_.data(), line_.data() + line_.size());
  }

  Lines& lines_;
  std::string line_;
};

/// Fills the library's tree. Its own parser would lose repeated keys and the line numbers, and
/// takes quadratic time on an ordered object of many keys.
struct TreeFiller {
  const Place& place;
  std::vector<ordered_json*> open;
  std::vector<std::size_t> lines{};  // of each value, in the file's order
  std::string last_key{};

  bool null() { return add(nullptr); }
  bool boolean(bool /*value*/) { return add(nullptr); }
  bool binary(ordered_json::binary_t& /*bytes*/) { return add(nullptr); }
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
    std::string_view detail = error.what();
    if (const std::size_t at = detail.find(" - "); at != std::string_view::npos)
      detail.remove_prefix(at + 3);
    throw InputError(
        place, "it starts as JSON, but is not valid: " + quote(detail.substr(0, detail.find(';'))),
        "mend the JSON, or save it as plain text with one entry a line");
  }

  bool add(ordered_json value) {
    lines.push_back(place.line);
    ordered_json& parent = *open.back();
    ordered_json& added = parent.is_array() ? parent.emplace_back(std::move(value))
                                            : parent.get_ref<ordered_json::object_t&>()
                                                  .emplace_back(last_key, std::move(value))
                                                  .second;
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
  std::size_t count = 1;
  if (!json.is_structured()) return count;
  for (const ordered_json& item : json) count += count_values(item);
  return count;
}

void add_cell(const ordered_json& json, int cell, Row& row) {
  if (json.is_string()) split_cell(json.get_ref<const std::string&>(), cell, row.fields);
  if (!json.is_structured()) return;
  for (const ordered_json& item : json) add_cell(item, cell, row);
}

/// Whether an object's member holds all its data.
bool is_wrapped(const ordered_json& object, const ordered_json::const_iterator& member) {
  constexpr std::size_t kMostMembers = 20;  // more, and "words" is one word among many
  if (!object.is_object() || object.size() > kMostMembers || !member->is_structured()) return false;
  const auto nests = [](const ordered_json& item) { return item.is_structured(); };
  return is_named(member.key(), "words dice cubes values scores rolls") ||
         (count_in(object, nests) == 1 && member->size() >= object.size());
}

/// `line` points to the line of the first value in `json`.
std::deque<Row> rows_of(const ordered_json& json, const std::size_t* line) {
  // The keys of the first record number the cells; other records may order theirs otherwise.
  constexpr std::size_t kMostColumns = 100;
  std::vector<std::string> keys;
  std::deque<Row> rows;
  const int first_cell = json.is_object() ? 1 : 0;
  if (!json.empty() && json.front().is_object()) {
    Row& header = rows.emplace_back(Row{{}, *line, ',', false, true});
    for (const auto& member : json.front().items()) {
      if (keys.size() == kMostColumns) break;
      split_cell(member.key(), first_cell + keys.size(), header.fields);
      keys.push_back(member.key());
    }
  }
  for (auto item = json.begin(); item != json.end(); line += count_values(*item++)) {
    if (is_wrapped(json, item)) return rows_of(*item, line + 1);
    Row& row = rows.emplace_back(Row{{}, *line, json.is_object() ? ':' : ','});
    if (json.is_object()) {
      split_cell(item.key(), 0, row.fields);
      if (row.fields.empty()) row.fields.push_back({"_"});  // a blank's key may be " "
      row.fields.back().labels = true;
    }
    int cell = first_cell;
    if (item->is_object() && !keys.empty()) {
      for (const std::string& key : keys) add_cell(item->value(key, ordered_json()), cell++, row);
    } else if (json.is_array() && item->is_structured()) {
      for (const ordered_json& part : *item) add_cell(part, cell++, row);
    } else {
      add_cell(*item, cell, row);
    }
  }
  std::erase_if(rows, [](const Row& row) { return row.fields.empty(); });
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

std::deque<Row> read_json_rows(std::string_view first_line, Lines& lines) {
  LineBuffer buffer(first_line, lines);
  std::istream stream(&buffer);
  ordered_json all = ordered_json::array();
  TreeFiller filler{lines.place(), {&all}};
  while (buffer.has_more()) {
    ordered_json::sax_parse(stream, &filler, ordered_json::input_format_t::json, /*strict=*/false,
                            /*ignore_comments=*/true);
  }
  const std::size_t* const line = filler.lines.data();
  return all.size() == 1 ? rows_of(all[0], line + 1) : rows_of(all, line);
}

}  // namespace cubes
