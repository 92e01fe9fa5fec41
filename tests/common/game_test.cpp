// Dice, letter values and the built-in games.
#include <gmock/gmock.h>

#include "common/input/games.h"
#include "common/text/unicode.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::HasSubstr;

/// The dice, or the error.
std::string dice(const std::string& bytes, const Notify& notify = ignore) {
  std::string text;
  const std::string error = refusal([&] {
    for (const Die& die : read_dice(bytes, "f", latin(), notify)) {
      text += (text.empty() ? "" : " ") + latin().alphabet().spell(die);
    }
  });
  return text.empty() ? error : text;
}

/// The letters with their values, or the error.
std::string values(const std::string& bytes) {
  std::string text;
  const std::string error = refusal([&] {
    const auto [alphabet, each] = read_values(bytes, "f", ignore);
    for (int i = 1; i <= alphabet.size(); ++i) text += alphabet[i].lower + std::to_string(each[i]);
  });
  return text.empty() ? error : text;
}

std::string bad_sample(const std::string& name) {
  return contents(data_path("inputs/refuse/" + name + ".txt"));
}

TEST(Dice, EverySampleReadsAsItsCleanTwin) {
  for (const std::string& path : data_files("inputs/cubes")) {
    EXPECT_EQ(dice(contents(path)), "qjbntr hvgdln fpcmtr csaeio aeioua aeioua") << path;
  }
}

TEST(Dice, ReadsEveryLayout) {
  for (const char* text :
       {"abc de*",
        "ABC, DE?",
        "a b c\nd e blank",
        "Die 1: abc\nDie 2: de_",
        "Die #1 a b c\nDie #2 d e *",
        "d1 abc\nd2 de*",
        "red: abc\nblue: de*",
        "red,a,b,c\nblue,d,e,*",
        "- abc\n- de*",
        "a:b:c\nd:e:*",
        "My own dice\nabc\nde*",
        "Boggle\nabc\nde*",
        "dice\nabc\nde*",
        "Table 1\nabc\nde*",
        "Classic\nDie 1: abc\nDie 2: de*",
        "Die,Faces\n1,abc\n2,de*",
        "Die,A,B,C\n1,a,b,c\n2,d,e,*",
        "Face 1,Face 2,Face 3,Note\na,b,c,old\nd,e,*,new",
        "Die,Face 1,Face 2,Face 3\n#REF!,a,b,c\n2,d,e,*",
        R"(["abc","de*"])",
        R"({"dice":[["a","b","c"],["d","e","*"]]})",
        R"([{"name":"red","faces":"abc"},{"name":"blue","faces":["d","e","*"]}])"}) {
    EXPECT_EQ(dice(text), "abc de*") << text;
  }
  EXPECT_EQ(dice("a b c"), "abc");
}

TEST(Dice, MayDifferInSizeButItIsSaid) {
  std::string notes;
  EXPECT_EQ(dice("abcd\nab\nz", collect(notes)), "abcd ab z");
  EXPECT_THAT(notes, HasSubstr("f:2: this die has 2 faces"));
}

TEST(Dice, RefusesWithTheLineAndTheCause) {
  EXPECT_THAT(dice(bad_sample("cubes-letter-without-value")),
              HasSubstr("f:1: the letter 'ñ' has no value"));
  EXPECT_THAT(dice(bad_sample("cubes-seventeen-dice")),
              HasSubstr("f:17: more than the limit of 16"));
  EXPECT_THAT(dice(bad_sample("cubes-two-letter-face")), HasSubstr("f:1: the face 'Qu'"));
  EXPECT_THAT(dice("# none"), HasSubstr("no dice"));
  EXPECT_THAT(dice("Die 1,Die 2\na,d\nb,e\nc,f"), HasSubstr("f:1: the dice stand in columns"));
  EXPECT_THAT(dice(std::string(kMaxFaces + 1, 'a')), HasSubstr("limit of 120 faces"));
}

TEST(Dice, ASlipIsNeitherATitleNorALabel) {
  for (const char* first :
       {"ab1def", "abc def", "0 b c d e f", "abcdef 2", "a b 3 d e f", "abcde1"}) {
    EXPECT_THAT(dice(first + std::string("\nghijkl\nmnopqr")), testing::StartsWith("f:1: "))
        << first;
  }
}

TEST(Dice, LetterCaseMakesNoTitleAndNoSecondFace) {
  EXPECT_EQ(dice(published("capital-first-die.txt")), "qjbntr aeioua bcdfgh");
  EXPECT_EQ(dice("QJBNTRS\naeioua\nbcdfgh"), "qjbntrs aeioua bcdfgh");
  EXPECT_EQ(dice("Abcd\nab\nxyz"), "abcd ab xyz");
  EXPECT_THAT(dice(published("qu-face.txt")), HasSubstr("f:2: the face 'Qu'"));
  EXPECT_THAT(dice("aeiouy\nhimnquu"), HasSubstr("f:2: the face 'qu'"));
  EXPECT_EQ(dice("a e i o u y\nh i m n q u u"), "aeiouy himnquu");
  EXPECT_EQ(dice("aeiouy\nhimnqu"), "aeiouy himnqu");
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
  EXPECT_THAT(values(published("counts.csv")), HasSubstr("f:1: its numbers are counts"));
  EXPECT_EQ(values("letter,count,weight\na,9,1"), "a1");
  EXPECT_EQ(values("Tiles,Values\nletter,count,value\na,9,1"), "a1");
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
        "1 point: A, É\n10 points: Q", "a - 1.0\nq - 1E+01\n\xE9 - +1",
        "Tile values\nLetter,Count,Points\nA,9,1\nQ,1,10\nÉ,2,1",
        "Value,Note,Letter\n1,a vowel,a\n10,,q\n1,x 2,é", "a 1\nA 1\nq 10\né 1",
        R"({"a":1,"q":"10","é":1," ":0})",
        R"([{"letter":"a","n":9,"value":1},{"letter":"q","value":10},{"value":1,"letter":"é"}])"}) {
    EXPECT_EQ(values(text), "a1q10é1") << text;
  }
}

TEST(Values, RefusesWithTheLineAndTheCause) {
  EXPECT_THAT(values(bad_sample("scores-negative")), HasSubstr("f:1: the value '-1' is negative"));
  EXPECT_THAT(values(bad_sample("scores-two-values-for-a")), HasSubstr("f:28: 'a' has two values"));
  EXPECT_THAT(values(R"({"a":1,"a":2})"), HasSubstr("two values"));
  EXPECT_THAT(values("ch 5\na 1"), HasSubstr("f:1: 'ch' is neither"));
  EXPECT_THAT(values("a\nb 3"), HasSubstr("f:1: 'a' has no value"));
  EXPECT_THAT(values("a,9,1"), HasSubstr("several numbers"));
  EXPECT_THAT(values("a 1.5"), HasSubstr("not a whole number"));
  EXPECT_THAT(values("a 1.000"), HasSubstr("not a whole number"));
  EXPECT_THAT(values("a 1001"), HasSubstr("too high"));
  EXPECT_THAT(values("a 1\n* 2"), HasSubstr("f:2: the blank"));
  EXPECT_THAT(values("* 0"), HasSubstr("no letter"));
}

TEST(Values, AllowFortyLetters) {
  std::string text = "a b c d e f g h 1\n";
  for (char32_t letter = U'а'; letter <= U'я'; ++letter) text += to_utf8(letter) + " 1000\n";
  EXPECT_EQ(read_values(text, "f", ignore).alphabet.size(), 40);
  EXPECT_THAT(values(text + "ё 3"), HasSubstr("f:34: more than the limit of 40"));
}

TEST(Games, AreBuiltIn) {
  const Game cubes = make_game();
  EXPECT_EQ(cubes.dice.size(), 14);
  EXPECT_EQ(cubes.values[17], 10);
  EXPECT_EQ(cubes.alphabet.spell(cubes.dice.back()), "aeioua");
  EXPECT_EQ(cubes.alphabet.spell(make_game("crossword-cubes-blanks").dice.back()), "aeiou*");
  const Game qless = make_game("qless");
  EXPECT_EQ(qless.dice.size(), 12);
  EXPECT_EQ(qless.alphabet, cubes.alphabet);
  EXPECT_TRUE(!qless.scored() && qless.rules.use_all && qless.rules.min_word == 3);
}

}  // namespace
}  // namespace cubes::test
