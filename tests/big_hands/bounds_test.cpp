// The method, forced on hands that the reference solver or the exact search can solve.
#include <deque>

#include "big_hands/players.h"
#include "reference/named_bounds.h"
#include "reference/reference.h"
#include "solve/roll/roll_solver.h"

namespace cubes::test {
namespace {

constexpr std::uint32_t kRandomCases = 600;

/// A small game, and what the reference solver says of it. Every other one has kept tiles.
struct KnownCase : Case {
  explicit KnownCase(std::uint32_t seed) : Case(seed, 4, 7, 2, 14) {
    reference::SmallGames random(seed);
    if (seed >= kRandomCases) {
      // An E at each end adds 4 to the words, and both at one end 3: combining additions wins by
      // one point.
      game = reference::game_of({1, 1, 1, 1, 1}, {});
      words = {};
      for (const char* word : {"abc", "ae", "ce", "cee"}) words.push_back(reference::word_of(word));
      roll = Roll(reference::word_of("abcee"));
      keep = grid_of("ABC");
    } else if (seed % 2 == 1) {
      const Answer free = solve(game);
      const bool has_grid = free.score && !free.plays.front().grid.empty();
      keep = has_grid && seed % 3 != 0 ? random.part_of(free.plays.front().grid)
                                       : random.scattered_tiles(game, roll);
    }
    optimum = solve(game).score;
    if (game.rules.use_all) most_tiles = most_laid(roll, 0);
  }

  Answer solve(const Game& rules) const {
    return reference::Solver(rules, words)
        .solve(roll, reference::Ties::kOne, reference::kNoFloor, keep);
  }

  /// The most tiles that a grid holds, with any of these left out from that one on.
  int most_laid(const Roll& tiles, int from) const {
    if (tiles.size() < 2) return 0;
    const reference::Solver solver(game, words);
    if (solver.solve(tiles, reference::Ties::kOne, reference::kNoFloor, keep).score) {
      return tiles.size();
    }
    int most = 0;
    for (int i = from; i < tiles.size(); ++i) {
      if (i > from && tiles[i] == tiles[i - 1]) continue;
      Roll fewer = tiles;
      fewer.remove(tiles[i]);
      most = std::max(most, most_laid(fewer, i));
    }
    return most;
  }

  Answer answer(const Switches& switches) const {
    return Player(game, list_of(words), switches)
        .solve(roll, {.keep = keep, .alternatives = true, .steps = 200'000});
  }

  /// Nothing that it claims is false.
  bool admits(const Answer& answer) const {
    const int laid = static_cast<int>(answer.partial.tiles().size());
    return answer.score <= optimum && optimum <= answer.upper_bound &&
           (!answer.partial_proved || laid == most_tiles);
  }

  Grid keep;
  std::optional<int> optimum;
  int most_tiles = 0;
};

const std::deque<KnownCase>& known_cases() {
  static const std::deque<KnownCase> cases = [] {
    std::deque<KnownCase> cases;
    for (std::uint32_t seed = 0; seed <= kRandomCases; ++seed) cases.emplace_back(seed);
    return cases;
  }();
  return cases;
}

TEST(SmallGames, TheOptimumLiesBetweenScoreAndBoundAndIsExactWithThreeNewTiles) {
  int exact = 0;
  for (const KnownCase& small : known_cases()) {
    const Answer answer = small.answer({});
    EXPECT_TRUE(small.admits(answer)) << "seed " << &small - &known_cases().front();
    if (small.keep.empty() || small.roll.size() > std::ssize(small.keep.tiles()) + 3) continue;
    EXPECT_TRUE(answer.proved && (answer.score || answer.partial_proved));
    ++exact;
  }
  EXPECT_GT(exact, 100);
}

TEST(EachBigHandBound, OffClaimsNothingFalseAndTooTightIsCaught) {
  for (const NamedBound& named : kBounds) {
    if (named.search != Pruned::kBigHand) continue;
    const auto is_right = [&](int leeway) {
      return std::all_of(known_cases().begin(), known_cases().end(), [&](const KnownCase& small) {
        try {
          return small.admits(small.answer(Switches().set(named.bound, leeway)));
        } catch (const std::logic_error&) {
          return false;  // it has found a grid that beats its own bound
        }
      });
    };
    EXPECT_TRUE(is_right(Switches::kOff)) << named.name;
    EXPECT_FALSE(is_right(Switches::kTooTight)) << named.name;
  }
}

TEST(RealLists, TwelveToSixteenTilesAgreeWithTheExactSearch) {
  int optimal = 0;
  constexpr int kHands = 80;
  const std::array lists{built_in(), built_in("common")};
  for (int i = 0; i < kHands; ++i) {
    Game game = make_game(i % 4 == 3 ? "bananagrams" : "crossword-cubes");
    game.rules.min_word = i % 7 == 0 ? 3 : 2;
    game.rules.use_all |= i % 6 == 0;
    game.rules.no_repeats = i % 9 == 0;
    const Dictionary& list = lists[i / 4 % 2];
    Hand hand = drawn(12 + i % 5, i);
    if (i % 11 == 0 && hand.remove(hand[i % hand.size()])) hand.add(kBlank);
    const std::optional<int> optimum = RollSolver(game, list.trie).solve(Roll(hand)).score;
    const Answer answer = Player(game, list).solve(hand);
    EXPECT_LE(answer.score, optimum) << game.alphabet.spell(hand);
    EXPECT_GE(answer.upper_bound, optimum) << game.alphabet.spell(hand);
    optimal += static_cast<int>(answer.score == optimum);
  }
  EXPECT_GT(optimal, kHands / 2);
}

/// Whether the hand's answer is proved with the bound, and not without it and the prices.
bool is_decided_by(Bound bound, const Game& game, const Dictionary& list, std::string_view hand) {
  const Switches off =
      Switches().set(bound, Switches::kOff).set(Bound::kTilePrices, Switches::kOff);
  return Player(game, list).solve(hand_of(hand)).proved &&
         !Player(game, list, off).solve(hand_of(hand)).proved;
}

TEST(RealLists, EachBoundSettlesAHand) {
  const Game tiles = make_game("bananagrams");
  EXPECT_TRUE(is_decided_by(Bound::kNoWord, tiles, built_in("common"), "aadeeeilmnnooqrrsttvw"));
  EXPECT_TRUE(
      is_decided_by(Bound::kNoCrossing, make_game(), built_in("common"), "aadeeehimnnooqrssttuw"));
  EXPECT_TRUE(
      is_decided_by(Bound::kTilePrices, tiles, built_in("common"), "aadeeeilnnoqqqrrsttuw"));
  EXPECT_TRUE(is_decided_by(Bound::kTilePrices, tiles, built_in(), "abcdffgjjkllqrrvvwxxz"));
}

TEST(LongWords, CountForTheBounds) {
  // The z lies only in a word of 17 letters.
  const Dictionary list = list_of("at abcdefghijklmnopz");
  const Hand hand = hand_of("abcdefghijklmnopzt");
  Game game = make_game("bananagrams");
  EXPECT_TRUE(Player(game, list).solve(hand).upper_bound);
  game.rules.banned = {long_word(hand_of("abcdefghijklmnopz"))};
  EXPECT_FALSE(Player(game, list).solve(hand).upper_bound);
}

}  // namespace
}  // namespace cubes::test
