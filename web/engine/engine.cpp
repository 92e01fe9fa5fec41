#include "engine.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "check/judge.h"
#include "check/results.h"
#include "common/input/games.h"
#include "common/input/typed.h"
#include "dict/dictionary.h"
#include "rolls/random_throws.h"
#include "solve/search/roll_solver.h"

namespace cubes {
namespace {

using Value = nlohmann::json;

/// The game with the house rules laid over it.
Game game_of(const Value& rules) {
  Game game = make_game(rules.at("game").get<std::string>());
  game.rules.min_word = std::max(game.rules.min_word, rules.at("minWord").get<int>());
  game.rules.use_all |= rules.at("useAll").get<bool>();
  game.rules.no_repeats |= rules.at("noRepeats").get<bool>();
  game.rules.banned =
      parse_bans(rules.at("struck").get<std::string>(), Spelling(game.alphabet), {"Struck words"});
  std::vector<Word>& banned = game.rules.banned;
  std::sort(banned.begin(), banned.end());
  banned.erase(std::unique(banned.begin(), banned.end()), banned.end());
  return game;
}

/// What lasts from one request to the next.
struct Memory {
  std::optional<Dictionary> dictionary;
  std::optional<RollSolver> solver;
  Value solver_rules;
};

class Request {
 public:
  Request(const std::string& text, std::string& bytes, Memory& memory)
      : request_(Value::parse(text)), bytes_(bytes), memory_(memory) {}

  Value answer() {
    static const std::map<std::string, Value (Request::*)()> kAnswers{
        {"game", &Request::describe_game}, {"compile", &Request::compile_list},
        {"use", &Request::use_list},       {"sampled", &Request::is_sampled},
        {"throw", &Request::throw_dice},   {"roll", &Request::read_roll},
        {"grid", &Request::read_grid},     {"judge", &Request::judge_tiles},
        {"solve", &Request::solve}};
    return (this->*kAnswers.at(text("do")))();
  }

 private:
  std::string text(const char* key) const { return request_.at(key); }
  Roll roll() const { return parse_roll(text("roll"), spelling_, {"Roll"}); }
  Bytes take_bytes() { return Bytes::holding(std::exchange(bytes_, {})); }

  Value describe_game() {
    Value values = Value::object();
    for (int letter = 1; letter <= game_.alphabet.size(); ++letter) {
      values[game_.alphabet[letter].lower] = game_.values[letter];
    }
    Value struck = Value::array();
    for (const Word& word : game_.rules.banned) struck.push_back(game_.alphabet.spell(word));
    return {{"values", values},
            {"scored", game_.scored()},
            {"minWord", game_.rules.min_word},
            {"useAll", game_.rules.use_all},
            {"struck", struck}};
  }

  /// Gives the reader's notes, and leaves the compiled list in the bytes.
  Value compile_list() {
    Value notes = Value::array();
    const Notify note = [&](const std::string& message) { notes.push_back(message); };
    bytes_ = pack_dictionary(read_dictionary(take_bytes(), text("name"), spelling_, note),
                             game_.alphabet);
    return notes;
  }

  Value use_list() {
    memory_ = {};
    memory_.dictionary = read_dictionary(take_bytes(), "Word list", spelling_, {});
    return memory_.dictionary->word_count;
  }

  /// Whether a sample was taken with just these dice, values, rules and words.
  Value is_sampled() {
    const Bytes sample = take_bytes();
    Lines lines(sample.view, "sample.json");
    const Json json = read_json(lines.next().value(), lines);
    return differences(json, game_, memory_.dictionary.value()).empty();
  }

  Value throw_dice() {
    return game_.alphabet.spell(random_throw(game_.dice, request_.at("seed"), 0));
  }

  Value read_roll() {
    return {{"letters", game_.alphabet.spell(roll())}, {"whole", can_show(game_.dice, roll())}};
  }

  Value read_grid() { return tiles_of(parse_grid(text("grid"), spelling_, {"Grid"}, roll())); }

  Value judge_tiles() {
    std::vector<Tile> tiles;
    for (const Value& tile : request_.at("tiles")) {
      const Roll letter = parse_roll(tile.at("letter").get<std::string>(), spelling_, {"Grid"});
      tiles.push_back({tile.at("row"), tile.at("column"), letter[0], tile.at("blank")});
    }
    return verdict_on(Grid(tiles));
  }

  /// Null where no grid uses all the dice, as the rules demand.
  Value solve() {
    if (!memory_.solver || memory_.solver_rules != request_.at("rules")) {
      memory_.solver.emplace(game_, memory_.dictionary.value().trie);
      memory_.solver_rules = request_.at("rules");
    }
    const Answer best = memory_.solver->solve(roll());
    if (!best.score) return nullptr;
    return verdict_on(best.plays.empty() ? Grid() : best.plays.front().grid);
  }

  Value tiles_of(const Grid& grid) const {
    Value tiles = Value::array();
    for (const Tile& tile : grid.tiles()) {
      tiles.push_back({{"row", tile.row},
                       {"column", tile.column},
                       {"letter", game_.alphabet[tile.letter].lower},
                       {"blank", tile.blank}});
    }
    return tiles;
  }

  Value verdict_on(const Grid& grid) const {
    const Trie& trie = memory_.dictionary.value().trie;
    const Verdict verdict = judge(
        game_, [&](const Word& word) { return trie.contains(word); }, grid, roll());
    Value words = Value::array();
    for (const LaidWord& word : verdict.words) {
      words.push_back({{"word", game_.alphabet.spell(word.word)},
                       {"text", word.text},
                       {"row", word.row},
                       {"column", word.column},
                       {"across", word.direction == Direction::kAcross},
                       {"score", word.score},
                       {"legal", word.legal}});
    }
    return {{"grid", grid.text(game_.alphabet)},
            {"tiles", tiles_of(grid)},
            {"words", words},
            {"unused", game_.alphabet.spell(verdict.unused)},
            {"unusedValue", value_of(verdict.unused, game_.values)},
            {"score", verdict.score},
            {"faults", verdict.faults}};
  }

  const Value request_;
  const Game game_ = game_of(request_.at("rules"));
  const Spelling spelling_{game_.alphabet};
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
