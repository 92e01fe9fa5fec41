// JSON as the rows of a table. An array gives a row for each item, and an object one for each key
// and its value. JSON Lines count as an array. A wrapper such as `{"name": "x", "words": [...]}` is
// looked into, and its other members are titles. The keys of records are the header.
#include "common/json/parser.h"
#include "common/text/row_reader.h"

namespace cubes {
namespace {

/// More members than this make an object a dictionary, in which "words" is one word among many.
constexpr auto kMostMembers = 20U;
constexpr auto kMostKeys = 100U;
constexpr auto kMaxJsonBytes = 512U << 20;
constexpr auto kMaxJsonValues = 10'000'000;
constexpr JsonKind kRowsJson{"bad_json", "give valid JSON, or plain text with one entry a line"};

/// The library's own tree would lose repeated keys and the line numbers.
struct JsonValue {
  JsonEvent kind;
  std::size_t line;
  std::string key;
  std::string text;
  std::vector<JsonValue> items{};

  bool is_object() const { return kind == JsonEvent::object_start; }
  bool is_array() const { return kind == JsonEvent::array_start; }
};

bool nests(const JsonValue& value) { return value.kind != JsonEvent::value; }

JsonValue tree_of(const std::string& text, const Place& start) {
  std::vector<JsonValue> outermost;
  std::vector open{&outermost};  // the items of each array or object that is open
  std::string key;
  int values = 0;
  const auto add = [&](int depth, JsonEvent event, Json& value, const Place& here) {
    // As a key's value, `true` says only that the key belongs to a set, as 1 does.
    if (value == true && !key.empty()) value = 1;
    std::string cell = value.is_number() || value.is_boolean() ? value.dump() : "";
    if (value.is_string()) cell = make_cell(value.get<std::string>());
    if (event == JsonEvent::key) key = cell;
    if (event == JsonEvent::key || value.is_structured()) return false;  // the latter at its end
    if (++values > kMaxJsonValues)
      throw too_large(here, "10,000,000 values in JSON", kRowsJson.cure);
    open.resize(depth + 1);
    open.back()->push_back({event, here.line, std::exchange(key, ""), cell});
    open.push_back(&open.back()->back().items);
    return event != JsonEvent::value;
  };
  parse_json(text, start, kRowsJson, add);
  return std::move(outermost[0]);
}

/// All the texts in it, with line feeds between.
std::string cell_of(const JsonValue& value) {
  std::string cell = value.text;
  for (const auto& item : value.items) cell += (cell.empty() ? "" : "\n") + cell_of(item);
  return cell;
}

/// The member that holds all of an object's data: the one that the user or its name marks, or else
/// the only one that holds several values. Only single texts may stand beside it.
const JsonValue* wrapped_data(const JsonValue& object, RowReader& reader) {
  const auto& items = object.items;
  Headings& headings = reader.headings;
  if (!object.is_object() || items.size() > kMostMembers) return nullptr;
  for (const auto& item : items) {
    if (nests(item) && headings.is_chosen && headings.is_in({item.key})) {
      headings.is_chosen = false;  // so it names no column
      return &item;
    }
  }
  for (const auto& item : items) {
    const bool only = count_in(items, nests) == 1;
    const bool is_marked = is_named(item.key, "words dice cubes values scores rolls");
    const bool is_most = only && item.key.size() > 2 && item.items.size() >= items.size();
    if (!nests(item) || (!is_marked && !is_most)) continue;
    if (only) return &item;
    throw reader.error("unclear_member", {item.line, item.key},
                       "has other arrays or objects beside it, which may hold data too",
                       "keep only one or, for a word list, give --column " + item.key);
  }
  return nullptr;
}

/// A key is a row's first cell, and the keys of records number the other cells.
Row row_of(const JsonValue& item, bool keyed, Cells& header) {
  Cells cells(int{keyed}, item.key);
  if (item.is_object()) {
    header.resize(std::max(header.size(), cells.size()));
    for (const auto& member : item.items) {
      const std::size_t cell =
          std::find(header.begin() + int{keyed}, header.end(), member.key) - header.begin();
      if (cell == header.size() && cell < kMostKeys) header.push_back(member.key);
      cells.resize(std::max(cells.size(), cell + 1));
      cells[cell] += (cells[cell].empty() ? "" : "\n") + cell_of(member);
    }
  } else if (item.is_array() && !keyed) {
    for (const auto& part : item.items) cells.push_back(cell_of(part));
  } else {
    cells.push_back(cell_of(item));
  }
  return {item.line, joined(cells, keyed ? ": " : ", "), cells};
}

}  // namespace

void RowReader::read_json() {
  separator = 0;
  ended_ = true;
  while (const auto line = lines.next()) {
    if (text_.append(*line).append("\n").size() > kMaxJsonBytes)
      throw too_large(lines.place, "512 MiB of JSON", kRowsJson.cure);
  }
  // JSON Lines become an array.
  std::string text = "[";
  for (const auto line : parts_of(text_)) {
    const bool follows_value =
        line.find_first_of("[{") == 0 && holds("]}", text[text.find_last_not_of(" \n")]);
    text.append(follows_value ? "," : "").append(line).append("\n");
  }
  const JsonValue all = tree_of(text.erase(text.find_last_not_of('\n') + 1) + "]", place({1}));
  // One object alone is a record if it has a text under the column's name.
  const JsonValue* data = all.items.data();
  const auto is_wanted = [&](const JsonValue& item) {
    return has_letter(item.text) && headings.is_in({item.key});
  };
  if (all.items.size() > 1 ||
      (data->items.size() <= kMostMembers && any_in(data->items, is_wanted)))
    data = &all;
  while (const JsonValue* inner = wrapped_data(*data, *this)) {
    for (const auto& item : data->items) {
      if (&item != inner) titles.push_back({item.line, item.key});
    }
    data = inner;
  }
  for (const auto& item : data->items)
    rows_.push_back(row_of(item, data->is_object(), header.cells));
  if (!rows_.empty() && data->items[0].is_array()) take_titles();
  header.text = joined(header.cells, ",");
}

}  // namespace cubes
