// cubes-dict from the outside, and through it what all programs share.
#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "programs/run_program.h"

namespace cubes::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string kClean = data_path("inputs/words/clean.txt");

std::string sha256(const std::string& text) {
  return run({"/usr/bin/env", "sha256sum"}, text).out.substr(0, 64);
}

void expect_refused(const Command& command, const std::string& message) {
  const Outcome outcome = run(command);
  EXPECT_EQ(outcome.status, 2) << message;
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr(message));
}

std::string words_of(const std::string& list) {
  return run({"cubes-dict", "--lexicon", list, "--list"}).out;
}

TEST(DictProgram, BuiltInListsAreThePublishedOnes) {
  for (const auto& [list, digest] :
       {std::pair("large", "333fec8d40a05d12145fc0103d30126865dc8476d6c3733b84be2d674f792b4c"),
        {"common", "a5246e5033aaf609a9b98a2dc4c7b936ecdb24735c80c3b9d6c31fb6662eb58b"},
        {"international", "98674698bf32e3c9ee86483c48393d67730c63452d1d21ffecef8189aeb7a55c"},
        {"large-1", "3ae99e3f5adde909ceefad11fb2752562df5a17b34c59c336c73386a0b756ada"},
        {"common-1", "4adb0b367193279dd3510ef476577664d09e9f15734e03e9c361a687f136d7c4"},
        {"international-1", "6be522189f5d896000832d38aa31001532873e64e72e43c47ce2399acb58db4d"}}) {
    EXPECT_EQ(sha256(words_of(list)), digest) << list;
  }
}

TEST(DictProgram, EachListHoldsTheOneBeforeItAndItsFirstEdition) {
  for (const auto& [smaller, larger] : {std::pair("common", "large"),
                                        {"large", "international"},
                                        {"common-1", "common"},
                                        {"large-1", "large"},
                                        {"international-1", "international"}}) {
    std::istringstream few(words_of(smaller));
    std::istringstream many(words_of(larger));
    using Words = std::istream_iterator<std::string>;
    EXPECT_TRUE(std::includes(Words(many), Words(), Words(few), Words())) << smaller;
  }
}

TEST(DictProgram, TheListsHaveTheWordsThatPlayersLay) {
  const std::string common = words_of("common");
  for (const std::string word : {"cafe", "axe", "grey", "dreamt", "snuck", "whisky", "flyer",
                                 "donut", "app", "tech", "max", "intro", "colour", "aw"}) {
    EXPECT_NE(common.find("\n" + word + "\n"), std::string::npos) << word;
  }
  const std::string large = words_of("large");
  for (const std::string word : {"aeq", "gre", "poe", "soe", "bour", "levis", "mph", "etc"}) {
    EXPECT_EQ(large.find("\n" + word + "\n"), std::string::npos) << word;
  }
  EXPECT_THAT(run({"cubes-dict", "--word=gipped", "--family-safe"}).out, HasSubstr("family-safe"));
}

TEST(DictProgram, TheFirstEditionHasItsOwnRareWordsEvenAsACompiledCopy) {
  const Scratch scratch;
  run({"cubes-dict", "--lexicon=large-1", "--allow=zq", "--out", scratch.path("copy.bin")});
  EXPECT_THAT(run({"cubes-dict", "--word=boxy"}).out, Not(HasSubstr("rare")));
  EXPECT_THAT(run({"cubes-dict", "--word=boxy", "--lexicon=large-1"}).out, HasSubstr("rare"));
  EXPECT_THAT(run({"cubes-dict", "--word=boxy", "--words", scratch.path("copy.bin")}).out,
              HasSubstr("rare"));
}

TEST(DictProgram, TheRecipeWarnsOfAnotherScowl) {
  const Scratch scowl;
  scowl.write("english-words.10", "ox\n");
  scowl.write("american-words.10", "ax\n");
  const Outcome outcome = run({"/bin/sh", data_path("../../data/derive-word-list"), scowl.path(),
                               "common-1", scowl.path("out")});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("gives another common-1 list"));
  EXPECT_EQ(contents(scowl.path("out.txt")), "ax\nox\n");
}

TEST(DictProgram, TheRecipeReadsDebiansScowlAndTheUpstreamOneAlike) {
  const auto derived = [](const std::string& words) {
    const Scratch scowl;
    scowl.write("english-words.10", words);
    run({"/bin/sh", data_path("../../data/derive-word-list"), scowl.path(), "common",
         scowl.path("out")});
    return contents(scowl.path("out.txt"));
  };
  const std::string debians = derived("piñata\nsoufflé\n");
  EXPECT_THAT(debians, testing::AllOf(HasSubstr("\npinata\n"), HasSubstr("\nsouffle\n")));
  EXPECT_EQ(derived("pi\361ata\nsangs\nsouffl\351\n"), debians);
}

TEST(DictProgram, TakesEveryOptionThatShapesTheList) {
  const Scratch scratch;
  const std::string compiled = scratch.path("all.bin");
  run({"cubes-dict", "--words", scratch.write("a", "n,ax,50\nn,gwb,2\nv,shit,60\n"), "--words",
       scratch.write("b", "n,ox,70\n"), "--column", "2", "--min-rating", "49.5", "--allow", "QI,zo",
       "--allow-file", scratch.write("c", "Jo\n"), "--family-safe", "--out", compiled});
  EXPECT_EQ(run({"cubes-dict", "--words", compiled, "--list"}).out, "ax\njo\nox\nqi\nzo\n");
  expect_refused({"cubes-dict", "--min-rating", "high"}, "'high' is not a plain number");
  expect_refused({"cubes-dict", "--words", compiled, "--min-rating", "1"}, "no ratings");
}

TEST(DictProgram, SummaryNamesTheSourceButNoFolder) {
  const Outcome outcome = run({"cubes-dict"});
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("SCOWL"), HasSubstr("254,720 words"), Not(HasSubstr(" /"))));
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(run({"cubes-dict", "--lexicon", "common", "--json"}).out,
              HasSubstr("\"words\": 65984"));
}

TEST(DictProgram, ACompiledListIsItsSource) {
  const Scratch scratch;
  const std::string compiled = scratch.path("new/folder/words.bin");
  const Outcome made = run({"cubes-dict", "--words", kClean, "--out", compiled});
  EXPECT_THAT(made.out, HasSubstr("Word list  clean.txt\n"));
  EXPECT_EQ(run({"cubes-dict", "--words", compiled}).out, made.out);
  EXPECT_EQ(run({"cubes-dict", "--words", "-", "--list"}, contents(compiled)).out,
            contents(kClean));
  EXPECT_EQ(run({"cubes-dict", "--words", kClean, "--out", "/dev/stdout"}).out, contents(compiled));
}

TEST(DictProgram, ListsWhatARollSpellsUnderTheRules) {
  const auto list = [](Command options, const std::string& input = "") {
    options.insert(options.begin(), {"cubes-dict", "--words", kClean, "--list"});
    return run(options, input).out;
  };
  EXPECT_EQ(list({"--roll", "T, A, F"}), "at\nfa\nfat\n");
  EXPECT_EQ(list({"--roll", "x?"}), "ax\nox\n");
  EXPECT_EQ(list({"--roll", "fat", "--min-word", "3"}), "fat\n");
  EXPECT_EQ(list({"--roll", "fat", "--game", "qless"}), "fat\n");
  EXPECT_EQ(list({"--roll", "fat", "--game", "qless", "--min-word", "2", "--ban", "FA,at"}),
            "fat\n");
  EXPECT_EQ(list({"--roll", "fat", "--ban", "at", "--ban-file", "-"}, "# mine\r\nFat\r\n"), "fa\n");
}

TEST(DictProgram, AnotherAlphabetReadsTheBuiltInText) {
  const Outcome outcome =
      run({"cubes-dict", "--scores", "-", "--lexicon", "common", "--list"}, "o 1\nx 8\n");
  EXPECT_EQ(outcome.out, "ox\n");
  EXPECT_THAT(outcome.err, HasSubstr("outside the alphabet"));
}

TEST(DictProgram, SaysWhatItLeftOutUnlessQuiet) {
  const std::string path = data_path("inputs/published/spell-checker.txt");
  EXPECT_THAT(run({"cubes-dict", "--words", path}).err,
              HasSubstr("left out 3 entries with an apostrophe"));
  EXPECT_EQ(run({"cubes-dict", "--words", path, "--quiet"}).err, "");
}

TEST(DictProgram, TakesAHeaderAndARatingColumnAndNamesTheRest) {
  const Command command{"cubes-dict", "--words",         "-",   "--header", "--min-rating",
                        "5",          "--rating-column", "zipf"};
  const Outcome outcome = run(command, "item,zipf,rank\nax,7,1\nox,2,9\n");
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("Kept       1 word\n"), HasSubstr("Not used   column 'rank'\n")));
  expect_refused({"cubes-dict", "--words", kClean, "--rating-column", "2"}, "without --min-rating");
  expect_refused({"cubes-dict", "--words", kClean, "--min-rating", "1,200"}, "not a plain number");
}

TEST(DictProgram, RulesOnAWord) {
  const Outcome lacking = run({"cubes-dict", "--word", "GI"});
  EXPECT_EQ(lacking.status, 1);
  EXPECT_EQ(
      lacking.out,
      "'gi' does not count: it is not in the word list 'large'; the international list has it\n");
  const Outcome listed =
      run({"cubes-dict", "--word", "gi", "--lexicon", "international", "--json"});
  EXPECT_EQ(listed.status, 0);
  EXPECT_THAT(listed.out, AllOf(HasSubstr("\"counts\": true"), HasSubstr("\"rare\": true")));
  expect_refused({"cubes-dict", "--word", ""}, "--word: it is empty");
}

TEST(DictProgram, TheSummaryCountsTheBans) {
  const Scratch scratch;
  const std::string bans = scratch.write("bans.txt", "qi\nzzyzx\ncounterrevolutionary\n");
  EXPECT_THAT(run({"cubes-dict", "--ban-file", bans}).out, HasSubstr("\nBanned     2 of them"));
  EXPECT_THAT(run({"cubes-dict", "--ban-file", bans, "--json"}).out, HasSubstr("\"banned\": 2,"));
}

TEST(DictProgram, TheSummaryCountsEveryEntry) {
  const Outcome outcome = run({"cubes-dict", "--words", "-", "--min-rating", "5", "--family-safe"},
                              "ax;1\nox;9\nshit;9\n");
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("Kept       1 word\n"), HasSubstr("Left out   2 entries\n")));
}

TEST(DictProgram, TakesTheEncodingForEveryFile) {
  const Scratch scratch;
  Command command{"cubes-dict",   "--list",
                  "--scores",     scratch.write("values", "a 1\n\xE8 4\nj 2\n"),
                  "--cubes",      scratch.write("dice", "a\xE8j"),
                  "--words",      scratch.write("words", "\xE8\x61j\nja\xE8\n"),
                  "--ban-file",   scratch.write("bans", "ja\xE8"),
                  "--allow-file", scratch.write("more", "a\xE8")};
  expect_refused(command, "values:2: the line is not valid UTF-8");
  command.insert(command.end(), {"--encoding", "windows-1250"});
  EXPECT_EQ(run(command).out, "ač\nčaj\n");
}

TEST(DictProgram, RefusesEachBadSample) {
  for (const std::string& path : data_files("inputs/refuse")) {
    const std::string name = std::filesystem::path(path).filename();
    expect_refused({"cubes-dict", "--" + name.substr(0, name.find('-')), path}, path + ":");
  }
}

TEST(AnyProgram, RefusesBadUsage) {
  expect_refused({"cubes-dict", "--frobnicate"}, "see `cubes-dict --help`");
  expect_refused({"cubes-dict", "--roll", "abc"}, "--list");
  expect_refused({"cubes-dict", "--lexicon", "large", "--words", kClean}, "excludes");
  expect_refused({"cubes-dict", "--lexicon", "../large"}, "choose large, common or international");
  expect_refused({"cubes-dict", "--game", "chess"}, "crossword-cubes-blanks, qless");
  expect_refused({"cubes-dict", "--ban", "don't"}, "--ban: ");
  expect_refused({"cubes-dict", "--ban-file", "-", "--words", "-"}, "two inputs");
  for (const char* number : {"0", "-1", "2x", "0x2", "99999999999999999999"}) {
    expect_refused({"cubes-dict", "--threads", number}, "from 1 to 1,024");
  }
}

TEST(AnyProgram, RefusesWhatItCannotRead) {
  const Scratch scratch;
  expect_refused({"cubes-dict", "--words", scratch.path("none")}, "No such file");
  expect_refused({"cubes-dict", "--words", scratch.path()}, "not a folder");
  expect_refused({"cubes-dict", "--cubes", "/dev/zero"}, "limit of 1 MiB");
}

TEST(AnyProgram, PrintsHelpAndVersion) {
  EXPECT_THAT(run({"cubes-dict", "--help"}).out, HasSubstr("--fold-accents"));
  const Outcome version = run({"cubes-dict", "--version"});
  EXPECT_EQ(version.status, 0);
  EXPECT_THAT(version.out, testing::MatchesRegex("cubes-dict [0-9.]+\n"));
}

TEST(AnyProgram, AClosedPipeEndsQuietly) {
  Conditions conditions;
  conditions.closed_pipe = true;
  const Outcome outcome = run({"cubes-dict", "--words", kClean, "--list"}, "", conditions);
  EXPECT_EQ(outcome.status, 128 + SIGPIPE);
  EXPECT_EQ(outcome.err, "");
}

TEST(AnyProgram, AFailedWriteToStandardOutputIsAnError) {
  Conditions conditions;
  conditions.output = "/dev/full";
  for (const char* action : {"--list", "--json", "--help"}) {
    const Outcome outcome = run({"cubes-dict", "--lexicon", "common", action}, "", conditions);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("standard output: cannot be written: No space"));
  }
}

TEST(AnyProgram, AFullDiskLeavesTheEarlierFile) {
  const Scratch scratch;
  const std::string path = scratch.write("words.bin", "earlier");
  Conditions conditions;
  conditions.file_size_limit = 4096;
  const Outcome outcome = run({"cubes-dict", "--out", path}, "", conditions);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("free some space"));
  EXPECT_EQ(contents(path), "earlier");
  EXPECT_THAT(scratch.names(), ElementsAre("words.bin"));
}

TEST(AnyProgram, NeverOverwritesItsInput) {
  const Scratch scratch;
  const std::string path = scratch.write("words.txt", "ox\n");
  expect_refused({"cubes-dict", "--words", path, "--out", scratch.path("./words.txt")},
                 "also an input");
  EXPECT_EQ(contents(path), "ox\n");
}

}  // namespace
}  // namespace cubes::test
