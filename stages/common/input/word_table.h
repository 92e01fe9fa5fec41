// A table of words. Where they stand is decided once, from its first rows; docs/inputs.md states
// the rules.
#pragma once

#include "common/input/word_list.h"
#include "common/text/row_reader.h"

namespace cubes {

/// Is given each entry, with the reason if the table already shows that it is left out.
using EntryVisitor = std::function<void(std::string_view entry, std::size_t line,
                                        std::optional<LeftOut::Reason> left_out)>;

class WordTable {
 public:
  /// `own` words are those to ban or to allow.
  WordTable(Lines lines, const ListOptions& options, bool own);

  /// Call one of these two, once. They throw InputError where the table has two readings.
  void read(const Spelling& spelling, const EntryVisitor& visit);
  void choose_layout();

  Preview preview() const;

 private:
  std::optional<std::size_t> named_column();
  void choose_column(std::optional<std::size_t> named);
  void part(PartAt part_at);
  void take_titles();
  void settle_rivals();
  void choose_rating();
  bool is_comma_list(const Row& row) const;
  void read_row(const Row& row, const EntryVisitor& visit) const;
  InputError refusal(const char* code, const Row& row, const std::string& cause,
                     const std::string& cure) const;

  ListOptions options_;
  bool own_;
  RowReader reader_;
  std::vector<Row> rows_;  // the sample
  std::vector<Row> titles_;
  std::size_t column_ = 0;
  bool every_cell_ = options_.column == "all";
  std::optional<std::size_t> rating_;
  bool few_phrases_ = false;  // among the user's own words, so that each may be a slip
};

}  // namespace cubes
