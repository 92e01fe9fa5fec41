// Word lists, encodings and alphabets.
#include <gmock/gmock.h>

#include "common/input/games.h"
#include "common/input/word_list.h"
#include "common/text/lines.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

std::string spelled(const std::vector<Word>& words, const Spelling& spelling) {
  std::string text;
  for (const Word& word : words)
    text += (text.empty() ? "" : " ") + spelling.alphabet().spell(word);
  return text;
}

std::string words(const std::string& bytes, const Spelling& spelling = latin()) {
  return spelled(read_word_list(bytes, "f", spelling, ignore).words, spelling);
}

std::string notes(const std::string& bytes) {
  std::string text;
  read_word_list(bytes, "f", latin(), collect(text));
  return text;
}

std::string list_refusal(const std::string& bytes, const Spelling& spelling = latin()) {
  return refusal([&] { words(bytes, spelling); });
}

TEST(Words, EverySampleReadsAsItsCleanTwin) {
  const std::string clean = words(contents(data_path("inputs/words/clean.txt")));
  ASSERT_THAT(clean, testing::StartsWith("ah an at ax fa fan"));
  for (const std::string& path : data_files("inputs/words"))
    EXPECT_EQ(words(contents(path)), clean) << path;
}

TEST(Words, ReadsEveryEncoding) {
  for (const std::string& bytes :
       {"ax\rox"s, "\xFE\xFF\0a\0x\0\n\0o\0x"s, "\xFF\xFE\x61\0x\0\r\0\n\0o\0x\0\n\0"s,
        "\xFF\xFE\0\0a\0\0\0x\0\0\0 \0\0\0o\0\0\0x\0\0\0"s, "ax\r\nox\r\n\x1A"s,
        "\uFEFFax\n\uFEFFox\n"s, "a\u00ADx\u200B\n\u00A0ｏｘ\u3000\n"s, "“ax”\n“ox”\n"s}) {
    EXPECT_EQ(words(bytes), "ax ox") << bytes;
  }
}

TEST(Words, ReadsEveryLayout) {
  for (const char* text :
       {"ox, ax", "'ax', 'ox'", "- ax\n- ox", "1. ax\n2. ox", "1e-05 ax\n2e-05 ox",
        "ax\n// note\nox", "My list\nMade on 2020-01-01\n\nax\nox\nox", "sep=;\nword;n\nax;1\nox;2",
        "id,word\n1,ax\n2,ox", "kind,Word\ntool,ax\nbeast,ox",
        "| word | n |\n|---|---|\n| ax | 1 |\n| ox | 2 |", "ax,1\nice cream,2\nox,3",
        "ox,2\nax\nox,3\nox,4", "word,clue\nax,\"a tool,\nsharp\"\nox,beast", "```\nax\nox\n```",
        "word,clue\nax,\"a tool\nox,beast", "word,clue\nax,\"a tool\nox,\"a\nbeast\""}) {
    EXPECT_EQ(words(text), "ax ox") << text;
  }
}

TEST(Words, ASortedListMayRunOverLines) {
  EXPECT_EQ(words("# My words\nah an at ax\nfa go ha he\nhi"), "ah an at ax fa go ha he hi");
  EXPECT_THAT(list_refusal("ox hen\ncat dog"), HasSubstr("--column all"));
}

TEST(Words, SeveralWordsALineAreNoDefinitions) {
  for (const char* text :
       {"fish bird eel\ncat dog", "fish bird eel\ncat", "ox a farm animal\nax a cutting tool",
        "OX farm animal\nAX cutting tool"})
    EXPECT_THAT(list_refusal(text), HasSubstr("--column all")) << text;
}

TEST(Words, ReadsJsonAsJson) {
  for (const char* text :
       {R"(["ax","\u006fx","hi fi"])", R"({"name":"mine","words":["ax","ox"],"more":"no"})",
        R"({"ax":null,"ox":2})", R"([["ax",1],["ox",2]])",
        R"([{"kind":"tool","word":"ax"},{"word":"ox","kind":"beast"}])",
        "{\"word\":\"ax\"}\n{\"word\":\"ox\"}\n", "[\"ax\", // tool\n\"ox\"]"}) {
    EXPECT_EQ(words(text), "ax ox") << text;
  }
  EXPECT_THAT(list_refusal("[\n\"ax\",\n]"), HasSubstr("f:3: it is not valid JSON"));
  EXPECT_THAT(list_refusal("[\"ax\", \"ox\""), HasSubstr("f:1: it is not valid JSON"));
}

TEST(Words, LetterCaseMeansNothingInAShortList) {
  EXPECT_EQ(words("cat\ndog\nQUIZ\nJAZZ\nFIZZ\nAnn"), "ann cat dog fizz jazz quiz");
}

TEST(Words, ALongListInSmallLettersLosesItsNames) {
  const auto list = [](int small, const std::string& other, int others) {
    std::string text = "TRUE\n";
    while (small-- > 0) text += "ox\n";
    while (others-- > 0) text += other + "\n";
    return text;
  };
  EXPECT_EQ(words(list(4997, "Ann", 1)), "ann ox true");
  EXPECT_EQ(words(list(4998, "Ann", 1)), "ox true");
  EXPECT_THAT(notes(list(5000, "FAQ", 9)), HasSubstr("left out 9 entries with capitals"));
  EXPECT_EQ(words(list(1, "AX", 5000)), "ax ox true");
  EXPECT_THAT(list_refusal(list(4000, "AX", 1000)), HasSubstr("f:4002: 'AX' and over a tenth"));
}

TEST(Words, CountsWhatItLeavesOut) {
  const WordList list = read_word_list(published("spell-checker.txt"), "f", latin(), ignore);
  EXPECT_THAT(list.left_out.counts, testing::ElementsAre(0, 1, 3, 1, 0, 1, 0, 0, 0, 0, 0));
  EXPECT_THAT(notes("ox\n'tis\n"), HasSubstr("f: left out 1 entry with an apostrophe"));
  EXPECT_EQ(notes("ax\nox\n"), "");
}

TEST(Words, SetsLongWordsApart) {
  const WordList list =
      read_word_list("abcdefghijklmnopq\nabcdefghijklmnop\n", "f", latin(), ignore);
  EXPECT_EQ(spelled(list.words, latin()), "abcdefghijklmnop");
  ASSERT_EQ(list.long_words.size(), 1);
  EXPECT_EQ(latin().alphabet().spell(list.long_words[0]), "abcdefghijklmnopq");
}

TEST(Words, RefusesWithTheCause) {
  const auto sample = [](const std::string& name) {
    return list_refusal(contents(data_path("inputs/refuse/words-" + name)));
  };
  EXPECT_THAT(sample("empty.txt"), HasSubstr("empty"));
  EXPECT_THAT(list_refusal("word,count\n7,1"), HasSubstr("no usable word"));
  EXPECT_THAT(sample("gzip.txt"), HasSubstr("unpack it"));
  EXPECT_THAT(sample("hunspell.dic"), HasSubstr("f:1: '3' starts a Hunspell"));
  EXPECT_THAT(list_refusal("PK\3\4\x14\0\0\0"s), HasSubstr("f:1: it is not plain text"));
  EXPECT_THAT(list_refusal("<html>\n<b>hi</b>\n<p>cat</p>\nWords\n</p>\n</body>\n</html>"),
              HasSubstr("does not look like a word list"));
  EXPECT_THAT(
      list_refusal(
          "%PDF-1.3\n1 0 obj\n<<\n/Type /Page\n>>\nendobj\n2 0 obj\n<<\n/Length 9\n>>\n"
          "stream\nBT\n(ax) Tj\nET\nendstream\nendobj\nxref\n0 3\n0000000000 65535 f\n"
          "0000000009 00000 n\n0000000058 00000 n\ntrailer\n<<\n/Size 3\n>>\nstartxref\n99\n%%EOF"),
      HasSubstr("it is not clear what belongs to the list"));
  EXPECT_THAT(list_refusal("\xFF\xFE\x61\0x"s), HasSubstr("not valid text"));
  EXPECT_THAT(list_refusal("ax\no\0x\0"s), HasSubstr("f:2: it is not plain text"));
  EXPECT_THAT(list_refusal("да\nнет\n"), AllOf(HasSubstr("2 entries"), HasSubstr("--scores")));
}

TEST(Words, RefusesPastALimit) {
  EXPECT_THAT(list_refusal(std::string(99, '[')), HasSubstr("nested too deeply"));
  EXPECT_EQ(words(std::string(63, '[') + "\"ox\"" + std::string(63, ']')), "ox");
  Lines endless(
      [](char* buffer, std::size_t size) { return std::fill_n(buffer, size, 'a') - buffer; }, "f");
  EXPECT_THAT(refusal([&] { endless.next(); }), HasSubstr("f:1: more than the limit of 64 MiB"));
}

TEST(Words, AnErrorSendsNoControlCharacterToTheTerminal) {
  EXPECT_THAT(list_refusal("a\x1B[2Jb"), AllOf(HasSubstr("[2J"), testing::Not(HasSubstr("\x1B"))));
}

TEST(Letters, ComposedAndDecomposedAreTheSame) {
  for (const char* text : {"été", "e\u0301te\u0301", "E\u0301TÉ"}) {
    EXPECT_EQ(words(text, latin(U"é")), "été") << text;
  }
}

TEST(Encodings, InvalidBytesCanBeNoWordFromAToZ) {
  EXPECT_EQ(words("ox\n\xE8\x61j\n"), "ox");
  EXPECT_THAT(notes("ox\n\xE8\x61j\n"),
              AllOf(HasSubstr("1 entry with bytes"), HasSubstr("--encoding")));
  EXPECT_EQ(notes("word,note\nox,caf\xE9\n").find("bytes"), std::string::npos);
}

TEST(Encodings, AnywhereElseNothingIsGuessed) {
  for (const Spelling& spelling : {latin(U"č"), latin(U"", true)}) {
    EXPECT_THAT(list_refusal("ox\n\xE8\x61j\n", spelling),
                AllOf(HasSubstr("f:2: "), HasSubstr("--encoding windows-1252")));
  }
}

TEST(Encodings, AreNamedUnlessAMarkNamesThem) {
  const auto read = [](const std::string& bytes, const std::string& encoding) {
    return spelled(
        read_word_list(bytes, "f", latin(U"", true), ignore, {.encoding = encoding}).words,
        latin());
  };
  EXPECT_EQ(read("\xE8\x61j\n\xF8\x65ka", "windows-1250"), "caj reka");
  EXPECT_EQ(read("\uFEFFčaj", "windows-1250"), "caj");
  EXPECT_EQ(read("\xFF\xFEo\0x\0"s, "windows-1250"), "ox");
  EXPECT_EQ(read("o\0x\0"s, "utf-16le"), "ox");
  for (const char* name : {"klingon", "latin1//IGNORE"})
    EXPECT_THAT(refusal([&] { read("ox", name); }), HasSubstr("--encoding: no encoding")) << name;
}

TEST(Encodings, LoseNothingAtTheEndOrAfterABadUnit) {
  const auto read = [](const std::string& bytes, const std::string& encoding) {
    return spelled(read_word_list(bytes, "f", latin(), ignore, {.encoding = encoding}).words,
                   latin());
  };
  EXPECT_EQ(read("cat\nquiz", "windows-1258"), "cat quiz");
  EXPECT_EQ(read("a\0x\0\n\0\0\xDCq\0\n\0o\0x\0"s, "utf-16le"), "ax ox");
  EXPECT_EQ(read("\0a\0x\0\n\xD8\0\0q\0\n\0o\0x"s, "utf-16be"), "ax ox");
  EXPECT_EQ(read("\0\0\x11\0\n\0\0\0o\0\0\0x\0\0\0"s, "utf-32le"), "ox");
}

TEST(Letters, FoldsOnlyWhatTheAlphabetLacks) {
  const std::string text = "año\ncafé\ncœur\nmaß\nøl\nox";
  EXPECT_EQ(words(text, latin(U"ñ")), "año ox");
  EXPECT_EQ(words(text, latin(U"ñ", true)), "año cafe coeur mass ol ox");
}

TEST(Letters, SharpSStaysOneTile) {
  const Spelling german = latin(U"ß");
  EXPECT_EQ(german.alphabet().glyphs.back(), (Glyph{"ß", "ẞ"}));
  EXPECT_EQ(words("MAß\nFUẞ\nOX", german), "fuß maß ox");
}

TEST(Letters, TurkishKeepsItsTwoIs) {
  const Spelling turkish(read_values("I 2\nİ 1\nK 1\nR 1", "f", ignore).alphabet);
  EXPECT_THAT(turkish.alphabet().glyphs, testing::ElementsAre(Glyph{"i", "İ"}, Glyph{"k", "K"},
                                                              Glyph{"r", "R"}, Glyph{"ı", "I"}));
  EXPECT_EQ(words("KIR\nKİR", turkish), "kir kır");
}

TEST(Letters, FinalSigmaIsSigma) {
  const Spelling greek(read_values("Σ 1\nς 1\nα 1", "f", ignore).alphabet, true);
  EXPECT_EQ(words("σας\nάς", greek), "ασ σασ");
}

TEST(Letters, AScriptMayHaveNoCase) {
  EXPECT_EQ(words("אב\nבא", Spelling(make_alphabet(U"אב"))), "אב בא");
}

}  // namespace
}  // namespace cubes::test
