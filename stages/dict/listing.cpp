#include "dict/listing.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "common/files/json.h"
#include "common/input/typed.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

bool spells(Hand roll, std::span<const Letter> word) {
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

/// How many of the list's words the user has banned.
std::uint64_t banned_count(const Dictionary& dictionary, const Setup& setup) {
  const auto is_listed = [&](const auto& word) {
    return dictionary.contains(word, setup.game.alphabet);
  };
  return count_in(setup.own_bans, is_listed) + count_in(setup.game.rules.banned_long, is_listed);
}

}  // namespace

std::string listing(const Dictionary& dictionary, const Game& game,
                    const std::optional<Hand>& roll) {
  std::vector<Word> words =
      dictionary.trie.words(roll ? std::min(roll->size(), kMaxDice) : kMaxDice);
  std::erase_if(words, [&](const Word& word) {
    return !game.rules.allows(word) || (roll && !spells(*roll, word));
  });
  std::sort(words.begin(), words.end());
  const Spelling spelling(game.alphabet);
  std::string long_words;
  for (const std::string& text : lines_of(std::string(dictionary.long_words.view))) {
    const LongWord word = parse_word(text, spelling, {dictionary.name});
    if (!game.rules.bans(word) && (!roll || spells(*roll, word))) long_words += text + "\n";
  }
  return list_words(words, long_words, game.alphabet);
}

std::string listing_json(const Dictionary& dictionary, const std::string& listing) {
  return dump({{"name", dictionary.name}, {"words", lines_of(listing)}});
}

std::string ruling_text(const Ruling& ruling) {
  if (!ruling.counts()) return quote(ruling.word) + " does not count: it " + ruling.cause + "\n";
  return quote(ruling.word) +
         (ruling.rare ? " counts, and is rare: the common list lacks it\n" : " counts\n");
}

std::string ruling_json(const Ruling& ruling) {
  ordered_json json{{"word", ruling.word},
                    {"counts", ruling.counts()},
                    {"rare", ruling.rare},
                    {"lists", ruling.lists}};
  if (!ruling.counts())
    json.update({{"code", ruling.code}, {"cause", ruling.cause}, {"cure", ruling.cure}});
  return dump(json);
}

std::string summary(const Dictionary& dictionary, const Setup& setup) {
  const Alphabet& alphabet = setup.game.alphabet;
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
  const std::uint64_t banned = banned_count(dictionary, setup);
  if (banned > 0)
    add("Banned", with_commas(banned) + " of them, which a search with these bans leaves out");
  const LeftOut& left_out = dictionary.left_out;
  add("Left out", left_out.total() == 0
                      ? (dictionary.origin.empty() && banned == 0 ? "nothing" : "nothing more")
                      : counted(left_out.total(), "entry", "entries"));
  for (std::size_t reason = 0; reason < left_out.counts.size(); ++reason) {
    if (left_out.counts[reason] == 0) continue;
    add("", with_commas(left_out.counts[reason]) + " " + LeftOut::kReasons[reason].text);
  }
  add("Digest", dictionary.digest);
  return text;
}

std::string summary_json(const Dictionary& dictionary, const Setup& setup) {
  ordered_json left_out;
  for (std::size_t reason = 0; reason < LeftOut::kReasons.size(); ++reason)
    left_out[LeftOut::kReasons[reason].code] = dictionary.left_out.counts[reason];
  return dump({{"name", dictionary.name},
               {"words", dictionary.word_count},
               {"digest", dictionary.digest},
               {"alphabet", letters_of(setup.game.alphabet)},
               {"fold_accents", dictionary.folded},
               {"too_long", long_count(dictionary)},
               {"banned", banned_count(dictionary, setup)},
               {"left_out", left_out}});
}

}  // namespace cubes
