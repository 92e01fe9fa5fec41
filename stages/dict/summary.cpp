#include "dict/summary.h"

#include "common/text/header.h"

namespace cubes {
namespace {

/// How many of the list's words the user has banned.
std::uint64_t banned_count(const Dictionary& dictionary, const Setup& setup) {
  return absl::c_count_if(setup.own_bans, [&](Letters word) { return dictionary.contains(word); });
}

}  // namespace

std::string summary_text(const Dictionary& dictionary, const Setup& setup) {
  const Alphabet& alphabet = setup.game.alphabet;
  std::string text;
  const auto add = [&](std::string heading, const std::string& line) {
    heading.resize(11, ' ');
    text += heading + line + "\n";
  };
  add("Word list", dictionary.name);
  const char* heading = "Source";
  each_entry(dictionary.origin, [&](std::string_view line) {
    if (!line.empty()) add(std::exchange(heading, ""), std::string(line));
  });
  add("Alphabet", letters_of(alphabet) + (dictionary.folded ? " (accents folded)" : ""));
  add("Kept", counted(dictionary.word_count, "word"));
  if (const std::uint64_t count = dictionary.long_words.size()) {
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

Json summary_json(const Dictionary& dictionary, const Setup& setup) {
  Json left_out;
  for (std::size_t reason = 0; reason < LeftOut::kReasons.size(); ++reason)
    left_out[LeftOut::kReasons[reason].code] = dictionary.left_out.counts[reason];
  return {{"name", dictionary.name},
          {"words", dictionary.word_count},
          {"digest", dictionary.digest},
          {"alphabet", letters_of(setup.game.alphabet)},
          {"fold_accents", dictionary.folded},
          {"too_long", dictionary.long_words.size()},
          {"banned", banned_count(dictionary, setup)},
          {"left_out", left_out}};
}

}  // namespace cubes
