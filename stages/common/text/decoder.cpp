#include "common/text/decoder.h"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "common/text/wording.h"

namespace cubes {
namespace {

using namespace std::string_view_literals;
using Converter = std::shared_ptr<void>;

Converter open_converter(const std::string& name) {
  // iconv would take an empty name for the locale's encoding, and what follows `//` for options.
  if (!name.empty() && name.find('/') == std::string::npos) {
    iconv_t converter = iconv_open("UTF-8", name.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) != -1) return {converter, iconv_close};
  }
  throw InputError("unknown_name", {"--encoding"}, "no encoding is called " + quote(name),
                   "give one that `iconv --list` shows, such as windows-1252", {name});
}

/// The size of a code unit, by the byte order mark.
std::size_t marked_unit(std::string_view start) {
  if (start.starts_with("\xFF\xFE\0\0"sv) || start.starts_with("\0\0\xFE\xFF"sv)) return 4;
  return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ? 2 : 1;
}

/// Takes what it can off the bytes, and leaves a character that is cut off.
std::string convert(const Converter& converter, std::string& bytes, std::size_t unit) {
  constexpr std::size_t kMostGrowth = 12;  // a byte may stand for several characters
  std::string text(kMostGrowth * (bytes.size() + 1), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  while (iconv(converter.get(), &from, &left, &to, &room) == SIZE_MAX && errno == EILSEQ) {
    const std::size_t skipped = std::min(unit, left);
    from += skipped;
    left -= skipped;
    *to++ = '\xFF';
    --room;
  }
  bytes.erase(0, bytes.size() - left);
  return text.erase(text.size() - room);
}

}  // namespace

Decoder make_decoder(const Encoding& encoding) {
  return [converter = encoding.empty() ? nullptr : open_converter(encoding), held = std::string(),
          unit = std::size_t{0}](std::string_view piece) mutable {
    held += piece;
    if (unit == 0) {
      constexpr std::size_t kLongestMark = 4;  // a pipe may give less than that at first
      if (!piece.empty() && held.size() < kLongestMark && held.find_first_of("\r\n") > held.size())
        return std::string();
      unit = marked_unit(held);
      if (unit > 1) converter = open_converter(unit == 2 ? "UTF-16" : "UTF-32");
      if (held.starts_with("\uFEFF")) converter = nullptr;
    }
    if (!converter) return std::exchange(held, {});
    const std::string text = convert(converter, held, unit);
    return piece.empty() && !held.empty() ? text + '\xFF' : text;
  };
}

}  // namespace cubes
