// The requests that read a word list from a file.
#include <algorithm>
#include <vector>

#include "common/files/container.h"
#include "common/input/word_list.h"
#include "request.h"

namespace cubes::engine {
namespace {

/// A few words from all through a list.
Value examples_of(const Dictionary& dictionary, const Alphabet& alphabet) {
  constexpr std::size_t kExamples = 8;
  const std::vector<Word> all = dictionary.trie.words();
  const std::size_t shown = std::min(all.size(), kExamples);
  Value words = Value::array();
  for (std::size_t i = 0; i < shown; ++i) {
    words.push_back(alphabet.spell(all[(2 * i + 1) * all.size() / (2 * shown)]));
  }
  return words;
}

}  // namespace

Value is_compiled(Request& request) { return is_packed(request.take_bytes().view); }

/// The compiled list has the allowed words in it.
Value compile_list(Request& request) {
  Settings settings = request.settings();
  settings.words = request.text("name");
  settings.column = request.text("column");
  Value notes = Value::array();
  Sources sources = sources_with(request.take_bytes());
  sources.notify = [&](const Diagnostic& note) { notes.push_back(diagnostic_json(note)); };
  const Dictionary dictionary = set_up(settings, sources).dictionary;
  request.give_bytes(pack_dictionary(dictionary, request.alphabet()));
  return {{"words", dictionary.word_count},
          {"examples", examples_of(dictionary, request.alphabet())},
          {"notes", notes}};
}

Value preview_list(Request& request) {
  ListOptions options;
  if (const std::string column = request.text("column"); !column.empty()) options.column = column;
  const Preview preview =
      preview_word_list(request.take_bytes().view, request.text("name"), options);
  return {{"rows", preview.rows},
          {"hasHeader", preview.has_header},
          {"column", preview.column ? Value(*preview.column) : Value()}};
}

}  // namespace cubes::engine
