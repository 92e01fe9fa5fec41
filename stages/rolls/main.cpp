// cubes-rolls: counts, ranks and throws the rolls of any dice.
#include <fmt/format.h>
#include <array>
#include <cstdint>
#include <optional>
#include <random>

#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "rolls/odds.h"
#include "rolls/random_throws.h"
#include "rolls/ranking.h"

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

/// What goes before a JSON list's item.
std::string_view separator(std::uint64_t index) { return index == 0 ? "\n  " : ",\n  "; }

/// Builds the ranking only for an output that needs it, and only once. Ranks count from 1 here, as
/// people count them.
///
/// JSON is written piece by piece, since a list may be longer than memory and a number of throws
/// wider than 64 bits. Its strings hold only letters, `*` and our own words, so none needs escapes.
class RollsOutput {
 public:
  RollsOutput(const Game& game, bool json) : game_(game), json_(json) {}

  const Ranking& ranking() {
    if (!ranking_) ranking_.emplace(game_);
    return *ranking_;
  }

  void summary() {
    const int highest = ranking().histogram().front().value;
    const int lowest = ranking().histogram().back().value;
    const std::string first = game_.alphabet.spell(ranking().roll_at(0));
    if (json_) {
      return print(fmt::format(R"({{"dice": {}, "rolls": {}, "throws": {}, "lowest_value": {}, )"
                               R"("highest_value": {}, "first_roll": "{}"}}{})",
                               game_.dice.size(), ranking().size(), odds_.throws(), lowest, highest,
                               first, '\n'));
    }
    print(fmt::format("dice          {}\nthrows        {}\nunique rolls  {}\n", game_.dice.size(),
                      with_commas(odds_.throws()), with_commas(ranking().size())));
    if (game_.scored()) print(fmt::format("values        {} to {}\n", lowest, highest));
    print(fmt::format("first roll    {}\n", first));
  }

  void count() {
    const std::uint64_t rolls = ranking_ ? ranking_->size() : RollSet(game_.dice).size();
    print(json_ ? fmt::format("{{\"rolls\": {}, \"throws\": {}}}\n", rolls, odds_.throws())
                : fmt::format("{}\n", rolls));
  }

  void histogram() {
    const std::span<const Ranking::Tally> tallies = ranking().histogram();
    const std::vector<Throws> throws = odds_.throws_by_value(game_.values);
    print(json_ ? R"({"histogram": [)" : "value\tunique_rolls\tthrows\n");
    for (std::size_t i = 0; i < tallies.size(); ++i) {
      const int value = tallies[i].value;
      const std::uint64_t rolls = tallies[i].rolls;
      print(json_ ? fmt::format(R"({}{{"value": {}, "unique_rolls": {}, "throws": {}}})",
                                separator(i), value, rolls, throws[value])
                  : fmt::format("{}\t{}\t{}\n", value, rolls, throws[value]));
    }
    if (json_) print("\n]}\n");
  }

  void top(std::uint64_t count) {
    const Ranking& rolls = ranking();
    if (json_) print(R"({"rolls": [)");
    std::uint64_t done = 0;
    rolls.visit(0, [&](const Roll& roll) {
      if (done == count) return false;
      const std::string text = game_.alphabet.spell(roll);
      const int value = value_of(roll, game_.values);
      print(json_ ? fmt::format(R"({}{{"rank": {}, "roll": "{}", "value": {}}})", separator(done),
                                done + 1, text, value)
                  : fmt::format("{}\t{}\n", text, value));
      ++done;
      return true;
    });
    if (json_) print("\n]}\n");
  }

  void describe(const Hand& roll) {
    const std::string text = game_.alphabet.spell(roll);
    const int value = value_of(roll, game_.values);
    const std::string head = json_ ? fmt::format(R"({{"roll": "{}", "value": {}, )", text, value)
                                   : fmt::format("roll    {}\nvalue   {}\n", text, value);
    if (const std::optional<std::string> why = why_impossible(game_, roll)) {
      return print(json_ ? fmt::format(R"({}"possible": false, "rank": null, "throws": 0, )"
                                       R"("chance": 0, "reason": "{}"}}{})",
                                       head, *why, '\n')
                         : fmt::format("{}The dice cannot show this roll: {}.\n", head, *why));
    }
    const std::uint64_t rank = *ranking().rank_of(Roll(roll)) + 1;
    const Throws throws = odds_.throws_of(Roll(roll));
    const Throws all = odds_.throws();
    if (json_) {
      return print(fmt::format(R"({}"possible": true, "rank": {}, "throws": {}, "chance": {}}}{})",
                               head, rank, throws, odds_.chance(Roll(roll)), '\n'));
    }
    print(fmt::format("{}rank    {} of {}\nchance  {} of {} throws, about 1 in {}\n", head,
                      with_commas(rank), with_commas(ranking().size()), with_commas(throws),
                      with_commas(all), with_commas((all + throws / 2) / throws)));
  }

  /// In a game with a bag, each is a hand of that many `tiles`.
  void throws(std::uint64_t count, std::uint64_t seed, int tiles) const {
    if (json_) print(fmt::format(R"({{"seed": {}, "rolls": [)", seed));
    for (std::uint64_t i = 0; i < count; ++i) {
      const std::string text = game_.alphabet.spell(random_tiles(game_, seed, i, tiles));
      print(json_ ? fmt::format(R"({}"{}")", separator(i), text) : text + '\n');
    }
    if (json_) print("\n]}\n");
  }

 private:
  const Game& game_;
  Odds odds_{game_.dice};
  bool json_;
  std::optional<Ranking> ranking_;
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
