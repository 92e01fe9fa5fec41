#include "dict/listing.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

namespace cubes {
namespace {

using nlohmann::ordered_json;

bool spells(Roll roll, const Word& word) {
  return std::all_of(word.begin(), word.end(),
                     [&](Letter letter) { return roll.remove(letter) || roll.remove(kBlank); });
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::uint64_t long_count(const Dictionary& dictionary) {
  return std::count(dictionary.long_words.view.begin(), dictionary.long_words.view.end(), '\n');
}

std::string dumped(const ordered_json& json) {
  return json.dump(2, ' ', false, ordered_json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string listing(const Dictionary& dictionary, const Game& game,
                    const std::optional<Roll>& roll) {
  std::vector<Word> words = dictionary.trie.words(roll ? roll->size() : kMaxDice);
  std::erase_if(words, [&](const Word& word) {
    return !game.rules.allows(word) || (roll && !spells(*roll, word));
  });
  std::sort(words.begin(), words.end());
  return list_words(words, roll ? "" : dictionary.long_words.view, game.alphabet);
}

std::string listing_json(const Dictionary& dictionary, const std::string& listing) {
  return dumped({{"name", dictionary.name}, {"words", lines_of(listing)}});
}

std::string summary(const Dictionary& dictionary, const Alphabet& alphabet) {
  std::string text;
  const auto add = [&](std::string heading, const std::string& line) {
    heading.resize(11, ' ');
    text += heading + line + "\n";
  };
  add("Word list", dictionary.name);
  const char* heading = "Source";
  for (const std::string& line : lines_of(dictionary.origin)) add(std::exchange(heading, ""), line);
  add("Alphabet", letters_of(alphabet) + (dictionary.folded ? " (accents folded)" : ""));
  add("Kept", counted(dictionary.word_count, "word"));
  if (const std::uint64_t count = long_count(dictionary)) {
    add("", with_commas(count) + " of them too long to play (over " + counted(kMaxDice, "letter") +
                ")");
  }
  const LeftOut& left_out = dictionary.left_out;
  add("Left out", left_out.total() == 0 ? (dictionary.origin.empty() ? "nothing" : "nothing more")
                                        : counted(left_out.total(), "entry", "entries"));
  for (std::size_t reason = 0; reason < left_out.counts.size(); ++reason) {
    if (left_out.counts[reason] == 0) continue;
    add("", with_commas(left_out.counts[reason]) + " " + std::string(LeftOut::kReasons[reason]));
  }
  add("Digest", dictionary.digest);
  return text;
}

std::string summary_json(const Dictionary& dictionary, const Alphabet& alphabet) {
  constexpr std::array kKeys{"title",      "phrase",     "not_letters", "other_letters",
                             "other_case", "one_letter", "repeat"};
  static_assert(kKeys.size() == LeftOut::kReasons.size());
  ordered_json left_out;
  for (std::size_t reason = 0; reason < kKeys.size(); ++reason)
    left_out[kKeys[reason]] = dictionary.left_out.counts[reason];
  return dumped({{"name", dictionary.name},
                 {"words", dictionary.word_count},
                 {"digest", dictionary.digest},
                 {"alphabet", letters_of(alphabet)},
                 {"fold_accents", dictionary.folded},
                 {"too_long", long_count(dictionary)},
                 {"left_out", left_out}});
}

}  // namespace cubes
