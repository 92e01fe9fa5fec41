// The entries of a file of words to ban or to allow.
#include "common/input/word_table.h"

namespace cubes {
namespace {

bool is_phrase(const Row& row) { return row.fields.size() > 1 && row.fields[1].joined; }

/// "fy an outcry" has. In "aa an at" it is one word among others.
bool has_article(const Row& row) {
  return row.fields.size() > 2 && is_phrase(row) && is_named(row.fields[1].text, "a an") &&
         row.any([](std::string_view text) { return text.size() > 3; });
}

/// "FY outcry", "fy an outcry" and "fy (old)" do; "fy ky qi" does not.
bool reads_as_definition(const Row& row) {
  if (row.has_cells()) return has_definition(row) && !row.comma_space;
  return !row.all(is_plain_word) || has_article(row) ||
         (style_of(row.fields[0].text) == kUpper && style_of(row.fields.back().text) == kLower);
}

/// Two words of unlike length, as in "ice cream" or "fy,rude", are no list, as "fy ky" may be.
bool is_unlike_pair(const Row& row) {
  return row.fields.size() == 2 && row.fields[0].text.size() + 1 < row.fields[1].text.size();
}

/// "don't" and "x-ray" cannot be played, but "fy/ky", "(fy)" and "fy." hide words that can.
bool hides_word(std::string_view text) {
  return text.find_first_of("/()[].") != std::string::npos || text.find_first_of("*-") == 0;
}

}  // namespace

void read_own_entries(Table& table, const EntryVisitor& visit) {
  std::vector<Row> rows = table.take(kMaxEntries + 1);
  const auto column = table.column(kWordHeadings);
  for (Row& row : rows) {
    if (column && table.header().separator == ' ') row.cut_at_spaces();
    std::erase_if(row.fields, [&](const Field& field) {
      return (column && field.cell != column) || is_number(field.text) ||
             (is_named(field.text, "- * •") && !field.joined);
    });
  }
  std::erase_if(rows, [](const Row& row) { return row.fields.empty(); });

  const std::size_t phrases = count_in(rows, is_phrase);
  const bool several = rows.size() > 1;
  // Published lists of offensive words hold many phrases.
  const bool has_phrases = column || (phrases >= 10 && 2 * phrases < rows.size());
  const bool two_columns = several && all_in(rows, [](const Row& row) {
                             return row.fields.size() == 2 && !row.comma_space;
                           });
  const bool defined = (several && any_in(rows, has_definition)) ||
                       (two_columns && (rows[0].fields[0].labels || most_in(rows, is_unlike_pair)));
  const bool spaced =
      several && 2 * phrases > rows.size() && 2 * count_in(rows, reads_as_definition) >= phrases;
  for (const Row& row : rows) {
    const bool commas = row.separator == ',' || row.separator == ';' || !row.has_cells();
    const bool list = row.fields.size() == 1 ||
                      (!several && !column && !reads_as_definition(row)) ||
                      (commas && lists_words(row) && !two_columns && (row.comma_space || !defined));
    const bool lone_phrase =
        is_unlike_pair(row) && !reads_as_definition(row) && 2 * phrases < rows.size();
    if (list && (has_phrases || !row.any(hides_word))) {
      for (const Field& field : row.fields) visit.entry(field.text, row.line);
    } else if (!hides_word(row.fields[0].text) &&
               (row.is_alone(0) ? defined && !row.comma_space
                                : spaced || (has_article(row) && !has_phrases))) {
      visit.entry(row.fields[0].text, row.line);
    } else if (column || (!row.has_cells() && (has_phrases || lone_phrase))) {
      visit.skip(LeftOut::kPhrase, row);
    } else {
      throw InputError(table.place(row.line),
                       "it is not clear which words " + quote(row.text()) + " stands for",
                       "write one word a line, and put # before any note or phrase");
    }
  }
}

}  // namespace cubes
