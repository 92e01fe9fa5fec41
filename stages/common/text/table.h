// The one reader of files: lines of text, CSV or JSON become rows, and one rule finds the titles
// and the header. Words, bans, dice, values and rolls are all read through it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/alphabet.h"
#include "common/text/fields.h"
#include "common/text/lines.h"

namespace cubes {

class TableReader {
 public:
  /// A whole file. The bytes must outlive the reader.
  TableReader(std::string_view bytes, std::string source)
      : lines_(bytes, std::move(source)), whole_(true) {}
  /// A stream, which is never read past the row that is asked for, unless it is JSON.
  explicit TableReader(Lines lines) : lines_(std::move(lines)) {}

  /// Gives a row that has fields; false at the end. After an InputError it goes on with the next
  /// line.
  bool next(Row& row);
  /// Like `next`, but for one line only, so the row may have no fields.
  bool next_line(Row& row);
  /// Whether `next_line` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read) { return is_json_ || lines_.ready(can_read); }
  /// The next rows, up to that many.
  std::vector<Row> take(std::size_t most);

  const Place& place() const { return lines_.place(); }
  bool is_json() const { return is_json_; }
  /// These two speak of the lines read so far.
  bool read_as_latin1() const { return lines_.first_latin1_line() != 0; }
  /// Refuses a file that is not UTF-8, if Latin-1 cannot write the alphabet.
  void check_encoding(const Alphabet& alphabet) const;

 private:
  Lines lines_;
  bool whole_ = false;
  std::vector<Row> json_rows_;
  std::size_t rows_given_ = 0;
  bool is_json_ = false;
};

/// The rows above a table's data: ten at most. One is the header if it names the columns, and a
/// title if it holds a word and is not shaped like the data. JSON has no titles, and none stands
/// below a header that has separators.
class TableHead {
 public:
  static constexpr std::size_t kMostRows = 10;

  /// `headings` are the words that a header of this kind of file uses, as for `is_named`.
  TableHead(const TableReader& table, std::string headings, std::function<bool(const Row&)> is_data)
      : table_(table), headings_(std::move(headings)), is_data_(std::move(is_data)) {}

  /// Is given the rows in order, and says whether each is a title or the header.
  bool takes(const Row& row);
  /// The last row that it took.
  const std::optional<Row>& last_row() const { return last_row_; }

  /// A header that only spaces part has a cell for each field.
  const std::optional<Row>& header() const { return header_; }
  /// The header's cell that is one of these names, or else holds one. Earlier names come first.
  std::optional<int> column(std::string_view names) const;

 private:
  bool names_columns(const Row& row) const;

  const TableReader& table_;
  std::string headings_;
  std::function<bool(const Row&)> is_data_;
  std::optional<Row> header_;
  std::optional<Row> last_row_;
  std::size_t rows_left_ = kMostRows;
};

}  // namespace cubes
