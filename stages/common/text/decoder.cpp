#include "common/text/decoder.h"

#include <iconv.h>

#include <memory>

namespace cubes {
namespace {

using namespace std::string_view_literals;
using Converter = std::shared_ptr<void>;

Converter open_converter(const std::string& name) {
  // iconv would take what follows `//` for options.
  iconv_t converter = iconv_open("UTF-8", holds(name, '/') ? "none" : name.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) != -1) return {converter, iconv_close};
  throw InputError("unknown_name", {"--encoding"}, "no encoding is called " + quote(name),
                   "give one that `iconv --list` shows, such as windows-1252", {name});
}

/// Takes what it can off the bytes, and leaves a character that is cut off. A `unit` of bytes that
/// is not valid becomes one invalid byte.
std::string convert(const Converter& converter, std::string& bytes, std::size_t unit,
                    bool is_last) {
  constexpr int kMostGrowth = 12;  // a byte may stand for several characters
  std::string text(kMostGrowth * (bytes.size() + 1), '\0');
  char* from = bytes.data();
  char* to = text.data();
  auto left = bytes.size();
  auto room = text.size();
  while (iconv(converter.get(), &from, &left, &to, &room) == SIZE_MAX &&
         (errno == EILSEQ || is_last)) {
    from += std::min(unit, left);
    left -= std::min(unit, left);
    *to++ = '\xFF';
    --room;
  }
  // Some converters hold back a letter, to see whether an accent follows.
  if (is_last) iconv(converter.get(), nullptr, nullptr, &to, &room);
  bytes.erase(0, bytes.size() - left);
  return {text.data(), to};
}

}  // namespace

Decoder make_decoder(const Encoding& encoding) {
  if (!encoding.empty()) open_converter(encoding);
  return [name = encoding, converter = Converter(), held = std::string(),
          unit = 0UL](std::string_view piece) mutable {
    held += piece;
    if (unit == 0) {
      // A pipe may give less than a byte order mark at first.
      if (!piece.empty() && held.size() < 4 && held.find_first_of("\r\n") > held.size())
        return Encoding();
      if (held.starts_with("\xFF\xFE") || held.starts_with("\xFE\xFF")) name = "UTF-16";
      if (held.starts_with("\xFF\xFE\0\0"sv) || held.starts_with("\0\0\xFE\xFF"sv)) name = "UTF-32";
      unit = 1;
      if (!name.empty() && !held.starts_with("\uFEFF")) {
        converter = open_converter(name);
        std::string zeros(4, '\0');  // which make one character for each unit
        unit = 4 / convert(open_converter(name), zeros, 1, true).size();
      }
    }
    return converter ? convert(converter, held, unit, piece.empty()) : std::exchange(held, {});
  };
}

}  // namespace cubes
