// Files of letter values.
#include <gmock/gmock.h>

#include "common/input/games.h"
#include "common/text/unicode.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::HasSubstr;

/// The letters with their values, or the error.
std::string values(const std::string& bytes) {
  std::string text;
  const std::string error = refusal([&] {
    const auto [alphabet, each] = read_values(bytes, "f", ignore);
    for (int i = 1; i <= alphabet.size(); ++i) text += alphabet[i].lower + std::to_string(each[i]);
  });
  return text.empty() ? error : text;
}

TEST(Values, TheBlankMayHaveFewerColumnsOrNoName) {
  EXPECT_EQ(values(published("short-blank-row.tsv")), "a2b4e1z7");
  EXPECT_EQ(values("Letter,Score,Count\n,0,2\nA,1,9"), "a1");
  EXPECT_EQ(values("letter lower value count\nA a 1 9\nblank 0 2"), "a1");
  EXPECT_EQ(values(R"({"a":{"count":9,"value":1},"b":{"count":2,"value":3}})"), "a1b3");
}

TEST(Values, JoinedLettersAreNotTakenForATileOrATotal) {
  EXPECT_EQ(values(published("joined-letters.txt")), "a2b4e1i1m4o1p4u2x7z7");
  EXPECT_THAT(values("a 1\nij 4"), HasSubstr("f:2: 'ij' is neither"));
  EXPECT_THAT(values("aeh 1\nch 5"), HasSubstr("is neither"));
  EXPECT_THAT(values("s 1\nu 2\nsum 3"), HasSubstr("f:3: 'sum' is neither"));
}

TEST(Values, CountsAreNotValues) {
  EXPECT_THAT(values(published("counts.csv")), HasSubstr("f:1: 'letter,count' names counts"));
  EXPECT_EQ(values("letter,count,weight\na,9,1"), "a1");
  EXPECT_EQ(values("Tile values\nletter,count,value\na,9,1"), "a1");
}

TEST(Values, EverySampleReadsAsItsCleanTwin) {
  for (const std::string& path : data_files("inputs/scores")) {
    EXPECT_EQ(values(contents(path)), "a1b3c3d2e1f4g2h4i1j8k5l1m3n1o1p3q10r1s1t1u1v4w4x8y4z10")
        << path;
  }
}

TEST(Values, ReadsEveryLayoutInTheAlphabetsOrder) {
  for (const char* text :
       {"é 1\nq 10\na 1\nblank 0", "a=1, q=10, é=1", "1 a\n10 q\n1 e\u0301",
        "1 point: A, É\n10 points: Q", "a - 1.0\nq - 1E+01\né - +1",
        "Tile values\nLetter,Count,Points\nA,9,1\nQ,1,10\nÉ,2,1",
        "Value,Note,Letter\n1,a vowel,a\n10,,q\n1,x 2,é", "a 1\nA 1\nq 10\né 1",
        "1 punto: A, É\n10 puntos: Q", "Count,Char,Score\n9,a,1\n1,q,10\n2,é,1",
        R"({"a":1,"q":"10","é":1," ":0})",
        R"([{"letter":"a","n":9,"value":1},{"letter":"q","value":10},{"value":1,"letter":"é"}])"}) {
    EXPECT_EQ(values(text), "a1q10é1") << text;
  }
}

TEST(Values, RefusesWithTheLineAndTheCause) {
  EXPECT_THAT(values(contents(data_path("inputs/refuse/scores-negative.txt"))),
              HasSubstr("f:1: the value '-1' is negative"));
  EXPECT_THAT(values(contents(data_path("inputs/refuse/scores-two-values-for-a.txt"))),
              HasSubstr("f:28: 'a' has two values"));
  EXPECT_THAT(values(R"({"a":1,"a":2})"), HasSubstr("two values"));
  EXPECT_THAT(values("ch 5\na 1"), HasSubstr("f:1: 'ch' is neither"));
  EXPECT_THAT(values("a\nb 3"), HasSubstr("f:1: 'a' has no value"));
  EXPECT_THAT(values("a,9,1"), HasSubstr("several numbers"));
  EXPECT_THAT(values("a NaN\nb 3"), HasSubstr("f:1: 'NaN' is neither"));
  EXPECT_THAT(values("- 1: A×9 E×12\n- 10: Q"), HasSubstr("f:1: 'A×9' is neither"));
  EXPECT_THAT(values("a 1 # vowel"), HasSubstr("f:1: '#' is neither"));
  EXPECT_THAT(values("a 1.5"), HasSubstr("not a whole number"));
  EXPECT_THAT(values("a 1.000"), HasSubstr("not a whole number"));
  EXPECT_THAT(values("a 1001"), HasSubstr("too high"));
  EXPECT_THAT(values("a 1\n* 2"), HasSubstr("f:2: '* 2' gives the blank"));
  EXPECT_THAT(values("* 0"), HasSubstr("no letter"));
}

TEST(Values, AllowFortyLetters) {
  std::string text = "a b c d e f g h 1\n";
  for (char32_t letter = U'а'; letter <= U'я'; ++letter) text += to_utf8(letter) + " 1000\n";
  EXPECT_EQ(read_values(text, "f", ignore).alphabet.size(), 40);
  EXPECT_THAT(values(text + "ё 3"), HasSubstr("f:34: more than the limit of 40"));
}

TEST(Values, ARowThatLooksLikeAHeadingIsData) {
  EXPECT_EQ(values(published("vowels-first.txt")), "a1b4e1i1o1u1z7");
  EXPECT_EQ(values("tile 1\nb 4"), "b4e1i1l1t1");
  EXPECT_EQ(values(published("groups-other-language.txt")), "a1b4e1z7");
  EXPECT_EQ(values(published("blank-without-value.json")), "a2b4e1z7");
}

TEST(Values, NeedTheirEncodingNamed) {
  EXPECT_THAT(values("a 1\n\xE8 5"), HasSubstr("f:2: the line is not valid UTF-8"));
  EXPECT_EQ(letters_of(read_values("a 1\n\xE8 5", "f", ignore, "windows-1250").alphabet), "ač");
}

}  // namespace
}  // namespace cubes::test
