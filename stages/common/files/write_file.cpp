#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <list>
#include <random>
#include <system_error>

#include "common/files/files.h"

namespace cubes {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_with(int error) { throw std::system_error(error, std::generic_category()); }

int checked(int result) {
  if (result < 0) fail_with(errno);
  return result;
}

/// Closes a file however its scope is left.
struct Descriptor {
  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) close(number);
  }
  const int number;
};

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) fail_with(errno);
    if (count > 0) bytes.remove_prefix(count);
  }
}

/// Where links lead, even if nothing is there yet.
fs::path behind_links(fs::path path) {
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == 40) fail_with(ELOOP);
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

/// A new file in a folder, which is removed again unless it is given its true name.
class Draft {
 public:
  explicit Draft(const fs::path& folder)
      : path(folder / random_name()),
        file(checked(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666))) {}
  ~Draft() { unlink(path.c_str()); }

  const fs::path path;
  const Descriptor file;

 private:
  /// A process id would not do: threads share one, and containers and machines repeat them.
  static std::string random_name() {
    std::random_device random;
    return ".cubes-" + std::to_string(std::uniform_int_distribution<std::uint64_t>()(random)) +
           ".tmp";
  }
};

/// The file that a write to `path` replaces or makes. Throws if that is not allowed.
fs::path file_to_replace(const std::string& path) {
  if (path.empty()) fail_with(ENOENT);
  if (path.ends_with('/') || fs::is_directory(path)) fail_with(EISDIR);
  if (was_input(path)) {
    throw InputError("also_an_input", {path}, "it is also an input, which would be lost",
                     "write to another file");
  }
  if (fs::exists(path)) checked(access(path.c_str(), W_OK));
  return behind_links(path);
}

/// Runs a step of writing to `path`, and words its failure.
void writing(const std::string& path, const std::function<void()>& step) {
  try {
    step();
  } catch (const std::system_error& error) {
    throw unwritable(path.empty() ? "''" : path, error.code().value());
  }
}

void produce_into(int descriptor, const FileToWrite& file) {
  file.produce([&](std::string_view bytes) { write_all(descriptor, bytes); });
}

/// A file's new content, safe on the disk beside the file that it is to replace.
class Replacement {
 public:
  explicit Replacement(const FileToWrite& file)
      : path_(file.path), target_(file_to_replace(path_)), draft_(made_folder_of(target_)) {
    if (struct stat earlier{}; stat(target_.c_str(), &earlier) == 0) {
      fchmod(draft_.file.number, earlier.st_mode & 0777U);
    }
    produce_into(draft_.file.number, file);
    checked(fsync(draft_.file.number));
  }

  void commit() const {
    writing(path_, [&] { fs::rename(draft_.path, target_); });
  }
  /// Makes the new name last too, where the file system can.
  void sync_folder() const {
    const Descriptor folder(open(folder_of(target_).c_str(), O_RDONLY | O_CLOEXEC));
    if (folder.number >= 0) fsync(folder.number);
  }

 private:
  static fs::path made_folder_of(const fs::path& path) {
    fs::create_directories(folder_of(path));
    return folder_of(path);
  }

  std::string path_;
  fs::path target_;
  Draft draft_;
};

void write_directly(const FileToWrite& file) {
  if (is_standard_output(file.path)) {
    checked(std::fflush(stdout));
    return produce_into(STDOUT_FILENO, file);
  }
  produce_into(Descriptor(checked(open(file.path.c_str(), O_WRONLY | O_CLOEXEC))).number, file);
}

}  // namespace

bool is_file(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_standard_output(const std::string& path) {
  return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

InputError unwritable(const std::string& name, int error) {
  const bool full = error == ENOSPC || error == EDQUOT || error == EFBIG;
  return {"unwritable",
          {name},
          std::string("cannot be written: ") + std::strerror(error),
          full ? "free some space, or write elsewhere" : "name a file that you may write"};
}

void write_file(const std::string& path, std::string_view bytes) {
  write_files({{path, [&](const Sink& sink) { sink(bytes); }}});
}

void write_files(const std::vector<FileToWrite>& files) {
  std::list<Replacement> replacements;
  std::vector<const FileToWrite*> direct;
  for (const FileToWrite& file : files) {
    writing(file.path, [&] {
      if (is_standard_output(file.path) || fs::is_other(file.path)) {  // a pipe or a device
        direct.push_back(&file);
      } else {
        replacements.emplace_back(file);
      }
    });
  }
  for (const Replacement& replacement : replacements) replacement.commit();
  for (const Replacement& replacement : replacements) replacement.sync_folder();
  for (const FileToWrite* file : direct) writing(file->path, [&] { write_directly(*file); });
}

void check_writable(const std::string& path) {
  if (is_standard_output(path)) return;
  writing(path, [&] {
    if (fs::is_other(path)) {  // a pipe or a device
      checked(access(path.c_str(), W_OK));
      return;
    }
    // The missing folders could be made wherever a file can.
    fs::path folder = folder_of(file_to_replace(path));
    while (!fs::exists(fs::symlink_status(folder)) && folder != ".") folder = folder_of(folder);
    const Draft trial(folder);
  });
}

}  // namespace cubes
