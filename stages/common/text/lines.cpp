#include "common/text/lines.h"

#include "common/text/unicode.h"

namespace cubes {

Lines::Lines(std::string_view bytes, std::string name, const Encoding& encoding)
    : Lines(
          [bytes](char* buffer, std::size_t size) mutable {
            size = bytes.copy(buffer, size);
            bytes.remove_prefix(size);
            return size;
          },
          std::move(name), encoding) {}

std::optional<std::string_view> Lines::next() {
  ready([] { return true; });
  if (!std::exchange(complete_, false) && coming_.empty()) return std::nullopt;
  line_ = std::exchange(coming_, {});
  ++place_.line;
  if (line_.size() > kMaxLineBytes) {
    throw InputError(
        "too_large", place_,
        "the line is longer than the limit of " + std::to_string(kMaxLineBytes >> 20) + " MiB",
        "write one entry a line");
  }
  if (all_in(line_, [](char c) { return (c >= ' ' && c <= '~') || c == '\t'; })) return line_;
  if (line_ == "\x1A") return "";  // DOS's end-of-file mark
  if (line_.find('\0') != std::string::npos) {
    throw InputError("not_text", place_, "it is not plain text",
                     "unpack it if it is compressed, or save it as text or CSV in UTF-8");
  }
  if (line_.starts_with("\uFEFF")) line_.erase(0, 3);  // on any line, for files may be joined
  std::string valid;
  for (const char32_t c : characters_of(line_)) valid += to_utf8(c);
  if (first_invalid_line_ == 0 && valid != line_) first_invalid_line_ = place_.line;
  return line_ = std::move(valid);
}

void Lines::require_valid() const {
  if (first_invalid_line_ == 0) return;
  throw InputError("invalid_bytes", {place_.source, first_invalid_line_},
                   "the line is not valid UTF-8, or not in the encoding that was named",
                   kEncodingCure);
}

void Lines::require_valid(const Spelling& spelling) const {
  if (first_invalid_line_ != 0 && (spelling.folds_accents() || !is_a_to_z(spelling.alphabet())))
    require_valid();
}

bool Lines::ready(const std::function<bool()>& can_read) {
  while (!complete_) {
    if (used_ < piece_.size()) {
      take(piece_[used_++]);
      continue;
    }
    if (ended_ || !can_read()) return ended_;
    std::array<char, 16384> buffer;
    ended_ = true;  // and stays so if the source throws
    const std::size_t size = source_(buffer.data(), buffer.size());
    ended_ = size == 0;
    piece_ = decode_({buffer.data(), size});
    used_ = 0;
  }
  return true;
}

/// A CR ends its line at once, so that a pipe is never asked for the LF that may follow.
void Lines::take(char c) {
  if (std::exchange(after_cr_, c == '\r') && c == '\n') return;
  if (c == '\n' || c == '\r') {
    complete_ = !std::exchange(skipping_, false);
  } else if (!skipping_) {
    coming_ += c;
    complete_ = skipping_ = coming_.size() > kMaxLineBytes;
  }
}

}  // namespace cubes
