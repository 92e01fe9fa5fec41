// The entries of a table of words.
#pragma once

#include "common/input/word_layout.h"

namespace cubes {

/// Is given each entry, with the reason if the table already shows that it is left out.
using EntryVisitor = std::function<void(std::string_view entry, std::size_t line,
                                        std::optional<LeftOut::Reason> left_out)>;

/// `own` words are those to ban or to allow. Throws InputError where there are two readings.
void read_entries(Lines lines, const Spelling& spelling, const ListOptions& options, bool own,
                  const EntryVisitor& visit);

}  // namespace cubes
