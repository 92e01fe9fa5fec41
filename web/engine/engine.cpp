// Hands each request to its function. src/engine/engine.ts has the types of what they take and
// give.
#include "engine.h"

#include "check/verdict_output.h"
#include "common/files/container.h"
#include "common/input/typed.h"
#include "common/input/word_table.h"
#include "common/setup/terms.h"
#include "rolls/odds.h"
#include "rolls/random_throws.h"
#include "solve/answer_json.h"

namespace cubes {
namespace {

Json diagnostic_json(const Diagnostic& diagnostic) {
  return {{"code", diagnostic.code},
          {"line", diagnostic.line},
          {"cause", diagnostic.cause},
          {"cure", diagnostic.cure},
          {"subject", diagnostic.facts.subject}};
}

/// The page has one list at a time. With a `common` one beside it, it is a built-in list, and takes
/// the place of the usual lexicon.
Sources sources_with(const Bytes& list, const Bytes& common = {}) {
  return {[list](const std::string& /*path*/, std::size_t /*limit*/) { return list; },
          [=](const std::string& name) -> std::optional<Bytes> {
            if (name == "common.bin" && !common.view.empty()) return common;
            if (name == "large.bin" && !common.view.empty()) return list;
            return std::nullopt;
          }};
}

/// The list in use, and what is kept from one request to the next for as long as it is.
struct ListInUse {
  ListInUse(const Bytes& list, const Bytes& common)
      : setups(set_up({.words = common.view.empty() ? "Word list" : ""},
                      sources_with(list, common))) {}

  SetupCache setups;
  JsonSolver solver{setups, {}};
};

class Engine {
 public:
  std::string answer(const JsonObject& request, std::string& bytes) {
    const auto name = request.get<std::string>("do");
    const Bytes given = Bytes::holding(std::exchange(bytes, {}));
    if (name == "compiled") return one_line(is_packed(given.view));
    if (name == "compile") return one_line(compile(request, given, bytes));
    if (name == "preview") return one_line(preview(request, given));
    if (name == "use" || name == "common") {
      (name == "use" ? list_ : common_) = given;
      in_use_.reset();
      return "null";
    }
    const Json value = without_words(name, request);
    return value.is_null() ? with_words(name, request) : one_line(value);
  }

 private:
  /// Null for a request that needs more than the game.
  Json without_words(const std::string& name, const JsonObject& request) {
    const JsonObject rules = request.object("rules");
    const Setup& bare = game_named(rules.get<std::string>("game"));
    const Game& game = bare.game;
    const auto text = [&](const char* key) { return request.get<std::string>(key); };
    if (name == "game") return facts_of(bare, with_own_rules({}, rules));
    if (name == "words")
      return spelled(own_words(bare, "", {text("text")}, {}, ignore_note), game.alphabet);
    if (name == "offensive") return spelled(offensive_words(bare.spelling), game.alphabet);
    if (name == "throw") return tiles_text(random_tiles(game, request.json["seed"], 0), game);
    if (name == "write") return grid_of(request, bare).text(game.alphabet);
    if (name == "same") return differences(request.json["stored"], request.json["terms"]).empty();
    if (name != "roll" && name != "read") return {};
    const Hand hand = parse_hand(text("roll"), bare.spelling, {});
    if (name == "read")
      return parse_grid(text("grid"), bare.spelling, {}, hand).text(game.alphabet);
    return {{"letters", tiles_text(hand, game)},
            {"whole", !note_on(hand, game)},
            {"big", hand.is_big()}};
  }

  /// Throws if the list in use is damaged, or lacks a required word.
  std::string with_words(const std::string& name, const JsonObject& request) {
    if (!in_use_) in_use_.emplace(list_, common_);
    const JsonObject rules = request.object("rules");
    const std::shared_ptr<const Setup> setup = in_use_->setups.setup_for(rules);
    if (name == "check") return one_line(setup->familiar_words() != nullptr);
    if (name == "judge") {
      const Hand hand = parse_hand(request.get<std::string>("roll"), setup->spelling, {});
      return verdict_json(judge(*setup, grid_of(request, *setup), hand), setup->game);
    }
    JsonObject asked = request.object("question");
    asked.json.update(rules.json);
    Question question = in_use_->solver.read(asked);
    // As text, a grid of nothing but blanks would pass for real tiles.
    if (request.has("tiles")) question.keep = grid_of(request, *setup);
    require_kept_tiles(question, setup->game.alphabet, {});
    std::optional<int> printed;
    question.report = [&](const Progress& progress) {
      if (progress.tiles == nullptr || progress.best <= printed || !question.until_stopped) return;
      printed = progress.best;
      std::printf("%d %s\n", *printed, Grid(*progress.tiles).text(setup->game.alphabet).c_str());
    };
    return in_use_->solver.answer(question, terms_json(*setup));
  }

  const Setup& game_named(const std::string& name) {
    if (!games_.contains(name)) games_.emplace(name, set_up_game({.game = name}, nullptr));
    return games_.at(name);
  }

  static Json facts_of(const Setup& bare, const Settings& settings) {
    const Game& game = bare.game;
    return {{"values", terms_json(bare)["inputs"]["values"]},
            {"dice", game.bag.empty() ? std::ssize(game.dice) : kOpeningHand},
            {"bag", !game.bag.empty()},
            {"scored", game.scored()},
            {"minWord", settings.min_word.value_or(game.rules.min_word)},
            {"useAll", settings.use_all || game.rules.use_all}};
  }

  /// With `?` for a blank, as everywhere on the page.
  static std::string tiles_text(const Hand& hand, const Game& game) {
    std::string text = game.alphabet.spell(hand);
    absl::c_replace(text, '*', '?');
    return text;
  }

  /// The request's "tiles".
  static Grid grid_of(const JsonObject& request, const Setup& setup) {
    std::vector<Tile> tiles;
    for (const Json& tile : request.json.at("tiles")) {
      const LongWord letter = parse_word(tile.at("letter").get<std::string>(), setup.spelling, {});
      tiles.push_back({tile.at("row"), tile.at("column"), letter[0], tile.at("blank")});
    }
    return Grid(tiles);
  }

  /// The compiled list has the allowed words in it.
  static Json compile(const JsonObject& request, const Bytes& file, std::string& compiled) {
    constexpr std::size_t kExamples = 8;
    const Settings settings{.more_words = {request.get<std::string>("name")},
                            .column = request.get<std::string>("column"),
                            .header = request.get<bool>("header")};
    Json notes = Json::array();
    const Setup setup =
        set_up(with_own_rules(settings, request.object("rules")), sources_with(file),
               [&](const Diagnostic& note) { notes.push_back(diagnostic_json(note)); });
    compiled = pack_dictionary(setup.dictionary, setup.game.alphabet);
    const std::vector<Word> all = setup.dictionary.trie.words();
    std::vector<Word> examples(std::min(all.size(), kExamples));  // from all through the list
    for (std::size_t i = 0; i < examples.size(); ++i)
      examples[i] = all[(2 * i + 1) * all.size() / (2 * examples.size())];
    return {{"words", setup.dictionary.word_count},
            {"examples", spelled(examples, setup.game.alphabet)},
            {"notes", notes}};
  }

  /// The top of a list, for a player who has to choose its column.
  static Json preview(const JsonObject& request, const Bytes& file) {
    constexpr std::size_t kRows = 6;
    constexpr std::size_t kCells = 50;
    WordTable table(
        file.view, request.get<std::string>("name"),
        {.column = request.get<std::string>("column"), .header = request.get<bool>("header")});
    try {
      table.find_layout();
    } catch (const InputError&) {
      table.every_cell = true;  // so no column is marked; compiling the list tells why
    }
    const Row& header = table.reader.header;
    std::vector<Cells> rows(header.size() > 0 ? 1 : 0, header.cells);
    for (const Row& row : table.rows) {
      if (rows.size() < kRows) rows.push_back(row.cells);
    }
    for (Cells& cells : rows) cells.resize(std::min(cells.size(), kCells));
    return {{"rows", rows},
            {"hasHeader", header.size() > 0},
            {"column", table.every_cell ? Json() : Json(table.column)}};
  }

  std::map<std::string, Setup> games_;
  Bytes list_;
  Bytes common_;  ///< Empty with a player's own list.
  std::optional<ListInUse> in_use_;
};

}  // namespace

std::string answer_request(const std::string& request, std::string& bytes) try {
  static Engine engine;
  return "{\"value\": " + engine.answer({Json::parse(request), {}, kQuestionJson}, bytes) + "}";
} catch (const InputError& error) {
  return one_line({{"refusal", diagnostic_json(error.at({"", error.message().line}))}});
} catch (const std::bad_alloc&) {
  return one_line({{"failure", "the browser ran out of memory"}});
} catch (const std::exception& error) {
  return one_line({{"failure", error.what()}});
}

}  // namespace cubes
