#include "dict/word_options.h"

#include <filesystem>

#include "common/cli/program.h"
#include "common/files/files.h"

namespace cubes {
namespace {

namespace fs = std::filesystem;

Dictionary load_built_in(const std::string& name, const Spelling& spelling) {
  if (name != "large" && name != "common") {
    throw InputError({"--lexicon"}, "no built-in list is called " + quote(name),
                     "choose large or common, or give a file with --words");
  }
  const std::string stem = share_folder() + "/" + name;
  if (letters_of(spelling.alphabet()) == "abcdefghijklmnopqrstuvwxyz" &&
      fs::exists(stem + ".bin")) {
    return read_dictionary(read_file(stem + ".bin"), stem + ".bin", spelling, log_warning);
  }
  if (!fs::exists(stem + ".txt")) {
    throw InputError({stem + ".txt"}, "the built-in word list is missing",
                     "keep share/cubes beside the programs' folder, or give a list with --words");
  }
  Dictionary dictionary =
      read_dictionary(read_file(stem + ".txt"), "the " + name + " list", spelling, log_warning);
  dictionary.name = name;
  dictionary.origin = read_file(stem + ".source").view;
  return dictionary;
}

}  // namespace

void WordOptions::add(const Options& options) {
  const Options words = options.under("Words");
  const Option lexicon = words.text("--lexicon", "NAME", lexicon_,
                                    "A built-in word list: large (the default) or common");
  words.text("--words", "FILE", words_, "Another word list, as text or compiled by cubes-dict")
      .excludes(lexicon);
}

Dictionary WordOptions::load(const Setup& setup) const {
  if (!words_) return load_built_in(lexicon_.value_or("large"), setup.spelling);
  return read_dictionary(read_file(*words_), source_name(*words_), setup.spelling, log_warning);
}

}  // namespace cubes
