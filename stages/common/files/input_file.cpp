#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <set>
#include <utility>

#include "common/files/files.h"
#include "common/game/error.h"

namespace cubes {
namespace {

InputError unreadable(const std::string& name, int error) {
  return {{name},
          std::string("cannot be read: ") + std::strerror(error),
          error == EISDIR ? "name a file, not a folder" : "check its name and its permissions"};
}

InputError too_large(const std::string& name, std::size_t limit) {
  return {{name},
          "it is larger than the limit of " + std::to_string(limit >> 20) + " MiB",
          "check that it is the right file, or give a smaller one"};
}

/// The device and inode of each file opened so far.
std::set<std::pair<dev_t, ino_t>>& inputs() {
  static std::set<std::pair<dev_t, ino_t>> files;
  return files;
}

int open_standard_input() {
  static bool taken = false;
  if (std::exchange(taken, true)) {
    throw InputError({"standard input"}, "`-` is given for two inputs",
                     "name a file for one of them");
  }
  return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
}

/// Every page is about to be read, and one call maps them faster than a fault for each.
Bytes mapped(int descriptor, std::size_t size) {
#ifdef MAP_POPULATE
  constexpr int kFlags = MAP_PRIVATE | MAP_POPULATE;
#else
  constexpr int kFlags = MAP_PRIVATE;
#endif
  void* const start = mmap(nullptr, size, PROT_READ, kFlags, descriptor, 0);
  if (start == MAP_FAILED) return {};
  return {{static_cast<const char*>(start), size},
          std::shared_ptr<void>(start, [size](void* at) { munmap(at, size); })};
}

}  // namespace

std::string source_name(const std::string& path) { return path == "-" ? "standard input" : path; }

bool was_input(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && inputs().contains({status.st_dev, status.st_ino});
}

InputFile::InputFile(const std::string& path)
    : name_(path.empty() ? "''" : source_name(path)),
      descriptor_(path == "-" ? open_standard_input() : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw unreadable(name_, errno);
  if (struct stat status{}; fstat(descriptor_, &status) == 0)
    inputs().emplace(status.st_dev, status.st_ino);
}

InputFile::~InputFile() { close(descriptor_); }

std::size_t InputFile::read(char* buffer, std::size_t size) {
  while (true) {
    const ssize_t count = ::read(descriptor_, buffer, size);
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) throw unreadable(name_, errno);
    ready(-1);
  }
}

bool InputFile::ready(int milliseconds) const {
  pollfd request{descriptor_, POLLIN, 0};
  return poll(&request, 1, milliseconds) > 0;
}

Bytes InputFile::read_all(std::size_t limit) {
  struct stat status {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) &&
      lseek(descriptor_, 0, SEEK_CUR) == 0) {
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > limit) throw too_large(name_, limit);
    if (Bytes bytes = mapped(descriptor_, size); bytes.owner) return bytes;
  }
  std::string bytes;
  std::array<char, 65536> buffer;
  while (const std::size_t count = read(buffer.data(), buffer.size())) {
    if (bytes.size() + count > limit) throw too_large(name_, limit);
    bytes.append(buffer.data(), count);
  }
  return Bytes::holding(std::move(bytes));
}

}  // namespace cubes
