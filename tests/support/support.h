// What many tests need: sample files, a scratch folder, and a reader's notes and errors.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/spelling.h"
#include "common/text/wording.h"

namespace cubes::test {

/// The path of a file under tests/data.
std::string data_path(const std::string& name);
/// The paths of the files in a folder under tests/data, sorted.
std::vector<std::string> data_files(const std::string& folder);
std::string contents(const std::string& path);

/// The bytes of a small file in the form of a published one.
inline std::string published(const std::string& name) {
  return contents(data_path("inputs/published/" + name));
}

/// A new folder, removed with its owner.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(const std::string& name = "") const { return folder_ + "/" + name; }
  /// Writes a file there, and gives its path.
  std::string write(const std::string& name, std::string_view bytes) const;
  /// The names of its files, sorted.
  std::vector<std::string> names() const;

 private:
  std::string folder_;
};

/// The message of the InputError that `action` throws, or "accepted".
std::string refusal(const std::function<void()>& action);

/// Appends each note to `notes`, as a line.
Notify collect(std::string& notes);
inline void ignore(const Diagnostic& /*note*/) {}

/// For a to z, and any more letters.
Spelling latin(std::u32string_view more = U"", bool fold_accents = false);

}  // namespace cubes::test
