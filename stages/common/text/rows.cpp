#include "common/text/rows.h"

#include <algorithm>
#include <utility>

#include "common/text/unicode.h"

namespace cubes {
namespace {

/// The member that holds the data, if the object only wraps it.
const Json* wrapped(const Json& json) {
  constexpr std::size_t kMostMembers = 20;  // more, and "words" is one word among many
  if (json.kind != Json::Kind::kObject || json.items.size() > kMostMembers) return nullptr;
  const auto nests = [](const Json& item) { return item.nests(); };
  const bool only_one = std::count_if(json.items.begin(), json.items.end(), nests) == 1;
  for (const Json& item : json.items) {
    if (!item.nests()) continue;
    if ((only_one && item.items.size() >= json.items.size()) ||
        is_named(item.key, {"words", "dice", "cubes", "values", "scores", "rolls"})) {
      return &item;
    }
  }
  return nullptr;
}

void add_scalars(const Json& json, int cell, Row& row) {
  if (json.kind != Json::Kind::kBoolean) split_cell(json.text, cell, row.fields);
  for (const Json& item : json.items) add_scalars(item, cell, row);
}

/// The keys of the first record number the cells; other records may order theirs otherwise.
void add_record(const Json& record, const Json& first, Row& row) {
  constexpr int kMostColumns = 100;
  for (int cell = 0; cell < std::min<int>(first.items.size(), kMostColumns); ++cell) {
    if (const Json* value = record.find(first.items[cell].key)) add_scalars(*value, cell, row);
  }
}

void visit_keys(const Json& record, const RowVisitor& visit) {
  Row row{{}, record.line, true};
  int cell = 0;
  for (const Json& member : record.items) split_cell(member.key, cell++, row.fields);
  if (!row.fields.empty()) visit(row);
}

}  // namespace

void each_json_row(const Json& json, const RowVisitor& visit) {
  if (const Json* inner = wrapped(json)) return each_json_row(*inner, visit);
  const auto is_record = [](const Json& item) { return item.kind == Json::Kind::kObject; };
  const bool records = !is_record(json) && !json.items.empty() && is_record(json.items[0]);
  if (records) visit_keys(json.items[0], visit);
  Row row;
  for (const Json& item : json.items) {
    row.fields.clear();
    row.line = item.line;
    if (is_record(json)) {
      split_cell(item.key, 0, row.fields);
      if (row.fields.empty()) row.fields.push_back({"_"});  // a blank's key may be " "
      row.fields.back().labels = true;
      add_scalars(item, 1, row);
    } else if (records && is_record(item)) {
      add_record(item, json.items[0], row);
    } else if (item.nests()) {
      int cell = 0;
      for (const Json& part : item.items) add_scalars(part, cell++, row);
    } else {
      add_scalars(item, 0, row);
    }
    if (!row.fields.empty()) visit(row);
  }
}

Rows::Rows(std::string_view bytes, std::string source)
    : bytes_(bytes), source_(std::move(source)) {}

void Rows::each(const RowVisitor& visit) {
  Lines lines(bytes_, source_);
  Row row;
  bool open_quote = false;
  for (bool first = true; !json_;) {
    const auto line = lines.next();
    if (!line) break;
    // The rest of a spreadsheet's cell that has a line break in it.
    if (std::exchange(open_quote, false) && closes_quote(*line)) continue;
    open_quote = split_line(*line, row.fields);
    if (row.fields.empty()) continue;
    row.line = lines.place().line;
    if (std::exchange(first, false) && opens_json(*line)) {
      json_ = read_json(*line, lines);
    } else {
      visit(row);
    }
  }
  first_latin1_line_ = std::max(first_latin1_line_, lines.first_latin1_line());
  if (json_) each_json_row(*json_, visit);
}

void Rows::check_encoding(const Alphabet& alphabet) const {
  if (!read_as_latin1()) return;
  for (const Glyph& glyph : alphabet.glyphs) {
    const char32_t letter = characters_of(glyph.lower)[0];
    if (letter <= 0xFF || letter == U'œ') continue;
    throw InputError({source_, first_latin1_line_},
                     "the line is not UTF-8, and cannot be Latin-1, which has no " + glyph.lower,
                     "convert the file to UTF-8, for instance with iconv");
  }
}

KeptRow::KeptRow(const Row& row) : Row(row) {
  for (const Field& field : fields)
    storage_.insert(storage_.end(), field.text.begin(), field.text.end());
  const char* next = storage_.data();
  for (Field& field : fields) {
    field.text = {next, field.text.size()};
    next += field.text.size();
  }
}

std::vector<KeptRow> keep_rows(Rows& rows) {
  std::vector<KeptRow> kept;
  rows.each([&](const Row& row) { kept.emplace_back(row); });
  return kept;
}

}  // namespace cubes
