#include "common/words/dictionary.h"

#include "common/files/container.h"
#include "common/text/cells.h"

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

std::vector<LongWord> long_words_in(std::string_view lines, const Spelling& spelling) {
  std::vector<LongWord> words;
  for (const auto line : parts_of(lines)) {
    if (LongWord word = spelling.word(line); word.size() > kMaxDice) words.push_back(word);
  }
  return words;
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
          long_words_in(sections[kLongWords], spelling),
          stored.left_out,
          stored.folded != 0,
          std::string(sections[kOrigin])};
}

}  // namespace

std::string list_words(const std::vector<LongWord>& words, const Alphabet& alphabet) {
  std::string text;
  for (const LongWord& word : words) text += alphabet.spell(word) + '\n';
  return text;
}

Dictionary make_dictionary(const WordList& list, const Spelling& spelling, std::string name) {
  // The same text as `list_words` gives, without a copy of each of millions of words.
  std::string text;
  const auto add = [&](Letters word) { text += spelling.alphabet().spell(word) + '\n'; };
  auto next_long = list.long_words.begin();
  for (const Word& word : list.words) {
    while (next_long != list.long_words.end() && absl::c_lexicographical_compare(*next_long, word))
      add(*next_long++);
    add(word);
  }
  std::for_each(next_long, list.long_words.end(), add);
  return {
      Trie(list.words), std::move(name),          list.size(), digest_of(text),    list.long_words,
      list.left_out,    spelling.folds_accents(), "",          list.unused_columns};
}

WordList words_of(const Dictionary& dictionary) {
  WordList list{dictionary.trie.words(), dictionary.long_words, dictionary.left_out,
                dictionary.unused_columns};
  absl::c_sort(list.words);
  return list;
}

std::vector<LongWord> playable_words(const Dictionary& dictionary, const Rules& rules,
                                     const std::optional<Hand>& tiles) {
  std::vector<LongWord> words;
  for (const LongWord& word : dictionary.long_words) {
    if (!tiles || (tiles->is_big() && Hand(word).without(*tiles).size() <= tiles->count(kBlank)))
      words.push_back(word);
  }
  const Trie& trie = dictionary.trie;
  for (const Word& word : tiles ? trie.words_of(*tiles) : trie.words())
    words.push_back(long_word(word));
  std::erase_if(words, [&](const LongWord& word) { return !rules.allows(word); });
  absl::c_sort(words);
  return words;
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
               as_section(arrays.letters), list_words(dictionary.long_words, alphabet)});
}

Dictionary read_dictionary(const Bytes& bytes, const std::string& source, const Spelling& spelling,
                           const Notify& notify, const ListOptions& options) {
  if (is_packed(bytes.view)) {
    if (options.min_rating || (!options.column.empty() && !options.one_of_several)) {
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
