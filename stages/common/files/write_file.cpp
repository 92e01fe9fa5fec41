#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <system_error>

#include "common/files/files.h"
#include "common/game/error.h"

namespace cubes {
namespace {

namespace fs = std::filesystem;

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

/// Closes a file however its scope is left.
struct Descriptor {
  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) close(number);
  }
  int number;
};

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) checked(-1);
    if (count > 0) bytes.remove_prefix(count);
  }
}

/// Where links lead, even if nothing is there yet.
fs::path behind_links(fs::path path) {
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == 40) throw std::system_error(ELOOP, std::generic_category());
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

/// Writes a new file beside the target, and renames it only once it is safe on the disk.
void replace(const fs::path& target, std::string_view bytes) {
  const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
  fs::create_directories(folder);
  struct stat earlier {};
  const bool existed = stat(target.c_str(), &earlier) == 0;
  if (existed) checked(access(target.c_str(), W_OK));
  const fs::path draft = folder / (".cubes-" + std::to_string(getpid()) + ".tmp");
  unlink(draft.c_str());  // left by a killed process that had this id
  const Descriptor file(
      checked(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)));
  try {
    if (existed) fchmod(file.number, earlier.st_mode & 0777U);
    write_all(file.number, bytes);
    checked(fsync(file.number));
    fs::rename(draft, target);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
  // Makes the new name last too, where the file system can.
  const Descriptor parent(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (parent.number >= 0) fsync(parent.number);
}

}  // namespace

bool is_standard_output(const std::string& path) {
  return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

InputError unwritable(const std::string& name, int error) {
  const bool full = error == ENOSPC || error == EDQUOT || error == EFBIG;
  return {{name},
          std::string("cannot be written: ") + std::strerror(error),
          full ? "free some space, or write elsewhere" : "name a file that you may write"};
}

void write_file(const std::string& path, std::string_view bytes) {
  try {
    if (is_standard_output(path)) {
      checked(std::fflush(stdout));
      write_all(STDOUT_FILENO, bytes);
    } else if (fs::exists(path) && !fs::is_regular_file(path)) {
      write_all(Descriptor(checked(open(path.c_str(), O_WRONLY | O_CLOEXEC))).number, bytes);
    } else if (was_input(path)) {
      throw InputError({path}, "it is also an input, which would be lost", "write to another file");
    } else {
      replace(behind_links(path), bytes);
    }
  } catch (const std::system_error& error) {
    throw unwritable(path.empty() ? "''" : path, error.code().value());
  }
}

}  // namespace cubes
