// The wrapping of every compiled file: what it is, what it was made for, and a checksum.
// docs/formats.md gives the layout. Works on bytes in memory.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "common/game/error.h"

namespace cubes {

/// What a program writes, and expects to read.
struct Label {
  std::string kind;           ///< "dictionary", "ranking": at most 16 bytes.
  std::uint32_t version = 0;  ///< Of that kind's sections.
  std::string made_for;       ///< The inputs that it holds for, as any text that tells them apart.
  std::string inputs;         ///< What to call those in a message: "dice or letter values".
  std::string command;        ///< Makes it again, given a file name: "cubes-rolls --out".
  /// The oldest version that is still read.
  std::uint32_t oldest = version;
};

std::string pack(const Label& label, const std::vector<std::string_view>& sections);

/// Whether the bytes are meant as a compiled file, even one that is cut or damaged.
bool is_packed(std::string_view bytes);

/// The sections, which lie in `bytes` at multiples of 8; there must be `count` of them. Throws
/// InputError if the file is cut, damaged, or differs from the label in any way.
std::vector<std::string_view> unpack(const Label& label, std::string_view bytes,
                                     const std::string& source, std::size_t count);

/// For a file whose checksum is right but whose sections make no sense.
InputError damaged(const Label& label, const std::string& source);

/// XXH3, as 16 hex digits.
std::string digest_of(std::string_view bytes);

/// An array as a section, and back. A section's last bytes are ignored if they are no whole T.
template <class T>
std::string_view as_section(std::span<const T> array) {
  static_assert(std::has_unique_object_representations_v<T>);
  return {reinterpret_cast<const char*>(array.data()), array.size_bytes()};
}
template <class T>
std::span<const T> as_array(std::string_view section) {
  return {reinterpret_cast<const T*>(section.data()), section.size() / sizeof(T)};
}

}  // namespace cubes
