// A stream of rolls, one a row.
#pragma once

#include "common/text/row_reader.h"

namespace cubes {

/// A row's tiles, up to a tab or a score. Spaces may group them, but other words are not joined to
/// them. None if the row may hold another roll.
std::optional<std::string> tiles_before_score(Text text);

class RollReader {
 public:
  /// It looks `sample` lines ahead for a header. A pipe may have sent no more than one.
  RollReader(Lines lines, Spelling spelling, Notify notify, std::size_t sample = 1);

  /// The next roll, or none at the end. Throws InputError for a bad line, and may then be called
  /// again for the lines after it.
  std::optional<Hand> next();

  RowReader rows;
  Row row;  ///< That of the roll that `next` gave last.

 private:
  /// How a row with a roll is written.
  struct Form {
    std::string text;
    std::string tiles;
    int size;
    bool is_numbered;
    bool has_more;  // after its roll
  };

  Spelling spelling_;
  Notify notify_;
  Form first_{};
  bool sizes_differ_ = false;
};

}  // namespace cubes
