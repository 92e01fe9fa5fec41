// The file locks that keep a table's writer and its readers apart.
#pragma once

#include <string>

namespace cubes {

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
