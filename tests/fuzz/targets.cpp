// A libFuzzer target for each parser; CUBES_FUZZ_TARGET in the environment chooses one. A parser
// may throw InputError, but nothing else, and what it accepts must be safe to use.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "check/claims.h"
#include "check/judge.h"
#include "common/files/container.h"
#include "common/input/roll_reader.h"
#include "common/input/typed.h"
#include "common/setup/built_in.h"
#include "common/words/dictionary.h"
#include "rolls/ranking.h"
#include "table/store/chunk_result.h"
#include "table/store/header.h"

namespace cubes {
namespace {

void require(bool promise) {
  if (!promise) std::abort();
}

/// Has letters beyond ASCII, and folds the others.
const Spelling& spelling() {
  static const Spelling spelling(make_alphabet(U"abcdefghijklmnopqrstuvwxyzßé"), true);
  return spelling;
}

const Setup& setup() {
  static const Setup setup = [] {
    std::string values;
    for (const Glyph& glyph : spelling().alphabet().glyphs) values += glyph.lower + " 1\n";
    const auto file = [values](const std::string& name, std::size_t /*limit*/) {
      return Bytes::holding(name == "values" ? values : "qi if ifs sh ox été");
    };
    return set_up({.scores = "values", .words = "words", .fold_accents = true},
                  {file, [](const std::string& /*name*/) { return std::nullopt; }});
  }();
  return setup;
}

void words(std::string_view bytes) {
  const WordList list = read_word_list(bytes, "f", spelling(), ignore_note);
  const Dictionary made = make_dictionary(list, spelling(), "f");
  for (const Word& word : list.words) require(word.size() >= 2 && made.trie.contains(word));
  // What --list prints reads back as the same list.
  const std::string text = list_words(list.all(), spelling().alphabet());
  require(read_word_list(text, "f", spelling(), ignore_note, {"1", std::nullopt}).words ==
          list.words);
}

/// Each way to choose among a list's entries; every entry is counted, whatever the rating.
void columns(std::string_view bytes) {
  for (const char* column : {"2", "all", "word"}) {
    try {
      read_word_list(bytes, "f", spelling(), ignore_note, {column, std::nullopt});
    } catch (const InputError&) {
      continue;  // the others may still read it
    }
  }
  const WordList low = read_word_list(bytes, "f", spelling(), ignore_note, {"", 1});
  const WordList high = read_word_list(bytes, "f", spelling(), ignore_note, {"", 5});
  require(high.size() + high.left_out.total() == low.size() + low.left_out.total());
}

void bans(std::string_view bytes) {
  const WordList banned = read_word_list(bytes, "f", spelling(), ignore_note, {.own = true});
  require(std::is_sorted(banned.words.begin(), banned.words.end()));
  parse_word(bytes, spelling(), {"f"});
}

void dice(std::string_view bytes) {
  const Dice dice = read_dice(bytes, "f", spelling(), ignore_note);
  require(!dice.empty() && dice.size() <= kMaxDice);
  for (const Die& die : dice) require(!die.empty() && die.size() <= kMaxFaces);
}

void values(std::string_view bytes) {
  const auto [alphabet, values] = read_values(bytes, "f", ignore_note);
  const Spelling own(alphabet);
  for (int letter = 1; letter <= alphabet.size(); ++letter) {
    require(values[letter] >= 0 && values[letter] <= kMaxValue);
    require(own.word(alphabet[letter].lower + alphabet[letter].upper) == LongWord(2, letter));
  }
}

/// Each line's roll, or an empty one for a bad line.
std::vector<std::pair<std::size_t, Hand>> rolls_in_chunks(std::string_view bytes,
                                                          std::size_t chunk) {
  const ByteSource source = [&](char* buffer, std::size_t size) {
    const std::size_t count = bytes.copy(buffer, std::min(size, chunk));
    bytes = bytes.substr(count);
    return count;
  };
  RollReader reader(Lines(source, "f"), spelling(), ignore_note);
  std::vector<std::pair<std::size_t, Hand>> rolls;
  while (true) {
    try {
      const auto roll = reader.next();
      if (!roll) return rolls;
      rolls.emplace_back(reader.row.line, *roll);
    } catch (const InputError& error) {
      rolls.emplace_back(error.message().line, Hand());
    }
  }
}

void rolls(std::string_view bytes) {
  require(rolls_in_chunks(bytes, bytes.size() + 1) == rolls_in_chunks(bytes, 1));
}

/// A grid, and after a `|` its roll.
void typed(std::string_view bytes) {
  const std::size_t bar = bytes.find('|');
  std::optional<Hand> roll;
  if (bar != std::string_view::npos) roll = parse_hand(bytes.substr(bar + 1), spelling(), {"f"});
  const Grid grid = parse_grid(bytes.substr(0, bar), spelling(), {"f"}, roll);
  const Verdict verdict = judge(setup(), grid, roll);
  const Verdict mirrored = judge(setup(), grid.transposed(), roll);
  require(verdict.score == mirrored.score && verdict.legal() == mirrored.legal());
}

void results(std::string_view bytes) {
  Tally tally{ignore_note, ignore_note};
  check_results(Lines(bytes, "f"), setup(), tally);
}

/// Chance never gets a checksum right, so each file is tried with its own mended.
Bytes with_checksum(std::string_view bytes) {
  std::string file(bytes);
  if (file.size() >= 16) {
    const std::uint64_t checksum = std::stoull(digest_of(bytes.substr(16)), nullptr, 16);
    file.replace(8, 8, as_section<std::uint64_t>({&checksum, 1}));
  }
  return Bytes::holding(file);
}

void compiled_dictionary(std::string_view bytes) {
  static const Spelling english(make_game().alphabet);
  const Dictionary opened = read_dictionary(with_checksum(bytes), "f", english, ignore_note);
  const std::vector<Word> words = opened.trie.words();
  for (const Word& word : words) opened.trie.contains(word);
  list_words(playable_words(opened, {}, std::nullopt), english.alphabet());
}

/// For the game of tests/data/ranking-v1.bin.
void compiled_ranking(std::string_view bytes) {
  const auto [alphabet, values] = read_values("a=1 b=3 c=0 d=7", "f", ignore_note);
  const Game game{
      alphabet, values, read_dice("abc cd* aad", "f", Spelling(alphabet), ignore_note), {}};
  const Bytes file = with_checksum(bytes);
  const Ranking ranking = read_ranking(file.view, "f", game);
  for (std::uint64_t rank = 0; rank < std::min<std::uint64_t>(ranking.size(), 100); ++rank) {
    require(ranking.rank_of(ranking.roll_at(rank)) == rank);
  }
}

/// A table's header, and after a `|` one of its chunks and after another its distribution.
void table(std::string_view bytes) {
  const std::size_t first = std::min(bytes.find('|'), bytes.size());
  const std::size_t last = std::min(bytes.rfind('|'), bytes.size());
  const std::vector<Optimum> optima = decode(bytes.substr(first, last - first));
  require(decode(encode(optima)) == optima);
  Distribution::parse(std::string(bytes.substr(std::min(last + 1, bytes.size()))));
  const Header header(std::string(bytes.substr(0, first)), "f");
  if (header.game().dice.size() > 6) return;  // ranking more is slow, and no different
  const Chunks chunks = header.chunks();
  const std::uint64_t chunk = chunks.at_turn(0);
  for (const Roll& roll : chunks.rolls_of(chunk)) require(chunks.locate(roll)->chunk == chunk);
}

}  // namespace
}  // namespace cubes

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace cubes;
  const char* const name = std::getenv("CUBES_FUZZ_TARGET");
  static const auto target = std::map<std::string, void (*)(std::string_view)>{
      {"words", words},
      {"bans", bans},
      {"columns", columns},
      {"dice", dice},
      {"values", values},
      {"rolls", rolls},
      {"typed", typed},
      {"results", results},
      {"dictionary", compiled_dictionary},
      {"table", table},
      {"ranking",
       compiled_ranking}}.at(name == nullptr ? "words" : name);
  try {
    target({reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    // A refusal is a right answer.
  }
  return 0;
}
