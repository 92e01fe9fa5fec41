#include "common/text/decoder.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include <memory>
#include <utility>

namespace cubes {
namespace {

void read_invalid(const void* /*context*/, UConverterToUnicodeArgs* output, const char* bytes,
                  int32_t size, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;  // the converter is only being closed
  icu::UnicodeString text(u'\0');
  // A shell's `echo` adds a line feed of one byte, even to UTF-16.
  if (ucnv_getType(output->converter) == UCNV_UTF8 || (size == 1 && *bytes == '\n'))
    text = icu::UnicodeString(bytes, size, "windows-1252");
  if (text[0] >= 0x80) text.insert(0, kLatin1Mark);
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(output, text.getBuffer(), text.length(), 0, status);
}

}  // namespace

// ICU's statistical detector is not used: it takes a short list in Latin-1 for UTF-16.
Decoder make_decoder() {
  return [converter = std::shared_ptr<UConverter>(),
          held = std::string()](std::string_view piece) mutable {
    constexpr std::size_t kLongestMark = 4;  // a pipe may give less than that at first
    held += piece;
    if (!converter && !piece.empty() && held.size() < kLongestMark &&
        held.find_first_of("\r\n") == std::string::npos)
      return std::string();
    const std::string bytes = std::exchange(held, {});
    UErrorCode status = U_ZERO_ERROR;
    if (!converter) {
      const char* const marked =
          ucnv_detectUnicodeSignature(bytes.data(), bytes.size(), nullptr, &status);
      converter.reset(ucnv_open(marked != nullptr ? marked : "UTF-8", &status), ucnv_close);
      ucnv_setToUCallBack(converter.get(), read_invalid, nullptr, nullptr, nullptr, &status);
    }
    std::u16string units(2 * (bytes.size() + kLongestMark), 0);
    char16_t* end = units.data();
    const char* next = bytes.data();
    ucnv_toUnicode(converter.get(), &end, end + units.size(), &next, next + bytes.size(), nullptr,
                   static_cast<UBool>(piece.empty()), &status);
    std::string text;
    return icu::UnicodeString(units.data(), end - units.data()).toUTF8String(text);
  };
}

}  // namespace cubes
