// Where the words stand in a file of words: alone, before definitions, after numbers, in a column.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/input/word_list.h"
#include "common/text/rows.h"

namespace cubes {

struct EntryVisitor {
  /// A field that stands where a word should.
  std::function<void(std::string_view text, std::size_t line)> entry;
  /// A row that gives no word: a title or a phrase.
  std::function<void(LeftOut::Reason reason, const Row& row)> skip;
};

/// Works out the layout from most rows, then visits them all. Refuses a Hunspell dictionary.
void each_entry(Rows& rows, const std::string& source, const EntryVisitor& visit,
                const Notify& notify);

InputError too_many_entries(const Place& place);

}  // namespace cubes
