// A table on disk: one SQLite file. docs/formats.md gives the layout.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/game/error.h"
#include "table/store/database.h"
#include "table/store/header.h"
#include "table/store/piece.h"

namespace cubes {

InputError damaged_table(const std::string& source);

/// Throws InputError for a file that is damaged, newer or no table. Use from one thread at a time.
class TableFile {
 public:
  explicit TableFile(const std::string& path);

  /// Whether the file is still empty; if so, `begin` must come before all else.
  bool is_new() const { return is_new_; }
  void begin(const Header& header);

  Header header();
  /// Of all the rolls solved so far.
  Distribution distribution();
  /// `size` is the number of its rolls.
  Piece load(std::uint64_t chunk, std::uint64_t size);
  bool is_finished(std::uint64_t chunk);
  /// Stores the chunk and counts its new rolls, both or neither.
  void save(const Piece& piece);

 private:
  std::string fact(const std::string& name);
  void set_fact(const std::string& name, const std::string& text);

  std::string path_;
  Database database_;
  bool is_new_ = false;
};

}  // namespace cubes
