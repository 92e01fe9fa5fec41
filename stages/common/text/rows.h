// A whole file as rows of fields, be it lines of text, CSV or JSON.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/alphabet.h"
#include "common/text/fields.h"
#include "common/text/json.h"

namespace cubes {

/// A row is never empty, and is valid only during the call.
using RowVisitor = std::function<void(const Row&)>;

/// An array gives a row for each item, and an object one for each key and its value. Records come
/// after a row of their keys. A wrapper such as `{"name": "x", "words": [...]}` is looked into.
void each_json_row(const Json& json, const RowVisitor& visit);

class Rows {
 public:
  /// The bytes must outlive it.
  Rows(std::string_view bytes, std::string source);

  /// May be called many times.
  void each(const RowVisitor& visit);

  /// After `each`.
  bool is_json() const { return json_.has_value(); }
  bool read_as_latin1() const { return first_latin1_line_ != 0; }
  /// After `each`: refuses a file that is not UTF-8, if Latin-1 cannot write the alphabet.
  void check_encoding(const Alphabet& alphabet) const;

 private:
  std::string_view bytes_;
  std::string source_;
  std::optional<Json> json_;
  std::size_t first_latin1_line_ = 0;
};

/// A row of a small file, kept. Moving it leaves the fields valid.
struct KeptRow : Row {
  explicit KeptRow(const Row& row);
  KeptRow(KeptRow&&) = default;

 private:
  std::vector<char> storage_;
};

/// Files of dice and of letter values.
inline constexpr std::size_t kMaxSmallFileBytes = std::size_t{1} << 20;
std::vector<KeptRow> keep_rows(Rows& rows);

}  // namespace cubes
