// The best and the worst rolls, against solving every roll with the reference solver.
#include "solve/whole_game/whole_game.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <climits>
#include <functional>

#include "check/judge.h"
#include "common/setup/built_in.h"
#include "solve/cases.h"
#include "solve/core/parallel.h"
#include "solve/whole_game/shortlist.h"
#include "whole_game/games.h"

namespace cubes::test {
namespace {

using Lines = std::vector<std::string>;

enum class Method : std::uint8_t { kBest, kBestByWalking, kWorst, kByFamilies, kByOpenings };

Answer find_by(Method method, const Job& job, std::uint64_t count) {
  if (method == Method::kWorst) return find_worst_rolls(job, count);
  if (method == Method::kBestByWalking) return find_best_rolls(job, count, 1);
  const Strategies strategies{method != Method::kByOpenings, method != Method::kByFamilies};
  return find_best_rolls(job, count, 20'000, strategies);
}

/// Every roll, in the order that the method should give.
std::vector<Answer> solve_all(const SmallGame& small, Method method) {
  const reference::Solver solver(small.game, small.words);
  std::vector<Answer> rolls;
  for (const Roll& roll : reference::ranked_rolls(small.game)) {
    rolls.emplace_back(solver.solve(roll, reference::Ties::kOne)).hand = roll;
  }
  std::stable_sort(rolls.begin(), rolls.end(), [&](const Answer& a, const Answer& b) {
    return method == Method::kWorst ? a.score < b.score : a.score > b.score;
  });
  return rolls;
}

Lines rolls_and_scores(const std::vector<Answer>& rolls, const Game& game,
                       std::size_t most = SIZE_MAX) {
  Lines lines;
  for (const Answer& answer : rolls) {
    if (lines.size() == most) break;
    lines.push_back(game.alphabet.spell(answer.hand) + "\t" +
                    (answer.score ? std::to_string(*answer.score) : "-"));
  }
  return lines;
}

void expect_legal_grids(const Answer& found, const Job& job) {
  const auto is_word = [&](Letters word) { return job.trie.contains(Word(word)); };
  for (const Answer& answer : found.rolls) {
    ASSERT_EQ(answer.plays.size(), answer.score ? 1 : 0);
    for (const Play& play : answer.plays) {
      const Verdict verdict = judge(job.game, is_word, play.grid, answer.hand);
      EXPECT_TRUE(verdict.legal() && verdict.score == answer.score && play.roll == answer.hand);
      EXPECT_EQ(play.grid, play.grid.canonical(job.game.alphabet));
    }
  }
}

/// The seeds of the small games in which the method differs from the reference solver.
std::vector<std::uint32_t> wrong_seeds(Method method, const Switches& switches,
                                       std::uint32_t seeds) {
  std::vector<std::uint32_t> wrong;
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    const SmallGame small(seed);
    const Trie trie(small.words);
    const Job job{{}, small.game, trie, switches};
    const std::vector<Answer> all = solve_all(small, method);
    for (const std::size_t count : {std::size_t{1 + seed % 5}, all.size() / 2, all.size() + 1}) {
      const Answer found = find_by(method, job, count);
      expect_legal_grids(found, job);
      if (!found.proved || found.settled != found.rolls.size() ||
          rolls_and_scores(found.rolls, job.game) != rolls_and_scores(all, job.game, count)) {
        wrong.push_back(seed);
      }
    }
  }
  return wrong;
}

constexpr std::uint32_t kSeeds = 280;
const std::vector<std::uint32_t> kNoSeeds;

class EachMethod : public testing::TestWithParam<Method> {};

TEST_P(EachMethod, GivesTheReferenceRolls) {
  EXPECT_EQ(wrong_seeds(GetParam(), {}, kSeeds), kNoSeeds);
}

void expect_true_claims(const Answer& found, const std::vector<Answer>& all, const Game& game) {
  EXPECT_EQ(rolls_and_scores(found.rolls, game, found.settled),
            rolls_and_scores(all, game, found.settled));
  for (const Answer& answer : std::span(all).subspan(found.settled)) {
    EXPECT_TRUE(!found.upper_bound || answer.score <= found.upper_bound);
    EXPECT_GE(answer.score, found.lower_bound);
  }
  for (const Answer& listed : found.rolls) {
    const auto known = std::find_if(all.begin(), all.end(),
                                    [&](const Answer& one) { return one.hand == listed.hand; });
    ASSERT_NE(known, all.end());
    EXPECT_TRUE(!listed.proved || listed.score == known->score);
  }
}

TEST_P(EachMethod, ClaimsOnlyWhatIsTrueWhenStopped) {
  int partly_settled = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const SmallGame small(seed);
    const Trie trie(small.words);
    const std::vector<Answer> all = solve_all(small, GetParam());
    const std::size_t count = all.size() / 2 + 1;
    Answer found;
    for (int patience = 0; !found.proved; patience += 1 + patience / 3) {
      std::atomic<int> asked = 0;
      const Job job{{.should_stop = [&] { return ++asked > patience; }}, small.game, trie};
      found = find_by(GetParam(), job, count);
      expect_legal_grids(found, job);
      expect_true_claims(found, all, small.game);
      partly_settled += static_cast<int>(!found.proved && found.settled > 0);
    }
    EXPECT_EQ(found.settled, count);
  }
  EXPECT_GT(partly_settled, 10);
}

TEST_P(EachMethod, GivesTheSameGridsOnAnyThreads) {
  Game game = make_game("crossword-cubes-blanks");
  game.dice.erase(game.dice.begin() + 2, game.dice.begin() + 10);
  const Trie trie = built_in_list("common");
  const auto listing = [&](int threads) {
    const Answer found = on_threads(threads, [&] {
      return find_by(GetParam(), {{}, game, trie}, 60);
    });
    std::vector<Lines> lines;
    lines.reserve(found.rolls.size());
    for (const Answer& solved : found.rolls) {
      lines.push_back(summary(solved, game.alphabet));
    }
    EXPECT_EQ(lines.size(), 60);
    return lines;
  };
  EXPECT_EQ(listing(1), listing(4));
}

INSTANTIATE_TEST_SUITE_P(Extremes, EachMethod,
                         testing::Values(Method::kBest, Method::kBestByWalking, Method::kWorst),
                         [](const auto& info) {
                           return (Lines{"Best", "BestByWalking", "Worst"})[info.index];
                         });

TEST(BestRolls, AreTheSameByEachStrategyAlone) {
  EXPECT_EQ(wrong_seeds(Method::kByFamilies, {}, kSeeds / 2), kNoSeeds);
  EXPECT_EQ(wrong_seeds(Method::kByOpenings, {}, kSeeds / 2), kNoSeeds);
}

Game six_dice() {
  Game game = make_game();
  game.dice.erase(game.dice.begin() + 2, game.dice.begin() + 10);
  return game;
}

TEST(BestRolls, HaveTheGridsOfAWholeRunUnlessTheySayThatTheyStopped) {
  const Game game = six_dice();
  const Trie trie = built_in_list("common");
  const auto run = [&](int patience, int& asked) {
    const Job job{{.should_stop = [&] { return ++asked > patience; }}, game, trie};
    return on_threads(1, [&] { return find_best_rolls(job, 40); });
  };
  int checks = 0;
  EXPECT_FALSE(run(INT_MAX, checks).stopped);
  int asked = 0;
  const Answer cut = run(checks - 20, asked);
  EXPECT_TRUE(cut.proved && cut.stopped);
}

TEST(WorstRolls, CloseTheirBoundsAndNeverGoBack) {
  Game game = make_game();
  game.dice.erase(game.dice.begin(), game.dice.begin() + 5);
  const Trie trie = built_in_list("common");
  std::vector<Progress> seen;
  const Job job{{.report = [&](const Progress& now) { seen.push_back(now); }}, game, trie};
  const Score worst = find_worst_rolls(job, 1).rolls.at(0).score;
  for (std::size_t i = 1; i < seen.size(); ++i) {
    EXPECT_TRUE(seen[i - 1].done <= seen[i].done && seen[i - 1].lower_bound <= seen[i].lower_bound);
    EXPECT_TRUE(seen[i].lower_bound <= worst && worst <= seen[i].best);
  }
  EXPECT_LT(seen.at(0).lower_bound, seen.back().lower_bound);
}

// Where nearly anything is a word, the worst roll is a cheap one, and not an awkward one.
TEST(WorstRolls, AStoppedSearchHoldsACheapRollIfWordsAbound) {
  const Game game = six_dice();
  std::vector<Word> pairs;
  for (char a = 'a'; a <= 'z'; ++a) {
    for (char b = 'a'; b <= 'z'; ++b) {
      pairs.push_back(reference::word_of(std::string{a, b}));
      pairs.push_back(reference::word_of(std::string{a, 'e', b}));
    }
  }
  const Trie trie(pairs);
  std::atomic<bool> searching = false;
  const Job job{{.should_stop = [&] { return searching.load(); },
                 .report = [&](const Progress& /*now*/) { searching = true; }},
                game,
                trie};
  const Answer found = find_worst_rolls(job, 1);
  ASSERT_TRUE(found.stopped && found.rolls.size() == 1);
  EXPECT_THAT(found.rolls[0].score, testing::Optional(testing::Le(12)));
}

void expect_needless_but_tight(Bound bound, Method method) {
  EXPECT_EQ(wrong_seeds(method, Switches().set(bound, Switches::kOff), kSeeds / 4), kNoSeeds);
  EXPECT_NE(wrong_seeds(method, Switches().set(bound, Switches::kTooTight), kSeeds / 4), kNoSeeds);
}

TEST(RollCeiling, MayBeOffAndIsCaughtWhenTooTight) {
  expect_needless_but_tight(Bound::kRollCeiling, Method::kBestByWalking);
}

TEST(PartialRolls, MayBeOffAndIsCaughtWhenTooTight) {
  expect_needless_but_tight(Bound::kPartialRolls, Method::kWorst);
}

void expect_known_rolls(Method method, std::uint64_t count, const std::string& file) {
  const Game game = make_game();
  const Trie trie = built_in_list("large");
  const Answer found = find_by(method, {{}, game, trie}, count);
  std::string text;
  for (const std::string& line : rolls_and_scores(found.rolls, game)) text += line + "\n";
  EXPECT_EQ(text, contents(data_path("answers/" + file)));
  expect_legal_grids(found, {{}, game, trie});
}

TEST(ExtremesFullSize, TheBestRollsAreTheKnownOnes) {
  expect_known_rolls(Method::kBest, 604, "best-rolls-default.tsv");
}

TEST(ExtremesFullSize, TheWorstRollsAreTheKnownOnes) {
  expect_known_rolls(Method::kWorst, 3, "worst-rolls-default.tsv");
}

}  // namespace
}  // namespace cubes::test
