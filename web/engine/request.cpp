#include "request.h"

#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "common/input/typed.h"

namespace cubes::engine {
namespace {

Settings settings_of(const Value& rules) {
  Settings settings;
  rules.at("game").get_to(settings.game);
  if (!rules.at("minWord").is_null()) settings.min_word = rules.at("minWord").get<int>();
  rules.at("useAll").get_to(settings.use_all);
  rules.at("noRepeats").get_to(settings.no_repeats);
  rules.at("familySafe").get_to(settings.family_safe);
  rules.at("struck").get_to(settings.ban);
  rules.at("allowed").get_to(settings.allow);
  rules.at("required").get_to(settings.require);
  return settings;
}

const GameSetup& bare_game(const Settings& settings) {
  static std::map<std::tuple<std::string, std::optional<int>, bool>, GameSetup> known;
  const std::tuple key{settings.game, settings.min_word, settings.use_all};
  if (!known.contains(key)) {
    Settings bare;
    std::tie(bare.game, bare.min_word, bare.use_all) = key;
    known.emplace(key, set_up_game(bare, sources_with({})));
  }
  return known.at(key);
}

}  // namespace

Request::Request(const std::string& text, std::string& bytes)
    : members_(Value::parse(text)),
      settings_(settings_of(members_.at("rules"))),
      bare_(bare_game(settings_)),
      bytes_(bytes) {}

Hand Request::hand() const { return parse_hand(text("roll"), bare_.spelling, {}); }

Grid Request::grid(const char* key) const {
  std::vector<Tile> tiles;
  for (const Value& tile : members_.at(key)) {
    const LongWord letter = parse_word(tile.at("letter").get<std::string>(), bare_.spelling, {});
    tiles.push_back({tile.at("row"), tile.at("column"), letter[0], tile.at("blank")});
  }
  return Grid(tiles);
}

Bytes Request::take_bytes() { return Bytes::holding(std::exchange(bytes_, {})); }

Sources sources_with(const Bytes& list, const Bytes& common) {
  return {[list](const std::string& /*path*/, std::size_t /*limit*/) { return list; },
          [common](const std::string& name) {
            return name == "common.bin" && !common.view.empty() ? std::optional(common)
                                                                : std::nullopt;
          }};
}

Value diagnostic_json(const Diagnostic& diagnostic) {
  return {{"code", diagnostic.code},
          {"line", diagnostic.place.line},
          {"cause", diagnostic.cause},
          {"cure", diagnostic.cure},
          {"subject", diagnostic.facts.subject},
          {"count", diagnostic.facts.count}};
}

Value tiles_json(const Grid& grid, const Alphabet& alphabet) {
  Value tiles = Value::array();
  for (const Tile& tile : grid.tiles()) {
    tiles.push_back({{"row", tile.row},
                     {"column", tile.column},
                     {"letter", alphabet[tile.letter].lower},
                     {"blank", tile.blank}});
    if (tile.kept) tiles.back()["kept"] = true;
  }
  return tiles;
}

}  // namespace cubes::engine
