#include "common/text/wording.h"

#include "common/text/unicode.h"

namespace cubes {

std::string quote(std::string_view text) {
  constexpr int kLongest = 50;
  std::string shown = "'";
  for (int i = 0; i < kLongest && !text.empty(); ++i) {
    const char32_t c = take_character(text);
    const bool control = c < ' ' || (c >= 0x7F && c < 0xA0);
    shown += is_space(c) ? " " : to_utf8(control ? kReplacement : c);
  }
  return shown + (text.empty() ? "'" : "...'");
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string counted(std::uint64_t number, const std::string& one, const std::string& many) {
  if (number == 1) return "1 " + one;
  return with_commas(number) + " " + (many.empty() ? one + "s" : many);
}

}  // namespace cubes
