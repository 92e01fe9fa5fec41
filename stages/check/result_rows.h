// Reads claims from the rows that cubes-solve prints, or from a spreadsheet of them.
#pragma once

#include <optional>
#include <string_view>

#include "check/claims.h"
#include "common/text/cells.h"
#include "common/text/lines.h"

namespace cubes {

/// The next line that is neither empty nor a comment.
std::optional<std::string_view> next_content(Lines& lines);

/// A first line that heads a roll, a score and a grid makes the file CSV, and those columns are
/// read wherever they stand. Otherwise each line is those three, and perhaps a count.
class ResultRows {
 public:
  /// `first` is the line that `lines` has just given.
  ResultRows(std::string_view first, Lines& lines, const Spelling& spelling);

  /// None at the end. Throws InputError for a row that is no result.
  std::optional<Claim> next();

  static constexpr const char* kCure =
      "give a best.json or the output of `cubes-solve --rolls`; a header must name roll, score and "
      "grid, and any other line must start with #";

 private:
  struct Header {
    char separator;
    std::size_t roll, score, grid;
  };

  static std::optional<Header> header_in(std::string_view line);
  /// These two give the roll, the score and the grid; or no cells, for a row that has none.
  Cells named_cells(std::string_view line, const Header& header);
  static Cells plain_cells(std::string_view line);

  Lines& lines_;
  const Spelling& spelling_;
  std::optional<Header> header_;
  std::optional<std::string_view> unread_;
};

}  // namespace cubes
