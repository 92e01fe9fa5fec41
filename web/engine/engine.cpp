#include "engine.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "check/judge.h"
#include "common/files/container.h"
#include "common/input/typed.h"
#include "rolls/random_throws.h"
#include "setup/setup.h"
#include "setup/terms.h"
#include "solve/search/roll_solver.h"
#include "verdicts.h"

namespace cubes {
namespace {

using Value = nlohmann::ordered_json;

constexpr std::size_t kExamples = 8;

GameSettings settings_of(const Value& rules) {
  GameSettings settings;
  rules.at("game").get_to(settings.game);
  if (!rules.at("minWord").is_null()) settings.min_word = rules.at("minWord").get<int>();
  rules.at("useAll").get_to(settings.use_all);
  rules.at("noRepeats").get_to(settings.no_repeats);
  rules.at("familySafe").get_to(settings.family_safe);
  rules.at("struck").get_to(settings.bans);
  rules.at("allowed").get_to(settings.allowed);
  rules.at("required").get_to(settings.required);
  return settings;
}

/// The page has one file at a time, and hands over even a built-in list as that file.
Sources sources_with(const Bytes& list) {
  return {[list](const std::string& /*path*/, std::size_t /*limit*/) { return list; },
          [](const std::string& /*name*/) { return std::optional<Bytes>(); }};
}

/// A game without any word, not even a banned one, which is all that most requests need.
const GameSetup& bare_game(const GameSettings& settings) {
  static std::map<std::tuple<std::string, std::optional<int>, bool>, GameSetup> known;
  const std::tuple key{settings.game, settings.min_word, settings.use_all};
  if (!known.contains(key)) {
    GameSettings bare;
    std::tie(bare.game, bare.min_word, bare.use_all) = key;
    known.emplace(key, set_up_game(bare, sources_with({})));
  }
  return known.at(key);
}

StopCheck stop_after(double seconds) {
  using Clock = std::chrono::steady_clock;
  return
      [end = Clock::now() + std::chrono::duration<double>(seconds)] { return Clock::now() > end; };
}

/// What lasts from one request to the next. `setup` and `solver` are those of `rules` and `list`.
struct Memory {
  Bytes list;
  Value rules;
  std::optional<Setup> setup;
  std::optional<RollSolver> solver;
};

class Request {
 public:
  Request(const std::string& text, std::string& bytes, Memory& memory)
      : request_(Value::parse(text)), bytes_(bytes), memory_(memory) {}

  Value answer() {
    static const std::map<std::string, Value (Request::*)()> kAnswers{
        {"game", &Request::describe_game}, {"words", &Request::read_words},
        {"throw", &Request::throw_dice},   {"roll", &Request::read_roll},
        {"read", &Request::read_grid},     {"write", &Request::write_grid},
        {"same", &Request::same_terms},    {"compiled", &Request::is_compiled},
        {"compile", &Request::compile},    {"use", &Request::use_list},
        {"check", &Request::check_rules},  {"judge", &Request::judge_tiles},
        {"solve", &Request::solve},        {"barred", &Request::barred_words}};
    return (this->*kAnswers.at(text("do")))();
  }

 private:
  Value describe_game() {
    Value values = Value::object();
    for (int letter = 1; letter <= game_.alphabet.size(); ++letter) {
      values[game_.alphabet[letter].lower] = game_.values[letter];
    }
    return {{"values", values},
            {"dice", game_.dice.size()},
            {"scored", game_.scored()},
            {"minWord", game_.rules.min_word},
            {"useAll", game_.rules.use_all}};
  }

  Value read_words() {
    Value words = Value::array();
    for (const Word& word : parse_words(text("text"), bare_.spelling, {"Typed"}).words) {
      words.push_back(game_.alphabet.spell(word));
    }
    return words;
  }

  /// The allowed words that a ban or family-safe keeps out.
  Value barred_words() {
    const std::vector<Word> banned = set_up_game(settings_, sources_with({})).game.rules.banned;
    Value words = Value::array();
    for (const std::string& typed : settings_.allowed) {
      for (const Word& word : parse_words(typed, bare_.spelling, {"Typed"}).words) {
        if (std::binary_search(banned.begin(), banned.end(), word)) words.push_back(typed);
      }
    }
    return words;
  }

  Value throw_dice() {
    return roll_text(random_throw(game_.dice, request_.at("seed"), 0), game_.alphabet);
  }

  Value read_roll() {
    return {{"letters", roll_text(roll(), game_.alphabet)},
            {"whole", can_show(game_.dice, roll())}};
  }

  Value read_grid() {
    return tiles_json(parse_grid(text("grid"), bare_.spelling, {"Typed"}, roll()), game_.alphabet);
  }

  Value write_grid() { return grid().text(game_.alphabet); }

  Value same_terms() { return differences(request_.at("stored"), request_.at("terms")).empty(); }

  Value is_compiled() { return is_packed(take_bytes().view); }

  /// Leaves the compiled list, with the allowed words in it, in the bytes.
  Value compile() {
    GameSettings settings = settings_;
    settings.words = {text("name")};
    if (!text("column").empty()) settings.column = text("column");
    Value notes = Value::array();
    Sources sources = sources_with(take_bytes());
    sources.notify = [&](const std::string& message) { notes.push_back(message); };
    const Dictionary dictionary = set_up(settings, sources).dictionary;
    bytes_ = pack_dictionary(dictionary, game_.alphabet);
    return {{"words", dictionary.word_count}, {"examples", examples(dictionary)}, {"notes", notes}};
  }

  /// A few words from all through a list.
  Value examples(const Dictionary& dictionary) const {
    const std::vector<Word> all = dictionary.trie.words();
    const std::size_t shown = std::min(all.size(), kExamples);
    Value words = Value::array();
    for (std::size_t i = 0; i < shown; ++i) {
      words.push_back(game_.alphabet.spell(all[(2 * i + 1) * all.size() / (2 * shown)]));
    }
    return words;
  }

  Value use_list() {
    memory_ = {};
    memory_.list = take_bytes();
    return nullptr;
  }

  /// Throws if the list and the rules do not go together, as with a required word that it lacks.
  Value check_rules() {
    setup();
    return nullptr;
  }

  Value judge_tiles() { return verdict_json(setup(), grid(), roll()); }

  Value solve() {
    const Setup& in_use = setup();
    if (!memory_.solver) memory_.solver.emplace(in_use.game, in_use.dictionary.trie);
    Query query;
    query.max_grids = request_.at("grids");
    query.count = query.max_grids > 1;
    if (request_.contains("seconds")) query.should_stop = stop_after(request_.at("seconds"));
    const Answer best = memory_.solver->solve(roll(), query);
    Value grids = Value::array();
    for (const Play& play : best.plays) grids.push_back(verdict_json(in_use, play.grid, roll()));
    if (best.score && grids.empty()) grids.push_back(verdict_json(in_use, Grid(), roll()));
    return {{"grids", grids},
            {"count", best.count ? Value(*best.count) : Value()},
            {"terms", terms_with_every_word(in_use)}};
  }

  /// A family-safe roll is still compared with the sample of throws, and the page says so.
  static Value terms_with_every_word(Setup setup) {
    setup.settings.family_safe = false;
    setup.game.rules.banned = setup.own_bans;
    return terms_json(setup);
  }

  const Setup& setup() {
    if (!memory_.setup || memory_.rules != request_.at("rules")) {
      memory_.solver.reset();
      memory_.setup.reset();
      GameSettings settings = settings_;
      settings.words = {"Word list"};
      memory_.setup = set_up(settings, sources_with(memory_.list));
      memory_.rules = request_.at("rules");
    }
    return *memory_.setup;
  }

  std::string text(const char* key) const { return request_.at(key); }
  Bytes take_bytes() { return Bytes::holding(std::exchange(bytes_, {})); }
  Roll roll() const { return parse_roll(text("roll"), bare_.spelling, {"Typed"}); }

  Grid grid() const {
    std::vector<Tile> tiles;
    for (const Value& tile : request_.at("tiles")) {
      const Roll letter =
          parse_roll(tile.at("letter").get<std::string>(), bare_.spelling, {"Typed"});
      tiles.push_back({tile.at("row"), tile.at("column"), letter[0], tile.at("blank")});
    }
    return Grid(tiles);
  }

  const Value request_;
  const GameSettings settings_ = settings_of(request_.at("rules"));
  const GameSetup& bare_ = bare_game(settings_);
  const Game& game_ = bare_.game;
  std::string& bytes_;
  Memory& memory_;
};

}  // namespace

Reply answer_request(const std::string& request, std::string bytes) {
  static Memory memory;
  Value reply;
  try {
    reply["value"] = Request(request, bytes, memory).answer();
  } catch (const std::exception& error) {
    reply = {{"error", error.what()}};
  }
  return {reply.dump(-1, ' ', false, Value::error_handler_t::replace), std::move(bytes)};
}

}  // namespace cubes
