#include "common/text/lines.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/unicode.h"

namespace cubes {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::string_view mark;
  std::size_t unit;
  bool big_endian;
};

constexpr std::array kEncodings{
    Encoding{"\xEF\xBB\xBF", 1, false},  Encoding{"\xFF\xFE\0\0"sv, 4, false},
    Encoding{"\0\0\xFE\xFF"sv, 4, true}, Encoding{"\xFF\xFE", 2, false},
    Encoding{"\xFE\xFF", 2, true},       Encoding{"", 1, false}};

/// Names what people give by mistake for a text file.
void refuse_other_kinds(std::string_view start, const std::string& name) {
  const auto refuse = [&](std::initializer_list<std::string_view> signatures,
                          const std::string& kind, const std::string& cure) {
    for (const std::string_view signature : signatures) {
      if (start.starts_with(signature))
        throw InputError({name}, "it is " + kind + ", not text", cure);
    }
  };
  refuse({"\x1F\x8B"}, "compressed with gzip", "unpack it first, with gunzip");
  refuse({"\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "BZh91AY"}, "compressed", "unpack it first");
  refuse({"PK\3\4", "\xD0\xCF\x11\xE0"}, "a zip archive, a workbook or a document",
         "unpack it, or save it as CSV or plain text");
  refuse({"%PDF-", "{\\rtf", "<?xml", "<!DOCTYPE", "<!doctype", "<html"}, "a formatted document",
         "save it as plain text");
  refuse({"\x89\x43UBES"}, "a compiled file", "give the text file here");
}

bool is_printable_ascii(char c) { return (c >= ' ' && c <= '~') || c == '\t'; }

}  // namespace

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
  while (!find_line_end() && !ended_) read_more();
  if (start_ == text_.size()) return std::nullopt;
  const std::string_view line = std::string_view(text_).substr(start_, scanned_ - start_);
  if (scanned_ < text_.size()) after_cr_ = text_[scanned_++] == '\r';
  start_ = scanned_;
  ++place_.line;
  return tidy(line);
}

bool Lines::ready(const std::function<bool()>& can_read) {
  while (!find_line_end() && !ended_) {
    if (!can_read()) return false;
    read_more();
  }
  return true;
}

bool Lines::find_line_end() {
  // A CR ends its line at once, so that a pipe is never asked for the LF that may follow.
  if (after_cr_ && start_ < text_.size()) {
    if (text_[start_] == '\n') scanned_ = ++start_;
    after_cr_ = false;
  }
  const auto end = std::find_if(text_.begin() + static_cast<std::ptrdiff_t>(scanned_), text_.end(),
                                [](char c) { return c == '\n' || c == '\r' || c == '\0'; });
  scanned_ = end - text_.begin();
  if (end != text_.end() && *end == '\0') {
    throw InputError({place_.source, place_.line + 1},
                     "a NUL byte: the file is binary, damaged, or UTF-16 without a byte order mark",
                     "save it as UTF-8 text or, if it was a compiled file, make it again");
  }
  if (scanned_ - start_ > kMaxLineBytes) {
    throw InputError(
        {place_.source, place_.line + 1},
        "the line is longer than the limit of " + std::to_string(kMaxLineBytes >> 20) + " MiB",
        "write one entry a line");
  }
  return end != text_.end();
}

void Lines::read_more() {
  text_.erase(0, start_);
  scanned_ -= std::exchange(start_, 0);
  std::array<char, 16384> buffer;
  const std::size_t size = source_(buffer.data(), buffer.size());
  ended_ = size == 0;
  raw_.append(buffer.data(), size);
  if (unit_ == 0 && !choose_encoding()) return;
  if (unit_ > 1) return decode_units();
  text_ += raw_;
  raw_.clear();
}

bool Lines::choose_encoding() {
  for (const Encoding& encoding : kEncodings) {
    if (raw_.starts_with(encoding.mark)) {
      refuse_other_kinds(raw_, place_.source);
      raw_.erase(0, encoding.mark.size());
      unit_ = encoding.unit;
      big_endian_ = encoding.big_endian;
      break;
    }
    if (!ended_ && encoding.mark.starts_with(raw_)) break;  // too few bytes to tell
  }
  return unit_ != 0;
}

void Lines::decode_units() {
  const auto unit_at = [&](std::size_t at) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < unit_; ++i) {
      unit = unit << 8U | static_cast<unsigned char>(raw_[at + (big_endian_ ? i : unit_ - 1 - i)]);
    }
    return unit;
  };
  std::size_t at = 0;
  for (; at + unit_ <= raw_.size(); at += unit_) {
    char32_t character = unit_at(at);
    if (unit_ == 2 && character >> 10U == 0xD800 >> 10U) {
      if (at + 4 > raw_.size()) break;
      if (const char32_t low = unit_at(at + 2); low >> 10U == 0xDC00 >> 10U) {
        character = 0x10000 + ((character - 0xD800) << 10U) + (low - 0xDC00);
        at += 2;
      }
    }
    text_ += to_utf8(character);
  }
  raw_.erase(0, at);
  // Tools that know nothing of UTF-16 add a lone LF at the end.
  if (ended_ && !raw_.empty() && raw_ != "\n") {
    throw InputError({place_.source, place_.line + 1}, "the file ends in the middle of a character",
                     "copy it again, or save it as UTF-8");
  }
}

std::string_view Lines::tidy(std::string_view line) {
  if (std::all_of(line.begin(), line.end(), is_printable_ascii)) return line;
  if (line == "\x1A") return "";  // DOS's end-of-file mark
  if (first_latin1_line_ == 0 && !is_utf8(line)) first_latin1_line_ = place_.line;
  line_ = clean_text(line);
  return line_;
}

}  // namespace cubes
