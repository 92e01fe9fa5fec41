// Adding tiles to a big grid.
#include "big_hands/players.h"
#include "solve/roll/roll_solver.h"

namespace cubes::test {
namespace {

Hand with_more(const Grid& grid, std::string_view more) {
  Hand hand = grid.hand();
  for (const Letter face : hand_of(more)) hand.add(face);
  return hand;
}

Grid laid(const Hand& hand) {
  return Player(make_game("bananagrams"), built_in()).solve(hand).plays.at(0).grid;
}

TEST(Peel, ThreeNewTilesGiveWhatTheExactSearchGives) {
  const Dictionary list = built_in("common");
  int with_grid = 0;
  for (int i = 0; i < 60; ++i) {
    Game game = make_game(i % 3 == 0 ? "bananagrams" : "crossword-cubes");
    game.rules.no_repeats = i % 4 == 0;
    game.rules.min_word = i % 7 == 0 ? 3 : 2;
    const Answer first = RollSolver(make_game(), list.trie).solve(Roll(drawn(9, i)));
    std::vector<Tile> tiles = first.plays.at(0).grid.tiles();
    if (i % 2 == 0) tiles.erase(tiles.begin() + i % std::ssize(tiles));
    const Grid keep(tiles);
    const Hand hand = with_more(keep, (i % 5 == 0 ? "*" : "e") + game.alphabet.spell(drawn(2, i)));
    const Answer answer = Player(game, list).solve(hand, {.keep = keep});
    EXPECT_TRUE(answer.proved);
    EXPECT_EQ(answer.score, RollSolver(game, list.trie).solve(Roll(hand), {.keep = keep}).score)
        << game.alphabet.spell(hand) << " " << keep.text(game.alphabet);
    with_grid += static_cast<int>(answer.score.has_value());
  }
  EXPECT_GT(with_grid, 20);
}

TEST(Peel, IsExactOnABigGrid) {
  const Grid keep = laid(drawn(141, 0));
  for (const char* name : {"bananagrams", "crossword-cubes"}) {
    Player player(make_game(name), built_in());
    for (const char* more : {"", "e", "qv", "*jx"}) {
      EXPECT_TRUE(player.solve(with_more(keep, more), {.keep = keep}).proved) << name << more;
    }
  }
}

TEST(Peel, ManyNewTilesAreAddedToKeptOnesThatAreNoGridYet) {
  for (const char* name : {"bananagrams", "crossword-cubes"}) {
    Player player(make_game(name), built_in());
    for (const char* kept : {"Q", "CRO..WORD", "HOUS/..../..../CAT.", "ZQX"}) {
      const Grid keep = grid_of(kept);
      const Answer answer =
          player.solve(with_more(keep, "aabdeeeiilmnoorssttu"), {.keep = keep, .steps = kFewSteps});
      const bool possible = kept != std::string_view("ZQX");
      EXPECT_EQ(answer.score.has_value(), possible) << name << kept;
      EXPECT_EQ(answer.upper_bound.has_value(), possible) << name << kept;
    }
  }
}

TEST(Peel, AWordMayGrowPastSixteenLetters) {
  const Grid keep = grid_of("MISUNDERSTANDING");
  const Answer answer =
      Player(make_game("bananagrams"), list_of("misunderstanding misunderstandings"))
          .solve(with_more(keep, "s"), {.keep = keep});
  EXPECT_EQ(answer.plays.at(0).grid.columns(), 17);
}

TEST(Peel, KeptTilesThatCannotMeetOrAreNotInTheHandHaveNoGrid) {
  Player player(make_game(), built_in());
  for (const std::string& kept : {"A" + std::string(20, '.') + "T", std::string("ZZZ")}) {
    const Answer answer = player.solve(hand_of("aabdeeeiilmnoorssttuz"), {.keep = grid_of(kept)});
    EXPECT_TRUE(answer.proved && !answer.score) << kept;
  }
}

TEST(Peel, WhereATileDoesNotFitFewOthersAreMoved) {
  const Grid keep = grid_of("PLANETS..../A.....TREAD/G.....O..../E.....P....");
  const Hand hand = with_more(keep, "q");
  // The q needs the G and the E of PAGE.
  Player player(make_game("bananagrams"), list_of("planets tread stop page pa qgep"));
  const Answer answer =
      player.solve(hand, {.keep = keep, .alternatives = true, .steps = kFewSteps});
  EXPECT_TRUE(answer.proved && !answer.score);
  EXPECT_EQ(answer.partial, all_kept(keep));
  const Grid moved =
      player.solve(hand, {.keep = keep, .steps = kFewSteps, .least_moved = 1}).rearranged;
  EXPECT_EQ(kept_part(moved).tiles().size(), keep.tiles().size() - 2);
}

}  // namespace
}  // namespace cubes::test
