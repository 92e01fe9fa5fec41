#include "solve/output/luck.h"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "common/cli/program.h"
#include "common/files/files.h"
#include "solve/output/terms.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

Luck compare(int score, const ordered_json& distribution) {
  const double throws = distribution.at("throws");
  Luck luck{1, 0, distribution.at("mean")};
  for (const ordered_json& bar : distribution.at("histogram")) {
    const double share = bar.at("throws").get<double>() / throws;
    if (bar.at("score") >= score) luck.below -= share;
    if (bar.at("score") > score) luck.above += share;
  }
  luck.below = std::max(luck.below, 0.0);
  return luck;
}

}  // namespace

std::optional<Luck> look_up_luck(const Result& result) {
  const Answer& answer = result.found.answer;
  const Game& game = result.setup.game;
  if (!answer.proved || !answer.score || !game.scored() || !can_show(game.dice, result.roll)) {
    return std::nullopt;
  }
  const ordered_json terms = terms_json(result.setup, result.dictionary);
  std::error_code absent;
  for (const auto& file :
       std::filesystem::directory_iterator(share_folder() + "/distributions", absent)) {
    try {
      const auto distribution = ordered_json::parse(read_file(file.path()).view);
      if (difference(terms, distribution).empty()) return compare(*answer.score, distribution);
    } catch (const ordered_json::exception&) {
      log_warning(file.path().string() + ": not a distribution; install the programs again");
    }
  }
  return std::nullopt;
}

}  // namespace cubes
