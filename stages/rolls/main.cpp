// cubes-rolls: counts, ranks and throws the rolls of any dice.
#include <algorithm>
#include <array>
#include <limits>
#include <random>

#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "rolls/output.h"
#include "rolls/random_throws.h"
#include "rolls/ranking.h"

namespace cubes {
namespace {

struct Request {
  bool count = false;
  bool histogram = false;
  std::optional<std::uint64_t> top;
  std::optional<std::string> roll;
  std::optional<std::uint64_t> throws;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> tiles;
  std::optional<std::string> out;

  void add(const Options& options) {
    constexpr std::uint64_t kAny = std::numeric_limits<std::uint64_t>::max();
    options.flag("--count", count, "Print the number of unique rolls");
    options.flag("--histogram", histogram, "Print how many rolls and throws have each value");
    options.number("--top", "N", top, 0, kAny, "Print the first N rolls, with their values");
    options.text("--roll", "LETTERS", roll, "Print a roll's value, rank and chance");
    const Option throwing = options.number("--throw", "N", throws, 0, kAny,
                                           "Print N random throws or hands, one a line");
    options.number("--seed", "S", seed, 0, kAny, "Throw what this seed gives on any machine")
        .needs(throwing);
    options.number("--tiles", "N", tiles, 1, kMaxTiles, "The size of a hand from a bag (21)")
        .needs(throwing);
    options.text("--out", "FILE", out, "Write the compiled ranking, for cubes-solve --ranking");
  }

  // Not left to the parser, whose help would list each option's four rivals.
  void check() const {
    const std::array given{count, histogram, top.has_value(), roll.has_value(), throws.has_value()};
    if (std::count(given.begin(), given.end(), true) <= 1) return;
    throw InputError("bad_usage", {"usage"},
                     "--count, --histogram, --top, --roll and --throw exclude each other",
                     "give one of them");
  }
};

std::uint64_t fresh_seed() {
  const std::uint64_t seed = std::random_device()();
  log_info("--seed " + std::to_string(seed) + " gives these throws again");
  return seed;
}

/// How many tiles `--throw` draws from a game's bag.
int hand_size(const Request& request, const Game& game) {
  const auto size = static_cast<int>(request.tiles.value_or(kOpeningHand));
  if (game.bag.empty() && request.tiles) {
    throw InputError("no_bag", {"--tiles"}, "this game has dice, and a throw shows them all",
                     "leave it out, or give --game bananagrams");
  }
  if (!game.bag.empty() && size > game.bag.size()) {
    throw InputError("out_of_range", {"--tiles"},
                     "the bag has only " + counted(game.bag.size(), "tile"),
                     "give a number from 1 to " + std::to_string(game.bag.size()));
  }
  return size;
}

void answer(const Request& request, const GameSetup& setup, bool json) {
  if (setup.game.bag.empty() || !request.throws || request.out) setup.require_dice();
  const int tiles = hand_size(request, setup.game);
  RollsOutput output(setup.game, json);
  std::optional<Hand> roll;
  if (request.roll) roll = parse_hand(*request.roll, setup.spelling, {"--roll"});
  if (request.out) {
    write_file(*request.out, pack_ranking(output.ranking(), setup.game));
    if (is_standard_output(*request.out)) return;
  }

  if (request.count) return output.count();
  if (request.histogram) return output.histogram();
  if (request.top) return output.top(*request.top);
  if (roll) return output.describe(*roll);
  if (request.throws) {
    return output.throws(*request.throws, request.seed ? *request.seed : fresh_seed(), tiles);
  }
  output.summary();
}

}  // namespace
}  // namespace cubes

int main(int argc, char** argv) {
  using namespace cubes;
  Program program("cubes-rolls",
                  "Count, rank and throw the rolls of letter dice.\n"
                  "Rolls rank by value, highest first, and then in the alphabet's order.",
                  "Examples:\n"
                  "  cubes-rolls --top 10\n"
                  "  cubes-rolls --roll aaffhhiikqwyyz\n"
                  "  cubes-rolls --game qless --throw 5 --seed 1\n"
                  "  cubes-rolls --game bananagrams --throw 1 --tiles 15");
  Request request;
  request.add(program.under("Actions"));
  SetupOptions game;
  game.add_dice(program);
  return program.run(argc, argv, [&] {
    request.check();
    answer(request, game.load_game(SetupOptions::DiceUse::kOptional), program.json());
    return Status::kDone;
  });
}
