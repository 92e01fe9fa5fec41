// What rows show about the words in them.
#pragma once

#include <unordered_set>

#include "common/text/header.h"

namespace cubes {

/// An entry without the mark or two with which lists flag new, rare or offensive words.
inline std::string_view without_marks(std::string_view entry) {
  const std::size_t unmarked = entry.find_last_not_of("%!#+^&~<$*@") + 1;
  return unmarked > 0 && unmarked + 2 >= entry.size() ? entry.substr(0, unmarked) : entry;
}

inline bool is_single_word(std::string_view cell) {
  return is_plain_word(without_marks(cell.substr(0, cell.find('\n'))));
}

/// Calls `visit` with the cell, or with each text that a cell of JSON lists.
void each_entry(std::string_view cell, auto visit) {
  for (std::size_t start = 0, end = 0; start <= cell.size(); start = end + 1) {
    end = std::min(cell.find('\n', start), cell.size());
    visit(cell.substr(start, end - start));
  }
}

/// The most cells in a row, up to the number of columns that are ever compared.
inline constexpr std::size_t kMostColumns = 1000;
inline std::size_t width_of(Rows rows) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::clamp(row.cells.size(), width, kMostColumns);
  return width;
}

/// A test of rows, by their cell in a column.
auto in_column(std::size_t column, auto test) {
  return [=](const Row& row) { return test(row[column]); };
}

/// Whether another column has more than half as many different words.
inline bool has_rival(Rows rows, std::size_t column) {
  std::vector<std::unordered_set<std::string_view>> words(std::max(width_of(rows), column + 1));
  for (const Row& row : rows) {
    for (std::size_t cell = 0; cell < std::min(row.cells.size(), words.size()); ++cell) {
      each_entry(row[cell], [&](std::string_view entry) {
        if (is_single_word(entry) && !is_named(entry, "true false")) words[cell].insert(entry);
      });
    }
  }
  return any_in(words, [&](const auto& other) {
    return &other != &words[column] && 2 * other.size() > words[column].size();
  });
}

/// Whether a row is several words, and at most numbers beside. "AX sharp tool" and "ax an edged
/// tool" are a word and its definition.
inline bool lists_words(const Row& row) {
  const auto first = std::find_if(row.cells.begin(), row.cells.end(), has_letter);
  const auto fits = [&](const std::string& cell) {
    return !has_letter(cell) ||
           (is_single_word(cell) && (style_of(*first) != kUpper || style_of(cell) == kUpper));
  };
  return count_in(row.cells, has_letter) > 1 && all_in(row.cells, fits) &&
         (row.cells.size() < 3 || !is_definition(first[1] + " ") ||
          std::is_sorted(first, row.cells.end()));
}

inline bool is_wide(const Row& row) { return row.cells.size() > 1; }
inline bool is_all_words(const Row& row) { return all_in(row.cells, is_single_word); }

/// Whether the first sign in a row starts a note, as any but a comma or a semicolon does.
inline bool has_note(const Row& row) {
  return std::min(row.text.find_first_of("\t:=(["), row.text.find(" - ")) <
         row.text.find_first_of(",;");
}

/// Whether the rows are one sorted list that runs on from each to the next.
inline bool runs_on(Rows rows) {
  std::vector<std::string_view> words;
  for (const Row& row : rows) words.insert(words.end(), row.cells.begin(), row.cells.end());
  return words.size() >= std::max<std::size_t>(width_of(rows) > 2 ? 8 : 20, rows.size() * 3 / 2) &&
         std::is_sorted(words.begin(), words.end());
}

/// "fy ky", "fy/ky", "(fy)" and "qat a shrub" may; "ice cream" and "x-ray" are just no words.
inline bool may_hide_word(std::string_view entry) {
  std::string text(entry);
  std::replace_if(
      text.begin(), text.end(), [](char c) { return is_among(c, U"/()[]."); }, ' ');
  const Cells parts = split_fields(text);
  const auto is_short = [](const std::string& part) {
    return length_of(part) == 2 && is_plain_word(part);
  };
  return is_phrase(text) && !parts.empty() &&
         (all_in(parts, is_short) || (parts.size() > 2 && is_named(parts[1], "a an")));
}

}  // namespace cubes
