#include "common/text/wording.h"

namespace cubes {

std::string quote(Text text) {
  constexpr int kLongest = 50;
  std::string shown = "'";
  for (int i = 0; i < kLongest && !text.empty(); ++i) {
    const char32_t c = take_character(text);
    const bool control = c < ' ' || (c >= 0x7F && c < 0xA0);
    shown += c == '\t' ? "<TAB>" : is_space(c) ? " " : to_utf8(control ? kReplacement : c);
  }
  return shown + (text.empty() ? "'" : "...'");
}

std::string with_commas(__uint128_t number) {
  auto last = std::to_string(static_cast<int>(number % 1000));
  if (number < 1000) return last;
  return with_commas(number / 1000) + "," + std::string(3 - last.size(), '0') + last;
}

std::string joined(const std::vector<std::string>& parts, const std::string& between) {
  std::string text;
  for (const auto& part : parts) text += &part == parts.data() ? part : between + part;
  return text;
}

std::string listed(std::vector<std::string> parts, const std::string& last) {
  if (parts.size() < 2) return joined(parts, "");
  const auto end = " " + last + " " + parts.back();
  parts.pop_back();
  return joined(parts, ", ") + end;
}

std::string counted(std::uint64_t number, const std::string& one, const std::string& many) {
  if (number == 1) return "1 " + one;
  return with_commas(number) + " " + (many.empty() ? one + "s" : many);
}

}  // namespace cubes
