#include "report/figures.h"

#include <sstream>

#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/terms.h"

namespace cubes::report {
namespace {

constexpr int kFormat = 1;

InputError unfit(const Place& place, const std::string& cause) {
  return {"damaged", place, cause,
          "make it again with the program that `cubes-report --help` names"};
}

/// Gives a file's JSON to `use`, and blames the file for any member that is missing.
template <class Use>
void with_json(const std::string& path, const Use& use) {
  try {
    const auto json = Json::parse(read_file(path).view);
    if (json.at("format") != kFormat) throw unfit({path}, "it is in another version's format");
    use(json);
  } catch (const Json::exception& error) {
    throw unfit({path}, std::string("it is not what was expected: ") + error.what());
  }
}

/// The report has no word list, so it takes the words and the rules on trust, but not the score.
Verdict best_grid(const std::string& roll, const std::string& grid, int score, const Game& game,
                  const Place& place) {
  const Spelling spelling(game.alphabet);
  const Roll tiles = Roll(parse_hand(roll, spelling, place, kMaxDice));
  Verdict verdict = judge(
      game, [](Letters /*word*/) { return true; }, parse_grid(grid, spelling, place, tiles), tiles);
  if (!verdict.legal() || verdict.score != score || !can_show(game.dice, tiles)) {
    throw unfit(place, "its grid for " + roll + " does not have that score in this game");
  }
  return verdict;
}

Maximum maximum_of(const Json& json, const std::string& path) {
  if (json.at("scope") != "game" || json.at("proved") != true || json.at("grids").empty()) {
    throw unfit({path}, "it is not a game's proved maximum");
  }
  const Json& list = json.at("inputs").at("word_list");
  const std::optional<Game> game = game_of_terms(json);
  if (!game) throw unfit({path}, "its rules and inputs cannot be read");
  Maximum maximum{.game = *game,
                  .rules = json.at("rules"),
                  .list = list.at("name"),
                  .list_words = list.at("words"),
                  .score = json.at("score"),
                  .grids = {},
                  .all_grids_listed = json.at("all_grids_listed")};
  for (const Json& play : json.at("grids")) {
    maximum.grids.push_back(
        best_grid(play.at("roll"), play.at("grid"), maximum.score, maximum.game, {path}));
  }
  return maximum;
}

std::vector<Verdict> read_rolls(const std::string& path, const Game& game) {
  std::istringstream lines{std::string(read_file(path).view)};
  std::vector<Verdict> rolls;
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

void take_work(const Json& work, Figures& figures) {
  work.at("merged_letters").get_to(figures.merged_letters);
  for (const Json& round : work.at("rounds")) {
    figures.rounds.push_back({round.at("target"), "", round.at("families"), round.at("searched"),
                              round.at("survivors")});
  }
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
  for (const LongWord& word : first.grids.front().grid.words()) {
    const std::string text = first.game.alphabet.spell(word);
    if (absl::c_none_of(figures.without_a_word,
                        [&](const Maximum& other) { return other.rules["banned"][0] == text; })) {
      throw unfit({path}, "no --without gives its maximum with " + text + " banned");
    }
  }
}

}  // namespace

Figures read_figures(const Paths& paths) {
  Figures figures;
  Json headline;
  for (const std::string& path : paths.maxima) {
    with_json(path, [&](const Json& json) {
      figures.maxima.push_back(maximum_of(json, path));
      if (!headline.is_null()) return;
      headline = json;
      take_work(json.at("work"), figures);
    });
  }
  const Maximum& first = figures.maxima.front();
  for (const std::string& path : paths.without_a_word) {
    with_json(path, [&](Json json) {
      figures.without_a_word.push_back(maximum_of(json, path));
      const Json bans = std::exchange(json["rules"]["banned"], first.rules["banned"]);
      if (bans.size() != 1 || !bans[0].is_string() || !differences(json, headline).empty()) {
        throw unfit({path}, "it is not the first maximum's game with one word banned");
      }
    });
  }
  require_every_needed_word(figures, paths.maxima.front());
  figures.rolls_by_value = read_rolls_by_value(paths.rolls_by_value);
  figures.best_rolls = read_rolls(paths.best_rolls, first.game);
  figures.worst_rolls = read_rolls(paths.worst_rolls, first.game);
  if (figures.best_rolls.front().score != first.score) {
    throw unfit({paths.best_rolls}, "it does not start with the first maximum");
  }
  with_json(paths.sample, [&](const Json& json) {
    if (const auto others = differences(json, headline); !others.empty()) {
      throw unfit({paths.sample}, "it differs from the first maximum: " + others.front().what);
    }
    figures.seed = json.at("seed");
    for (const char* path : {"/mean", "/mean_interval/0", "/mean_interval/1", "/no_loss/share",
                             "/no_loss/interval/0", "/no_loss/interval/1"}) {
      figures.sample[path] = json.at(Json::json_pointer(path));
    }
    std::uint64_t throws = 0;
    for (const Json& bar : json.at("histogram")) {
      throws += figures.sampled_scores[bar.at("score")] = bar.at("throws");
    }
    if (throws == 0 || throws != json.at("throws")) {
      throw unfit({paths.sample}, "its histogram does not add up to its throws");
    }
  });
  return figures;
}

}  // namespace cubes::report
