// The little of SQLite that a table needs. Every failure is an InputError.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;

namespace cubes {

class Database {
 public:
  struct Blob {
    std::string_view bytes;
  };
  using Value = std::variant<std::int64_t, std::string_view, Blob>;
  /// Each column's bytes; a number is in decimal.
  using Row = std::vector<std::string>;

  /// The file must exist, and may be empty.
  explicit Database(std::string path);

  /// Runs one statement, with a value for each `?`.
  std::vector<Row> run(const std::string& sql, std::initializer_list<Value> values = {});

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace cubes
