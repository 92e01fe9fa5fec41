// From bytes to lines of UTF-8, in bounded memory.
#pragma once

#include "common/text/decoder.h"
#include "common/text/spelling.h"

namespace cubes {

/// Fills a buffer with one byte or more, or gives 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// Room for a whole word list written on one line.
inline constexpr auto kMaxLineBytes = 64U << 20;

inline constexpr auto kEncodingCure =
    "save the file as UTF-8, or name its encoding, as with --encoding windows-1252";

/// Lines end at LF, CR or both.
class Lines {
 public:
  Lines(ByteSource source, const std::string& name, const Encoding& encoding = {})
      : place{name}, source_(std::move(source)), decode_(make_decoder(encoding)) {}
  /// The bytes must outlive it.
  Lines(std::string_view bytes, const std::string& name, const Encoding& encoding = {})
      : Lines(
            [bytes](char* buffer, auto size) mutable {
              size = bytes.copy(buffer, size);
              bytes.remove_prefix(size);
              return size;
            },
            name, encoding) {}

  /// The next line, with U+FFFD for invalid bytes. Throws InputError for a line that is too long or
  /// is not text, and may then be called again for the line after it.
  std::optional<std::string> next();
  /// Makes `next` give its last line once more.
  void put_back(const std::string& line) {
    coming_ = line;
    complete_ = true;
    --place.line;
  }

  /// Whether `next` can do without waiting. Reads on while `can_read` says that it may.
  bool ready(const std::function<bool()>& can_read = [] { return true; });

  /// Throws InputError if a line so far had invalid bytes, and they may have stood for letters:
  /// they are in the `data`, or the alphabet has more than a to z, or accents are folded.
  void require_valid(const Spelling& spelling, Text data = "") const;

  Place place;  ///< The line that `next` gave last, or threw for.

 private:
  void take(char c);

  ByteSource source_;
  Decoder decode_;
  std::string piece_;     // of the text, as it was decoded
  std::size_t used_ = 0;  // of that
  std::string coming_;    // the next line, so far
  Place first_invalid_;
  bool complete_ = false;  // `coming_` is
  bool after_cr_ = false;
  bool skipping_ = false;  // the rest of a line that was too long
  bool ended_ = false;
};

}  // namespace cubes
