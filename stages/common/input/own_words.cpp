// The entries of a file of words to ban or to allow. Any word in it may be meant, so text is passed
// over only where it shows itself to be a note or a phrase.
#include "common/input/word_table.h"

namespace cubes {
namespace {

const auto is_link = named("a an the of to or and for");

/// Words of two letters are the most often banned, and a note has few but links.
bool is_short(std::string_view field) { return length_of(field) == 2 && !is_link(field); }

/// Words of about one length, as in "qat zax", make a list. "ice cream" and "fy,rude" do not.
bool is_even(const Row& row) {
  return row.all(
      [&](const auto& word) { return std::abs(std::ssize(word) - std::ssize(row.fields[0])) < 2; });
}

bool starts_with_phrase(const Row& row) {
  return row.fields.size() > 1 &&
         row.text().find(row.fields[0] + " " + row.fields[1]) != std::string::npos;
}

/// "FY outcry", "fy an outcry", "fy (old)" and "fy: rude" have; "fy ky quiz" and "aa an at" not.
bool has_note(const Row& row) {
  const auto rest = std::span(row.fields).subspan(1);
  if (all_in(rest, is_short)) return false;
  return (row.has_definition() && !row.sentence) || (row.labelled && rest.size() == 1) ||
         any_in(rest, [](const auto& text) { return is_among(text[0], U"([{"); }) ||
         (style_of(row.fields[0]) == kUpper && style_of(rest.back()) == kLower && !row.sentence) ||
         (rest.size() > 1 && any_in(rest, is_link) && !any_in(rest, is_short) && !is_even(row) &&
          !row.lists_words());
}

/// "don't" and "x-ray" cannot be played, but "fy/ky", "(fy)" and "fy." hide words that can.
bool hides_word(std::string_view text) {
  return text.find_first_of("/()[].") != std::string::npos || text.find_first_of("*-") == 0;
}

/// Among single words, "ice cream" and "son of a gun" are; "fy quiz" and "qat a shrub" are not.
bool old_phrase(const Row& row) {
  const Row start{0, ' ', false, false, {row[0]}, fields_of(row[0])};
  return length_of(start.fields[0]) > 2 && start.fields.size() > 1 &&
         !is_named(start.fields[1], "a an") &&
         (start.fields.size() == 2 ? !is_even(start) && !start.any(is_short) : has_note(start));
}

bool is_pair(const Row& row) { return row.fields.size() == 2 && !starts_with_phrase(row); }

/// The rows without numbers or bullets, and with only their column of words if that has a heading.
std::vector<Row> own_rows(Table& table) {
  std::vector<Row> rows = table.take(kMaxEntries + 1);
  const auto column = table.column(kWordHeadings);
  for (Row& row : rows) {
    if (table.header().separator == ' ' && column) row.cells = row.fields;
    if (column) row.add(0, std::exchange(row, Row{row.line})[*column]);
    std::erase_if(row.fields,
                  [](const auto& text) { return is_number(text) || is_named(text, "- * •"); });
  }
  std::erase_if(rows, [](const Row& row) { return row.fields.empty(); });
  return rows;
}

/// What the rows together say about how to read each.
struct Layout {
  const std::vector<Row>& rows;
  bool has_column;
  std::size_t phrases = count_in(rows, starts_with_phrase);
  bool spaced = 2 * phrases > rows.size();
  bool has_phrases = has_column || (phrases >= 10 && !spaced);  ///< As published lists of slurs do.
  bool alone = rows.size() == 1 && !has_column;
  bool sorted = !has_column && runs_on(rows);
  std::size_t noted_rows = count_in(rows, has_note);
  bool pairs = !alone && most_in(rows, is_pair);
  bool notes =
      !alone && !sorted && (3 * noted_rows >= rows.size() || (pairs && !most_in(rows, is_even)));

  bool is_list(const Row& row) const {
    const bool commas = row.lists_words() && !row.labelled && !notes &&
                        (row.sentence || (!pairs && noted_rows == 0));
    return row.fields.size() == 1 || sorted || ((alone || commas) && !has_note(row));
  }
  bool is_word_and_note(const Row& row) const {
    if (has_note(row)) return !alone || (row.cells.size() == 1 && is_named(row.fields[1], "a an"));
    return notes && !row.sentence && starts_with_phrase(row) == spaced &&
           !is_short(row.fields.back());
  }
};

}  // namespace

void read_own_entries(Table& table, const EntryVisitor& visit, const Notify& notify) {
  const std::vector<Row> rows = own_rows(table);
  const Layout file{rows, table.column(kWordHeadings).has_value()};
  if (file.notes && !rows.empty()) notify(kTookFirstWords);
  for (const Row& row : rows) {
    if (file.is_list(row) && (file.has_phrases || !row.any(hides_word))) {
      for (const std::string& field : row.fields) visit(field, row.line);
    } else if (starts_with_phrase(row) && (file.has_phrases || (!file.spaced && old_phrase(row)))) {
      visit(row.text(), row.line);
    } else if (file.is_word_and_note(row) && !hides_word(row.fields[0])) {
      visit(row.fields[0], row.line);
    } else {
      throw InputError(table.place(row.line),
                       "it is not clear which words " + quote(row.text()) + " stands for",
                       "write one word a line, and put # before any note or phrase");
    }
  }
}

}  // namespace cubes
