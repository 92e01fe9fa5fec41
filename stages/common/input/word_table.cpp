#include "common/input/word_layout.h"

namespace cubes {
namespace {

constexpr std::size_t kSampleRows = 10'000;
/// As many as a published list of slurs has, and no slips.
constexpr std::size_t kManyPhrases = 10;

void refuse_hunspell(Rows rows, const RowReader& reader) {
  const auto flagged = [](const Row& row) {
    const std::size_t slash = row[0].find_first_of("/ ");
    return slash < row[0].size() && row[0][slash] == '/' && is_plain_word(row[0].substr(0, slash));
  };
  if (rows.empty() || count_in(rows, flagged) * (is_number(rows[0].text) ? 100 : 4) < rows.size())
    return;
  throw InputError(
      "hunspell", reader.place(absl::c_find_if(rows, flagged)->line),
      "it is a Hunspell dictionary, which holds only stems, so most words would be lost",
      "expand it with Hunspell's unmunch, or give a plain word list");
}

/// "fy ky", "fy/ky", "(fy)", "QAT shrub" and "qat a shrub" may; "ice cream" and "x-ray" are just no
/// words.
bool may_hide_word(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return is_among(c, U"/()[]."); }, ' ');
  const Cells parts = is_phrase(text) ? split_fields(text) : Cells();
  const auto is_short = [](const std::string& part) {
    return length_of(part) == 2 && is_plain_word(part);
  };
  if (parts.size() < 2) return any_in(parts, is_short);
  return all_in(parts, is_short) || is_named(parts[1], "a an") ||
         (is_plain_word(parts[0]) && style_of(parts[0]) == kUpper && style_of(parts[1]) == kLower);
}

InputError unclear_words(std::string_view text, const Place& place, const std::string& cure) {
  const std::string cause = "it is not clear which words " + quote(text) + " stands for";
  return {"unclear_row", place, cause, cure, {std::string(text)}};
}

void read_row(const Row& row, const RowReader& reader, const WordLayout& layout, bool own,
              const EntryVisitor& visit) {
  const Row& header = reader.header();
  if (layout.column > 0 && header.line > 0 && !reader.is_plain() &&
      !row[header.cells.size()].empty()) {
    throw unclear_words(row.text, reader.place(row.line),
                        "put quotes round each cell that holds the separator");
  }
  const auto add = [&](std::string_view entry) { visit(entry, row.line, std::nullopt); };
  const bool by_signs = reader.is_plain() && reader.part_at != PartAt::kSpaces && !layout.named;
  if (layout.every_cell || (own && by_signs && !has_note(row))) {
    for (const std::string& cell : row.cells) {
      if (!cell.empty()) each_entry(cell, add);
    }
  } else if (by_signs && is_comma_list(row)) {
    if (own) throw unclear_words(row.text, reader.place(row.line), kOwnWordsCure);
    visit(row.text, row.line, LeftOut::kPhrase);
  } else {
    // A plain line that lacks the usual number starts with its word.
    each_entry(row[by_signs && !is_wide(row) ? 0 : layout.column], add);
  }
}

}  // namespace

void read_entries(Lines lines, const Spelling& spelling, const ListOptions& options, bool own,
                  const EntryVisitor& visit) {
  RowReader reader(std::move(lines), word_headings(options), kSampleRows);
  std::vector<Row> sample = reader.take(kSampleRows);
  const Row& header = reader.header();
  reader.lines().require_valid(spelling);
  if (!own && !options.column && header.cells.empty()) refuse_hunspell(sample, reader);
  const WordLayout layout = find_layout(reader, sample, options, own);

  const std::size_t phrases = count_in(sample, in_column(layout.column, is_phrase));
  const bool may_be_slips = own && !layout.named && !reader.is_json() && phrases < kManyPhrases;
  const EntryVisitor visit_checked = [&](std::string_view entry, std::size_t line, auto reason) {
    const bool one_of_many = is_phrase(entry) && 2 * phrases > sample.size();
    if (one_of_many || may_hide_word(std::string(entry)))
      throw unclear_words(entry, reader.place(line), kOwnWordsCure);
    visit(entry, line, reason);
  };
  const auto read = [&](const Row& row) {
    if (layout.rating && number_in(row[*layout.rating]) < options.min_rating)
      return visit(row[layout.column], row.line, LeftOut::kLowRating);
    read_row(row, reader, layout, own, may_be_slips ? visit_checked : visit);
  };
  for (const Rows titles : {Rows(reader.titles()), Rows(&header, header.line > 0 ? 1 : 0),
                            Rows(sample).first(layout.titles)}) {
    for (const Row& row : titles) visit(row.text, row.line, LeftOut::kTitle);
  }
  std::for_each(sample.begin() + layout.titles, sample.end(), read);
  for (Row row; reader.next(row);) read(row);
  reader.lines().require_valid(spelling);
}

Preview preview_word_list(std::string_view bytes, const std::string& source,
                          const ListOptions& options) {
  RowReader reader(Lines(bytes, source, options.encoding), word_headings(options), kSampleRows);
  std::vector<Row> sample = reader.take(kSampleRows);
  const bool has_header = !reader.header().cells.empty();
  try {
    const WordLayout layout = find_layout(reader, sample, options, false);
    return {top_cells(reader, sample), has_header || layout.titles == 1,
            layout.every_cell ? std::nullopt : std::optional(layout.column)};
  } catch (const InputError&) {
    return {top_cells(reader, sample), has_header, std::nullopt};
  }
}

}  // namespace cubes
