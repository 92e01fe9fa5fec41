// Stands in for common/text/decoder.cpp: the page lets the browser decode, and hands over UTF-8.
#include "common/text/decoder.h"

cubes::Decoder cubes::make_decoder(const Encoding& /*encoding*/) {
  return [](std::string_view bytes) { return std::string(bytes); };
}
