#include "common/words/dictionary.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "common/files/container.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

enum Section { kCounts, kName, kOrigin, kDigest, kByRank, kNodes, kLetters, kLongWords, kSections };

struct StoredCounts {
  std::uint64_t word_count;
  std::uint64_t folded;
  LeftOut left_out;
};

Label label_for(const Alphabet& alphabet) {
  return {"dictionary", 2, letters_of(alphabet), "letters", "cubes-dict --words LIST --out", 1};
}

Dictionary unpack_dictionary(const Bytes& bytes, const std::string& source,
                             const Spelling& spelling) {
  if (reinterpret_cast<std::uintptr_t>(bytes.view.data()) % alignof(Trie::Node) != 0) {
    return unpack_dictionary(Bytes::holding(std::string(bytes.view)), source, spelling);
  }
  const Label label = label_for(spelling.alphabet());
  const auto sections = unpack(label, bytes.view, source, kSections);
  const auto trie =
      Trie::adopt({as_array<Letter>(sections[kByRank]), as_array<Trie::Node>(sections[kNodes]),
                   as_array<Letter>(sections[kLetters])},
                  spelling.alphabet().size(), bytes.owner);
  // Version 1 lacks the counts from kInvalidBytes on.
  constexpr std::size_t kVersion1Size =
      offsetof(StoredCounts, left_out) + LeftOut::kInvalidBytes * sizeof(std::uint64_t);
  const std::string_view counts = sections[kCounts];
  if (!trie || (counts.size() != sizeof(StoredCounts) && counts.size() != kVersion1Size))
    throw damaged(label, source);
  StoredCounts stored{};
  counts.copy(reinterpret_cast<char*>(&stored), counts.size());
  if (spelling.folds_accents() && stored.folded == 0 &&
      stored.left_out.counts[LeftOut::kOtherLetters] +
              stored.left_out.counts[LeftOut::kInvalidBytes] >
          0) {
    throw InputError("not_folded", {source},
                     "it was compiled without --fold-accents, and lacks the accented words",
                     "make it again with `cubes-dict --words LIST --fold-accents --out FILE`");
  }
  return {*trie,
          std::string(sections[kName]),
          stored.word_count,
          std::string(sections[kDigest]),
          {sections[kLongWords], bytes.owner},
          stored.left_out,
          stored.folded != 0,
          std::string(sections[kOrigin])};
}

}  // namespace

bool Dictionary::contains(std::span<const Letter> word, const Alphabet& alphabet) const {
  if (word.size() <= kMaxDice) return trie.contains(Word(word));
  const std::string line = alphabet.spell(word) + '\n';
  return long_words.view.starts_with(line) ||
         long_words.view.find('\n' + line) != std::string_view::npos;
}

std::string list_words(const std::vector<Word>& words, std::string_view long_words,
                       const Alphabet& alphabet) {
  std::string text;
  const auto first_line = [&] { return long_words.substr(0, long_words.find('\n') + 1); };
  std::string_view next_long = first_line();
  for (const Word& word : words) {
    const std::string line = alphabet.spell(word) + '\n';
    for (; !next_long.empty() && next_long < line; next_long = first_line()) {
      text += next_long;
      long_words.remove_prefix(next_long.size());
    }
    text += line;
  }
  return text.append(long_words);
}

Dictionary make_dictionary(const WordList& list, const Spelling& spelling, std::string name) {
  std::string long_words;
  for (const std::string& word : list.long_words) long_words.append(word).push_back('\n');
  std::string digest = digest_of(list_words(list.words, long_words, spelling.alphabet()));
  return {Trie(list.words),
          std::move(name),
          list.words.size() + list.long_words.size(),
          std::move(digest),
          Bytes::holding(std::move(long_words)),
          list.left_out,
          spelling.folds_accents(),
          ""};
}

WordList words_of(const Dictionary& dictionary) {
  WordList list{dictionary.trie.words(), {}, dictionary.left_out};
  std::sort(list.words.begin(), list.words.end());
  for (std::string_view rest = dictionary.long_words.view; !rest.empty();) {
    list.long_words.emplace_back(rest.substr(0, rest.find('\n')));
    rest.remove_prefix(std::min(rest.size(), list.long_words.back().size() + 1));
  }
  return list;
}

Dictionary with_words(const Dictionary& dictionary, const WordList& list,
                      const Spelling& spelling) {
  Dictionary changed = make_dictionary(list, spelling, dictionary.name);
  changed.folded = changed.folded || dictionary.folded;
  changed.origin = dictionary.origin;
  return changed;
}

std::string pack_dictionary(const Dictionary& dictionary, const Alphabet& alphabet) {
  const StoredCounts stored{dictionary.word_count, dictionary.folded ? 1U : 0U,
                            dictionary.left_out};
  const Trie::Arrays& arrays = dictionary.trie.arrays();
  return pack(label_for(alphabet),
              {as_section<StoredCounts>({&stored, 1}), dictionary.name, dictionary.origin,
               dictionary.digest, as_section(arrays.by_rank), as_section(arrays.nodes),
               as_section(arrays.letters), dictionary.long_words.view});
}

Dictionary read_dictionary(const Bytes& bytes, const std::string& source, const Spelling& spelling,
                           const Notify& notify, const ListOptions& options) {
  if (is_packed(bytes.view)) {
    if (options.min_rating || (options.column && !options.one_of_several)) {
      throw InputError("no_columns", {source}, "a compiled list has no columns and no ratings",
                       "give its text file, or leave out --column and --min-rating");
    }
    return unpack_dictionary(bytes, source, spelling);
  }
  // A pipe's name, such as /dev/fd/63, says nothing without its folder.
  const std::string name =
      source.starts_with("/dev/fd/") ? source : source.substr(source.rfind('/') + 1);
  return make_dictionary(read_word_list(bytes.view, source, spelling, notify, options), spelling,
                         clean_text(name));
}

}  // namespace cubes
