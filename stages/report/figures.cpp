#include "report/figures.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "common/files/files.h"
#include "common/input/dice.h"
#include "common/input/typed.h"
#include "common/input/values.h"
#include "solve/output/terms.h"

namespace cubes::report {
namespace {

using nlohmann::ordered_json;

constexpr int kFormat = 1;

InputError unfit(const Place& place, const std::string& cause) {
  return {place, cause, "make it again with the program that `cubes-report --help` names"};
}

/// Gives a file's JSON to `use`, and blames the file for any member that is missing.
template <class Use>
void with_json(const std::string& path, const Use& use) {
  try {
    const auto json = ordered_json::parse(read_file(path).view);
    if (json.at("format") != kFormat) throw unfit({path}, "it is in another version's format");
    use(json);
  } catch (const ordered_json::exception& error) {
    throw unfit({path}, std::string("it is not what was expected: ") + error.what());
  }
}

Game game_of(const ordered_json& json, const std::string& path) {
  const Notify ignore = [](const std::string&) {};
  const ordered_json& inputs = json.at("inputs");
  const ordered_json& rules = json.at("rules");
  const auto [alphabet, values] = read_values(inputs.at("values").dump(), path, ignore);
  return {alphabet, values, read_dice(inputs.at("dice").dump(), path, Spelling(alphabet), ignore),
          Rules{rules.at("min_word"), rules.at("use_all"), rules.at("no_repeats"), {}}};
}

Maximum maximum_of(const ordered_json& json, const std::string& path) {
  if (json.at("scope") != "game" || json.at("proved") != true || json.at("grids").empty()) {
    throw unfit({path}, "it is not a game's proved maximum");
  }
  const ordered_json& list = json.at("inputs").at("word_list");
  Maximum maximum{.game = game_of(json, path),
                  .bans = json.at("rules").at("banned").size(),
                  .list = list.at("name"),
                  .list_words = list.at("words"),
                  .score = json.at("score"),
                  .grids = {},
                  .all_grids_listed = json.at("all_grids_listed")};
  const Spelling spelling(maximum.game.alphabet);
  for (const ordered_json& play : json.at("grids")) {
    const Grid grid = parse_grid(play.at("grid").get<std::string>(), spelling, {path});
    BestGrid best{grid, play.at("roll"), {}, play.at("unused")};
    for (const ordered_json& word : play.at("words")) {
      best.words.push_back({word.at("word"), word.at("score"), word.at("direction") == "across"});
    }
    maximum.grids.push_back(std::move(best));
  }
  return maximum;
}

void take_work(const ordered_json& work, Figures& figures) {
  work.at("merged_letters").get_to(figures.merged_letters);
  for (const ordered_json& round : work.at("rounds")) {
    figures.rounds.push_back(
        {round.at("target"), round.at("families"), round.at("searched"), round.at("survivors")});
  }
}

Sample sample_of(const ordered_json& json, const std::string& path) {
  const auto estimate = [](const ordered_json& value, const ordered_json& interval) {
    return Estimate{value, interval.at(0), interval.at(1)};
  };
  Sample sample{json.at("throws"),
                json.at("seed"),
                estimate(json.at("mean"), json.at("mean_interval")),
                estimate(json.at("no_loss").at("share"), json.at("no_loss").at("interval")),
                {}};
  std::uint64_t throws = 0;
  for (const ordered_json& bar : json.at("histogram")) {
    throws += sample.scores[bar.at("score")] = bar.at("throws");
  }
  if (throws == 0 || throws != sample.throws) {
    throw unfit({path}, "its histogram does not add up to its throws");
  }
  return sample;
}

Histogram read_rolls_by_value(const std::string& path) {
  std::istringstream lines{std::string(read_file(path).view)};
  Histogram rolls;
  std::string line;
  std::getline(lines, line);  // the titles
  for (Place place{path, 2}; std::getline(lines, line); ++place.line) {
    int value = 0;
    std::uint64_t count = 0;
    if (!(std::istringstream(line) >> value >> count) || count == 0) {
      throw unfit(place, "it is not a value and a number of rolls");
    }
    rolls[value] = count;
  }
  if (rolls.empty()) throw unfit({path}, "it counts no rolls");
  return rolls;
}

}  // namespace

Figures read_figures(const std::vector<std::string>& maxima, const std::string& rolls_by_value,
                     const std::string& sample) {
  Figures figures;
  ordered_json headline;
  for (const std::string& path : maxima) {
    with_json(path, [&](const ordered_json& json) {
      figures.maxima.push_back(maximum_of(json, path));
      if (!headline.is_null()) return;
      headline = json;
      take_work(json.at("work"), figures);
    });
  }
  figures.rolls_by_value = read_rolls_by_value(rolls_by_value);
  with_json(sample, [&](const ordered_json& json) {
    const std::string other = difference(headline, json);
    if (!other.empty()) throw unfit({sample}, "it differs from the first maximum: " + other);
    figures.sample = sample_of(json, sample);
  });
  return figures;
}

}  // namespace cubes::report
