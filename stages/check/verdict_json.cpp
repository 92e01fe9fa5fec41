#include <fmt/format.h>

#include "check/verdict_output.h"

namespace cubes {
namespace {

Json cells_json(const std::vector<Cell>& cells) {
  Json json = Json::array();
  for (const Cell cell : cells) json.push_back({{"row", cell.row}, {"column", cell.column}});
  return json;
}

Json fault_json(const Fault& fault, const Alphabet& alphabet) {
  Json json{{"code", fault.code},
            {"place", cells_json(fault.place)},
            {"letters", alphabet.spell(fault.letters)},
            {"cause", fault.cause},
            {"cure", fault.cure}};
  if (fault.word) json["word"] = fault.word;
  if (fault.lists) json["lists"] = fault.lists;
  return json;
}

}  // namespace

std::vector<Cell> kept_cells(const Grid& grid) {
  std::vector<Cell> cells;
  for (const Tile& tile : grid.tiles()) {
    if (tile.kept) cells.push_back(tile.cell());
  }
  return cells;
}

std::string verdict_json(const Verdict& verdict, const Game& game, const Json& more) {
  Json json;
  json["roll"] = game.alphabet.spell(verdict.hand);
  json["grid"] = verdict.grid.text(game.alphabet);
  json["unused"] = game.alphabet.spell(verdict.unused);
  json["dice"] = dice_of_tiles(game.dice, verdict.hand, verdict.grid);
  json["legal"] = verdict.legal();
  json["score"] = verdict.legal_score();
  json["faults"] = Json::array();
  json["fault_details"] = Json::array();
  for (const Fault& fault : verdict.faults) {
    json["faults"].push_back(fault.brief);
    json["fault_details"].push_back(fault_json(fault, game.alphabet));
  }
  if (verdict.grid.first_kept()) json["kept"] = cells_json(kept_cells(verdict.grid));
  json.update(more);

  // The words are most of it. As text they are several times quicker than as a tree, and letters
  // need no escapes.
  std::vector<std::string> words;
  words.reserve(verdict.words.size());
  for (const LaidWord& laid : verdict.words) {
    words.push_back(fmt::format(
        R"({{"word":"{}","score":{},"direction":"{}","row":{},"column":{},"legal":{},"rare":{}}})",
        laid.text, laid.score, laid.direction(), laid.row, laid.column, laid.legal, laid.rare));
  }
  std::string text = one_line(json);
  text.pop_back();
  return text + ",\"words\":[" + joined(words, ",") + "]}";
}

}  // namespace cubes
