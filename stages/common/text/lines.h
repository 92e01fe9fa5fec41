// From bytes in any usual encoding to lines of UTF-8, in bounded memory.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/error.h"

namespace cubes {

/// Fills a buffer with one byte or more, or gives 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// Room for a whole word list written on one line.
inline constexpr std::size_t kMaxLineBytes = std::size_t{64} << 20;

/// Decodes by the byte order mark, else each line as UTF-8, else as Latin-1 (Windows-1252). Lines
/// end at LF, CR or both. Bytes that are no text are refused.
class Lines {
 public:
  Lines(ByteSource source, std::string name);
  /// The bytes must outlive it.
  Lines(std::string_view bytes, std::string name);

  /// The next line, composed (NFC) and without invisible characters; valid until the next call.
  std::optional<std::string_view> next();
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);

  /// The line that `next` gave last.
  const Place& place() const { return place_; }
  /// The first line that was read as Latin-1, or 0.
  std::size_t first_latin1_line() const { return first_latin1_line_; }

 private:
  bool find_line_end();
  void read_more();
  bool choose_encoding();
  void decode_units();
  std::string_view tidy(std::string_view line);

  ByteSource source_;
  Place place_;
  std::string raw_;          // read, but not yet in `text_`
  std::string text_;         // UTF-8 or Latin-1
  std::string line_;         // the last line, if it had to be rewritten
  std::size_t start_ = 0;    // of the next line in `text_`
  std::size_t scanned_ = 0;  // no line ends between `start_` and here
  std::size_t unit_ = 0;     // bytes in a code unit; 0 until known
  std::size_t first_latin1_line_ = 0;
  bool big_endian_ = false;
  bool after_cr_ = false;
  bool ended_ = false;
};

}  // namespace cubes
