// The entries of a file of words to ban or to allow.
#include "common/input/word_table.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

/// Any field may be a ban, so a title must say that it is one.
bool is_own_entry(const Row& row) {
  const auto says_so = [](const Field& field) {
    return is_named(field.text, "word words list bans banned allowed rules");
  };
  const auto is_sign = [](const Field& field) { return !has_letter(field.text); };
  const std::size_t size = row.fields.size();
  const bool capitalised = is_capitalised(row.fields[0].text);
  if (row.fields[0].text.starts_with('[')) return false;
  if (row.has_cells())
    return !(capitalised && row.fields[0].labels && size == 2 && is_sign(row.fields[1]));
  return !(capitalised ? row.any(says_so)
                       : size > 1 && size < 4 && says_so(row.fields.back()) &&
                             row.fields.back().text != "word") &&
         !(capitalised && size > 2 && row.any(is_sign));
}

/// "FY an outcry" and "fy an outcry (old)" are; "fy ky qi" is not.
bool reads_as_definition(const Row& row) {
  const bool capitals =
      style_of(row.fields[0].text) == kUpper && style_of(row.fields.back().text) == kLower;
  return has_definition(row) ? !row.comma_space
                             : !row.has_cells() && (capitals || row.any([](const Field& field) {
                                 return !is_plain_word(field.text) && !is_number(field.text);
                               }));
}

}  // namespace

void read_own_entries(TableReader& table, const EntryVisitor& visit) {
  std::vector<Row> rows = table.take(kMaxEntries);
  const auto heads_words = [](const Row& row) {
    return row.has_cells() && !row.comma_space && is_named(row.cell(0), "word words");
  };
  const auto header = std::find_if(rows.begin(), rows.end(), heads_words);
  const std::size_t header_line = header == rows.end() ? 0 : header->line;
  TableHead head(table, kListHeadings, [&](const Row& row) {
    return row.line < header_line ? !is_capitalised(row.fields[0].text) : is_own_entry(row);
  });
  while (rows.size() > 1 && head.takes(rows[0])) {
    if (!rows[0].keys) visit.skip(LeftOut::kTitle, rows[0]);
    rows.erase(rows.begin());
  }
  const auto column = head.column(kWordHeadings);
  const auto unwanted = [&](const Field& field) {
    return (column && field.cell != column) || is_number(field.text) ||
           (is_named(field.text, "- * •") && !field.joined);
  };
  for (Row& row : rows) {
    if (column && head.header()->separator == ' ') row.cut_at_spaces();
    std::erase_if(row.fields, unwanted);
  }
  std::erase_if(rows, [](const Row& row) { return row.fields.empty(); });
  const auto count = [&](auto test) {
    return static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), test));
  };
  const std::size_t phrases =
      count([](const Row& row) { return row.fields.size() > 1 && row.fields[1].joined; });
  const bool two_columns = rows.size() > 1 && count([](const Row& row) {
                                                return row.fields.size() == 2 && !row.comma_space;
                                              }) == rows.size();
  const bool labelled = count([](const Row& row) { return row.fields[0].labels; }) > 0;
  const bool defined = rows.size() > 1 && (count(has_definition) > 0 || (two_columns && labelled));
  const bool spaced_definitions =
      rows.size() > 1 && 2 * phrases > rows.size() && 2 * count(reads_as_definition) >= phrases;
  // Published lists of offensive words hold many phrases.
  const bool phrase_list = column || (phrases >= 10 && 2 * phrases < rows.size());

  for (const Row& row : rows) {
    const std::string& first = row.fields[0].text;
    const bool commas = lists_words(row) &&
                        (row.separator == ',' || row.separator == ';' || !row.has_cells()) &&
                        !two_columns && (row.comma_space || !defined);
    const bool only_row = rows.size() == 1 && !column && !reads_as_definition(row);
    // "don't" and "x-ray" cannot be played, but "fy/ky", "(fy)" and "fy." hide words that can.
    const auto hides_word = [](const Field& field) {
      return field.text.find_first_of("/()[].") != std::string::npos || field.text[0] == '*' ||
             field.text[0] == '-';
    };
    if ((row.fields.size() == 1 || commas || only_row) && (phrase_list || !row.any(hides_word))) {
      for (const Field& field : row.fields) visit.entry(field.text, row.line);
    } else if (!hides_word(row.fields[0]) &&
               (row.is_alone(0) ? defined && !row.comma_space : spaced_definitions)) {
      visit.entry(first, row.line);
    } else if (phrase_list && !row.has_cells()) {
      visit.skip(LeftOut::kPhrase, row);
    } else {
      throw InputError({table.place().source, row.line},
                       "it is not clear which words " + quote(row.text()) + " stands for",
                       "write one word a line, and put # before any note");
    }
  }
}

}  // namespace cubes
