// Reading and writing files. Every failure is an InputError.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/files/bytes.h"
#include "common/game/error.h"

namespace cubes {

/// What messages call an input: its path, or "standard input" for `-`.
std::string source_name(const std::string& path);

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
  /// All of it, mapped where possible. More than `limit` bytes are refused.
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

/// Whether an InputFile was opened on that file, under any name.
bool was_input(const std::string& path);
bool is_standard_output(const std::string& path);
/// The error for a write that failed with that `errno`.
InputError unwritable(const std::string& name, int error);

}  // namespace cubes
