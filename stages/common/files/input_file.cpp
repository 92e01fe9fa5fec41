#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <new>
#include <set>
#include <utility>

#include "common/files/files.h"

namespace cubes {
namespace {

InputError unreadable(const std::string& name, int error) {
  return {"unreadable",
          {name},
          std::string("cannot be read: ") + std::strerror(error),
          error == EISDIR ? "name a file, not a folder" : "check its name and its permissions"};
}

InputError too_large(const std::string& name, std::size_t limit) {
  return {"too_large",
          {name},
          "it is larger than the limit of " + std::to_string(limit >> 20) + " MiB",
          "check that it is the right file, or give a smaller one"};
}

/// The device and inode of each file that any thread has opened so far.
std::set<std::pair<dev_t, ino_t>> opened_files;
std::mutex opened_files_mutex;

int open_standard_input() {
  static std::atomic<bool> taken = false;
  if (taken.exchange(true)) {
    throw InputError("bad_usage", {"standard input"}, "`-` is given for two inputs",
                     "name a file for one of them");
  }
  return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
}

constexpr std::size_t kHugePage = std::size_t{2} << 20;

/// Memory for a large file. With ordinary pages, a fault for each would take several times as long
/// as reading the file, and that is most of a program's start.
std::shared_ptr<char> huge_pages(std::size_t size) {
  const std::size_t whole_pages = (size + kHugePage - 1) / kHugePage * kHugePage;
  void* const start = std::aligned_alloc(kHugePage, whole_pages);
  if (start == nullptr) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(start, whole_pages, MADV_HUGEPAGE);
#endif
  return {static_cast<char*>(start), std::free};
}

}  // namespace

std::string share_folder(const char* program) {
  Dl_info image{};
  dladdr(reinterpret_cast<void*>(&share_folder), &image);
  std::error_code ignored;
  const auto file =
      std::filesystem::canonical(is_file(program) ? program : image.dli_fname, ignored);
  return file.parent_path().parent_path() / "share/cubes";
}

bool was_input(const std::string& path) {
  struct stat status {};
  const std::scoped_lock lock(opened_files_mutex);
  return stat(path.c_str(), &status) == 0 && opened_files.contains({status.st_dev, status.st_ino});
}

InputFile::InputFile(const std::string& path)
    : name_(path.empty() ? "''" : source_name(path)),
      descriptor_(path == "-" ? open_standard_input() : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw unreadable(name_, errno);
  const std::scoped_lock lock(opened_files_mutex);
  if (struct stat status{}; fstat(descriptor_, &status) == 0)
    opened_files.emplace(status.st_dev, status.st_ino);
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

// A file is never mapped: `cp` over it would change the bytes in use, or take them away.
Bytes InputFile::read_all(std::size_t limit) {
  struct stat status {};
  const bool regular = fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
  if (const auto size = static_cast<std::size_t>(status.st_size); regular && size >= kHugePage) {
    if (size > limit) throw too_large(name_, limit);
    const std::shared_ptr<char> copy = huge_pages(size);
    std::size_t filled = 0;
    while (const std::size_t count = read(copy.get() + filled, size - filled)) filled += count;
    return {{copy.get(), filled}, copy};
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
