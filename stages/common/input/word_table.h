// Where the words stand in a file. That is decided once, from its first rows, and every row is then
// held to it; docs/inputs.md states the rules.
#pragma once

#include "common/input/word_list.h"
#include "common/text/row_reader.h"

namespace cubes {

/// An entry without the mark or two with which lists flag new, rare or offensive words.
Text without_marks(Text entry);
/// Whether it is a word or, as a cell of JSON, lists one.
bool is_word(Text cell);

/// Its functions throw InputError where there are two readings.
struct WordTable {
  WordTable(std::string_view bytes, const std::string& source, const ListOptions& options);

  void find_layout();
  /// With line feeds between.
  std::string entries_of(const Row& row) const;
  bool is_rated_too_low(const Row& row) const;

  ListOptions options;
  RowReader reader;
  Rows rows;                      ///< The first ones.
  std::size_t width = 0;          ///< The number of cells that most of them have.
  std::size_t column = 0;         ///< That of the words.
  bool has_named_column = false;  ///< The header or the user named it.
  bool every_cell = false;        ///< The rows are one list.
  std::size_t rating = 0;         ///< Its column, or else that of the words.

 private:
  std::size_t find_column(RowReader::Split split);
  bool is_one_list() const;
  void refuse_other_forms() const;
  void find_rating();

  std::string fraction_;  // a rating such as 3.5, which shows that 1.200 is not over a thousand
};

}  // namespace cubes
