// Reading and writing files, from any thread. Every failure is an InputError.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/files/bytes.h"
#include "common/text/wording.h"

namespace cubes {

/// The folder share/cubes, found from the running program so that an installed copy may be moved.
/// Where there is no such file, as on macOS, it asks the loader which file holds this code. The
/// library always does that. A program on Linux cannot, since it would get just `argv[0]`.
std::string share_folder(const char* program = "/proc/self/exe");

/// A file, a pipe or, for `-`, standard input, which only one input may name.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  const std::string& name() const { return name_; }
  /// Waits for one byte at least, and gives what has come; 0 at the end.
  std::size_t read(char* buffer, std::size_t size);
  /// Whether `read` would return within that time.
  bool ready(int milliseconds = 0) const;
  /// A copy of all of it, which later changes to the file cannot touch. More than `limit` bytes
  /// are refused.
  Bytes read_all(std::size_t limit);

 private:
  std::string name_;
  int descriptor_ = -1;
};

inline constexpr std::size_t kMaxFileBytes = std::size_t{512} << 20;

inline Bytes read_file(const std::string& path, std::size_t limit = kMaxFileBytes) {
  return InputFile(path).read_all(limit);
}

/// Replaces a file whole or not at all, making its folder if need be. A link is followed, and
/// stays. A device, a pipe and `-` (standard output) are simply written to. Refuses to replace a
/// file that this process has read as an input.
void write_file(const std::string& path, std::string_view bytes);

/// Takes a file's bytes, one part after another.
using Sink = std::function<void(std::string_view)>;
/// `produce` gives its bytes to the sink, which has no buffer. If it throws, the earlier file
/// stays.
struct FileToWrite {
  std::string path;
  std::function<void(const Sink&)> produce;
};
/// Replaces all these files or none: each is written in full, and synced, before the first is
/// renamed. Devices, pipes and standard output, which cannot be taken back, are written last.
void write_files(const std::vector<FileToWrite>& files);

/// Throws now what write_file would throw for that path, so that no long work is done in vain. It
/// leaves nothing behind, and opens no pipe or device.
void check_writable(const std::string& path);

/// Whether an InputFile was opened on that file, under any name.
bool was_input(const std::string& path);
/// Whether there is an ordinary file, and no pipe, device or folder.
bool is_file(const std::string& path);
bool is_standard_output(const std::string& path);
/// The error for a write that failed with that `errno`.
InputError unwritable(const std::string& name, int error);

}  // namespace cubes
