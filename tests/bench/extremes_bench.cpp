// The proofs of the best and the worst rolls, on one thread.
#include "bench/bench.h"
#include "common/setup/built_in.h"
#include "solve/core/parallel.h"
#include "solve/whole_game/whole_game.h"

namespace cubes::bench {
namespace {

struct Listing {
  std::string name;
  bool best = true;
  std::uint64_t count = 0;
  int first = 0;  ///< The known scores of the first roll and of the last.
  int last = 0;
  std::string list = "large";
};

double list_rolls(benchmark::State& state, const Listing& listing) {
  const Game game = make_game();
  const Job job{{}, game, word_list(listing.list)};
  const auto find = [&] {
    return listing.best ? find_best_rolls(job, listing.count)
                        : find_worst_rolls(job, listing.count);
  };
  Answer found;
  const double took = seconds([&] { found = on_threads(1, find); });
  require(found.proved && found.rolls.size() == listing.count &&
              found.rolls.front().score == listing.first &&
              found.rolls.back().score == listing.last,
          "the rolls of " + listing.name);
  for (const Answer& solved : found.rolls) check(solved, game, job.trie);
  count_nodes(state, found.nodes);
  return took;
}

const bool kExtremesRegistered = [] {
  for (const Listing& listing :
       std::vector<Listing>{{"best:604", true, 604, 110, 106},
                            {"best:100/common", true, 100, 97, 95, "common"},
                            {"worst:3", false, 3, -19, -16},
                            {"worst:3/common", false, 3, -41, -39, "common"}}) {
    add("extremes/" + listing.name, [listing](auto& state) { return list_rolls(state, listing); });
  }
  return true;
}();

}  // namespace
}  // namespace cubes::bench
