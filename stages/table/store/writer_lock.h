#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <string>

#include "common/files/files.h"

namespace cubes {

/// Makes the file if need be, and keeps other writers off it until the lock or its process ends.
class WriterLock {
 public:
  explicit WriterLock(const std::string& path) {
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
    descriptor_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) throw unwritable(path, errno);
    // One byte, far from those that SQLite locks, so that readers go on, on NFS too.
    struct flock first_byte {};
    first_byte.l_type = F_WRLCK;
    first_byte.l_len = 1;
    if (fcntl(descriptor_, F_OFD_SETLK, &first_byte) == 0) return;
    const int error = errno;
    close(descriptor_);
    if (error != EAGAIN && error != EACCES) throw unwritable(path, error);
    throw InputError({path}, "another cubes-table is writing this table",
                     "wait for it, or share the work with mpirun");
  }
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;
  ~WriterLock() { close(descriptor_); }

 private:
  int descriptor_ = -1;
};

}  // namespace cubes
