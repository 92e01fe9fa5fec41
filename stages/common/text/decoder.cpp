#include "common/text/decoder.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include <memory>

namespace cubes {
namespace {

void read_as_latin1(const void* /*context*/, UConverterToUnicodeArgs* output, const char* bytes,
                    int32_t size, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;  // the converter is only being closed
  icu::UnicodeString text(bytes, size, "windows-1252");
  if (text[0] >= 0x80) text.insert(0, kLatin1Mark);
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(output, text.getBuffer(), text.length(), 0, status);
}

}  // namespace

// ICU's statistical detector is not used: it takes a short list in Latin-1 for UTF-16.
Decoder make_decoder() {
  return [converter = std::shared_ptr<UConverter>(),
          held = std::string()](std::string_view bytes) mutable {
    constexpr std::size_t kLongestMark = 4;
    UErrorCode status = U_ZERO_ERROR;
    std::string text;
    held += bytes;
    if (!converter) {
      if (held.size() < kLongestMark && !bytes.empty() &&
          held.find_first_of("\r\n") == std::string::npos)
        return text;
      const char* const marked =
          ucnv_detectUnicodeSignature(held.data(), held.size(), nullptr, &status);
      converter.reset(ucnv_open(marked != nullptr ? marked : "UTF-8", &status), ucnv_close);
      ucnv_setToUCallBack(converter.get(), read_as_latin1, nullptr, nullptr, nullptr, &status);
    }
    std::u16string units(2 * (held.size() + kLongestMark), 0);
    char16_t* end = units.data();
    const char* next = held.data();
    ucnv_toUnicode(converter.get(), &end, end + units.size(), &next, next + held.size(), nullptr,
                   static_cast<UBool>(bytes.empty()), &status);
    held.clear();
    return icu::UnicodeString(units.data(), end - units.data()).toUTF8String(text);
  };
}

}  // namespace cubes
