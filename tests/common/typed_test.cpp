// Typed rolls and grids, and streams of rolls.
#include "common/input/typed.h"

#include <gmock/gmock.h>

#include "common/input/roll_reader.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::StartsWith;

/// The roll as it is written, or the error.
std::string roll(const std::string& text, const Spelling& spelling = latin()) {
  try {
    return spelling.alphabet().spell(Roll(parse_hand(text, spelling, {"--roll"}, kMaxDice)));
  } catch (const InputError& error) {
    return error.what();
  }
}

/// The grid as it is written, or the error.
std::string grid(const std::string& text, const std::string& letters = "") {
  const Spelling spelling = latin(U"ß");
  std::optional<Roll> tiles;
  if (!letters.empty()) tiles = Roll(parse_hand(letters, spelling, {}, kMaxDice));
  try {
    return parse_grid(text, spelling, {"--grid"}, tiles).text(spelling.alphabet());
  } catch (const InputError& error) {
    return error.what();
  }
}

/// The rolls, and then the error, of bytes that come `chunk` at a time.
std::string rolls(std::string_view bytes, std::size_t chunk = 1, const Notify& notify = ignore) {
  const ByteSource source = [&](char* buffer, std::size_t size) {
    size = bytes.copy(buffer, std::min(size, chunk));
    bytes.remove_prefix(size);
    return size;
  };
  RollReader reader(Lines(source, "f"), latin(), notify);
  std::string text;
  const std::string error = refusal([&] {
    while (const auto next = reader.next()) text += latin().alphabet().spell(*next) + " ";
  });
  return error == "accepted" ? text : text + error;
}

TEST(TypedRoll, ComesInAnyOrderAndCase) {
  for (const char* text : {"**aiq", "Q, i, A, ?, _", " qia ** ", "“QIA??”", "ｑ\u00A0ia*\t*\n"}) {
    EXPECT_EQ(roll(text), "**aiq") << text;
  }
  EXPECT_EQ(roll("E\u0301a", latin(U"é")), "aé");
  EXPECT_EQ(roll("Éa", latin(U"", true)), "ae");
  EXPECT_EQ(roll(std::string(16, '?')), std::string(16, '*'));
}

TEST(TypedRoll, IsRefusedWithTheCause) {
  EXPECT_THAT(roll(" "), StartsWith("--roll: the roll is empty"));
  EXPECT_THAT(roll("ab3"), HasSubstr("'3' is not a letter"));
  EXPECT_THAT(roll("maß", latin(U"", true)), HasSubstr("'ß' has no value"));
  EXPECT_THAT(roll(std::string(17, 'a')), HasSubstr("limit of 16"));
}

TEST(TypedHand, HasUpTo300Tiles) {
  EXPECT_EQ(parse_hand(std::string(300, 'a'), latin(), {}).size(), 300);
  EXPECT_THAT(refusal([] { parse_hand(std::string(301, 'a'), latin(), {}); }),
              HasSubstr("limit of 300"));
  EXPECT_EQ(rolls(std::string(21, 'a')), std::string(21, 'a') + " ");
}

TEST(TypedGrid, KeepsItsOffset) {
  EXPECT_EQ(parse_grid("..../...A/..AT", latin(), {}).offset, (Cell{1, 2}));
  EXPECT_EQ(parse_grid(".A/AT", latin(), {}).offset, (Cell{0, 0}));
}

TEST(TypedGrid, ABigOneGetsItsBlanksToo) {
  const std::string row(40, 'a');
  EXPECT_EQ(parse_grid(row + "/b", latin(), {}, parse_hand(row + "*", latin(), {}))
                .text(latin().alphabet()),
            std::string(40, 'A') + "/b" + std::string(39, '.'));
}

TEST(TypedGrid, ComesInEveryForm) {
  for (const char* text :
       {"QI./IF./.SH", "qi./if./.sh", "QI/IF/.SH", "QI. / IF. / .SH", "QI / IF / .SH",
        "Q I .\nI F .\n. S H\n", "\r\n  QI.\r\n  IF.\r\n  .SH\r\n", "Q I ·\n  I F ·\n  · S H",
        "..../.QI./.IF./..SH", "'QI./IF./.SH'"}) {
    EXPECT_EQ(grid(text), "QI./IF./.SH") << text;
  }
  EXPECT_EQ(grid(" - "), "-");
}

TEST(TypedGrid, LowerCaseIsABlankAmongCapitalsOrIfTheRollSaysSo) {
  EXPECT_EQ(grid("Qi/I."), "Qi/I.");
  EXPECT_EQ(grid("qi", "qi*"), "QI");
  EXPECT_EQ(grid("qi", "q*"), "Qi");
  EXPECT_EQ(grid("qi", "**"), "qi");
  EXPECT_EQ(grid("qi", "qz"), "QI");
  EXPECT_EQ(grid("pop/..a", "poa*"), "pOP/..A");  // the real P serves two words
  EXPECT_EQ(grid("MAß"), "MAẞ");
  EXPECT_EQ(grid("MAß", "ma*"), "MAß");
}

TEST(TypedGrid, IsRefusedWithTheCause) {
  for (const char* text : {"QI\n IF", "CAT/A E", "AX//OX"})
    EXPECT_THAT(grid(text), HasSubstr("not clear")) << text;
  EXPECT_THAT(grid("Q*"), HasSubstr("a blank as the lower-case letter"));
  EXPECT_THAT(grid("../.."), HasSubstr("no tile"));
  EXPECT_THAT(grid(std::string(301, 'A')), HasSubstr("limit of 300"));
}

TEST(RollStream, ReadsEveryFormWhateverTheChunks) {
  for (const std::string& bytes :
       {"cab\n*zq"s, "\uFEFF# mine\r\n\r\nC A B\r\n \r\n\"?,q,z\"\r\n"s,
        "abc\t7\tCAB\n*qz\t-\t-\n"s, "abc 7\n*qz,-20\n"s, "abc,7,CAB\n*qz,-20,-\n"s,
        "1. abc\n2. *qz\r"s, "roll\tvalue\nabc\t7\n*qz\t20"s, "Roll\nabc\n*qz"s,
        "who,roll\nme,abc\nyou,*qz"s, "roll,note\nabc,\"my\nbest\"\n*qz,\"stray"s,
        "Club night (round 2)\nabc\n*qz"s, "My rolls\n\nwho;roll\nme;abc\nyou;*qz"s,
        "roll score\nabc 7\n*qz 20"s, "#,roll\n#1,abc\n#2,*qz"s, "[\"abc\",\n\"*qz\"]"s,
        R"([{"score":7,"roll":"abc"},{"roll":"*qz"}])"s,
        "\xFF\xFE\x61\0b\0c\0\r\0\n\0*\0q\0z\0"s}) {
    for (const std::size_t chunk : {1, 3, 1000})
      EXPECT_EQ(rolls(bytes, chunk), "abc *qz ") << bytes;
  }
  EXPECT_EQ(rolls("\n\n"), "");
  EXPECT_EQ(rolls("abc\nroll\n"), "abc llor ");
}

TEST(RollStream, GivesTheRollsBeforeAnError) {
  EXPECT_THAT(rolls("abc\n\nab3\nxyz"), StartsWith("abc f:3: '3' is not a letter"));
  EXPECT_THAT(rolls("ab3\nxyz"), StartsWith("f:1: "));
  EXPECT_THAT(rolls("a,b,3,d\nxyz"), StartsWith("f:1: "));
  EXPECT_THAT(rolls(std::string(301, 'a') + "\nxyz"), StartsWith("f:1: more than the limit"));
}

TEST(RollStream, JoinsNothingToARoll) {
  for (const char* text : {"quizat,Ann", "quizat\tcatexa", "Ann\t12\tquizat", "quizat,ann",
                           "quizat Ann", R"([["quizat","Ann"]])"}) {
    EXPECT_THAT(rolls(text), HasSubstr("may hold more than a roll")) << text;
  }
  EXPECT_EQ(rolls("roll,name\n" + published("rolls-with-names.csv")), "aiqtuz aacetx ");
  EXPECT_THAT(rolls("roll,name\nquizat Ann"), StartsWith("f:2: 'quizat Ann' may hold"));
  EXPECT_THAT(rolls(published("rolls-numbered-columns.csv")), HasSubstr("f:2: "));
  EXPECT_EQ(rolls("qui zat\nq,u,i\nq\tu\ti"), "aiqtuz iqu iqu ");
}

TEST(RollStream, RefusesATopRowThatMayBeATitleOrARoll) {
  for (const char* text : {"tiles\nquiz", "name roll\nann abc", "tiles,7\nabc,3"})
    EXPECT_THAT(rolls(text), HasSubstr("may be a header")) << text;
  EXPECT_EQ(rolls(published("rolls-header.txt")), "abcghiilqrsuuz aaffhhiikqwyyz ");
  EXPECT_EQ(rolls("roll\ntiles\nroll"), "eilst llor ");
  EXPECT_THAT(rolls("Monday\nabc\nxyz"), HasSubstr("f:2: 'abc' is not written like 'Monday'"));
  EXPECT_THAT(rolls("WEEK 3\n\nabcd"), HasSubstr("f:3: 'abcd' is not written like 'WEEK 3'"));
  EXPECT_THAT(rolls("abcd\nWEEK 4\nwxyz"), StartsWith("abcd f:2: 'WEEK 4' is not written like"));
  EXPECT_THAT(rolls("abc 5\nTOTAL 5"), StartsWith("abc f:2: 'TOTAL 5' is not written like"));
  EXPECT_THAT(rolls("WEEK 3\nQUIZAT 20"), HasSubstr("is not written like 'WEEK 3'"));
  EXPECT_THAT(rolls("roll,n\nabc,5\nTotal,5"), StartsWith("abc f:3: "));
  EXPECT_THAT(rolls("Die 1,Die 2\na,b"), StartsWith("f:1: "));
  EXPECT_THAT(rolls("abc 5\nTotal 5"), StartsWith("abc f:2: 'Total 5' is not written like"));
  EXPECT_EQ(rolls("Cab\nabc\nxyz"), "abc abc xyz ");
}

TEST(RollStream, GoesOnAfterABadLine) {
  const std::string bytes =
      "abc1\nab\n\na\0b\r\n"s + std::string(kMaxLineBytes + 99'999, 'a') + "\r\nxy";
  RollReader reader(Lines(bytes, "f"), latin(), ignore);
  std::string seen;
  for (bool more = true; more;) {
    try {
      more = reader.next().has_value();
      if (more) seen += std::to_string(reader.row.line) + " ";
    } catch (const InputError& error) {
      seen += std::to_string(error.message().line) + "! ";
    }
  }
  EXPECT_EQ(seen, "1! 2 4! 5! 6 ");
}

TEST(RollStream, NeverWaitsForMoreThanItNeeds) {
  std::string pipe;
  const auto can_read = [&] { return !pipe.empty(); };
  const ByteSource source = [&](char* buffer, std::size_t size) {
    EXPECT_TRUE(can_read());
    size = pipe.copy(buffer, size);
    pipe.erase(0, size);
    return size;
  };
  RollReader reader(Lines(source, "f"), latin(), ignore);
  for (const char* line : {"a\r", "\nb\n# note\n\nc", "\n"}) {
    EXPECT_FALSE(reader.rows.ready(can_read));
    pipe = line;
    EXPECT_TRUE(reader.rows.ready(can_read));
    EXPECT_EQ(reader.next()->size(), 1);
  }
}

TEST(RollStream, ReportsTheRowsAboveItsHeader) {
  std::string notes;
  EXPECT_EQ(rolls("Club night\n\nwho,roll\nme,abc", 1, collect(notes)), "abc ");
  EXPECT_EQ(notes, "f:1: took 'Club night' for a title\nf: did not use column 'who'\n");
}

TEST(RollStream, ReportsTheFirstRollOfAnotherSize) {
  std::string notes;
  const Notify note = [&](const Diagnostic& text) { notes += text.text; };
  EXPECT_EQ(rolls("abc 5\nxyz 22\n", 1, note), "abc xyz ");
  EXPECT_EQ(notes, "");
  EXPECT_EQ(rolls("abc\n\ntotal\nab\n", 1, note), "abc alott ab ");
  EXPECT_EQ(notes, "f:3: it has 5 tiles, and the first has 3");
}

}  // namespace
}  // namespace cubes::test
