#include "report/figures.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/setup.h"
#include "common/setup/terms.h"

namespace cubes::report {
namespace {

using nlohmann::ordered_json;

constexpr int kFormat = 1;

InputError unfit(const Place& place, const std::string& cause) {
  return {"damaged", place, cause,
          "make it again with the program that `cubes-report --help` names"};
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
  const std::optional<Game> game = game_of_terms(json);
  if (!game) throw unfit({path}, "its rules and inputs cannot be read");
  const ordered_json& rules = json.at("rules");
  GameSetup setup{*game, Spelling(game->alphabet), ""};
  setup.game.rules = {rules.at("min_word"), rules.at("use_all"), rules.at("no_repeats"), {}};
  read_limits(setup, rules.value("required", std::vector<std::string>()), rules.value("fit", ""));
  return setup.game;
}

/// The report has no word list, so it takes the words on trust, but not the score.
BestGrid best_grid(const std::string& roll, const std::string& grid, int score, const Game& game,
                   const Place& place) {
  const Spelling spelling(game.alphabet);
  const Roll tiles = parse_roll(roll, spelling, place);
  const Play play{tiles, parse_grid(grid, spelling, place, tiles)};
  const Verdict verdict = judge(
      game, [](const Word& /*word*/) { return true; }, play.grid, tiles);
  if (!verdict.legal() || verdict.score != score || !can_show(game.dice, tiles)) {
    throw unfit(place, "its grid for " + roll + " does not have that score in this game");
  }
  return {play, verdict};
}

Maximum maximum_of(const ordered_json& json, const std::string& path) {
  if (json.at("scope") != "game" || json.at("proved") != true || json.at("grids").empty()) {
    throw unfit({path}, "it is not a game's proved maximum");
  }
  const ordered_json& list = json.at("inputs").at("word_list");
  Maximum maximum{.game = game_of(json, path),
                  .bans = json.at("rules").at("banned"),
                  .list = list.at("name"),
                  .list_words = list.at("words"),
                  .score = json.at("score"),
                  .grids = {},
                  .all_grids_listed = json.at("all_grids_listed")};
  for (const ordered_json& play : json.at("grids")) {
    maximum.grids.push_back(
        best_grid(play.at("roll"), play.at("grid"), maximum.score, maximum.game, {path}));
  }
  return maximum;
}

std::vector<BestGrid> read_rolls(const std::string& path, const Game& game) {
  std::istringstream lines{std::string(read_file(path).view)};
  std::vector<BestGrid> rolls;
  std::string line;
  for (Place place{path, 1}; std::getline(lines, line); ++place.line) {
    std::string roll;
    std::string grid;
    int score = 0;
    if (!(std::istringstream(line) >> roll >> score >> grid)) {
      throw unfit(place, "it is not a roll, a score and a grid");
    }
    rolls.push_back(best_grid(roll, grid, score, game, place));
  }
  if (rolls.empty()) throw unfit({path}, "it lists no rolls");
  return rolls;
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

/// A word that the maximum needs stands in each best grid, so the first one has them all.
void require_every_needed_word(const Figures& figures, const std::string& path) {
  const Maximum& first = figures.maxima.front();
  for (const LongWord& word : first.grids.front().play.grid.words()) {
    const std::string text = first.game.alphabet.spell(word);
    if (std::none_of(figures.without_a_word.begin(), figures.without_a_word.end(),
                     [&](const Maximum& other) { return other.bans.front() == text; })) {
      throw unfit({path}, "no --without gives its maximum with " + text + " banned");
    }
  }
}

}  // namespace

Figures read_figures(const Paths& paths) {
  Figures figures;
  ordered_json headline;
  for (const std::string& path : paths.maxima) {
    with_json(path, [&](const ordered_json& json) {
      figures.maxima.push_back(maximum_of(json, path));
      if (!headline.is_null()) return;
      headline = json;
      take_work(json.at("work"), figures);
    });
  }
  const Maximum& first = figures.maxima.front();
  for (const std::string& path : paths.without_a_word) {
    with_json(path, [&](ordered_json json) {
      figures.without_a_word.push_back(maximum_of(json, path));
      json["rules"]["banned"] = first.bans;
      if (figures.without_a_word.back().bans.size() != 1 || !differences(json, headline).empty()) {
        throw unfit({path}, "it is not the first maximum's game with one word banned");
      }
    });
  }
  require_every_needed_word(figures, paths.maxima.front());
  figures.rolls_by_value = read_rolls_by_value(paths.rolls_by_value);
  figures.best_rolls = read_rolls(paths.best_rolls, first.game);
  figures.worst_rolls = read_rolls(paths.worst_rolls, first.game);
  if (figures.best_rolls.front().verdict.score != first.score) {
    throw unfit({paths.best_rolls}, "it does not start with the first maximum");
  }
  with_json(paths.sample, [&](const ordered_json& json) {
    if (const auto others = differences(json, headline); !others.empty()) {
      throw unfit({paths.sample}, "it differs from the first maximum: " + others.front().what);
    }
    figures.sample = sample_of(json, paths.sample);
  });
  return figures;
}

}  // namespace cubes::report
