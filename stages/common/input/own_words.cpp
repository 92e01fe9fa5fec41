// The entries of a file of words to ban or to allow.
#include "common/input/word_table.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

/// Any field may be a ban, so a title must say that it is one: "Banned words", "Date: 2020-01-01".
bool is_own_title(const Row& row) {
  const auto says_so = [](const Field& field) {
    return is_named(field.text, "word words list bans banned allowed rules");
  };
  const auto is_sign = [](const Field& field) { return !has_letter(field.text); };
  const Field& first = row.fields[0];
  const std::size_t size = row.fields.size();
  if (first.text.starts_with('[')) return true;
  if (!is_capitalised(first.text)) {
    return !row.has_cells() && size > 1 && size < 4 &&
           is_named(row.fields.back().text, "words list bans");
  }
  if (row.has_cells()) return first.labels && size == 2 && is_sign(row.fields[1]);
  return row.any(says_so) || (size > 2 && row.any(is_sign));
}

/// "FY an outcry" and "fy an outcry (old)" do; "fy ky qi" does not.
bool reads_as_definition(const Row& row) {
  if (row.has_cells()) return has_definition(row) && !row.comma_space;
  return row.any([](const Field& field) { return !is_plain_word(field.text); }) ||
         (style_of(row.fields[0].text) == kUpper && style_of(row.fields.back().text) == kLower);
}

/// "don't" and "x-ray" cannot be played, but "fy/ky", "(fy)" and "fy." hide words that can.
bool hides_word(const Field& field) {
  return field.text.find_first_of("/()[].") != std::string::npos ||
         field.text.find_first_of("*-") == 0;
}

/// Leaves the rows without titles, numbers and bullets. True if a header named the column to keep.
bool keep_entries(std::vector<Row>& rows, const TableReader& table, const EntryVisitor& visit) {
  const auto header = std::find_if(rows.begin(), rows.end(), [](const Row& row) {
    return row.has_cells() && !row.comma_space && is_named(row.cell(0), "word words");
  });
  const std::size_t header_line = header == rows.end() ? 0 : header->line;
  TableHead head(table, kListHeadings, [&](const Row& row) {
    return row.line < header_line ? !is_capitalised(row.fields[0].text) : !is_own_title(row);
  });
  while (rows.size() > 1 && head.takes(rows[0])) {
    if (!rows[0].keys) visit.skip(LeftOut::kTitle, rows[0]);
    rows.erase(rows.begin());
  }
  const auto column = head.column(kWordHeadings);
  for (Row& row : rows) {
    if (column && head.header()->separator == ' ') row.cut_at_spaces();
    std::erase_if(row.fields, [&](const Field& field) {
      return (column && field.cell != column) || is_number(field.text) ||
             (is_named(field.text, "- * •") && !field.joined);
    });
  }
  std::erase_if(rows, [](const Row& row) { return row.fields.empty(); });
  return column.has_value();
}

/// What the whole file shows about a row of several fields.
struct OwnLayout {
  OwnLayout(const std::vector<Row>& rows, bool named) : one_row(rows.size() == 1 && !named) {
    const auto count = [&](auto test) { return std::count_if(rows.begin(), rows.end(), test); };
    const auto size = std::ssize(rows);
    const auto phrases =
        count([](const Row& row) { return row.fields.size() > 1 && row.fields[1].joined; });
    // Published lists of offensive words hold many phrases.
    has_phrases = named || (phrases >= 10 && 2 * phrases < size);
    if (size < 2) return;
    two_columns =
        count([](const Row& row) { return row.fields.size() == 2 && !row.comma_space; }) == size;
    defined = count(has_definition) > 0 || (two_columns && rows[0].fields[0].labels);
    spaced_definitions = 2 * phrases > size && 2 * count(reads_as_definition) >= phrases;
  }

  bool gives_all(const Row& row) const {
    const bool commas = row.separator == ',' || row.separator == ';' || !row.has_cells();
    const bool list = commas && lists_words(row) && !two_columns && (row.comma_space || !defined);
    return (row.fields.size() == 1 || list || (one_row && !reads_as_definition(row))) &&
           (has_phrases || !row.any(hides_word));
  }
  bool gives_first(const Row& row) const {
    return !hides_word(row.fields[0]) &&
           (row.is_alone(0) ? defined && !row.comma_space : spaced_definitions);
  }

  bool one_row = false;
  bool has_phrases = false;
  bool two_columns = false;
  bool defined = false;
  bool spaced_definitions = false;
};

}  // namespace

void read_own_entries(TableReader& table, const EntryVisitor& visit) {
  std::vector<Row> rows = table.take(kMaxEntries + 1);
  const bool named = keep_entries(rows, table, visit);
  const OwnLayout layout(rows, named);
  for (const Row& row : rows) {
    if (layout.gives_all(row)) {
      for (const Field& field : row.fields) visit.entry(field.text, row.line);
    } else if (layout.gives_first(row)) {
      visit.entry(row.fields[0].text, row.line);
    } else if (layout.has_phrases && (named || !row.has_cells())) {
      visit.skip(LeftOut::kPhrase, row);
    } else {
      throw InputError({table.place().source, row.line},
                       "it is not clear which words " + quote(row.text()) + " stands for",
                       "write one word a line, and put # before any note");
    }
  }
}

}  // namespace cubes
