// From bytes to lines of UTF-8, in bounded memory.
#pragma once

#include <optional>

#include "common/game/error.h"
#include "common/text/decoder.h"

namespace cubes {

/// Fills a buffer with one byte or more, or gives 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// Room for a whole word list written on one line.
inline constexpr std::size_t kMaxLineBytes = std::size_t{64} << 20;

/// Lines end at LF, CR or both.
class Lines {
 public:
  Lines(ByteSource source, std::string name, const std::optional<std::string>& /*encoding*/ = {})
      : source_(std::move(source)), place_{std::move(name)} {}
  /// The bytes must outlive it.
  Lines(std::string_view bytes, std::string name);

  /// The next line, as `clean_text` gives it; valid until the next call. Throws InputError for a
  /// line that is too long or is not text, and may then be called again for the line after it.
  std::optional<std::string_view> next();
  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);

  /// The line that `next` gave last, or threw for.
  const Place& place() const { return place_; }
  /// The first line that was read as Latin-1, or 0.
  std::size_t first_latin1_line() const { return first_latin1_line_; }

 private:
  void take(char c);

  ByteSource source_;
  Decoder decode_ = make_decoder();
  Place place_;
  std::string piece_;     // of the text, as it was decoded
  std::size_t used_ = 0;  // of that
  std::string coming_;    // the next line, so far
  std::string line_;
  std::size_t first_latin1_line_ = 0;
  bool complete_ = false;  // `coming_` is
  bool after_cr_ = false;
  bool skipping_ = false;  // the rest of a line that was too long
  bool ended_ = false;
};

}  // namespace cubes
