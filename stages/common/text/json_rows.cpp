#include "common/text/json_rows.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "common/text/wording.h"

namespace cubes {
namespace {

/// More members than this make an object a dictionary, in which "words" is one word among many.
constexpr std::size_t kMostMembers = 20;
constexpr std::size_t kMostKeys = 100;

/// The library's own tree would lose repeated keys and the line numbers.
struct JsonValue {
  enum Kind { kText, kArray, kObject } kind;
  std::size_t line;
  std::string key{};
  std::string text{};
  std::vector<JsonValue> items{};
};

InputError json_too_large(const Place& place, const std::string& limit) {
  return {"too_large", place, "the JSON passes the limit of " + limit,
          "save it as plain text with one entry a line"};
}

/// Takes the parser's events.
struct TreeBuilder {
  std::istringstream& stream;
  std::string_view text;  // of the stream
  Place place;
  std::vector<JsonValue*> open;
  std::size_t counted_bytes = 0;  // whose lines are in `place`
  std::size_t values = 0;
  std::string last_key{};

  bool null() { return add(""); }
  bool boolean(bool value) { return add(value ? "true" : "false"); }
  bool binary(nlohmann::json::binary_t& /*bytes*/) { return add(""); }
  bool number_integer(std::int64_t number) { return add(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) { return add(std::to_string(number)); }
  bool number_float(double /*number*/, const std::string& digits) { return add(digits); }
  bool string(std::string& value) { return add(make_cell(value)); }
  bool start_object(std::size_t /*size*/) { return add("", JsonValue::kObject); }
  bool start_array(std::size_t /*size*/) { return add("", JsonValue::kArray); }
  bool end_object() { return end_array(); }
  bool end_array() {
    open.pop_back();
    return true;
  }
  bool key(std::string& name) {
    last_key = make_cell(name);
    return true;
  }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const std::exception& error) {
    // The library writes "[...] parse error at ... - unexpected ']'; expected ...".
    std::string detail = error.what();
    if (const std::size_t at = detail.find(" - "); at < detail.size()) detail.erase(0, at + 3);
    throw InputError(
        "bad_json", here(),
        "it starts as JSON, but is not valid: " + quote(detail.substr(0, detail.find(';'))),
        "mend the JSON, or save it as plain text with one entry a line");
  }

  const Place& here() {
    const std::size_t read = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    for (; counted_bytes + 1 < read; ++counted_bytes)
      place.line += text[counted_bytes] == '\n' ? 1 : 0;
    return place;
  }

  bool add(std::string value, JsonValue::Kind kind = JsonValue::kText) {
    open.back()->items.push_back(
        {kind, here().line, std::exchange(last_key, {}), std::move(value)});
    if (kind != JsonValue::kText) open.push_back(&open.back()->items.back());
    if (++values > kMaxJsonValues) throw json_too_large(place, counted(kMaxJsonValues, "value"));
    if (open.size() > kMaxJsonDepth + 1)
      throw json_too_large(place, counted(kMaxJsonDepth, "level"));
    return true;
  }
};

/// All the texts in it, with line feeds between.
std::string cell_of(const JsonValue& value) {
  std::string cell = value.text;
  for (const JsonValue& item : value.items) cell += (cell.empty() ? "" : "\n") + cell_of(item);
  return cell;
}

bool is_record(const JsonValue& value, const Headings& headings) {
  return value.items.size() <= kMostMembers && any_in(value.items, [&](const JsonValue& item) {
           return has_letter(item.text) && headings.find_in({item.key}) &&
                  !is_definition(item.text);
         });
}

/// The member that holds all of an object's data: the one that its name marks, or else the only one
/// that holds several values. No other array may stand beside it.
const JsonValue* wrapped_data(const JsonValue& object, const Headings& headings,
                              const Place& place) {
  if (object.kind != JsonValue::kObject || object.items.size() > kMostMembers) return nullptr;
  const auto nests = [](const JsonValue& item) { return item.kind != JsonValue::kText; };
  const auto is_array = [](const JsonValue& item) { return item.kind == JsonValue::kArray; };
  for (const JsonValue& item : object.items) {
    if (!nests(item)) continue;
    if (headings.given && headings.find_in({item.key})) return &item;
    const bool only = count_in(object.items, nests) == 1 && is_wordlike(item.key) &&
                      item.items.size() >= object.items.size();
    if (!only && !is_named(item.key, "words dice cubes values scores rolls")) continue;
    if (count_in(object.items, is_array) == (is_array(item) ? 1 : 0)) return &item;
    throw InputError(
        "unclear_member", {place.source, item.line},
        "it is not clear whether the arrays beside " + quote(item.key) + " belong to it",
        "keep one array or, for a word list, give --column " + item.key, {item.key});
  }
  return nullptr;
}

/// A key is a row's first cell, and the keys of records number the other cells.
Row row_of(const JsonValue& item, bool keyed, Cells& header) {
  Row row{item.line};
  if (keyed) row.cells.push_back(item.key);
  if (item.kind == JsonValue::kObject) {
    header.resize(std::max(header.size(), row.cells.size()));
    for (const JsonValue& member : item.items) {
      const std::size_t cell =
          std::find(header.begin() + (keyed ? 1 : 0), header.end(), member.key) - header.begin();
      if (cell == kMostKeys) continue;
      if (cell == header.size()) header.push_back(member.key);
      row.cells.resize(header.size());
      row.cells[cell] += (row[cell].empty() ? "" : "\n") + cell_of(member);
    }
  } else if (item.kind == JsonValue::kArray && !keyed) {
    for (const JsonValue& part : item.items) row.cells.push_back(cell_of(part));
  } else {
    row.cells.push_back(cell_of(item));
  }
  for (std::size_t i = 0; i < row.cells.size(); ++i)
    row.text += (i == 0 ? "" : keyed && i == 1 ? ": " : ", ") + row.cells[i];
  std::replace(row.text.begin(), row.text.end(), '\n', ',');
  return row;
}

}  // namespace

bool opens_json(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
  const std::size_t close = line.find_first_of("[]{\",", 1);
  const bool title = close != std::string_view::npos && line[close] == ']' &&
                     has_letter(line.substr(0, close)) && line[1] != '\'';
  return line.starts_with('{') || (line.starts_with('[') && !title);
}

std::deque<Row> read_json_rows(Row start, Lines& lines, const Headings& headings, Cells& header,
                               std::vector<Row>& titles) {
  std::string& text = start.text;
  while (const auto line = lines.next()) {
    if (text.append(*line).append("\n").size() > kMaxJsonBytes)
      throw json_too_large(lines.place(), std::to_string(kMaxJsonBytes >> 20) + " MiB");
  }
  text.erase(std::min(text.size(), text.find("\n```")));  // a code fence, copied along
  std::istringstream stream(text);
  JsonValue all{JsonValue::kArray, start.line};
  TreeBuilder builder{stream, text, {lines.place().source, start.line}, {&all}};
  while ((stream >> std::ws).good()) {
    nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json,
                              /*strict=*/false, /*ignore_comments=*/true);
  }
  std::deque<Row> rows;
  const JsonValue* data =
      all.items.size() == 1 && !is_record(all.items[0], headings) ? all.items.data() : &all;
  while (const JsonValue* const inner = wrapped_data(*data, headings, lines.place())) {
    for (const JsonValue& item : data->items) {
      if (&item != inner) titles.push_back({item.line, item.key});
    }
    data = inner;
  }
  for (const JsonValue& item : data->items)
    rows.push_back(row_of(item, data->kind == JsonValue::kObject, header));
  if (header.empty() && headings.given && headings.find_in({data->key})) header = {data->key};
  // An array of arrays may start with a header, as CSV does.
  if (const std::vector<Row> top(rows.begin(),
                                 rows.begin() + std::min<std::size_t>(rows.size(), 2));
      header.empty() && data->kind == JsonValue::kArray && top.size() == 2 && is_wide(top[0]) &&
      find_header(top, headings, false).text == top[0].text) {
    header = top[0].cells;
    titles.push_back({top[0].line, top[0].text});
    rows.pop_front();
  }
  return rows;
}

}  // namespace cubes
