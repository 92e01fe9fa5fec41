#include "common/input/word_table.h"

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
      "hunspell", reader.place(std::find_if(rows.begin(), rows.end(), flagged)->line),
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

}  // namespace

void read_entries(Lines lines, const Spelling& spelling, const ListOptions& options, bool own,
                  const EntryVisitor& visit) {
  RowReader reader(std::move(lines), word_headings(options), kSampleRows);
  std::vector<Row> sample = reader.take(kSampleRows);
  const Row& header = reader.header();
  reader.lines().require_valid(spelling);
  if (!own && !options.column && header.cells.empty()) refuse_hunspell(sample, reader);
  const WordLayout layout = find_layout(reader, sample, options, own);

  const bool by_signs = reader.is_plain() && reader.part_at != PartAt::kSpaces && !layout.named;
  const std::size_t phrases = count_in(sample, in_column(layout.column, is_phrase));
  const bool may_be_slips = own && !layout.named && !reader.is_json() && phrases < kManyPhrases;
  const auto read_row = [&](const Row& row) {
    const auto refuse = [&] {
      throw InputError(
          "unclear_row", reader.place(row.line),
          "it is not clear which words " + quote(row.text) + " stands for",
          header.line > 0 ? "put quotes round each cell that holds the separator" : kOwnWordsCure,
          {row.text});
    };
    const auto add = [&](std::string_view entry) {
      if (may_be_slips &&
          ((is_phrase(entry) && 2 * phrases > sample.size()) || may_hide_word(std::string(entry))))
        refuse();
      visit(entry, row.line, std::nullopt);
    };
    // A plain line that lacks the usual number starts with its word.
    const std::string_view cell = row[by_signs && !is_wide(row) ? 0 : layout.column];
    if (layout.column > 0 && header.line > 0 && !reader.is_plain() &&
        !row[header.cells.size()].empty())
      refuse();
    if (layout.rating && number_in(row[*layout.rating]) < options.min_rating) {
      visit(cell, row.line, LeftOut::kLowRating);
    } else if (layout.every_cell || (own && by_signs && !has_note(row))) {
      for (const std::string& each : row.cells) {
        if (!each.empty()) each_entry(each, add);
      }
    } else if (by_signs && is_comma_list(row)) {
      own ? refuse() : visit(row.text, row.line, LeftOut::kPhrase);
    } else {
      each_entry(cell, add);
    }
  };
  for (const Rows titles : {Rows(reader.titles()), Rows(&header, header.line > 0 ? 1 : 0),
                            Rows(sample).first(layout.titles)}) {
    for (const Row& row : titles) visit(row.text, row.line, LeftOut::kTitle);
  }
  std::for_each(sample.begin() + layout.titles, sample.end(), read_row);
  for (Row row; reader.next(row);) read_row(row);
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
