#include "table/store/locks.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "common/files/files.h"

namespace cubes {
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
