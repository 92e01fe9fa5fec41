#include "common/text/lines.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/unicode.h"

namespace cubes {

Lines::Lines(ByteSource source, std::string name)
    : source_(std::move(source)), place_{std::move(name)} {}

Lines::Lines(std::string_view bytes, std::string name)
    : Lines(
          [bytes](char* buffer, std::size_t size) mutable {
            size = bytes.copy(buffer, size);
            bytes.remove_prefix(size);
            return size;
          },
          std::move(name)) {}

std::optional<std::string_view> Lines::next() {
  while (!has_line()) read_more();
  if (start_ == text_.size()) return std::nullopt;
  const std::string_view line = std::string_view(text_).substr(start_, scanned_ - start_);
  skipping_ = scanned_ == text_.size();
  if (!skipping_) after_cr_ = text_[scanned_++] == '\r';
  start_ = scanned_;
  ++place_.line;
  if (line.size() > kMaxLineBytes) {
    throw InputError(
        place_,
        "the line is longer than the limit of " + std::to_string(kMaxLineBytes >> 20) + " MiB",
        "write one entry a line");
  }
  const auto is_plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\t'; };
  if (std::all_of(line.begin(), line.end(), is_plain)) return line;
  if (line == "\x1A") return "";  // DOS's end-of-file mark
  if (line.find('\0') != std::string_view::npos) {
    throw InputError(place_, "it is not plain text, or ends in the middle of a character",
                     "unpack it if it is compressed, or save it as text or CSV in UTF-8");
  }
  if (first_latin1_line_ == 0 && line.find(to_utf8(kLatin1Mark)) != std::string_view::npos) {
    first_latin1_line_ = place_.line;
  }
  return line_ = clean_text(line);
}

bool Lines::ready(const std::function<bool()>& can_read) {
  while (!has_line()) {
    if (!can_read()) return false;
    read_more();
  }
  return true;
}

bool Lines::has_line() {
  // A CR ends its line at once, so that a pipe is never asked for the LF that may follow.
  if (start_ < text_.size() && std::exchange(after_cr_, false) && text_[start_] == '\n') {
    scanned_ = ++start_;
  }
  while (scanned_ < text_.size() && text_[scanned_] != '\n' && text_[scanned_] != '\r') ++scanned_;
  if (skipping_) start_ = scanned_;
  if (skipping_ && scanned_ < text_.size()) {
    skipping_ = false;
    after_cr_ = text_[scanned_] == '\r';
    start_ = ++scanned_;
    return has_line();
  }
  return ended_ || scanned_ < text_.size() || scanned_ - start_ > kMaxLineBytes;
}

void Lines::read_more() {
  const bool first = place_.line == 0 && text_.empty();
  text_.erase(0, start_);
  scanned_ -= std::exchange(start_, 0);
  std::array<char, 16384> buffer;
  ended_ = true;  // and stays so if the source throws
  std::size_t size = source_(buffer.data(), buffer.size());
  // A pipe may give less than a byte order mark at first.
  for (std::size_t more = size; first && more > 0 && size < kLongestMark; size += more) {
    if (buffer[size - 1] == '\n' || buffer[size - 1] == '\r') break;
    more = source_(&buffer[size], buffer.size() - size);
  }
  ended_ = size == 0;
  text_ += decode_({buffer.data(), size});
}

}  // namespace cubes
