// Where the words stand in a list or a ban file, and what is refused as having two readings.
#include <gmock/gmock.h>

#include "common/input/word_list.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The words, or the error.
std::string list_of(const std::string& bytes, const ListOptions& options = {}) {
  std::string text;
  const std::string error = refusal([&] {
    for (const Word& word : read_word_list(bytes, "f", latin(), ignore, options).words)
      text += (text.empty() ? "" : " ") + latin().alphabet().spell(word);
  });
  return error == "accepted" ? text : error;
}

std::string rated_50(const std::string& bytes, const std::string& rating_column = "") {
  return list_of(bytes, {.min_rating = 50, .rating_column = rating_column});
}

std::string bans_of(const std::string& bytes) { return list_of(bytes, {.own = true}); }

TEST(WordTable, ReadsPublishedForms) {
  EXPECT_EQ(list_of(published("by-length.json")), "fork jam mug oven ox tea up");
  EXPECT_EQ(list_of(published("leading-number.txt")), "cup fork kettle mug spoon tea");
  EXPECT_EQ(list_of(published("header.csv")), "kettle mug tea");
  EXPECT_EQ(list_of(published("marks.txt")), "jam milk milks rice rices tea vlog");
  EXPECT_EQ(list_of(published("bracket-title.txt")), "jam mug tea");
  for (const char* text :
       {R"([{"length":2,"words":["ax","ox"]}])", R"({"2":["x-ray","ax"],"3":["ox"]})",
        "ice cream;5\nax;5\nox;5", "wort,anzahl\nax,1\nox,2", "#,word\n#1,ax\n#2,ox",
        "word count\nax 1\nox 2", "item,count\nax,1\nox,2",
        "Details,More\nword,clue\nax,tool\nox,beast", "Word\nax\nox", "Our list\n\nWord\nax\nox",
        "Club words;2026\nword;n\nax;1\nox;2", "id,Banned word\nx,ax\ny,ox",
        "VOCABULARY,\nWORD,N\nAX,1\nOX,2", "Spring cup 2026\nax 5\nox 7",
        "word，x,word\nab，cd,ax\nef,ox", "at,word\n12:30,ax\n12:31,ox",
        "AX\ta tool, of old\nOX\ta beast", "note\tword\nsharp, heavy\tax\nbig\tox"}) {
    EXPECT_EQ(list_of(text), "ax ox") << text;
  }
}

TEST(WordTable, ReadsASpreadsheetsNamedColumn) {
  EXPECT_EQ(list_of(published("clue-first.csv")), "axe cat dog");
  EXPECT_EQ(list_of(published("clue-first.csv"), {"answer"}), "axe cat dog");
  EXPECT_EQ(list_of(published("form-export.csv")), "jam mug tea");
  EXPECT_EQ(list_of(published("commas-in-cells.csv")), "blue green red");
  EXPECT_EQ(list_of(published("colon-in-cell.csv")), "large small tiny");
  EXPECT_EQ(list_of(published("spreadsheet-booleans.csv")),
            "fall false fame fast truck true trunk");
  EXPECT_EQ(list_of(published("one-record.jsonl")), "cat");
}

TEST(WordTable, RefusesARowThatDoesNotFitTheHeader) {
  for (const char* text :
       {"clue,word\nsharp, heavy,ax", "word,n\nax,1,ox", "word,clue\nclue,word\ntool,ax"})
    EXPECT_THAT(list_of(text), AllOf(StartsWith("f:2: "), HasSubstr("put quotes"))) << text;
  EXPECT_THAT(list_of("clue,word\ntool,ax\nox"), StartsWith("f:3: 'ox' "));
  EXPECT_THAT(list_of("word,word.1\nax,ox"), StartsWith("f:1: 'word.1' names more"));
  EXPECT_THAT(list_of("Clue,Answer,Clue,Answer\ntool,ax,beast,ox"),
              StartsWith("f:1: 'Answer' names more than one column"));
}

TEST(WordTable, RefusesTwoReadingsWithACureThatWorks) {
  struct Case {
    std::string bytes, column, words;
  };
  for (const auto& [bytes, column, words] : std::vector<Case>{
           {published("hooks-first.tsv"), "2", "at ax ow ox qi"},
           {published("inflections.txt"), "all", "boil boiled boiling boils kettle mug mugs tea"},
           {published("tags.tsv"), "1", "ab ax ox qi"},
           {"AEHT\tHATE\nGMU\tMUG", "2", "hate mug"},
           {"noun: ox\nnoun: ax\nverb: go", "2", "ax go ox"},
           {"ox, hen, all\ndog, ant, bee", "all", "all ant bee dog hen ox"},
           {"z: zap, zip, zoo\nq: qi", "all", "qi zap zip zoo"},
           {"ax\nox\nfy\tky", "all", "ax fy ky ox"},
           {"ax\nox - go\nqi", "all", "ax go ox qi"},
           {"ax\nox (beast)\nqi", "1", "ax ox qi"},
           {"ax # tool\nox", "1", "ax ox"},
           {"ax\ta tool\nox\tbeast", "1", "ax ox"},
           {"ax,a tool\nox,a beast", "1", "ax ox"},
           {"AX a kind of tool for wood\nOX a beast", "1", "ax ox"},
           {"ax NN 500\nox NN 400", "1", "ax ox"},
           {"mine = ax, ox", "all", "ax mine ox"},
           {"ox hen\ncat dog", "all", "cat dog hen ox"},
           {"item,sense\nax,a tool\nox,a beast", "item", "ax ox"}}) {
    EXPECT_THAT(list_of(bytes), AllOf(HasSubstr("not clear"), HasSubstr("--column"))) << bytes;
    EXPECT_EQ(list_of(bytes, {column}), words) << bytes;
  }
  EXPECT_EQ(list_of("ax\ngo\nox qi", {"all"}), "ax go ox qi");
  EXPECT_THAT(list_of("animals:\n  - ox\n  - hen"), StartsWith("f:1: 'animals:' "));
  EXPECT_THAT(list_of("ax, go, ox and qi"), StartsWith("f:1: 'ox and qi' "));
}

TEST(WordTable, HoldsLateRowsToTheLayoutToo) {
  std::string text;
  for (int row = 0; row < 20'000; ++row) text += "ax\n";
  EXPECT_THAT(list_of(text + "fy\tky"), StartsWith("f:20001: 'fy<TAB>ky' "));
}

TEST(WordTable, JsonIsGivenACureForJson) {
  struct Case {
    std::string bytes, column, words;
  };
  for (const auto& [bytes, column, words] :
       std::vector<Case>{{published("by-anagram.json"), "2", "ate eat gum mug pots spot stop tea"},
                         {published("false-entry.json"), "1", "ax ox zzq"},
                         {published("two-arrays.json"), "words", "ax"},
                         {R"({"word":{"0":"ax","1":"ox"},"count":{"0":5,"1":7}})", "word", "ax ox"},
                         {R"({"count":{"ax":5,"ox":7},"rank":{"ax":2,"ox":1}})", "count", "ax ox"},
                         {R"({"schema":{"fields":[]},"data":[{"n":1,"word":"ax"},{"word":"ox"}]})",
                          "data", "ax ox"},
                         {R"({"ax":{"n":5},"ox":{"n":7}})", "1", "ax ox"},
                         {R"({"ax":"a tool","ox":"a beast"})", "1", "ax ox"},
                         {R"([{"word":"ax"},{"wrod":"ox"}])", "all", "ax ox"}}) {
    EXPECT_THAT(list_of(bytes), AllOf(HasSubstr("--column"), Not(HasSubstr("header")))) << bytes;
    EXPECT_EQ(list_of(bytes, {column}), words) << bytes;
  }
}

TEST(WordTable, RefusesAFirstRowThatMayBeAHeader) {
  for (const char* text : {"word\nax\nox", "answer\ta reply\nax\ta tool", "word,2019\nax,5",
                           "ax, word, ox", R"([["word"],["ax"]])", "term, ox\nax, qi"})
    EXPECT_THAT(list_of(text), AllOf(StartsWith("f:1: "), HasSubstr("may be a header"))) << text;
  EXPECT_EQ(list_of("word\nax\nox", {"word"}), "ax ox");
  EXPECT_EQ(list_of("word\nax\nox", {"1"}), "ax ox word");
  EXPECT_EQ(list_of("ax\nword\nox"), "ax ox word");
  EXPECT_EQ(list_of("ax\ta tool\nterm\ta period\nox\ta beast"), "ax ox term");
}

TEST(WordTable, TakesAColumnByItsHeadingOrNumber) {
  const std::string table = "word,Base form\naxes,ax\noxen,ox";
  EXPECT_EQ(list_of(table), "axes oxen");
  EXPECT_EQ(list_of(table, {"base FORM"}), "ax ox");
  EXPECT_EQ(list_of(table, {"2"}), "ax ox");
  EXPECT_EQ(list_of(R"([{"x":"n","y":"ax"},{"y":"ox"}])", {"y"}), "ax ox");
  for (const char* column : {"0", "3", "stem"})
    EXPECT_THAT(list_of(table, {column}), HasSubstr("a number from 1 to 2")) << column;
}

TEST(WordTable, TakesTheFirstRowForAHeaderIfToldTo) {
  for (const std::string title : {"", "Vocabulary\n", "Week 3 of 12,\n\n"}) {
    const std::string table = title + "english,english\nax,ox\ngo,qi";
    EXPECT_EQ(list_of(table, {.column = "2", .header = true}), "ox qi") << title;
    EXPECT_EQ(list_of(table, {.column = "all", .header = true}), "ax go ox qi") << title;
  }
  for (const std::string top : {"animals", "Word", "x", "col_1", "Our animals"})
    EXPECT_EQ(list_of(top + "\nox\nhen", {.header = true}), "hen ox") << top;
  for (const std::string top : {",0", "V1,V2", "Row number,Vocabulary item"})
    EXPECT_EQ(list_of(top + "\n0,ox\n1,hen", {.header = true}), "hen ox") << top;
}

TEST(WordTable, NamesTheColumnsThatItDidNotUse) {
  const auto unused = [](const char* bytes, const ListOptions& options = {}) {
    return read_word_list(bytes, "f", latin(), ignore, options).unused_columns;
  };
  EXPECT_EQ(unused("clue,word,n\ntool,ax,5"), "columns 'clue' and 'n'");
  EXPECT_EQ(unused("clue,word,n\ntool,ax,5", {.min_rating = 1}), "column 'clue'");
  EXPECT_EQ(unused("7 ax\n5 ox"), "column 1");
  EXPECT_EQ(unused("ax, ox, qi"), "");
  EXPECT_EQ(unused("ax\nox"), "");
}

TEST(Ratings, KeepTheEntriesThatAreHighEnough) {
  for (const char* text : {"AX;50\nGWB;49\nOX;60", "ax 50\ngwb 5\nox 1e3\nqi",
                           "50 ax\n7 gwb\n60 ox", "length,word,score\n2,ax,50\n99,gwb,3\n2,ox,70",
                           "ax\t50,125\ngwb\t49,5\nox\t50.0", R"({"ax":50.5,"gwb":-1,"ox":51})"}) {
    EXPECT_EQ(rated_50(text), "ax ox") << text;
  }
  EXPECT_THAT(rated_50("ax\nox"), HasSubstr("no ratings"));
  EXPECT_THAT(rated_50("ax;1\nox;2"), HasSubstr("lower --min-rating"));
}

TEST(Ratings, TheirColumnCanBeChosen) {
  const std::string rows = "ax,1,90\nox,90,1";
  EXPECT_THAT(rated_50(rows), AllOf(StartsWith("f:1: "), HasSubstr("give --rating-column")));
  EXPECT_EQ(rated_50(rows, "2"), "ox");
  EXPECT_EQ(rated_50(rows, "3"), "ax");
  EXPECT_EQ(rated_50("word,zipf,rating\n" + rows), "ax");
  EXPECT_EQ(rated_50("word,zipf,rating\n" + rows, "Zipf"), "ox");
  for (const char* column : {"1", "4", "zipf"})
    EXPECT_THAT(rated_50(rows, column), HasSubstr("none in that column")) << column;
}

TEST(Ratings, HaveNoSeparatorsBetweenThousands) {
  for (const char* text : {"ax;100\nox;1.200", "ax\t100\nox\t1,200", "ax 100\nox 1 200",
                           "ax;100\nox;1 200", "ax;5.5\nox;1,200", "ax;100\nox;1.200.000"})
    EXPECT_THAT(rated_50(text), StartsWith("f:2: ")) << text;
  EXPECT_THAT(rated_50("word,rating\nax,100\nox,1,200"), StartsWith("f:3: "));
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
  for (const char* text :
       {"fy\nKY\nQi\n", "fy, KY, qi", "fy;ky;qi", R"({"fy":true,"ky":true,"qi":true})",
        "fy, ky\nqi", "qi\nfy,ky", "Fy, ky\nqi, fy", "fy\tky\tqi", "Banned words\nfy\nky\nqi",
        "Club report\nword,n\nfy,1\nky,1\nqi,1", "1. fy\n2. ky\n3. qi", "- fy\n- ky\n- qi",
        "fy\tan outcry\nky\tsome cows\nqi", "word, why\nfy, rude\nky, odd\nqi, odd",
        "BANNED WORDS\nFY\nKY\nQI", R"({"fy":1,"ky":2,"qi":3})",
        "fy\nky#\nqi\ndon't\ntea.pot\nl4dle", "fy,ky,qi\nfy,ky"}) {
    EXPECT_EQ(bans_of(text), "fy ky qi") << text;
  }
  EXPECT_EQ(bans_of(published("one-ban-defined.txt")), "fy");
  EXPECT_EQ(bans_of(published("bans-like-headings.txt")), "fy id ky ox qi");
  EXPECT_EQ(bans_of(published("hash-in-cell.csv")), "fy ky qi");
  EXPECT_EQ(bans_of(published("bans-phrase-with-numbers.txt")), "kettle mug spoon");
  EXPECT_EQ(bans_of(published("bans-dotted-entry.json")), "fork ladle whisk");
  EXPECT_EQ(bans_of("# none yet\n"), "");
}

TEST(Bans, RefuseARowThatMayHideOne) {
  for (const char* text :
       {"fy\tky", "fy\tky\nqi\nxi", "fy - ky\nqi", "quiz jazz\nqi\nxi", "Quiz jazz\nqi\nxi",
        "<w>fy</w>\nqi", "fy ky\nqi xi", "fy,ky\nqi,xi", "fy/ky\nqi", "rude: fy, ky\nqi",
        "(fy)\nqi", "fy, ky qi\nxi", "qat a shrub\nqi\nxi", "fy (old)\nqi", "fy # ky\nqi",
        "fy, ky.", "fy ky don't qi"}) {
    EXPECT_THAT(bans_of(text), AllOf(StartsWith("f:1: "), HasSubstr("one word a line"))) << text;
  }
  for (const char* text : {"word\nfy", "fy, term\nqi, ox", "term\ta period\nfy\tan outcry"})
    EXPECT_THAT(bans_of(text), AllOf(StartsWith("f:1: "), HasSubstr("may be a header"))) << text;
  EXPECT_EQ(bans_of("fy,ky\nterm,ax\nqi"), "ax fy ky qi term");
  EXPECT_THAT(bans_of("1.fy\n2.ky"), HasSubstr("no usable word"));
  EXPECT_THAT(bans_of("word,why\nfy,odd\nky qi,odd"), StartsWith("f:3: 'ky qi' "));
  EXPECT_THAT(bans_of(R"(["fy","ky qi"])"), HasSubstr("only single words"));
}

}  // namespace
}  // namespace cubes::test
