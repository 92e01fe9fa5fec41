#include "common/words/dictionary.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>

#include "common/files/container.h"
#include "common/input/typed.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Dictionary read(const std::string& bytes, const Spelling& spelling = latin()) {
  return read_dictionary(Bytes::holding(bytes), "folder/list.txt", spelling, ignore);
}

std::string compiled(const std::string& text, const Spelling& spelling = latin()) {
  return pack_dictionary(read(text, spelling), spelling.alphabet());
}

std::string listed(const Dictionary& dictionary, const Spelling& spelling = latin()) {
  return list_words(playable_words(dictionary, {.min_word = 1}, std::nullopt), spelling.alphabet());
}

TEST(Dictionary, KeepsRandomListsThroughItsCompiledForm) {
  const Spelling spelling(make_alphabet(U"azéя"));
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    std::string text;
    std::set<std::string> lines;
    for (int i = 0; i < 2 + round; ++i) {
      std::string word;
      for (auto size = 2 + random() % (2 + round / 5); size > 0; --size)
        word += spelling.alphabet()[1 + random() % 4].lower;
      text += *lines.insert(word + "\n").first;
    }
    std::string sorted;
    for (const std::string& line : lines) sorted += line;
    const Dictionary dictionary = read(compiled(text, spelling), spelling);
    ASSERT_EQ(listed(dictionary, spelling), sorted);
    ASSERT_EQ(dictionary.word_count, lines.size());
    ASSERT_EQ(dictionary.digest, digest_of(sorted));
  }
}

TEST(Dictionary, KnowsAWordFromItsAnagramsAndPrefixes) {
  const Trie trie = read("tea\neat\nteams\n").trie;
  const auto has = [&](const char* text) {
    return trie.contains(Word(parse_word(text, latin(), {})));
  };
  EXPECT_TRUE(has("tea") && has("eat") && has("teams"));
  EXPECT_FALSE(has("ate") || has("team") || has("te") || has("teaz"));
}

TEST(Dictionary, DigestFollowsTheWordsAndNotTheForm) {
  EXPECT_EQ(read("OX\r\nAX\r\nOX\r\n").digest, read("ax\nox\n").digest);
  EXPECT_NE(read("ax\nex\n").digest, read("ax\nox\n").digest);
}

TEST(Dictionary, OpensFormat1) {
  const Dictionary dictionary = read(contents(data_path("dictionary-v1.bin")));
  EXPECT_EQ(listed(dictionary), "ate\ncounterrevolutionary\neat\nox\nqi\ntea\n");
  EXPECT_EQ(dictionary.name, "small.txt");
  EXPECT_EQ(dictionary.word_count, 6);
  EXPECT_EQ(dictionary.digest, digest_of(listed(dictionary)));
  EXPECT_EQ(dictionary.left_out.counts[LeftOut::kOtherCase], 1);
}

TEST(Dictionary, KeepsWhyEntriesWereLeftOut) {
  const Dictionary rated =
      read_dictionary(Bytes::holding("ax;1\nox;9\n"), "f", latin(), ignore, {{}, 5});
  EXPECT_EQ(read(pack_dictionary(rated, latin().alphabet())).left_out.counts[LeftOut::kLowRating],
            1);
}

TEST(Dictionary, NeedNotBeAligned) {
  const std::string bytes = "x" + compiled("ax\nox\n");
  EXPECT_EQ(
      listed(read_dictionary({std::string_view(bytes).substr(1), nullptr}, "f", latin(), ignore)),
      "ax\nox\n");
}

TEST(Dictionary, BelongsToItsAlphabetAndItsFolding) {
  EXPECT_THAT(
      refusal([] { read(compiled("ox"), latin(U"é")); }),
      AllOf(HasSubstr("made for other letters"), HasSubstr("cubes-dict --words LIST --out")));
  EXPECT_THAT(refusal([] { read(compiled("ox\ncafé"), latin(U"", true)); }),
              HasSubstr("without --fold-accents"));
  EXPECT_EQ(listed(read(compiled("ox\ncafé", latin(U"", true)))), "cafe\nox\n");
}

TEST(Dictionary, RefusesABrokenTrieBehindARightChecksum) {
  const Label label{"dictionary", 2, letters_of(latin().alphabet()), "", ""};
  const std::string bytes = compiled("ax\nox\n");
  const auto sections = unpack(label, bytes, "f", 8);
  for (const int section : {0, 4, 5, 6}) {
    auto cut = sections;
    cut[section].remove_suffix(1);
    EXPECT_THAT(refusal([&] { read(pack(label, cut)); }), HasSubstr("damaged")) << section;
  }
}

}  // namespace
}  // namespace cubes::test
