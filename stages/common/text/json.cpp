#include "common/text/json.h"

#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>
#include <streambuf>
#include <utility>

#include "common/text/unicode.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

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

class TreeBuilder : public nlohmann::json::json_sax_t {
 public:
  explicit TreeBuilder(const Place& place) : place_(place), open_(1) {
    open_[0].kind = Json::Kind::kArray;
  }

  Json take() { return std::move(open_[0].items.size() == 1 ? open_[0].items[0] : open_[0]); }

  bool null() override { return add(Json::Kind::kNull, ""); }
  bool boolean(bool value) override { return add(Json::Kind::kBoolean, value ? "true" : "false"); }
  bool number_integer(number_integer_t n) override { return add_number(std::to_string(n)); }
  bool number_unsigned(number_unsigned_t n) override { return add_number(std::to_string(n)); }
  bool number_float(number_float_t /*n*/, const string_t& text) override {
    return add_number(text);
  }
  bool string(string_t& text) override { return add(Json::Kind::kString, clean_text(text)); }
  bool binary(binary_t& /*bytes*/) override { return null(); }
  bool start_object(std::size_t /*size*/) override { return open(Json::Kind::kObject); }
  bool start_array(std::size_t /*size*/) override { return open(Json::Kind::kArray); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& text) override {
    key_ = clean_text(text);
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The library writes "[...] parse error at ... - unexpected ']'; expected ...".
    std::string_view detail = error.what();
    if (const std::size_t at = detail.find(" - "); at != std::string_view::npos) {
      detail.remove_prefix(at + 3);
    }
    throw InputError(
        place_, "it starts as JSON, but is not valid: " + quote(detail.substr(0, detail.find(';'))),
        "mend the JSON, or save it as plain text with one entry a line");
  }

 private:
  Json make(Json::Kind kind, std::string text) {
    if (++count_ > kMaxJsonValues) {
      throw InputError(place_, "more than the limit of " + counted(kMaxJsonValues, "JSON value"),
                       "save it as plain text with one entry a line");
    }
    return {kind, place_.line, std::exchange(key_, {}), std::move(text), {}};
  }
  bool add(Json::Kind kind, std::string text) {
    open_.back().items.push_back(make(kind, std::move(text)));
    return true;
  }
  bool add_number(std::string text) { return add(Json::Kind::kNumber, std::move(text)); }
  bool open(Json::Kind kind) {
    if (open_.size() > kMaxJsonDepth) {
      throw InputError(place_,
                       "JSON nested deeper than the limit of " + counted(kMaxJsonDepth, "level"),
                       "give a flat array or object");
    }
    open_.push_back(make(kind, ""));
    return true;
  }
  bool close() {
    open_[open_.size() - 2].items.push_back(std::move(open_.back()));
    open_.pop_back();
    return true;
  }

  const Place& place_;
  std::vector<Json> open_;  // the first holds the top-level values
  std::string key_;
  std::size_t count_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
  const auto at =
      std::find_if(items.begin(), items.end(), [&](const Json& item) { return item.key == name; });
  return kind == Kind::kObject && at != items.end() ? &*at : nullptr;
}

std::string dump(const nlohmann::ordered_json& json) {
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

bool opens_json(std::string_view line) {
  const std::size_t at = line.find_first_not_of(" \t");
  return at != std::string_view::npos && (line[at] == '{' || line[at] == '[');
}

Json read_json(std::string_view first_line, Lines& lines) {
  LineBuffer buffer(first_line, lines);
  std::istream stream(&buffer);
  TreeBuilder builder(lines.place());
  while (buffer.has_more()) {
    nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json,
                              /*strict=*/false, /*ignore_comments=*/true);
  }
  return builder.take();
}

}  // namespace cubes
