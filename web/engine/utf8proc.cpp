// The part of utf8proc that common/text/unicode.cpp calls, on the browser's own Unicode tables.
#include <emscripten.h>
#include <utf8proc.h>

#include <array>
#include <bit>
#include <cstdlib>

// clang-format off
/// The general category, as its place in utf8proc's list; 0 for those that no caller tells apart.
EM_JS(int, category_of, (int code), {
  Module.categories = Module.categories ||
    "Cn Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp".split(" ")
      .map(function(name) { return new RegExp(String.fromCharCode(92) + "p{" + name + "}", "u"); });
  var character = String.fromCodePoint(code);
  return Math.max(0, Module.categories.findIndex(function(is) { return is.test(character); }));
});

EM_JS(int, is_ignorable, (int code), {
  return new RegExp(String.fromCharCode(92) + "p{DI}", "u").test(String.fromCodePoint(code));
});

/// The character itself where the other case takes several.
EM_JS(int, other_case, (int code, int upper), {
  var character = String.fromCodePoint(code);
  var other = Array.from(upper ? character.toUpperCase() : character.toLowerCase());
  return other.length == 1 || !upper ? other[0].codePointAt(0) : code;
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

namespace {

/// The bytes that a valid code point takes.
int encoded_size(utf8proc_int32_t code) {
  if (code < 0x800) return code < 0x80 ? 1 : 2;
  return code < 0x10000 ? 3 : 4;
}

}  // namespace

utf8proc_bool utf8proc_codepoint_valid(utf8proc_int32_t code) {
  return code >= 0 && code < 0x110000 && (code < 0xD800 || code > 0xDFFF);
}

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t* bytes, utf8proc_ssize_t available,
                                  utf8proc_int32_t* code) {
  const int ones = std::countl_one(bytes[0]);
  const int size = ones == 0 ? 1 : ones;
  if (ones == 1 || size > 4 || size > available) return UTF8PROC_ERROR_INVALIDUTF8;
  *code = bytes[0] & 0x7F >> ones;
  for (int i = 1; i < size; ++i) {
    if (std::countl_one(bytes[i]) != 1) return UTF8PROC_ERROR_INVALIDUTF8;
    *code = *code << 6 | (bytes[i] & 0x3F);
  }
  const bool valid = utf8proc_codepoint_valid(*code) && encoded_size(*code) == size;
  return valid ? size : UTF8PROC_ERROR_INVALIDUTF8;
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t code, utf8proc_uint8_t* bytes) {
  constexpr std::array kLeads{0x00, 0xC0, 0xE0, 0xF0};
  const int size = encoded_size(code);
  for (int i = size - 1; i > 0; --i, code >>= 6) bytes[i] = 0x80 | (code & 0x3F);
  bytes[0] = kLeads[size - 1] | code;
  return size;
}

/// Valid until the next call.
const utf8proc_property_t* utf8proc_get_property(utf8proc_int32_t code) {
  static utf8proc_property_t property;
  property.category = category_of(code);
  property.ignorable = is_ignorable(code);
  return &property;
}

utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t code) { return other_case(code, false); }
utf8proc_int32_t utf8proc_toupper(utf8proc_int32_t code) { return other_case(code, true); }

utf8proc_ssize_t utf8proc_map(const utf8proc_uint8_t* text, utf8proc_ssize_t size,
                              utf8proc_uint8_t** result, utf8proc_option_t options) {
  const int strip_marks = options & UTF8PROC_STRIPMARK;
  const int room = compose(text, size, strip_marks, nullptr, 0);
  *result = static_cast<utf8proc_uint8_t*>(std::malloc(room + 1));
  if (*result == nullptr) return UTF8PROC_ERROR_NOMEM;
  return compose(text, size, strip_marks, *result, room);
}
