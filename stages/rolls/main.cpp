// cubes-rolls: counts, ranks and throws the rolls of any dice.
#include <array>
#include <random>

#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "rolls/output.h"
#include "rolls/random_throws.h"

namespace cubes {
namespace {

struct Arguments {
  bool count = false;
  bool histogram = false;
  std::optional<std::uint64_t> top;
  std::optional<std::string> roll;
  std::optional<std::uint64_t> throws;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> tiles;
  std::optional<std::string> out;

  void add(const Options& options) {
    options.flag("--count", count, "Print the number of unique rolls");
    options.flag("--histogram", histogram, "Print how many rolls and throws have each value");
    options.number("--top", "N", top, 0, UINT64_MAX, "Print the first N rolls, with their values");
    options.text("--roll", "LETTERS", roll, "Print a roll's value, rank and chance");
    const Option throwing = options.number("--throw", "N", throws, 0, UINT64_MAX,
                                           "Print N random throws or hands, one a line");
    options.number("--seed", "S", seed, 0, UINT64_MAX, "Throw what this seed gives on any machine")
        .needs(throwing);
    options.number("--tiles", "N", tiles, 1, kMaxTiles, "The size of a hand from a bag (21)")
        .needs(throwing);
    options.text("--out", "FILE", out, "Write the compiled ranking, for cubes-solve --ranking");
  }

  // Not left to the parser, whose help would list each option's four rivals.
  void check() const {
    const std::array given{count, histogram, top.has_value(), roll.has_value(), throws.has_value()};
    if (absl::c_count(given, true) <= 1) return;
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
int hand_size(const Arguments& arguments, const Game& game) {
  const auto size = static_cast<int>(arguments.tiles.value_or(kOpeningHand));
  if (game.bag.empty() && arguments.tiles) {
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

void answer(const Arguments& arguments, const Setup& setup, bool json) {
  if (setup.game.bag.empty() || !arguments.throws || arguments.out) setup.require_dice();
  const int tiles = hand_size(arguments, setup.game);
  RollsOutput output(setup.game, json);
  std::optional<Hand> roll;
  if (arguments.roll) roll = parse_hand(*arguments.roll, setup.spelling, {"--roll"});
  if (arguments.out) {
    write_file(*arguments.out, pack_ranking(output.ranking(), setup.game));
    if (is_standard_output(*arguments.out)) return;
  }

  if (arguments.count) return output.count();
  if (arguments.histogram) return output.histogram();
  if (arguments.top) return output.top(*arguments.top);
  if (roll) return output.describe(*roll);
  if (arguments.throws) {
    return output.throws(*arguments.throws, arguments.seed ? *arguments.seed : fresh_seed(), tiles);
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
  Arguments arguments;
  arguments.add(program.under("Actions"));
  SetupOptions game;
  game.add_dice(program);
  return program.run(argc, argv, [&] {
    arguments.check();
    answer(arguments, game.load_game(), program.json());
    return Status::kDone;
  });
}
