#include "common/text/lines.h"

namespace cubes {

std::optional<std::string> Lines::next() {
  ready();
  if (!std::exchange(complete_, false) && coming_.empty()) return std::nullopt;
  auto line = std::exchange(coming_, {});
  ++place.line;
  if (line.size() > kMaxLineBytes)
    throw too_large(place, "64 MiB in a line", "write one entry a line");
  if (holds(line, '\0')) {
    throw InputError("not_text", place, "it is not plain text",
                     "unpack it if it is compressed, or save it as text or CSV in UTF-8");
  }
  if (line == "\x1A") return "";                     // DOS's end-of-file mark
  if (line.starts_with("\uFEFF")) line.erase(0, 3);  // on any line, for files may be joined
  if (all_in(line, [](char c) { return isascii(c); })) return line;
  std::string valid;
  for (const auto c : characters_of(line)) valid += to_utf8(c);
  if (first_invalid_.line == 0 && valid != line) first_invalid_ = place;
  return valid;
}

void Lines::require_valid(const Spelling& spelling, Text data) const {
  if (first_invalid_.line > 0 && (has_invalid_bytes(data) || spelling.folds_accents() ||
                                  !all_in(letters_of(spelling.alphabet()), isascii))) {
    throw InputError("invalid_bytes", first_invalid_,
                     "the line is not valid UTF-8, or not in the encoding that was named",
                     kEncodingCure);
  }
}

bool Lines::ready(const std::function<bool()>& can_read) {
  while (!complete_) {
    if (used_ < piece_.size()) {
      take(piece_[used_++]);
      continue;
    }
    if (ended_ || !can_read()) return ended_;
    std::string bytes(16384, '\0');
    ended_ = true;  // and stays so if the source throws
    bytes.resize(source_(bytes.data(), bytes.size()));
    ended_ = bytes.empty();
    piece_ = decode_(bytes);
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
