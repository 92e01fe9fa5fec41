// The little of SQLite that a table needs. Every failure is an InputError.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
#include "common/game/error.h"

struct sqlite3;

namespace cubes {

/// Stored data that is not as it was written. `cubes-table solve` can make it again.
class DamagedData : public InputError {
 public:
  /// `what` is such as "chunk 7".
  DamagedData(const std::string& path, const std::string& what);
};

class Database {
 public:
  struct Blob {
    std::string_view bytes;
  };
  using Value = std::variant<std::int64_t, std::string_view, Blob>;
  /// Each column's bytes; a number is in decimal.
  using Row = std::vector<std::string>;

  /// A reader never changes the file, not even to undo what a killed writer began. Only a writer
  /// can open one that was cut short.
  enum class Access : std::uint8_t { kRead, kWrite };

  /// The file must exist, and may be empty.
  Database(const std::string& path, Access access);
  /// An empty one in the folder for temporary files, which is gone when it is closed.
  static Database temporary();

  /// Runs one statement, with a value for each `?`.
  std::vector<Row> run(const std::string& sql, std::initializer_list<Value> values = {});
  /// Replaces every page with those of `other`, in one transaction.
  void replace_with(Database& other);

 private:
  Database(std::string name, const std::string& file, int flags);
  [[noreturn]] void fail() const;

  std::string name_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

// The file locks that keep a table's writer and its readers apart.

/// Throws InputError if the file lies on a disk that has no locks. SQLite would call that a full
/// disk or a busy file. Call it before this process opens the file with SQLite.
void require_locks(const std::string& path);

/// Makes the file if need be, and keeps other writers off it until the lock or its process ends.
class WriterLock {
 public:
  explicit WriterLock(const std::string& path);
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;
  ~WriterLock();

 private:
  int descriptor_ = -1;
};

}  // namespace cubes
