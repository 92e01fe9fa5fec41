#include <fmt/format.h>

#include <filesystem>

#include "check/dice_match.h"
#include "common/cli/program.h"
#include "common/setup/terms.h"
#include "solve/cli/text.h"

namespace cubes {
namespace {

Json compare(int score, const Json& sample) {
  const double throws = sample.at("throws");
  double below = 1;
  double above = 0;
  for (const Json& bar : sample.at("histogram")) {
    const double share = bar.at("throws").get<double>() / throws;
    if (bar.at("score") >= score) below -= share;
    if (bar.at("score") > score) above += share;
  }
  return {{"below", std::max(below, 0.0)},
          {"above", above},
          {"mean", sample.at("mean").get<double>()},
          {"sampled", sample.at("throws")}};
}

std::string percent(double share) {
  if (share < 0.001) return "under 0.1%";
  if (share > 0.999) return "over 99.9%";
  return fmt::format("{:.1f}%", 100 * share);
}

}  // namespace

Json compare_with_sample(const Question& question, const Answer& answer, const Setup& setup) {
  if (!answer.proved || !answer.score || !setup.game.scored() || !question.keep.empty() ||
      question.hand.empty() || !can_show(setup.game.dice, question.hand)) {
    return nullptr;
  }
  std::error_code absent;
  for (const auto& file :
       std::filesystem::directory_iterator(share_folder() + "/distributions", absent)) {
    try {
      const Json sample = try_json(read_file(file.path()).view);
      if (differences(sample, terms_json(setup)).empty()) return compare(*answer.score, sample);
    } catch (const Json::exception&) {
      log_warning(file.path().string() + ": not a distribution; install the programs again");
    }
  }
  return nullptr;
}

std::string comparison_text(const Json& other_throws) {
  return fmt::format("Of {}, {} allow less and {} more; the mean is {:.1f}.",
                     counted(other_throws["sampled"], "sampled throw"),
                     percent(other_throws["below"]), percent(other_throws["above"]),
                     other_throws["mean"].get<double>());
}

}  // namespace cubes
