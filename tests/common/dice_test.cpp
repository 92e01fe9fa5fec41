// Files of dice, and the built-in games.
#include <gmock/gmock.h>

#include "common/setup/built_in.h"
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
        "Die 1,a,b,c\nDie 2,d,e,*",
        "Red die: abc\nBlue die: de*",
        "Die,1,2,3\n1,a,b,c\n2,d,e,*",
        "- abc\n- de*",
        "a:b:c\nd:e:*",
        "My own dice\nabc\nde*",
        "Dice\nabc\nde*",
        "faces\nabc\nde*",
        "Second edition, 1978\nabc\nde*",
        "Die 1 abc\nDie 2 de*",
        "THE DICE OF OUR SET\nABC\nDE*",
        "Classic set\nDie 1: abc\nDie 2: de*",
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
  EXPECT_THAT(notes, HasSubstr("f:2: it has 2 faces"));
}

TEST(Dice, RefusesWithTheLineAndTheCause) {
  EXPECT_THAT(dice(contents(data_path("inputs/refuse/cubes-letter-without-value.txt"))),
              HasSubstr("f:1: the letter 'ñ' has no value"));
  EXPECT_THAT(dice(contents(data_path("inputs/refuse/cubes-seventeen-dice.txt"))),
              HasSubstr("f:17: more than the limit of 16"));
  EXPECT_THAT(dice(contents(data_path("inputs/refuse/cubes-two-letter-face.txt"))),
              HasSubstr("f:1: 'Qu J B N T R' has a face of more"));
  EXPECT_THAT(dice("name,faces\nred,"), HasSubstr("f:2: 'red,' has no face"));
  EXPECT_THAT(dice("# none"), HasSubstr("no dice"));
  EXPECT_THAT(dice("Die 1,Die 2\na,d\nb,e\nc,f"),
              HasSubstr("f:1: 'Die 1,Die 2' gives each die a column"));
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
  EXPECT_EQ(dice("QJBNTR\naeioua\nbcdfgh"), "qjbntr aeioua bcdfgh");
  EXPECT_EQ(dice("Abcd\nAb\nXyz"), "abcd ab xyz");
  EXPECT_THAT(dice(published("qu-face.txt")), HasSubstr("f:2: 'BKMTZQu' has a face"));
  EXPECT_THAT(dice("aeiouy\nhimnquu"), HasSubstr("f:2: 'himnquu' has a face"));
  EXPECT_EQ(dice("a e i o u y\nh i m n q u u"), "aeiouy himnquu");
  EXPECT_EQ(dice("aeiouy\nhimnqu"), "aeiouy himnqu");
}

TEST(Dice, RefusesWhatMayBeALabelOrATitle) {
  for (const char* name : {"star-bullets.txt", "lettered-dice.txt", "capital-first-die.txt"})
    EXPECT_THAT(dice(published(name)), HasSubstr("a heading or a label")) << name;
  for (const char* text :
       {"Classic\nabc\nxyz", "BOGGLE\nABCDEF\nUVWXYZ", "1. abc\n2. def\ntotal", "abc\ndef\nTOTAL",
        "x\nabc\ndef\nghi", "\"\",\"x\"\n\"1\",\"abc\"\n\"2\",\"def\"", "red abc\nblue def",
        "abc\ndef\nTotal", "vowels:\naei\nouy\nbcd", "a,b,c\nd,,f"})
    EXPECT_THAT(dice(text), testing::StartsWith("f:")) << text;
  EXPECT_EQ(dice("1. x\n2. abc\n3. def\n4. ghi"), "x abc def ghi");
  EXPECT_EQ(dice("a e i\nb c d"), "aei bcd");
  EXPECT_EQ(dice("A: a e i\nB: b c d"), "aei bcd");
}

TEST(Dice, AHashEndsNoRow) {
  for (const char* text :
       {"abc\nde#f", "a b c\nd # f", "abc # old\ndef", "a,b,c\n#,e,f\ng,h,i", R"([["a","#","c"]])"})
    EXPECT_THAT(dice(text), testing::StartsWith("f:")) << text;
}

TEST(Dice, InvalidBytesHarmOnlyAFace) {
  EXPECT_EQ(dice("# W\xFCrfel\nabc"), "abc");
  EXPECT_THAT(dice("abc\nab\xFC"), HasSubstr("--encoding windows-1252"));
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

TEST(Games, BananagramsHasABagAndNoDice) {
  const Game game = make_game("bananagrams");
  EXPECT_EQ(game.bag.size(), 144);
  EXPECT_EQ(game.bag.count(latin().letter('e')), 18);
  EXPECT_TRUE(game.dice.empty() && !game.scored() && game.rules.use_all &&
              game.rules.min_word == 2);
}

}  // namespace
}  // namespace cubes::test
