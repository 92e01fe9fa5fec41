#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>

#include "check/judge.h"
#include "common/setup/built_in.h"
#include "reference/reference.h"
#include "rolls/random_throws.h"
#include "solve/cases.h"
#include "solve/core/parallel.h"
#include "solve/roll/roll_solver.h"

namespace cubes::test {
namespace {

using reference::game_of;
using reference::word_of;
using testing::ElementsAre;

TEST(Roll, HasTheReferenceGridsOnEveryTarget) {
  for (std::uint32_t seed = 0; seed < 1500; ++seed) {
    const Case small(seed, 5, 7, 1, 14);
    const Alphabet& alphabet = small.game.alphabet;
    const auto known =
        summary(reference::Solver(small.game, small.words).solve(small.roll), alphabet);
    RollSolver solver(small.game, Trie(small.words));
    on_every_target([&](const std::string& target) {
      const Answer answer = solver.solve(small.roll, {.max_grids = kAllGrids});
      EXPECT_EQ(summary(answer, alphabet), known) << "seed " << seed << " on " << target;
      EXPECT_TRUE(answer.proved && answer.all_grids_listed && answer.upper_bound == answer.score);
    });
  }
}

TEST(Roll, HasTheReferenceGridsAndCountWithLimitsAndBlanks) {
  int unsolved = 0;
  for (std::uint32_t seed = 0; seed < 1500; ++seed) {
    Case small(seed, 4, 7, 1, 18, seed % 3 != 0);
    if (seed % 5 == 0)
      small.game.rules.min_word =
          std::max(small.game.rules.min_word, 3 + static_cast<int>(seed % 2));
    if (seed % 2 == 0 && small.roll.size() < 6) small.roll.add(kBlank);
    const Answer known = reference::Solver(small.game, small.words).solve(small.roll);
    RollSolver solver(small.game, Trie(small.words));
    EXPECT_EQ(summary(solver.solve(small.roll, {.max_grids = kAllGrids}), small.game.alphabet),
              summary(known, small.game.alphabet))
        << seed;
    const Answer counted = solver.solve(small.roll, {.count = true});
    EXPECT_EQ(counted.count, known.count) << seed;
    EXPECT_TRUE(counted.proved && counted.score == known.score) << seed;
    unsolved += static_cast<int>(!known.score);
  }
  EXPECT_THAT(unsolved, testing::AllOf(testing::Gt(50), testing::Lt(1000)));
}

TEST(Roll, HasTheReferenceGridsAndCountWhereLongWordsCross) {
  int with_a_cycle = 0;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const CrossingCase dense(seed);
    const Answer known = reference::Solver(dense.game, dense.words).solve(dense.roll);
    const Answer answer = RollSolver(dense.game, Trie(dense.words))
                              .solve(dense.roll, {.max_grids = kAllGrids, .count = true});
    EXPECT_EQ(summary(answer, dense.game.alphabet), summary(known, dense.game.alphabet)) << seed;
    EXPECT_EQ(answer.count, known.count) << seed;
    if (dense.game.rules.min_word < 3 || known.plays.empty()) continue;
    with_a_cycle += static_cast<int>(count_bits(known.plays[0].grid.crossed_tiles()) >= 4);
  }
  EXPECT_GT(with_a_cycle, 10);
}

// The index knows only the tiles near a slot's anchor.
TEST(Roll, HasTheReferenceGridsWhereLongWordsLieSideBySide) {
  const Game game = game_of({1, 2}, {});
  std::vector<Word> words;
  for (const char* text : {"aa", "ab", "bb", "aabab", "abbab", "ababb", "aababa", "abbaba"})
    words.push_back(word_of(text));
  for (const char* text : {"aaaaabbbbb", "aaaaabbbbbb"}) {
    const Roll roll(word_of(text));
    EXPECT_EQ(
        summary(RollSolver(game, Trie(words)).solve(roll, {.max_grids = kAllGrids}), game.alphabet),
        summary(reference::Solver(game, words).solve(roll), game.alphabet));
  }
}

TEST(Roll, HasTheReferenceGridsInEnglish) {
  const Trie trie = built_in_list("common");
  Game game = make_game();
  game.dice.erase(game.dice.begin() + 2, game.dice.begin() + 7);
  for (const int min_word : {2, 3}) {
    game.rules.min_word = min_word;
    const reference::Solver reference(game, trie.words(9));
    RollSolver solver(game, trie);
    for (int i = 0; i < 12; ++i) {
      const Roll roll = random_throw(game.dice, min_word, i);
      EXPECT_EQ(summary(solver.solve(roll, {.max_grids = kAllGrids}), game.alphabet),
                summary(reference.solve(roll), game.alphabet));
    }
  }
}

TEST(Roll, KeepsToTheRangeOfScoresAskedFor) {
  for (std::uint32_t seed = 0; seed < 500; ++seed) {
    const Case small(seed, 5, 8, 1, 14);
    RollSolver solver(small.game, Trie(small.words));
    const std::optional<int> best = solver.solve(small.roll).score;
    if (!best) continue;
    EXPECT_EQ(solver.solve(small.roll, {.at_least = *best - 2, .at_most = *best + 1}).score, best);
    EXPECT_EQ(solver.solve(small.roll, {.at_least = best, .at_most = best}).score, best);
    const Answer above = solver.solve(small.roll, {.at_least = *best + 1});
    EXPECT_EQ(above.score, std::nullopt) << seed;
    EXPECT_FALSE(above.proved || above.stopped);
    EXPECT_EQ(above.upper_bound, best) << seed;
  }
}

TEST(Roll, FindsAGridInWhichEachWordNeedsAnother) {
  const Game game = game_of(std::vector(9, 1), {});
  const Trie trie({word_of("abc"), word_of("def"), word_of("ghi"), word_of("adg"), word_of("beh"),
                   word_of("cfi")});
  const Answer answer =
      RollSolver(game, trie).solve(Roll(word_of("abcdefghi")), {.max_grids = kAllGrids});
  EXPECT_THAT(summary(answer, game.alphabet), ElementsAre("18", "abcdefghi ABC/DEF/GHI"));
}

TEST(Roll, LaysSixteenTilesInOneLineFromEitherEnd) {
  const Game game = game_of(std::vector(16, kMaxValue), {});
  for (const char* text : {"abcdefghijklmnop", "ponmlkjihgfedcba"}) {
    const Word word = word_of(text);
    EXPECT_EQ(RollSolver(game, Trie({word})).solve(Roll(word)).score, 16 * kMaxValue);
  }
}

TEST(Roll, WithoutAWordLosesItsValue) {
  Game game = make_game();
  const Trie trie = built_in_list("common");
  EXPECT_THAT(summary(RollSolver(game, trie).solve(Roll(word_of("qqv"))), game.alphabet),
              ElementsAre("-24", "qqv -"));
  game.rules.use_all = true;
  const Answer none = RollSolver(game, trie).solve(Roll(word_of("atq")));
  EXPECT_TRUE(none.proved && !none.score && !none.upper_bound && none.plays.empty());
}

TEST(Roll, IsProvedOnceItsScoreMeetsItsBound) {
  const Game game = make_game();
  RollSolver solver(game, built_in_list("large"));
  bool found = false;
  const Answer answer =
      solver.solve(Roll(word_of("adeehilmnorstt")),
                   {.max_grids = kAllGrids,
                    .should_stop = [&] { return found; },
                    .report = [&](const Progress& now) { found = now.best == now.upper_bound; }});
  EXPECT_TRUE(answer.stopped && answer.proved && !answer.all_grids_listed);
  EXPECT_EQ(answer.score, 40);
  EXPECT_EQ(answer.upper_bound, 40);
}

std::atomic<int> outings = 0;

void run_scouts(int count, const std::function<void(int)>& work) {
  ++outings;
  threads_of_a_roll(count).run(count, work);
}

TEST(Roll, ThatIsSlowHasTheSameAnswerOnAnyThreadsAtFullSize) {
  struct Slow {
    const char* roll;
    int min_word;
    Question question;
  };
  const Trie trie = built_in_list("large");
  const auto is_rare = [common = built_in_list("common")](const Word& word) {
    return !common.contains(word);
  };
  for (Slow slow : {Slow{"wblrstfeioana", 2, {.max_grids = 3, .count = true}},
                    Slow{"*bafwtxrthsvoeuz", 4, {.max_grids = 5}}, Slow{"*ocpoudrsgnhsenr", 3, {}},
                    Slow{"**adfghhnrrsstuu", 4, {.is_rare = is_rare}},
                    Slow{"**pkoudyiguestu", 3, {.is_rare = is_rare}},
                    Slow{"wbvmkdfluyiiae", 2, {.max_grids = 2, .keep = grid_of("...V/./././K")}}}) {
    SCOPED_TRACE(slow.roll);
    Game game = make_game();
    game.rules.min_word = slow.min_word;
    RollSolver solver(game, trie);
    const Answer alone = solver.solve(Roll(word_of(slow.roll)), slow.question);
    for (const int count : {2, 5}) {
      outings = 0;
      slow.question.threads = {count, run_scouts};
      const Answer answer = solver.solve(Roll(word_of(slow.roll)), slow.question);
      EXPECT_GT(outings, 0);
      EXPECT_TRUE(answer.proved);
      EXPECT_EQ(summary(answer, game.alphabet), summary(alone, game.alphabet));
      EXPECT_EQ(answer.count, alone.count);
    }
  }
}

TEST(Roll, OnSeveralThreadsStopsWhereverItIsAndReportsInOrderAtFullSize) {
  RollSolver solver(make_game(), built_in_list("large"));
  const Roll roll(word_of("wblrstfeioana"));
  const Answer whole = solver.solve(roll, {.count = true});
  for (const std::uint64_t share : {2, 3, 5}) {
    outings = 0;
    std::atomic<std::uint64_t> done = 0;
    const auto report = [&](const Progress& now) { EXPECT_LE(done.exchange(now.done), now.done); };
    const Answer cut =
        solver.solve(roll, {.should_stop = [&] { return done > whole.nodes / share; },
                            .threads = {3, run_scouts},
                            .count = true,
                            .report = report});
    EXPECT_GT(outings, 0);
    EXPECT_TRUE(cut.stopped && !cut.count);
    EXPECT_LT(cut.counted_so_far, whole.count);
  }
}

// Without patience, scouts go out at the second branch of every task.
TEST(Roll, WithScoutsHasTheReferenceGridsInTheOrderOfOneThread) {
  const Threads eager{3, run_scouts, 0};
  outings = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Case small(seed, 6, 7, 2, 14, seed % 3 == 0);
    const Alphabet& alphabet = small.game.alphabet;
    const Answer known = reference::Solver(small.game, small.words).solve(small.roll);
    RollSolver solver(small.game, Trie(small.words));
    const Answer all =
        solver.solve(small.roll, {.max_grids = kAllGrids, .threads = eager, .count = true});
    EXPECT_EQ(summary(all, alphabet), summary(known, alphabet));
    EXPECT_EQ(all.count, known.grids_listed());
    EXPECT_EQ(summary(solver.solve(small.roll, {.max_grids = 2, .threads = eager}), alphabet),
              summary(solver.solve(small.roll, {.max_grids = 2}), alphabet));
  }
  EXPECT_GT(outings, 200);
}

TEST(Roll, ThatIsQuickStartsNoThread) {
  const Threads threads{2, [](int, const std::function<void(int)>&) { ADD_FAILURE(); }};
  RollSolver solver(make_game(), built_in_list("large"));
  EXPECT_TRUE(solver.solve(Roll(word_of("abcghiilqrsuuz")), {.threads = threads}).proved);
}

TEST(Roll, DoesLittleWorkOnceItIsStopped) {
  Game game = make_game();
  game.rules.min_word = 6;
  const Answer answer =
      RollSolver(game, built_in_list("common"))
          .solve(Roll(word_of("********etaoinsr")), {.should_stop = [] { return true; }});
  EXPECT_TRUE(answer.score && answer.upper_bound == 10);
  EXPECT_LT(answer.nodes, 200'000);
}

TEST(Roll, StopsWithALegalGridAndATrueBound) {
  const Game game = make_game();
  const Trie trie = built_in_list("large");
  const Roll roll(word_of("bceggiinorrstw"));
  RollSolver solver(game, trie);
  for (const int patience : {0, 2, 5}) {
    int asked = 0;
    const Answer answer = solver.solve(roll, {.should_stop = [&] { return ++asked > patience; }});
    EXPECT_TRUE(answer.stopped && !answer.proved && !answer.all_grids_listed);
    EXPECT_GE(answer.upper_bound, 44);
    ASSERT_EQ(answer.plays.size(), 1);
    const Verdict verdict = judge(
        game, [&](Letters word) { return trie.contains(Word(word)); }, answer.plays[0].grid, roll);
    EXPECT_TRUE(verdict.legal());
    EXPECT_EQ(verdict.score, answer.score);
  }
}

}  // namespace
}  // namespace cubes::test
