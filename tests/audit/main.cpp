// cubes-audit: proves a claimed maximum again, with the reference solver.
#include <fmt/format.h>
#include <tbb/global_control.h>
#include <tbb/info.h>

#include <nlohmann/json.hpp>
#include <set>

#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/options.h"
#include "reference/reference.h"

namespace cubes {
namespace {

using Faults = std::vector<std::string>;

struct Claim {
  std::optional<int> score;
  std::optional<std::uint64_t> count;
  std::set<Roll> rolls;
  std::multiset<std::string> plays;
};

std::string play_text(const std::string& grid, const Roll& roll, const Alphabet& alphabet) {
  return fmt::format("{} from {}", grid, alphabet.spell(roll));
}

std::string score_text(std::optional<int> score) { return score ? std::to_string(*score) : "none"; }

Claim read_claim(const std::string& path, const Setup& setup) try {
  const auto json = nlohmann::json::parse(read_file(path).view);
  Claim claim;
  if (!json.at("score").is_null()) {
    claim.score = json.at("score").get<int>();
    if (json.at("score") != *claim.score) {
      throw InputError("out_of_range", {path}, "no grid can have its score",
                       "give a best.json from cubes-solve");
    }
  }
  if (json.contains("count") && !json.at("count").is_null()) {
    claim.count = json.at("count").get<std::uint64_t>();
  }
  for (const auto& play : json.at("grids")) {
    const Roll roll =
        Roll(parse_hand(play.at("roll").get<std::string>(), setup.spelling, {path}, kMaxDice));
    claim.rolls.insert(roll);
    claim.plays.insert(play_text(play.at("grid").get<std::string>(), roll, setup.game.alphabet));
  }
  return claim;
} catch (const nlohmann::json::exception& error) {
  throw InputError("damaged", {path}, error.what(), "give a best.json from cubes-solve");
}

/// Takes a moment, and spares the long search where the score is far off.
Faults check_rolls(const Claim& claim, const reference::Solver& solver, const Alphabet& alphabet) {
  if (claim.score && claim.rolls.empty()) return {"the file has a score, but no grid"};
  for (const Roll& roll : claim.rolls) {
    const std::optional<int> score = solver.solve(roll, reference::Ties::kOne).score;
    if (score == claim.score) continue;
    return {fmt::format("the optimum of {} is {}, not {}", alphabet.spell(roll), score_text(score),
                        score_text(claim.score))};
  }
  return {};
}

/// The claimed score only serves as a floor: whatever reaches or beats it is found.
Faults check_maximum(const Claim& claim, const reference::Solver& solver,
                     const Alphabet& alphabet) {
  const Answer answer = solver.maximum(claim.score.value_or(reference::kNoFloor));
  if (answer.score < claim.score) return {"no roll of the dice reaches " + score_text(claim.score)};
  if (answer.score > claim.score) {
    return {fmt::format("the maximum is {}, not {}", *answer.score, score_text(claim.score))};
  }
  Faults faults;
  if (claim.count && claim.count != answer.count) {
    faults.push_back(fmt::format("the count is {}, not {}", *answer.count, *claim.count));
  }
  std::multiset<std::string> unmatched = claim.plays;
  for (const Play& play : answer.plays) {
    const std::string text = play_text(play.grid.text(alphabet), Roll(play.roll), alphabet);
    if (unmatched.extract(text).empty()) faults.push_back("missing: " + text);
  }
  for (const std::string& text : unmatched) faults.push_back("extra: " + text);
  return faults;
}

Status audit(const std::string& path, const Setup& setup, bool json) {
  const Dictionary& words = setup.dictionary;
  const Claim claim = read_claim(path, setup);
  const reference::Solver solver(setup.game, words.trie.words());
  log_info("solving every roll that could reach the score, one by one");
  Faults faults = check_rolls(claim, solver, setup.game.alphabet);
  if (faults.empty()) faults = check_maximum(claim, solver, setup.game.alphabet);
  if (json) {
    print(nlohmann::json{{"confirmed", faults.empty()}, {"faults", faults}}.dump() + '\n');
  } else if (faults.empty()) {
    print(fmt::format("{} is confirmed: maximum {}, best grids {}, word list {}\n", path,
                      score_text(claim.score), claim.plays.size(), words.name));
  } else {
    for (const std::string& fault : faults) print(fmt::format("{}: {}\n", path, fault));
  }
  return faults.empty() ? Status::kDone : Status::kFault;
}

}  // namespace
}  // namespace cubes

int main(int argc, char** argv) {
  using namespace cubes;
  Program program("cubes-audit",
                  "Prove a game's maximum again with the reference solver, and compare the score "
                  "and the whole set of grids with a best.json.");
  std::optional<std::string> path;
  program.text("file", "FILE", path, "The best.json to audit").required();
  SetupOptions setup;
  setup.add_dice(program);
  setup.add_words(program);
  setup.add_rules(program);
  setup.add_limits(program);
  return program.run(argc, argv, [&] {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                    program.threads().value_or(tbb::info::default_concurrency()));
    const cubes::Setup loaded = setup.load();
    loaded.require_dice();
    return audit(*path, loaded, program.json());
  });
}
