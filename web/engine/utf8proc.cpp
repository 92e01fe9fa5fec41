// The part of utf8proc that common/text/unicode.cpp calls, on the C library and the browser's own
// Unicode tables.
#include <emscripten.h>
#include <utf8proc.h>

#include <clocale>
#include <cstdlib>
#include <cwctype>

// clang-format off
/// The general category, as its place in utf8proc's list; -1 for those that no caller tells apart.
/// The first place, which is that of unassigned code points, goes to the ignorable ones here.
EM_JS(int, category_of, (int code), {
  Module.categories = Module.categories ||
    "DI Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp".split(" ")
      .map(function(name) { return new RegExp(String.fromCharCode(92) + "p{" + name + "}", "u"); });
  return Module.categories.findIndex(function(is) { return is.test(String.fromCodePoint(code)); });
});

/// Writes the composed text, if there is room for it, and gives its size.
EM_JS(int, compose, (const void* from, int size, int strip_marks, void* to, int room), {
  var text = new TextDecoder().decode(HEAPU8.subarray(from, from + size));
  var marks = new RegExp(String.fromCharCode(92) + "p{M}", "gu");
  if (strip_marks) text = text.normalize("NFKD").replace(marks, "");
  var bytes = new TextEncoder().encode(text.normalize("NFC"));
  if (bytes.length <= room) HEAPU8.set(bytes, to);
  return bytes.length;
});
// clang-format on

/// The C library then reads and writes UTF-8.
static const char* const kLocale = std::setlocale(LC_CTYPE, "C.UTF-8");

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t* bytes, utf8proc_ssize_t available,
                                  utf8proc_int32_t* code) {
  return std::mbtowc(reinterpret_cast<wchar_t*>(code), reinterpret_cast<const char*>(bytes),
                     available);
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t code, utf8proc_uint8_t* bytes) {
  return std::wctomb(reinterpret_cast<char*>(bytes), code);
}

/// Valid until the next call.
const utf8proc_property_t* utf8proc_get_property(utf8proc_int32_t code) {
  static utf8proc_property_t property;
  property.category = category_of(code);
  property.ignorable = property.category == 0;
  return &property;
}

utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t code) { return std::towlower(code); }
utf8proc_int32_t utf8proc_toupper(utf8proc_int32_t code) { return std::towupper(code); }

utf8proc_ssize_t utf8proc_map(const utf8proc_uint8_t* text, utf8proc_ssize_t size,
                              utf8proc_uint8_t** result, utf8proc_option_t options) {
  const int strip_marks = options & UTF8PROC_STRIPMARK;
  const int room = compose(text, size, strip_marks, nullptr, 0);
  *result = static_cast<utf8proc_uint8_t*>(std::malloc(room + 1));
  if (*result == nullptr) return UTF8PROC_ERROR_NOMEM;
  return compose(text, size, strip_marks, *result, room);
}
