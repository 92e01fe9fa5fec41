#include "solve/cli/text.h"

#include <fmt/format.h>
#include <filesystem>
#include <nlohmann/json.hpp>
#include "check/dice_match.h"
#include "common/cli/program.h"
#include "common/files/files.h"
#include "common/setup/terms.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

SampleComparison compare(int score, const ordered_json& distribution) {
  const double throws = distribution.at("throws");
  SampleComparison comparison{distribution.at("throws"), 1, 0, distribution.at("mean")};
  for (const ordered_json& bar : distribution.at("histogram")) {
    const double share = bar.at("throws").get<double>() / throws;
    if (bar.at("score") >= score) comparison.below -= share;
    if (bar.at("score") > score) comparison.above += share;
  }
  comparison.below = std::max(comparison.below, 0.0);
  return comparison;
}

std::string percent(double share) {
  if (share < 0.001) return "under 0.1%";
  if (share > 0.999) return "over 99.9%";
  return fmt::format("{:.1f}%", 100 * share);
}

}  // namespace

std::optional<SampleComparison> compare_with_sample(const Findings& findings) {
  const Answer& answer = findings.answer();
  const Game& game = findings.setup.game;
  if (!answer.proved || !answer.score || !game.scored() || findings.question.keeps() ||
      !can_show(game.dice, findings.question.hand)) {
    return std::nullopt;
  }
  const ordered_json terms = terms_json(*findings.loaded);
  std::error_code absent;
  for (const auto& file :
       std::filesystem::directory_iterator(share_folder() + "/distributions", absent)) {
    try {
      const auto distribution = ordered_json::parse(read_file(file.path()).view);
      if (differences(distribution, terms).empty()) return compare(*answer.score, distribution);
    } catch (const ordered_json::exception&) {
      log_warning(file.path().string() + ": not a distribution; install the programs again");
    }
  }
  return std::nullopt;
}

std::string comparison_text(const SampleComparison& comparison) {
  return fmt::format("Of {}, {} allow less and {} more; the mean is {:.1f}.",
                     counted(comparison.throws, "sampled throw"), percent(comparison.below),
                     percent(comparison.above), comparison.mean);
}

}  // namespace cubes
