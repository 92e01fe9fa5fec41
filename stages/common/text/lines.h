// From bytes to lines of UTF-8, in bounded memory.
#pragma once

#include <optional>

#include "common/game/error.h"
#include "common/text/decoder.h"
#include "common/text/spelling.h"

namespace cubes {

/// Fills a buffer with one byte or more, or gives 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// Room for a whole word list written on one line.
inline constexpr std::size_t kMaxLineBytes = std::size_t{64} << 20;

inline constexpr const char* kEncodingCure =
    "save the file as UTF-8, or name its encoding, as with --encoding windows-1252";

/// Lines end at LF, CR or both.
class Lines {
 public:
  Lines(ByteSource source, std::string name, const Encoding& encoding = {})
      : source_(std::move(source)), decode_(make_decoder(encoding)), place_{std::move(name)} {}
  /// The bytes must outlive it.
  Lines(std::string_view bytes, std::string name, const Encoding& encoding = {});

  /// The next line, with U+FFFD for invalid bytes; valid until the next call. Throws InputError for
  /// a line that is too long or is not text, and may then be called again for the line after it.
  std::optional<std::string_view> next();
  /// Makes `next` give the last line once more.
  void put_back() {
    coming_ = line_;
    complete_ = true;
    --place_.line;
  }

  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read);

  /// The line that `next` gave last, or threw for.
  const Place& place() const { return place_; }
  /// Throws InputError if a line so far had invalid bytes.
  void require_valid() const;
  /// The same, unless it is sure that such bytes stand for no letter of the alphabet.
  void require_valid(const Spelling& spelling) const;

 private:
  void take(char c);

  ByteSource source_;
  Decoder decode_;
  Place place_;
  std::string piece_;     // of the text, as it was decoded
  std::size_t used_ = 0;  // of that
  std::string coming_;    // the next line, so far
  std::string line_;
  std::size_t first_invalid_line_ = 0;
  bool complete_ = false;  // `coming_` is
  bool after_cr_ = false;
  bool skipping_ = false;  // the rest of a line that was too long
  bool ended_ = false;
};

}  // namespace cubes
