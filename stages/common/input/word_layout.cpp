#include "common/input/word_layout.h"

#include <algorithm>
#include <array>
#include <optional>

namespace cubes {
namespace {

bool could_be_word(const Field& field) { return has_letter(field.text) && !is_number(field.text); }

/// What follows a row's word. Of two that are equally common, the earlier is taken.
enum class Tail { kNothing, kNumber, kCell, kText };

struct Shape {
  const Field* word;  // the first field that could be one, if any
  bool numbered;      // something stands before it
  Tail tail;
};

Shape shape_of(const Row& row) {
  const auto word = std::find_if(row.fields.begin(), row.fields.end(), could_be_word);
  if (word == row.fields.end()) return {nullptr, true, Tail::kNothing};
  Shape shape{&*word, word != row.fields.begin(), Tail::kNothing};
  if (const auto next = word + 1; next != row.fields.end()) {
    shape.tail = next->cell != word->cell ? Tail::kCell : Tail::kText;
    if (is_number(next->text)) shape.tail = Tail::kNumber;
  }
  return shape;
}

/// The cell of the words, if the row is a header that names it.
std::optional<int> word_column(const Row& row) {
  const auto is_figure = [](const Field& field) { return is_number(field.text); };
  const auto column = row.column({"word", "words", "headword", "lemma"});
  const auto in_column = [&](const Field& field) { return field.cell == column; };
  const bool header = std::count_if(row.fields.begin(), row.fields.end(), in_column) == 1 &&
                      std::none_of(row.fields.begin(), row.fields.end(), is_figure);
  return header ? column : std::nullopt;
}

/// What a first pass over the rows learns.
struct Survey {
  std::size_t rows = 0;
  std::size_t numbered = 0;
  std::array<std::size_t, 4> tails{};
  std::size_t flagged = 0;  // entries such as "fan/SDG"
  std::size_t first_flagged_line = 0;
  bool starts_with_count = false;
  std::size_t sorted_fields = 0;  // how many, up to the last, are in order
  std::size_t later_fields = 0;   // how many follow the first row
  std::string last_field;
  std::optional<int> column;
  std::size_t header = 0;  // the row that names `column`, from 1

  void add(const Row& row) {
    const Shape shape = shape_of(row);
    ++rows;
    ++tails[static_cast<int>(shape.tail)];
    numbered += shape.numbered ? 1 : 0;
    if (rows == 1) starts_with_count = shape.word == nullptr;
    if (shape.word != nullptr && shape.word->text.find('/') != std::string_view::npos &&
        flagged++ == 0) {
      first_flagged_line = row.line;
    }
    // A header is the first row to have cells, other than a title such as "Date: today".
    const bool cells = row.fields.front().cell != row.fields.back().cell && !row.fields[0].labels;
    if (rows <= kMostTitles && header == 0 && (cells || row.keys)) {
      column = word_column(row);
      header = rows;
    }
    for (const Field& field : row.fields) {
      sorted_fields = last_field <= field.text ? sorted_fields + 1 : 1;
      last_field = field.text;
    }
    later_fields += rows > 1 ? row.fields.size() : 0;
  }

  Tail tail() const {
    return static_cast<Tail>(std::max_element(tails.begin(), tails.end()) - tails.begin());
  }
  bool is_hunspell() const {
    return flagged > 0 && flagged * (starts_with_count ? 100 : 4) >= rows;
  }
  /// One row, or a sorted list that runs on from line to line.
  bool is_list() const {
    return rows == 1 || (sorted_fields >= later_fields &&
                         later_fields >= std::max<std::size_t>(8, rows + rows / 2));
  }
  bool fits(const Shape& shape) const {
    if (shape.word == nullptr || shape.numbered != (2 * numbered > rows)) return false;
    if (tail() == Tail::kText || shape.tail == Tail::kNothing) return true;
    return shape.tail == tail() || (tail() == Tail::kCell && shape.tail == Tail::kNumber);
  }
};

void visit_list(const Row& row, const EntryVisitor& visit) {
  for (const Field& field : row.fields) {
    if (could_be_word(field)) visit.entry(field.text, row.line);
  }
}

void visit_column(const Row& row, int column, const EntryVisitor& visit) {
  const auto in_column = [&](const Field& field) { return field.cell == column; };
  const auto count = std::count_if(row.fields.begin(), row.fields.end(), in_column);
  if (count != 1) return visit.skip(count == 0 ? LeftOut::kNotLetters : LeftOut::kPhrase, row);
  visit.entry(std::find_if(row.fields.begin(), row.fields.end(), in_column)->text, row.line);
}

void visit_first_word(const Row& row, Tail usual, const EntryVisitor& visit) {
  const Shape shape = shape_of(row);
  if (shape.word == nullptr) return visit.skip(LeftOut::kNotLetters, row);
  // "ox,2" is plain enough even where most rows are single words; "ox,hen" and "route 66" are not.
  const bool annotated = shape.word->labels || (shape.tail == Tail::kNumber &&
                                                (shape.word + 1)->cell != shape.word->cell);
  const bool phrase = usual == Tail::kNothing ? shape.tail != usual && !annotated
                                              : shape.tail == Tail::kText && usual != Tail::kText;
  if (phrase) return visit.skip(LeftOut::kPhrase, row);
  visit.entry(shape.word->text, row.line);
}

}  // namespace

InputError too_many_entries(const Place& place) {
  return {place, "more than the limit of " + counted(kMaxEntries, "entry", "entries"),
          "leave out the words of more than " + counted(kMaxDice, "letter") +
              ", which cannot be played"};
}

void each_entry(Rows& rows, const std::string& source, const EntryVisitor& visit,
                const Notify& notify) {
  Survey survey;
  rows.each([&](const Row& row) {
    survey.add(row);
    if (survey.rows > kMaxEntries) throw too_many_entries({source, row.line});
  });
  if (survey.is_hunspell()) {
    throw InputError(
        {source, survey.first_flagged_line},
        "it is a Hunspell dictionary, which holds only stems, so most words would be lost",
        "expand it with Hunspell's unmunch, or give a plain word list");
  }
  const bool list = survey.is_list();
  const Tail tail = survey.tail();
  const bool by_column =
      survey.column && !list && (tail != Tail::kNothing || 2 * survey.numbered > survey.rows);
  std::size_t number = 0;
  bool at_top = !rows.is_json();
  rows.each([&](const Row& row) {
    ++number;
    if (row.keys) return;
    if (by_column) {
      return number <= survey.header ? visit.skip(LeftOut::kTitle, row)
                                     : visit_column(row, *survey.column, visit);
    }
    if (list) {
      const bool title = number == 1 && survey.rows > 1 &&
                         survey.sorted_fields < survey.later_fields + row.fields.size();
      return title ? visit.skip(LeftOut::kTitle, row) : visit_list(row, visit);
    }
    at_top &= number <= kMostTitles && !survey.fits(shape_of(row)) &&
              (number == 1 || row.fields.size() > 1);
    return at_top ? visit.skip(LeftOut::kTitle, row) : visit_first_word(row, tail, visit);
  });
  if (!list && !by_column && tail >= Tail::kCell) {
    notify(
        source +
        ": most rows have several words; took the first of each, and the rest for its definition");
  }
}

}  // namespace cubes
