#include "support/support.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace cubes::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder)) names.push_back(entry.path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace

std::string data_path(const std::string& name) { return CUBES_TEST_DATA "/" + name; }

std::vector<std::string> data_files(const std::string& folder) {
  std::vector<std::string> paths = names_in(data_path(folder));
  if (paths.empty()) throw std::runtime_error("no files in " + folder);
  for (std::string& path : paths) path.insert(0, data_path(folder + "/"));
  return paths;
}

std::string contents(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

Scratch::Scratch() : folder_(fs::temp_directory_path() / "cubes-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::vector<std::string> Scratch::names() const { return names_in(folder_); }

std::string refusal(const std::function<void()>& action) {
  try {
    action();
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

Notify collect(std::string& notes) {
  return [&notes](const Diagnostic& note) { notes += note.text + "\n"; };
}

Spelling latin(std::u32string_view more, bool fold_accents) {
  std::u32string letters = U"abcdefghijklmnopqrstuvwxyz";
  letters += more;
  std::sort(letters.begin(), letters.end());
  return Spelling(make_alphabet(letters), fold_accents);
}

}  // namespace cubes::test
