// Where the words stand in a table. docs/inputs.md states the rules.
#pragma once

#include "common/input/word_list.h"
#include "common/text/table.h"

namespace cubes {

/// Is given the text that stands where a word should. It may be a phrase, or empty.
using EntryVisitor = std::function<void(std::string_view text, std::size_t line)>;

/// Both throw InputError where the table has two plausible readings.
void read_list_entries(Table& table, const ListOptions& options, const EntryVisitor& visit,
                       const Notify& notify);
/// For words to ban or to allow, where it refuses a row rather than drop what may be a word.
void read_own_entries(Table& table, const EntryVisitor& visit, const Notify& notify);

/// Whether the rows are a sorted list that runs on from one to the next.
bool runs_on(std::span<const Row> rows);

/// What a header calls the words, in order of preference; and all that it may call a column.
inline constexpr const char* kWordHeadings =
    "word words headword lemma term entry token spelling answer wort mot palabra";
inline const std::string kListHeadings = std::string(kWordHeadings) +
                                         " definition meaning translation gloss description clue "
                                         "pos id rank count frequency freq rating score";
inline constexpr const char* kTookFirstWords =
    "most rows have several words; took the first of each, and the rest for its definition";

}  // namespace cubes
