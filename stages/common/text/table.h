// The one reader of files: lines of text, CSV or JSON become rows, and one rule finds the titles
// and the header. Words, bans, dice, values and rolls are all read through it.
#pragma once

#include <deque>
#include <span>
#include <utility>

#include "common/game/alphabet.h"
#include "common/text/fields.h"
#include "common/text/lines.h"
#include "common/text/wording.h"

namespace cubes {

/// What may be a title, from the surest kind to the least sure. Each includes those before it.
enum class Titles {
  kNamed,      ///< It says what the file is: "Banned words", "Date: today", "[Mine]".
  kSentences,  ///< "Club night", or names above numbers.
  kAnyWords,   ///< "Classic", "english edition".
};

struct TableKind {
  std::string headings;  ///< The words that its header may use, as for `is_named`.
  std::string names;     ///< The words that are a title even when they stand alone.
  Titles titles;
};

class Table {
 public:
  /// `notify` is told of each title, and of a header that is not JSON's.
  Table(Lines lines, TableKind kind, Notify notify)
      : lines_(std::move(lines)), kind_(std::move(kind)), notify_(std::move(notify)) {}

  /// The first rows of data, up to that many. Titles are told by comparing with the rows below.
  std::vector<Row> take(std::size_t most);
  /// The next row of data; false at the end. It reads no further than it must, so titles are told
  /// by their looks alone. After an InputError it goes on with the next line.
  bool next(Row& row);
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);

  /// Also for a title that only the caller can tell.
  void add_title(Row row);

  /// The rows above the data, and the header or no cells. Spaces alone part their cells too.
  const std::vector<Row>& titles() const { return titles_; }
  const Row& header() const { return header_; }
  /// The header's cell that is one of these names, or else holds one. Earlier names come first.
  std::optional<std::size_t> column(std::string_view names) const;

  Place place(std::size_t line) const { return {lines_.place().source, line}; }
  const Lines& lines() const { return lines_; }
  bool is_json() const { return is_json_; }
  /// Refuses a file that is not UTF-8, if Latin-1 cannot write the alphabet.
  void check_encoding(const Alphabet& alphabet) const;

 private:
  void read_line();
  bool drop_title(const Row& row, std::span<const Row> below);

  Lines lines_;
  TableKind kind_;
  Notify notify_;
  std::deque<Row> rows_;       // read, but not yet given
  std::size_t open_rows_ = 0;  // the last of them, which may prove to be one row
  std::string open_text_;      // and their lines
  Row header_;
  std::vector<Row> titles_;
  bool at_top_ = true;  // so that a title may come
  bool started_ = false;
  bool ended_ = false;
  bool is_json_ = false;
};

}  // namespace cubes
