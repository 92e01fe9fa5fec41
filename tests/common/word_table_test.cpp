// Where the words stand in a list or a ban file, and what is refused as having two readings.
#include <gmock/gmock.h>

#include "common/input/word_list.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string words_or_error(const std::function<WordList()>& read) {
  std::string text;
  const std::string error = refusal([&] {
    for (const Word& word : read().words)
      text += (text.empty() ? "" : " ") + latin().alphabet().spell(word);
  });
  return error == "accepted" ? text : error;
}

std::string list_of(const std::string& bytes, const std::optional<std::string>& column = {},
                    std::optional<double> min_rating = {}) {
  return words_or_error([&] {
    return read_word_list(bytes, "f", latin(), ignore, {column, min_rating});
  });
}

std::string bans_of(const std::string& bytes) {
  return words_or_error([&] { return read_own_words(bytes, "f", latin(), ignore); });
}

TEST(WordTable, ReadsPublishedForms) {
  EXPECT_EQ(list_of(published("by-length.json")), "fork jam mug oven ox tea up");
  EXPECT_EQ(list_of(published("leading-number.txt")), "cup fork kettle mug spoon tea");
  EXPECT_EQ(list_of(published("header.csv")), "kettle mug tea");
  EXPECT_EQ(list_of(published("marks.txt")), "jam milk milks rice rices tea vlog");
  EXPECT_EQ(list_of(published("bracket-title.txt")), "jam mug tea");
  EXPECT_EQ(list_of(published("sections.dic")), "jam mug tea");
  for (const char* text :
       {R"({"a":["ax"],"o":["ox"]})", R"([{"length":2,"words":["ax","ox"]}])",
        "ice cream;5\nhot dog;5\nax;5\nred tape;5\nox;5", "ax,\"a\nsharp\ntool\",1\nox,beast,2",
        "Version: 3\nax\nox", "AX=a tool\nOX", "wort,anzahl\nax,1\nox,2", "#,word\n#1,ax\n#2,ox",
        R"([["clue","answer"],["Tool","ax"],["Beast","ox"]])", "word count\nax 1\nox 2",
        "Details,More\nword,clue\nax,tool\nox,beast", "Word\nax\nox", "id,Banned word\nx,ax\ny,ox",
        "word，x,word\nab，cd,ax\nef,ox", "at,word\n12:30,ax\n12:31,ox",
        "note\tword\nsharp, heavy\tax\nbig\tox"}) {
    EXPECT_EQ(list_of(text), "ax ox") << text;
  }
}

TEST(WordTable, ReadsASpreadsheetsNamedColumn) {
  EXPECT_EQ(list_of(published("clue-first.csv")), "axe cat dog");
  EXPECT_EQ(list_of(published("clue-first.csv"), "answer"), "axe cat dog");
  EXPECT_EQ(list_of(published("form-export.csv")), "jam mug tea");
  EXPECT_EQ(list_of(published("commas-in-cells.csv")), "blue green red");
  EXPECT_EQ(list_of(published("colon-in-cell.csv")), "large small tiny");
  EXPECT_EQ(list_of(published("spreadsheet-booleans.csv")),
            "fall false fame fast truck true trunk");
  EXPECT_EQ(list_of(published("one-record.jsonl")), "cat");
  EXPECT_THAT(list_of("clue,word\nsharp, heavy,ax"),
              AllOf(HasSubstr("f:2: "), HasSubstr("put quotes")));
}

TEST(WordTable, TakesTheFirstWordBeforeATagOrADefinition) {
  EXPECT_EQ(list_of("the DT 500\nax NN 400\ncat NN 300\nox NN 200"), "ax cat ox the");
  EXPECT_EQ(list_of("ox,a beast\nax,tool\nqi,life force"), "ax ox qi");
  EXPECT_EQ(list_of("ax\ta sharp tool"), "ax");
  EXPECT_EQ(list_of("ax\ta tool\nterm\ta period"), "ax term");
}

TEST(WordTable, RefusesTwoReadingsWithACureThatWorks) {
  struct Case {
    std::string bytes, column, words;
  };
  for (const auto& [bytes, column, words] : std::vector<Case>{
           {published("by-anagram.json"), "2", "ate eat gum mug pots spot stop tea"},
           {published("hooks-first.tsv"), "2", "at ax ow ox qi"},
           {published("inflections.txt"), "all", "boil boiled boiling boils kettle mug mugs tea"},
           {published("inflections.txt"), "1", "boil boiled kettle mug mugs tea"},
           {"AEHT\tHATE\nGMU\tMUG", "2", "hate mug"},
           {"noun,ox\nnoun,ax\nverb,go", "2", "ax go ox"},
           {"ox, hen, cat\ndog, ant, bee", "all", "ant bee cat dog hen ox"},
           {published("tags.tsv"), "1", "ab ax ox qi"},
           {published("false-entry.json"), "1", "ax ox zzq"},
           {published("two-arrays.json"), "words", "ax"},
           {"word\nax\nox", "word", "ax ox"},
           {"word\nax\nox", "1", "ax ox word"},
           {"answer\ta reply\nax\ta tool", "1", "answer ax"},
           {"word,2019\nax,5\nox,7", "word", "ax ox"},
           {"mine = ax, ox", "all", "ax mine ox"},
           {"ax, word, ox", "all", "ax ox word"},
           {"ox hen\ncat dog", "all", "cat dog hen ox"},
           {"item,sense\nax,a tool\nox,a beast", "item", "ax ox"}}) {
    EXPECT_THAT(list_of(bytes), AllOf(HasSubstr("not clear"), HasSubstr("--column"))) << bytes;
    EXPECT_EQ(list_of(bytes, column), words) << bytes;
  }
}

TEST(WordTable, TakesAColumnByItsHeadingOrNumber) {
  const std::string table = "word,Base form\naxes,ax\noxen,ox";
  EXPECT_EQ(list_of(table), "axes oxen");
  EXPECT_EQ(list_of(table, "base FORM"), "ax ox");
  EXPECT_EQ(list_of(table, "2"), "ax ox");
  EXPECT_EQ(list_of(R"([{"x":"n","y":"ax"},{"y":"ox"}])", "y"), "ax ox");
  for (const char* column : {"0", "3", "stem"}) {
    EXPECT_THAT(list_of(table, column), HasSubstr("a number from 1 to 2")) << column;
  }
}

TEST(WordTable, KeepsTheEntriesThatAreRatedHighEnough) {
  for (const char* text :
       {"AX;50\nGWB;49\nOX;60;a clue", "ax 50\ngwb 5\nox 1e3\nqi", "50 ax\n7 gwb\n60 ox",
        "1,ax,50\n2,gwb,3\n3,ox,70", "length,word,score\n2,ax,50\n99,gwb,3\n2,ox,70",
        "ax\t1,200\ngwb\t49,5\nox\t50.0", R"({"ax":50,"gwb":-1,"ox":51})"}) {
    EXPECT_EQ(list_of(text, {}, 50), "ax ox") << text;
  }
  EXPECT_THAT(list_of("ax\nox", {}, 1), HasSubstr("no ratings"));
  EXPECT_THAT(list_of("ax;1\nox;2", {}, 3), HasSubstr("lower --min-rating"));
  EXPECT_THAT(list_of("ax,1,9\nox,9,1", {}, 5), HasSubstr("which number is the rating"));
  EXPECT_EQ(list_of("word,x,rating\nax,1,9\nox,9,1", {}, 5), "ax");
}

TEST(WordTable, ShowsItsFirstRowsForTheChoiceOfAColumn) {
  using Cells = std::vector<std::vector<std::string>>;
  const Preview clear = preview_word_list("clue,word\n\"a, b\",ax", "f", {});
  EXPECT_EQ(clear.rows, (Cells{{"clue", "word"}, {"a, b", "ax"}}));
  EXPECT_TRUE(clear.has_header && clear.column == 1U);
  const Preview unclear = preview_word_list("ox hen\ncat dog", "f", {});
  EXPECT_EQ(unclear.rows, (Cells{{"ox", "hen"}, {"cat", "dog"}}));
  EXPECT_FALSE(unclear.has_header || unclear.column);
}

TEST(WordTable, ARefusalIsData) {
  try {
    read_word_list("# mine\nox,hen\ncat,dog", "f", latin(), ignore);
    FAIL();
  } catch (const InputError& error) {
    const Message& message = error.message();
    EXPECT_EQ(message.code, "unclear_column");
    EXPECT_EQ(message.line, 2);
    EXPECT_EQ(error.what(), "f:2: " + message.cause + "; " + message.cure);
  }
}

TEST(Bans, LoseNoBan) {
  for (const char* text : {"fy\nKY\nQi\n",
                           "fy, KY, qi",
                           "qi fy KY",
                           "1. fy\nky\nqi",
                           "1. fy\n2. ky, qi",
                           "fy, rude word\nky, odd word\nqi",
                           R"({"fy":true,"ky":true,"qi":true})",
                           "fy, ky\nqi",
                           "qi\nfy,ky",
                           "Fy, ky\nqi, fy",
                           "fy\tky\tqi",
                           "Banned words\nfy\nky\nqi",
                           "Club report\nword,n\nfy,1\nky,1\nqi,1",
                           "1. fy\n2. ky\n- qi",
                           "fy\tan outcry\nky\tcows\nqi",
                           "word,why\nfy,rude\nky,odd\nqi,odd",
                           "FY an outcry\nKY cows\nQI life force",
                           R"({"fy":1,"ky":2,"qi":3})",
                           "fy (old)\nky - rude\nqi: foreign",
                           "fy, ice cream, ky\nqi",
                           "fy\nky#\nqi\ndon't",
                           "fy\nice cream\nky\nqi",
                           "fy,ky,qi\nfy,ky",
                           "fy an outcry\nky cows\nqi a force"}) {
    EXPECT_EQ(bans_of(text), "fy ky qi") << text;
  }
  EXPECT_EQ(bans_of(published("one-ban-defined.txt")), "fy");
  EXPECT_EQ(bans_of(published("bans-like-headings.txt")), "fy id ky ox qi");
  EXPECT_EQ(bans_of(published("hash-in-cell.csv")), "fy ky qi");
  EXPECT_EQ(bans_of(published("bans-phrase-with-numbers.txt")), "kettle mug spoon");
  EXPECT_EQ(bans_of(published("bans-dotted-entry.json")), "fork ladle whisk");
  EXPECT_EQ(bans_of("fork\ntea.pot\negg cup\nl4dle\nwhisk"), "fork whisk");
  EXPECT_EQ(bans_of("aa an at"), "aa an at");
  EXPECT_EQ(bans_of("Report for March\nfy"), "fy");
  EXPECT_EQ(bans_of("# none yet\n"), "");
}

TEST(Bans, RefuseARowThatMayHideOne) {
  for (const char* text :
       {"fy ky\nqi", "fy ky\nqi xi", "fy,ky\nqi,xi", "fy/ky\nqi", "rude: fy, ky\nqi", "(fy)\nqi",
        "fy, ky qi\nxi", "qat a shrub\nqi\nxi", "word\nfy", "KY cows\nfy\nqi", "fy, term\nqi, ox",
        "term\ta period\nfy\tan outcry", "fy\nterm,odd\nky,rude", R"([["fy","ky"],["qi"]])",
        "fy ky don't qi"}) {
    EXPECT_THAT(bans_of(text),
                AllOf(HasSubstr("f:1: it is not clear"), HasSubstr("one word a line")))
        << text;
  }
}

}  // namespace
}  // namespace cubes::test
