#include "common/text/numbers.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

namespace cubes {

bool is_number(std::string_view text) {
  const std::size_t digit = text.find_first_not_of("+-.(");
  return digit < text.size() && is_digit(text[digit]) && text.back() != 'e' && text.back() != 'E' &&
         text.find_first_not_of("0123456789+-.,:()%eE ") > text.size();
}

std::optional<double> number_in(std::string_view text) {
  if (!is_number(text)) return std::nullopt;
  std::string plain(text.substr(0, text.find('%')));
  std::erase(plain, ' ');
  const std::size_t comma = plain.rfind(',');
  const std::size_t point = std::min(plain.find('.'), plain.size());
  if (comma < point && point - comma == 4 && plain[0] != '0') std::erase(plain, ',');
  if (comma > point && comma < plain.size()) std::erase(plain, '.');  // 1.234,5
  std::replace(plain.begin(), plain.end(), ',', '.');
  char* end = nullptr;
  const double value = std::strtod(plain.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<int> whole_number_in(std::string_view text) {
  const auto value = number_in(text);
  const bool unclear = text.ends_with(".000") || text.ends_with(",000") || text.ends_with('%');
  if (!value || unclear || std::abs(*value) > 1e9 || *value != std::floor(*value)) return {};
  return static_cast<int>(*value);
}

}  // namespace cubes
