// A table on disk: one SQLite file. docs/formats.md gives the layout.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include "solve/core/stop.h"
#include "table/store/chunk_result.h"
#include "table/store/database.h"
#include "table/store/header.h"

namespace cubes {

/// For damage that cannot be repaired, such as that of the header.
InputError damaged_table(const std::string& source);

/// Throws InputError for a file that is newer or no table, and DamagedData where repair.h can help.
/// Use from one thread at a time.
class OptimaStore {
 public:
  OptimaStore(const std::string& path, Database::Access access);
  /// A new one, which is gone when it is closed.
  static OptimaStore temporary() { return {}; }

  /// Whether the file is still empty; if so, `begin` must come before all else.
  bool is_new() const { return is_new_; }
  void begin(const Header& header);

  Header header();
  /// Of all the rolls solved so far.
  Distribution distribution();
  /// `size` is the number of its rolls. In a chunk that was never stored, none is solved.
  ChunkResult load(std::uint64_t chunk, std::uint64_t size);
  bool is_finished(std::uint64_t chunk);
  /// Stores the chunk and counts its new rolls, both or neither.
  void save(const ChunkResult& result);

  std::vector<std::uint64_t> stored_chunks();
  /// Whether SQLite's own structures are in order. Reads the whole file.
  bool has_sound_pages();
  /// Takes on all the content of another table, whole or not at all.
  void replace_with(OptimaStore& other) { database_.replace_with(other.database_); }

 private:
  OptimaStore() : database_(Database::temporary()), is_new_(true) {}

  /// None if it is missing or damaged.
  std::optional<std::string> fact(const std::string& name);
  void set_fact(const std::string& name, const std::string& text);

  std::string path_;
  Database database_;
  bool is_new_ = false;
};

// Finds damage in a table, and removes it so that the lost rolls are solved again.

/// Reads the whole table. It is intact if SQLite finds no fault in its pages, every checksum is
/// right, and the distribution counts as many rolls as the chunks hold.
bool is_intact(OptimaStore& table, const Chunks& chunks);

/// Makes the table anew from its intact chunks. What a damaged chunk had added to the distribution
/// cannot be known, so the rest is counted again, on every thread. If that is stopped, the table
/// stays as it was and the result is false.
bool repair(OptimaStore& table, const Chunks& chunks, const StopCheck& should_stop);

}  // namespace cubes
