// Where the words stand in a table. That is decided once, from its first rows; docs/inputs.md
// states the rules.
#pragma once

#include "common/input/word_list.h"
#include "common/text/row_reader.h"

namespace cubes {

inline constexpr std::size_t kMostColumns = 1000;

struct WordLayout {
  std::size_t column = 0;
  bool named = false;       ///< The column is, by the header or the user.
  bool every_cell = false;  ///< The rows are one list.
  std::size_t titles = 0;   ///< Among the first rows.
  std::optional<std::size_t> rating;
};

Headings word_headings(const ListOptions& options);

/// Parts the reader's plain lines, and the rows that it has given, as the layout needs. `own` words
/// are those to ban or to allow. Throws InputError where there are two readings.
WordLayout find_layout(RowReader& reader, std::vector<Row>& rows, ListOptions options, bool own);

/// Whether a plain line that is not parted at its spaces lists words with commas between.
bool is_comma_list(const Row& row);
/// Whether its first sign starts a note, as any but a comma or a semicolon does.
inline bool has_note(const Row& row) {
  return std::min(row.text.find_first_of("\t:=(["), row.text.find(" - ")) <
         row.text.find_first_of(",;");
}

/// An entry without the mark or two with which lists flag new, rare or offensive words.
inline std::string_view without_marks(std::string_view entry) {
  const std::size_t unmarked = entry.find_last_not_of("%!#+^&~<$*@") + 1;
  return unmarked > 0 && unmarked + 2 >= entry.size() ? entry.substr(0, unmarked) : entry;
}

/// The header and a few rows, as cells.
std::vector<Cells> top_cells(const RowReader& reader, Rows rows);
inline constexpr const char* kOwnWordsCure =
    "write one word a line, and put # before any heading, note or phrase; or head a table "
    "'word,note'";

// The entries of a table of words.

/// Is given each entry, with the reason if the table already shows that it is left out.
using EntryVisitor = std::function<void(std::string_view entry, std::size_t line,
                                        std::optional<LeftOut::Reason> left_out)>;

/// `own` words are those to ban or to allow. Throws InputError where there are two readings.
void read_entries(Lines lines, const Spelling& spelling, const ListOptions& options, bool own,
                  const EntryVisitor& visit);

}  // namespace cubes
