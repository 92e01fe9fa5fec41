#include "common/files/container.h"

#ifdef CUBES_XXH3_DISPATCH
#include <xxh_x86dispatch.h>
#else
#define XXH_INLINE_ALL
#include <xxhash.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "common/text/wording.h"

namespace cubes {
namespace {

static_assert(std::endian::native == std::endian::little, "arrays are used as they are stored");

// As in PNG, the first byte is not ASCII and the line end shows a transfer in text mode.
constexpr std::string_view kMagic = "\x89\x43UBES\r\n";

/// The size of each section follows, then the sections. The first says what the file was made for.
struct Header {
  std::array<char, 8> magic;
  std::uint64_t checksum;  // of all that follows it
  std::uint64_t size;      // of the file
  std::array<char, 16> kind;
  std::uint32_t version;
  std::uint32_t sections;
};
static_assert(sizeof(Header) == 48);

std::uint64_t checksum_of(std::string_view file) {
  file.remove_prefix(offsetof(Header, size));
  return XXH3_64bits(file.data(), file.size());
}

std::uint64_t padded(std::uint64_t size) { return (size + 7) / 8 * 8; }

InputError refusal(const Label& label, const std::string& source, const char* code,
                   const std::string& cause) {
  const bool plain = source.find_first_of(" \t\n\"'$&;|<>()*?`\\#~!{}[]") == std::string::npos;
  return {code,
          {source},
          cause,
          "make it again with `" + label.command + " " + (plain ? source : "FILE") +
              "` and the options in use here"};
}

Header checked_header(const Label& label, std::string_view bytes, const std::string& source) {
  const auto refuse = [&](const char* code, const std::string& cause) {
    return refusal(label, source, code, cause);
  };
  const std::string what = "the compiled " + label.kind;
  if (!bytes.empty() && !is_packed(bytes))
    throw refuse("other_kind", "it is not a compiled " + label.kind);
  if (bytes.size() < sizeof(Header)) throw refuse("damaged", what + " is cut short");
  Header header{};
  std::memcpy(&header, bytes.data(), sizeof header);
  const std::string kind(header.kind.begin(), std::find(header.kind.begin(), header.kind.end(), 0));
  // Before the checksum, which another version may compute otherwise.
  if (kind == label.kind && (header.version > label.version || header.version < label.oldest)) {
    throw refuse("other_version", what + " is from " +
                                      (header.version > label.version ? "a newer" : "an older") +
                                      " version (format " + std::to_string(header.version) +
                                      ", not " + std::to_string(label.version) + ")");
  }
  if (bytes.size() < header.size) throw refuse("damaged", what + " is cut short or damaged");
  if (!bytes.starts_with(kMagic) || bytes.size() != header.size ||
      checksum_of(bytes) != header.checksum) {
    throw damaged(label, source);
  }
  if (kind != label.kind) {
    throw InputError("other_kind", {source},
                     "it is a compiled " + quote(kind) + " file, not a " + label.kind,
                     "make a " + label.kind + " with `" + label.command + " FILE`");
  }
  return header;
}

}  // namespace

std::string pack(const Label& label, const std::vector<std::string_view>& sections) {
  std::vector<std::string_view> parts{label.made_for};
  parts.insert(parts.end(), sections.begin(), sections.end());
  std::vector<std::uint64_t> sizes;
  Header header{{}, 0, sizeof(Header), {}, label.version, static_cast<std::uint32_t>(parts.size())};
  for (const std::string_view part : parts) {
    sizes.push_back(part.size());
    header.size += sizeof(std::uint64_t) + padded(part.size());
  }
  kMagic.copy(header.magic.data(), header.magic.size());
  label.kind.copy(header.kind.data(), header.kind.size());

  std::string bytes;
  bytes.reserve(header.size);
  bytes.append(as_section<Header>({&header, 1})).append(as_section<std::uint64_t>(sizes));
  for (const std::string_view part : parts) bytes.append(part).resize(padded(bytes.size()));
  header.checksum = checksum_of(bytes);
  std::memcpy(bytes.data(), &header, sizeof header);
  return bytes;
}

bool is_packed(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, kMagic.size());
  if (!start.empty() && kMagic.starts_with(start)) return true;
  // A header with a damaged magic number still has most of it, and NULs, which text never has.
  int same = 0;
  for (std::size_t i = 0; i < start.size(); ++i) same += start[i] == kMagic[i] ? 1 : 0;
  return same >= 4 && bytes.substr(0, sizeof(Header)).find('\0') != std::string_view::npos;
}

std::vector<std::string_view> unpack(const Label& label, std::string_view bytes,
                                     const std::string& source, std::size_t count) {
  const Header header = checked_header(label, bytes, source);
  const std::size_t start = sizeof(Header) + (count + 1) * sizeof(std::uint64_t);
  if (header.sections != count + 1 || bytes.size() < start) throw damaged(label, source);
  std::string_view rest = bytes.substr(start);
  std::vector<std::string_view> sections;
  for (std::size_t at = sizeof(Header); at < start; at += sizeof(std::uint64_t)) {
    std::uint64_t size = 0;
    std::memcpy(&size, &bytes[at], sizeof size);
    if (size > rest.size() || padded(size) > rest.size()) throw damaged(label, source);
    sections.push_back(rest.substr(0, size));
    rest.remove_prefix(padded(size));
  }
  if (sections.front() != label.made_for) {
    throw refusal(label, source, "other_terms",
                  "the compiled " + label.kind + " was made for other " + label.inputs);
  }
  sections.erase(sections.begin());
  return sections;
}

InputError damaged(const Label& label, const std::string& source) {
  return refusal(label, source, "damaged", "the compiled " + label.kind + " is damaged");
}

std::string digest_of(std::string_view bytes) {
  const std::uint64_t hash = XXH3_64bits(bytes.data(), bytes.size());
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15U];
  return digits;
}

}  // namespace cubes
