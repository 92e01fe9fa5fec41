// Each way to search a whole game, and each of its bounds, against the reference solver.
#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <deque>
#include <string>
#include <vector>

#include "common/setup/built_in.h"
#include "reference/named_bounds.h"
#include "solve/cases.h"
#include "solve/whole_game/whole_game.h"
#include "whole_game/games.h"

namespace cubes::test {
namespace {

constexpr Strategies kByFamilies{.openings = false};
constexpr Strategies kInLargeGroups{.openings = false, .groups = 1};
constexpr Strategies kByOpenings{.families = false};
constexpr Strategies kInLittleRoom{.openings = false, .room = 4};

/// A game, and the reference solver's maximum.
struct SolvedGame {
  SolvedGame(const Game& own, const std::vector<Word>& words)
      : game(own), trie(words), known(reference::Solver(own, words).maximum()) {}

  bool is_solved_by(const Strategies& strategies, const Switches& switches = {}) const try {
    const Job job{{.max_grids = kAllGrids}, game, trie, switches};
    const Answer found = find_maximum(job, strategies);
    return found.proved && summary(found, game.alphabet) == summary(known, game.alphabet);
  } catch (const std::logic_error&) {
    return false;  // its own figures contradict each other
  }
  /// With lists that are cut at one grid and at three.
  bool is_counted_by(const Strategies& strategies) const {
    const std::vector<std::string> all = summary(known, game.alphabet);
    return std::ranges::all_of(std::array{1, 3}, [&](int most) {
      const Job job{{.max_grids = most, .count = true}, game, trie};
      const Answer found = find_maximum(job, strategies);
      return found.proved && found.count == known.count &&
             std::ssize(found.plays) == std::min<std::ptrdiff_t>(most, std::ssize(known.plays)) &&
             std::ranges::all_of(summary(found, game.alphabet), [&](const std::string& line) {
               return std::ranges::count(all, line) == 1;
             });
    });
  }

  Game game;
  Trie trie;
  Answer known;
};

std::deque<SolvedGame> small_games() {
  std::deque<SolvedGame> games;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    Case small(seed, 5, 7, 2, 16, seed % 3 != 0);
    if (seed % 4 == 0) small.game.rules.min_word = 3;
    for (int& value : small.game.values) value %= seed % 2 == 0 ? 3 : kMaxValue + 1;
    games.emplace_back(small.game, small.words);
  }
  return games;
}

void expect_solved(const SolvedGame& solved) {
  for (const Strategies& strategies :
       {Strategies(), kByFamilies, kInLargeGroups, kByOpenings, kInLittleRoom}) {
    SCOPED_TRACE(testing::Message() << strategies.families << strategies.openings << strategies.room
                                    << strategies.groups);
    EXPECT_TRUE(solved.is_solved_by(strategies));
    EXPECT_TRUE(solved.is_counted_by(strategies));
  }
}

TEST(Strategies, HaveTheReferenceGridsAndCount) {
  int seed = 0;
  for (const SolvedGame& solved : small_games()) {
    SCOPED_TRACE(seed++);
    expect_solved(solved);
  }
}

// With few values many letters merge, and so do required words that differ in one letter.
TEST(Strategies, HaveThemWhereRequiredWordsMergeIntoOne) {
  int cut_lists = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    reference::SmallGames random(seed);
    Game game = reference::game_of({1, 1, 1, 1, 2}, {"ab", "cd", "ac", "bde", "ade", "bc*"});
    game.dice.resize(random.between(4, 6));
    std::vector<Word> words = random.words(game, 14);
    std::set<Word> required;
    Word word = reference::word_of(seed % 3 == 0 ? "eab" : "ea");
    for (int n = random.between(2, 3); n > 0; --n) {
      word[1] = random.between(1, 4);
      required.insert(word);
    }
    game.rules.no_repeats = seed % 5 == 0;
    game.rules.required.assign(required.begin(), required.end());
    words.insert(words.end(), required.begin(), required.end());
    const SolvedGame solved(game, words);
    expect_solved(solved);
    cut_lists += static_cast<int>(required.size() > 1 && solved.known.count > 1U);
  }
  EXPECT_GT(cut_lists, 50);
}

TEST(Strategies, CountWhereRequiredEnglishWordsMergeAtFullSize) {
  const Trie trie = built_in_list("large");
  for (const auto& [first, second, count] : {std::tuple("za", "zo", 13), {"hi", "ho", 3}}) {
    Game game = make_game();
    game.rules.required = {reference::word_of(first), reference::word_of(second)};
    EXPECT_EQ(find_maximum({{.count = true}, game, trie}).count, count);
  }
}

TEST(Answer, ThatContradictsItselfIsAnError) {
  const std::vector<Play> two{{{}, grid_of("AB")}, {{}, grid_of("BA")}};
  EXPECT_NO_THROW((Answer{.score = 5, .upper_bound = 5, .plays = two, .count = 3}.check()));
  for (const Answer& answer :
       {Answer{.score = 5, .upper_bound = 4},
        Answer{.score = 5, .upper_bound = 5, .plays = two, .count = 1},
        Answer{.score = 5, .upper_bound = 5, .all_grids_listed = true, .plays = two, .count = 3}}) {
    EXPECT_THROW(answer.check(), std::logic_error);
  }
}

TEST(Strategies, HaveThemWhereLongWordsCross) {
  int crossing = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    reference::SmallGames random(seed);
    auto [game, words] = random.crossing_game(2);
    if (seed % 4 == 0 && game.rules.allows(words[0])) game.rules.required = {words[0]};
    if (seed % 5 == 0) game.rules.box = Box{random.between(2, 4), random.between(4, 7)};
    const SolvedGame solved(game, words);
    expect_solved(solved);
    const std::vector<Play>& plays = solved.known.plays;
    crossing +=
        static_cast<int>(!plays.empty() && words_in(plays[0].grid, game.alphabet).size() > 3);
  }
  EXPECT_GT(crossing, 5);
}

TEST(Strategies, AgreeInEnglish) {
  const std::vector<Word> all = built_in_list("common").words();
  Game game = make_game("crossword-cubes-blanks");
  game.dice.erase(game.dice.begin() + 5, game.dice.begin() + 9);
  for (const auto& [min_word, one_in] : {std::pair(2, 150), std::pair(3, 60), std::pair(5, 1)}) {
    std::vector<Word> words;
    for (std::size_t i = 0; i < all.size(); i += one_in) words.push_back(all[i]);
    game.rules.min_word = min_word;
    const Trie trie(words);
    const Job job{{.max_grids = kAllGrids}, game, trie};
    EXPECT_EQ(summary(find_maximum(job, kByOpenings), game.alphabet),
              summary(find_maximum(job, kByFamilies), game.alphabet));
  }
}

TEST(Strategies, TheQuickerOneFinishes) {
  const Game game = make_game();
  std::vector<Word> few;
  for (const char* word : {"critique", "squalls", "lynch", "rooked", "scale", "viburnum"}) {
    few.push_back(reference::word_of(word));
  }
  const Answer short_list = find_maximum({{}, game, Trie(few)});
  EXPECT_EQ(short_list.score, 35);
  EXPECT_EQ(short_list.rounds.back().strategy, "openings");
  EXPECT_EQ(find_maximum({{.max_grids = 100}, game, built_in_list("large")}).rounds.back().strategy,
            "families");
}

TEST(Strategies, FamiliesThatOutgrowTheirRoomMergeFurther) {
  Game game = make_game();
  game.dice.erase(game.dice.begin() + 2, game.dice.begin() + 9);
  const Trie trie = built_in_list("common");
  const Answer roomy = find_maximum({{.max_grids = kAllGrids}, game, trie}, kByFamilies);
  const Answer cramped =
      find_maximum({{.max_grids = kAllGrids}, game, trie}, {.openings = false, .room = 30});
  EXPECT_EQ(summary(roomy, game.alphabet), summary(cramped, game.alphabet));
  EXPECT_LT(cramped.rounds.back().families, roomy.rounds.back().families);
  EXPECT_LE(cramped.rounds.back().families, 30);
}

// These groups fill their racks, and meet the bounds that small games hardly do.
TEST(Strategies, GroupsShareNodesAndKeepTheGridsOfLoneFamilies) {
  const std::vector<Word> all = built_in_list("common").words();
  std::vector<Word> words;
  for (std::size_t i = 0; i < all.size(); i += 12) words.push_back(all[i]);
  const Word required = *absl::c_find_if(words, [](const Word& word) { return word.size() == 3; });
  const Trie trie(words);
  Game game = make_game("crossword-cubes-blanks");
  game.dice.erase(game.dice.begin() + 5, game.dice.begin() + 8);
  for (const Rules& rules : {Rules{}, Rules{.min_word = 4}, Rules{.no_repeats = true},
                             Rules{.required = {required}}, Rules{.box = Box{3, 4}}}) {
    game.rules = rules;
    const Job job{{.max_grids = kAllGrids}, game, trie};
    const Answer grouped = find_maximum(job, kInLargeGroups);
    const Answer alone = find_maximum(job, {.openings = false, .groups = INT_MAX});
    EXPECT_EQ(summary(grouped, game.alphabet), summary(alone, game.alphabet));
    EXPECT_LT(grouped.nodes, alone.nodes);
  }
}

TEST(EachGameBound, OffGivesTheReferenceAnswersAndTooTightIsCaught) {
  const std::deque<SolvedGame> games = small_games();
  for (const NamedBound& named : kBounds) {
    if (named.search != Pruned::kMaximum) continue;
    const auto all_right = [&](int leeway) {
      const Switches switches = Switches().set(named.bound, leeway);
      return std::all_of(games.begin(), games.end(), [&](const SolvedGame& solved) {
        return solved.is_solved_by(kByFamilies, switches) &&
               solved.is_solved_by(kInLargeGroups, switches) &&
               solved.is_solved_by(kByOpenings, switches);
      });
    };
    EXPECT_TRUE(all_right(Switches::kOff)) << named.name;
    EXPECT_FALSE(all_right(Switches::kTooTight)) << named.name;
  }
}

// Beyond what the reference solver can check. The switch must change the work, or it shows nothing.
TEST(EachGameBound, OffGivesTheSameMaximumForALargeGame) {
  const Trie trie = built_in_list("common");
  Game game = make_game("crossword-cubes-blanks");
  game.dice.erase(game.dice.begin() + 2, game.dice.begin() + 8);
  const Answer with = find_maximum({{.max_grids = kAllGrids}, game, trie}, kByFamilies);
  for (const Bound bound : {Bound::kFamilies, Bound::kAgreement, Bound::kFoldedBlanks}) {
    const Job job{{.max_grids = kAllGrids}, game, trie, Switches().set(bound, Switches::kOff)};
    const Answer without = find_maximum(job, kByFamilies);
    EXPECT_EQ(summary(with, game.alphabet), summary(without, game.alphabet));
    EXPECT_NE(with.nodes, without.nodes);
  }
}

}  // namespace
}  // namespace cubes::test
