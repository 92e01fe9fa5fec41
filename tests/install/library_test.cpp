// The public header, through the shared library alone.
#include <cubes/cubes.h>
#include <gmock/gmock.h>

#include <atomic>
#include <fstream>
#include <stdexcept>
#include <thread>

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string file_of(const std::string& name, const std::string& text) {
  std::string path = testing::TempDir() + "cubes-library-" + name;
  std::ofstream(path) << text;
  return path;
}

TEST(Library, GivesTheGridWordByWord) {
  const cubes::Solution best =
      cubes::Solver({.words = file_of("quiz", "quiz\nax\n")}).solve("ZIUQ v");
  EXPECT_EQ(best.score, 18);
  EXPECT_EQ(best.grid, "Q/U/I/Z");
  EXPECT_EQ(best.unused, "v");
  ASSERT_EQ(best.words.size(), 1);
  EXPECT_THAT(best.words[0], testing::FieldsAre("QUIZ", 22, 0, 0, false, false));
}

TEST(Library, FindsTheBuiltInLists) {
  EXPECT_EQ(cubes::Solver().solve("aaffhhiikqwyyz").score, 110);
  EXPECT_EQ(cubes::Solver().solve("fy").score, 8);
  EXPECT_EQ(cubes::Solver({.lexicon = "common"}).solve("fy").score, -8);
}

TEST(Library, AppliesTheRules) {
  EXPECT_EQ(cubes::Solver().solve("qii").score, 22);
  EXPECT_EQ(cubes::Solver({.no_repeats = true}).solve("qii").score, 10);
  EXPECT_EQ(cubes::Solver({.min_word = 3}).solve("qi").score, -11);
  EXPECT_EQ(cubes::Solver({.ban = {"za", "QI"}}).solve("qi").grid, "-");
  EXPECT_EQ(cubes::Solver({.use_all = true}).solve("qiv").score, std::nullopt);
  EXPECT_EQ(cubes::Solver({.game = "qless"}).solve("cat").score, 0);
  EXPECT_EQ(cubes::Solver({.game = "qless"}).solve("at").score, std::nullopt);
}

TEST(Library, TakesOtherLetters) {
  const std::string scores = file_of("scores", "e 1\nt 2\n");
  const std::string words = file_of("french", "été\n");
  EXPECT_EQ(cubes::Solver({.scores = scores}).solve("tee").score, 6);  // TE twice
  cubes::Solver folding({.scores = scores, .words = words, .fold_accents = true});
  EXPECT_EQ(folding.solve("tée").grid, "E/T/E");
}

TEST(Library, TakesTheWordOptions) {
  const auto score = [](const cubes::Settings& settings, const char* roll) {
    return cubes::Solver(settings).solve(roll).score;
  };
  const std::string ox = file_of("ox", "ox\n");
  const std::string rated = file_of("rated", "ox;50\nqi;20\n");
  EXPECT_EQ(score({.words = ox, .more_words = {file_of("qi", "qi\n")}}, "qi"), 11);
  EXPECT_EQ(score({.words = ox, .allow = {"zv"}}, "zv"), 14);
  EXPECT_EQ(score({.lexicon = "common", .ban_files = {ox}}, "ox"), -9);
  EXPECT_EQ(score({.words = rated, .allow_files = {file_of("zv", "zv\n")}}, "zv"), 14);
  EXPECT_EQ(score({.words = rated, .min_rating = 30}, "qi"), -11);
  EXPECT_EQ(score({.words = file_of("columns", "ox,qi\nax,za\n"), .column = "2"}, "qi"), 11);
  EXPECT_EQ(score({.lexicon = "international"}, "aa"), 2);
  const std::string rude = file_of("rude", "shit\n");
  EXPECT_EQ(score({.words = rude}, "shit"), 7);
  EXPECT_EQ(score({.words = rude, .family_safe = true}, "shit"), -7);
}

TEST(Library, ListsAndCountsAlternatives) {
  cubes::Solver solver({.words = file_of("anagrams", "tea\neat\nate\n")});
  const auto two = solver.search("aet", {.max_grids = 2, .count = true});
  EXPECT_THAT(std::tuple(two.score, two.proved, two.count, two.grids.size(), two.all_grids_listed),
              testing::FieldsAre(3, true, 3, 2, false));
  const auto all = solver.search("aet", {.max_grids = 3});
  EXPECT_TRUE(all.all_grids_listed);
  EXPECT_EQ(all.count, std::nullopt);
  EXPECT_EQ(all.grids.at(2).grid, "T/E/A");
  EXPECT_EQ(all.grids.at(2).dice, std::nullopt);
}

TEST(Library, AppliesLimits) {
  const std::string words = file_of("limits", "quiz\nqi\n");
  EXPECT_EQ(cubes::Solver({.words = words, .require = {"qi"}}).solve("quiz").score, 0);
  EXPECT_EQ(cubes::Solver({.words = words, .fit = "3x3"}).solve("quiz").score, 0);
  const auto none = cubes::Solver({.words = words, .require = {"quiz"}}).search("qi", {});
  EXPECT_THAT(std::tuple(none.score, none.proved), testing::FieldsAre(std::nullopt, true));
}

TEST(Library, FindsTheMaximumWithItsDice) {
  const cubes::Solver solver(
      {.cubes = file_of("dice", "ix\noq\n"), .words = file_of("maximum", "qi\nox\n")});
  for (const int threads : {1, 2}) {
    const auto found = solver.maximum({.threads = threads});
    EXPECT_THAT(std::tuple(found.score, found.proved, found.all_grids_listed),
                testing::FieldsAre(11, true, true));
    EXPECT_EQ(found.grids.at(0).roll, "iq");
    EXPECT_THAT(found.grids.at(0).dice.value(), ElementsAre(2, 1));
  }
}

TEST(Library, StopsWithATrueBound) {
  cubes::Solver solver;
  for (const auto& stopped : {solver.maximum({.time_limit = 0}),
                              solver.search("aaffhhiikqwyyz", {.count = true, .time_limit = 0})}) {
    EXPECT_TRUE(stopped.stopped);
    EXPECT_GE(stopped.upper_bound, 110);
    EXPECT_EQ(stopped.count, std::nullopt);
  }
}

TEST(Library, JudgesAGrid) {
  const cubes::Solver solver;
  EXPECT_EQ(solver.judge("QI./IF./.SH").score, 38);
  const auto with_roll = solver.judge("QI", "qix");
  EXPECT_EQ(with_roll.score, 3);
  EXPECT_EQ(with_roll.layout.unused, "x");
  const auto illegal = solver.judge("QX");
  EXPECT_EQ(illegal.score, std::nullopt);
  EXPECT_THAT(illegal.faults, ElementsAre(HasSubstr("not in the word list")));
}

TEST(Library, GivesFaultsAsData) {
  const auto faults = cubes::Solver({.lexicon = "common"}).judge("QI").fault_details;
  ASSERT_EQ(faults.size(), 1);
  EXPECT_EQ(faults[0].code, "not_listed");
  EXPECT_THAT(faults[0].place, ElementsAre(testing::FieldsAre(0, 0), testing::FieldsAre(0, 1)));
  EXPECT_THAT(faults[0].cause, HasSubstr("large"));
}

TEST(Library, FinishesAGrid) {
  cubes::Solver solver;
  EXPECT_EQ(solver.search("act", {.count = true, .keep = "A"}).count, 4);
  const auto kept = solver.search("fhiiqs", {.keep = "..../FISH", .alternatives = true});
  EXPECT_LT(kept.score, 38);
  EXPECT_EQ(kept.alternatives.without_keep.value().score, 38);
  const cubes::Solver::Layout& layout = kept.grids.at(0);
  ASSERT_EQ(layout.kept.size(), 4);
  EXPECT_EQ(layout.kept_at.value().row, layout.kept[0].row - 1);
  const auto none = solver.search("qxa", {.keep = "QX"});
  EXPECT_THAT(std::tuple(none.score, none.proved), testing::FieldsAre(std::nullopt, true));
}

TEST(Library, PrefersFamiliarWords) {
  // The common list has only the last of ABT, ATB, BAT.
  cubes::Solver solver({.allow = {"abt", "atb"}, .ban = {"tab"}, .min_word = 3});
  const auto found = solver.search("abt", {.max_grids = 2, .familiar = true});
  EXPECT_EQ(found.most_familiar, 1);
  EXPECT_THAT(found.grids.at(1).words,
              ElementsAre(testing::FieldsAre("BAT", 5, 0, 0, false, false)));
  EXPECT_TRUE(cubes::Solver().solve("qi").words.at(0).rare);
}

TEST(Library, LeavesTheFewestTilesOver) {
  const auto found = cubes::Solver({.game = "qless"}).search("catq", {.alternatives = true});
  EXPECT_EQ(found.score, std::nullopt);
  EXPECT_EQ(found.alternatives.partial.value().unused.size(), 1);
  EXPECT_TRUE(found.alternatives.partial_proved);
}

TEST(Library, SettlesADispute) {
  const cubes::Solver solver({.lexicon = "common", .ban = {"ox"}});
  EXPECT_TRUE(solver.look_up("Cat").counts);
  EXPECT_EQ(solver.look_up("ox").code, "banned");
  const cubes::Solver::Ruling qi = solver.look_up("qi");
  EXPECT_THAT(std::tuple(qi.counts, qi.code), testing::FieldsAre(false, "not_listed"));
  EXPECT_THAT(qi.lists, ElementsAre("large", "international"));
}

TEST(Library, LaysABigHand) {
  cubes::Solver solver({.game = "bananagrams"});
  const char* const hand = "aabdeeeeeggiimnorrstu";
  const cubes::Solution laid = solver.solve(hand);
  EXPECT_TRUE(laid.proved);
  EXPECT_EQ(solver.judge(laid.grid, hand).score, 0);
  EXPECT_THROW(solver.search(hand, {.count = true}), cubes::Error);
  EXPECT_THROW(solver.maximum({}), cubes::Error);
  EXPECT_THROW(cubes::Solver({.require = {"quiz"}}).solve(hand), cubes::Error);
  EXPECT_THROW(cubes::Solver({.fit = "3x3"}).solve(hand), cubes::Error);
}

/// Its rolls are iiq, which scores 22; iqv, 7; aii, 4; and aiv, -2.
cubes::Solver tiny_game() {
  const std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
  return cubes::Solver({.cubes = file_of(test + "-dice", "qa\nii\niv\n"),
                        .words = file_of(test + "-words", "qi\nai\n")});
}

TEST(Library, ListsTheBestAndTheWorstRolls) {
  const auto listed = [](const cubes::Solver::Result& list) {
    EXPECT_TRUE(list.proved && list.settled == list.rolls.size());
    std::string text;
    for (const auto& one : list.rolls) {
      text +=
          one.roll + " " + std::to_string(one.score.value_or(0)) + " " + one.grids.at(0).grid + ";";
    }
    return text;
  };
  EXPECT_EQ(listed(tiny_game().best(2, {.threads = 2})), "iiq 22 QI/I.;iqv 7 Q/I;");
  EXPECT_EQ(listed(tiny_game().worst(1, {})), "aiv -2 A/I;");
  EXPECT_EQ(listed(tiny_game().best(0, {})), "");
  EXPECT_EQ(listed(tiny_game().worst(0, {})), "");
}

TEST(Library, SolvesManyRollsInTheirOrder) {
  const cubes::Solver solver;
  std::vector<std::string> rolls;
  for (const auto& thrown : solver.throws(20, 1)) rolls.push_back(thrown.roll);
  const auto results = solver.search_many(rolls, {.threads = 2});
  ASSERT_EQ(results.size(), rolls.size());
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    EXPECT_EQ(results[i].roll, rolls[i]);
    EXPECT_EQ(results[i].score, solver.solve(rolls[i]).score);
  }
  EXPECT_THAT(
      [&] {
        solver.search_many({"qi", "q1"}, {.threads = 2});
      },
      ThrowsMessage<cubes::Error>(HasSubstr("rolls:2:")));
  const auto cancelled = solver.search_many({"qi"}, {.should_stop = [] { return true; }}).at(0);
  EXPECT_TRUE(cancelled.stopped && !cancelled.proved);
  EXPECT_EQ(cancelled.upper_bound, 22);
}

TEST(Library, MayBeAskedAgainWhileItSearches) {
  const cubes::Solver solver;
  int asked = 0;
  const auto ask_again = [&] {
    ++asked;
    return solver.solve("cat").score != 5;
  };
  const auto disturbed = solver.search("abcghiilqrsuuz", {.count = true, .should_stop = ask_again});
  const auto alone = solver.search("abcghiilqrsuuz", {.count = true});
  EXPECT_GT(asked, 0);
  EXPECT_EQ(std::pair(disturbed.score, disturbed.count), std::pair(alone.score, alone.count));
}

TEST(Library, ThrowsDiceAndKnowsTheirChances) {
  const cubes::Solver solver = tiny_game();
  for (const auto& [roll, faces] : solver.throws(20, 7)) {
    EXPECT_THAT(faces, ElementsAre(testing::AnyOf("q", "a"), "i", testing::AnyOf("i", "v")));
    EXPECT_THAT(faces[0] + faces[1] + faces[2], testing::UnorderedElementsAreArray(roll));
    EXPECT_EQ(solver.chance(roll), 0.25);
  }
  EXPECT_EQ(solver.chance("qqi"), 0);
  EXPECT_THAT(cubes::Solver({.game = "bananagrams"}).throws(1, 1),
              ElementsAre(testing::FieldsAre(testing::SizeIs(21), testing::IsEmpty())));
}

TEST(Library, ListsTheWordsOfARollAndDrawsAGrid) {
  const cubes::Solver solver = tiny_game();
  EXPECT_THAT(solver.words("iq"), ElementsAre("qi"));
  EXPECT_THAT(solver.words("i*"), ElementsAre("ai", "qi"));
  EXPECT_THAT(solver.text("QI", "qiv"), testing::AllOf(HasSubstr("│ Q │ I │"), HasSubstr("11")));
  EXPECT_THAT(solver.svg("QI"), testing::AllOf(HasSubstr("<svg"), HasSubstr(">Q</text>")));
}

TEST(Library, IsCancelledFromAnotherThreadThatSharesItsList) {
  const cubes::Solver solver;
  std::atomic<bool> cancelled = false;
  std::thread other([copy = solver, &cancelled] {
    EXPECT_EQ(copy.solve("qi").score, 11);
    cancelled = true;
  });
  const auto result = solver.search(
      "****etaoinsrldcu", {.count = true, .should_stop = [&] { return cancelled.load(); }});
  other.join();
  EXPECT_TRUE(result.stopped);
  EXPECT_EQ(result.count, std::nullopt);
}

TEST(Library, GivesNotesAndErrorsAsData) {
  const std::string list = file_of("latin", "ox\nit's\n\xe9t\xe9\n");
  cubes::Solver solver({.encoding = "windows-1252", .words = list, .fold_accents = true});
  EXPECT_EQ(solver.solve("tee").grid, "E/T/E");
  EXPECT_THAT(solver.notes(),
              testing::Contains(testing::Field(&cubes::Message::cause, HasSubstr("it's"))));
  try {
    const cubes::Solver refused({.words = list, .fold_accents = true});
    ADD_FAILURE() << "the list is not UTF-8";
  } catch (const cubes::Error& error) {
    const cubes::Message& message = error.message();
    EXPECT_THAT(std::tuple(message.code, message.source, message.line),
                testing::FieldsAre("invalid_bytes", list, 3));
    EXPECT_THAT(message.cure, HasSubstr("encoding"));
  }
}

TEST(Library, ThrowsOnBadInput) {
  const auto says = [](const char* text) {
    return ThrowsMessage<std::runtime_error>(HasSubstr(text));
  };
  EXPECT_THAT([] { return cubes::Solver({.game = "chess"}); }, says("chess"));
  EXPECT_THAT([] { return cubes::Solver({.lexicon = "huge"}); }, says("huge"));
  EXPECT_THAT([] { return cubes::Solver({.words = "no-such-file"}); }, says("no-such-file"));
  EXPECT_THAT([] { return cubes::Solver({.min_word = 1}); }, says("min-word"));
  EXPECT_THAT([] { return cubes::Solver().solve("ab3"); }, says("3"));
  EXPECT_THAT([] { return cubes::Solver({.require = {"zzq"}}); }, says("zzq"));
  EXPECT_THAT([] { return cubes::Solver().search("qi", {.max_grids = 0}); }, says("max_grids"));
  EXPECT_THAT([] { return cubes::Solver().maximum({.time_limit = -1}); }, says("time_limit"));
  EXPECT_THAT([] { return cubes::Solver({.scores = file_of("two", "a 1\nb 2\n")}).maximum({}); },
              says("dice"));
}

}  // namespace
