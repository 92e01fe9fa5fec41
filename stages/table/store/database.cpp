#include "table/store/database.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include "common/files/files.h"

namespace cubes {
namespace {

int bind(sqlite3_stmt* statement, int place, const Database::Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    return sqlite3_bind_int64(statement, place, *number);
  }
  if (const auto* text = std::get_if<std::string_view>(&value)) {
    return sqlite3_bind_text64(statement, place, text->data(), text->size(), nullptr, SQLITE_UTF8);
  }
  const std::string_view bytes = std::get<Database::Blob>(value).bytes;
  return sqlite3_bind_blob64(statement, place, bytes.data(), bytes.size(), nullptr);
}

const char* cure_for(int code) {
  switch (code) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
      return "free some space on its disk, and run the same command to go on";
    case SQLITE_BUSY:
      return "close the program that holds it, and run the same command again";
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
    case SQLITE_PERM:
      return "check the name and the permissions, or make it with cubes-table solve --table FILE";
    default:
      return "it is damaged or is no table, so remove it or name another file, and begin a new one "
             "with cubes-table solve";
  }
}

/// An absolute path is never taken for a URI or for ":memory:".
std::string lockable_file(const std::string& path) {
  require_locks(path);
  return std::filesystem::absolute(path);
}

}  // namespace

DamagedData::DamagedData(const std::string& path, const std::string& what)
    : InputError(
          "damaged", {path}, what + " is damaged",
          "run the table's `cubes-table solve` command again, which keeps all that is intact") {}

Database::Database(const std::string& path, Access access)
    : Database(path, lockable_file(path),
               access == Access::kRead ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) {
  // Otherwise SQLite refuses the whole of a file that is shorter than its first page says, and its
  // intact pages could not be saved.
  if (access == Access::kWrite) run("PRAGMA writable_schema = ON");
}

Database Database::temporary() {
  return {"the table's copy among the temporary files", "",
          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE};
}

Database::Database(std::string name, const std::string& file, int flags)
    : name_(std::move(name)), handle_(nullptr, sqlite3_close) {
  constexpr int kWaitMilliseconds = 60'000;
  sqlite3* handle = nullptr;
  const int code = sqlite3_open_v2(file.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  if (code != SQLITE_OK) fail();
  sqlite3_busy_timeout(handle, kWaitMilliseconds);
}

std::vector<Database::Row> Database::run(const std::string& sql,
                                         std::initializer_list<Value> values) {
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK) fail();
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
  int place = 0;
  for (const Value& value : values) {
    if (bind(statement, ++place, value) != SQLITE_OK) fail();
  }
  std::vector<Row> rows;
  for (int code = sqlite3_step(statement); code != SQLITE_DONE; code = sqlite3_step(statement)) {
    if (code != SQLITE_ROW) fail();
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
      row.emplace_back(bytes == nullptr ? "" : bytes, sqlite3_column_bytes(statement, column));
    }
  }
  return rows;
}

void Database::replace_with(Database& other) {
  sqlite3_backup* const backup =
      sqlite3_backup_init(handle_.get(), "main", other.handle_.get(), "main");
  if (backup == nullptr) fail();
  sqlite3_backup_step(backup, -1);
  if (sqlite3_backup_finish(backup) != SQLITE_OK) fail();
}

void Database::fail() const {
  if (sqlite3_extended_errcode(handle_.get()) == SQLITE_READONLY_ROLLBACK) {
    throw InputError("table_in_use", {name_},
                     "its -journal file shows a writer on another machine, or one that was killed",
                     "try again in a moment, or if no writer runs, run the table's `cubes-table "
                     "solve` command again, and never remove the -journal file");
  }
  const int code = sqlite3_errcode(handle_.get());
  if (code == SQLITE_CORRUPT) throw DamagedData(name_, "a page of the file");
  throw InputError("database_failed", {name_}, sqlite3_errmsg(handle_.get()), cure_for(code));
}

namespace {

// Single bytes, far from those that SQLite locks, so that readers go on, on NFS too.
constexpr off_t kWritersByte = 0;
constexpr off_t kTrialByte = 1;

/// 0, or the `errno` of the failure.
int lock_byte(int descriptor, short type, off_t byte) {
  struct flock range {};
  range.l_type = type;
  range.l_start = byte;
  range.l_len = 1;
  return fcntl(descriptor, F_OFD_SETLK, &range) == 0 ? 0 : errno;
}

bool is_held_by_another(int error) { return error == EAGAIN || error == EACCES; }

InputError no_locks(const std::string& path, int error) {
  return {"no_locks",
          {path},
          std::string("its disk gives no file locks (") + std::strerror(error) + ")",
          "keep the table on a local disk, or on one that is mounted with locks"};
}

}  // namespace

void require_locks(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;  // whoever opens it next says why
  const int error = lock_byte(descriptor, F_RDLCK, kTrialByte);
  close(descriptor);
  if (error != 0 && !is_held_by_another(error)) throw no_locks(path, error);
}

WriterLock::WriterLock(const std::string& path) {
  std::error_code ignored;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
  descriptor_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) throw unwritable(path, errno);
  const int error = lock_byte(descriptor_, F_WRLCK, kWritersByte);
  if (error == 0) return;
  close(descriptor_);
  if (!is_held_by_another(error)) throw no_locks(path, error);
  throw InputError("table_in_use", {path}, "another cubes-table is writing this table",
                   "wait for it, or share the work with mpirun");
}

WriterLock::~WriterLock() { close(descriptor_); }

}  // namespace cubes
