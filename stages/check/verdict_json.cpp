#include "check/verdict_json.h"

#include <nlohmann/json.hpp>

#include "check/dice_match.h"
#include "check/fault_text.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

// What is written directly holds only letters, digits and `./-*`, so it needs no escaping.
template <class... Pieces>
void append(std::string& json, const Pieces&... pieces) {
  ((json += pieces), ...);
}

const char* truth(bool value) { return value ? "true" : "false"; }

void append_words(std::string& json, const std::vector<LaidWord>& words) {
  for (const LaidWord& laid : words) {
    append(json, &laid == words.data() ? "" : ", ", R"({"word": ")", laid.text, R"(", "score": )",
           std::to_string(laid.score), R"(, "direction": ")", name_of(laid.direction),
           R"(", "row": )", std::to_string(laid.row), R"(, "column": )",
           std::to_string(laid.column), R"(, "legal": )", truth(laid.legal), R"(, "rare": )",
           truth(laid.rare), "}");
  }
}

std::string dice_json(const std::optional<DieNumbers>& numbers) {
  if (!numbers) return "null";
  std::string json;
  for (const int number : *numbers) append(json, json.empty() ? "" : ", ", std::to_string(number));
  return "[" + json + "]";
}

ordered_json details_of(const Fault& fault, const FaultText& text, const Alphabet& alphabet) {
  ordered_json details{{"code", text.code},
                       {"place", ordered_json::array()},
                       {"letters", alphabet.spell(fault.letters)},
                       {"cause", text.cause},
                       {"cure", text.cure}};
  for (const Cell& cell : fault.cells) {
    details["place"].push_back({{"row", cell.row}, {"column", cell.column}});
  }
  if (fault.word) details["word"] = *fault.word;
  if (text.lists) details["lists"] = *text.lists;
  return details;
}

std::string faults_json(const Verdict& verdict, const Setup& setup) {
  if (verdict.legal()) return R"("faults": [], "fault_details": [])";
  const std::vector<FaultText> texts = fault_texts(verdict, setup);
  ordered_json sentences;
  ordered_json details;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    sentences.push_back(texts[i].brief);
    details.push_back(details_of(verdict.found[i], texts[i], setup.game.alphabet));
  }
  // A cause may name a file, and so hold any bytes.
  return R"("faults": )" + sentences.dump() + R"(, "fault_details": )" +
         details.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

}  // namespace

std::string verdict_json(const Verdict& verdict, const Setup& setup, std::string_view more) {
  const Game& game = setup.game;
  std::string json;
  append(json, R"({"roll": ")", game.alphabet.spell(verdict.hand), R"(", "grid": ")",
         verdict.grid.text(game.alphabet), R"(", "words": [)");
  append_words(json, verdict.words);
  append(json, R"(], "unused": ")", game.alphabet.spell(verdict.unused), R"(", "dice": )",
         dice_json(dice_of_tiles(game.dice, verdict.hand, verdict.grid)), R"(, "legal": )",
         truth(verdict.legal()), R"(, "score": )",
         verdict.legal() ? std::to_string(verdict.score) : "null", ", ",
         faults_json(verdict, setup), more.empty() ? "" : ", ", more, "}");
  return json;
}

}  // namespace cubes
