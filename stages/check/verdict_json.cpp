#include "check/verdict_json.h"

#include "check/dice_match.h"
#include "check/fault_text.h"
#include "common/files/json.h"

namespace cubes {
namespace {

// What is written directly holds only letters, digits and `./-*`, so it needs no escaping.
template <class... Pieces>
void append(std::string& json, const Pieces&... pieces) {
  ((json += pieces), ...);
}

const char* truth(bool value) { return value ? "true" : "false"; }

/// An array, to which `append_item` appends each item.
template <class Items, class AppendItem>
void append_array(std::string& json, const Items& items, const AppendItem& append_item) {
  json += '[';
  for (const auto& item : items) {
    if (&item != items.data()) json += ", ";
    append_item(item);
  }
  json += ']';
}

void append_words(std::string& json, const std::vector<LaidWord>& words) {
  append_array(json, words, [&](const LaidWord& laid) {
    append(json, R"({"word": ")", laid.text, R"(", "score": )", std::to_string(laid.score),
           R"(, "direction": ")", name_of(laid.direction), R"(", "row": )",
           std::to_string(laid.row), R"(, "column": )", std::to_string(laid.column),
           R"(, "legal": )", truth(laid.legal), R"(, "rare": )", truth(laid.rare), "}");
  });
}

void append_dice(std::string& json, const std::optional<DieNumbers>& numbers) {
  if (!numbers) return append(json, "null");
  append_array(json, *numbers, [&](int number) { json += std::to_string(number); });
}

void append_details(std::string& json, const Fault& fault, const FaultText& text,
                    const Alphabet& alphabet) {
  append(json, R"({"code": ")", text.code, R"(", "place": )");
  append_array(json, text.place, [&](const Cell& cell) {
    append(json, R"({"row": )", std::to_string(cell.row), R"(, "column": )",
           std::to_string(cell.column), "}");
  });
  append(json, R"(, "letters": ")", alphabet.spell(fault.letters), R"(", "cause": )",
         json_string(text.cause), R"(, "cure": )", json_string(text.cure));
  if (fault.word) append(json, R"(, "word": )", std::to_string(*fault.word));
  if (text.lists) {
    json += R"(, "lists": )";
    append_array(json, *text.lists, [&](const std::string& name) { json += json_string(name); });
  }
  json += '}';
}

void append_faults(std::string& json, const Verdict& verdict, const Setup& setup) {
  const std::vector<FaultText> texts = fault_texts(verdict, setup);
  json += R"("faults": )";
  append_array(json, texts, [&](const FaultText& text) { json += json_string(text.brief); });
  json += R"(, "fault_details": )";
  append_array(json, texts, [&](const FaultText& text) {
    append_details(json, verdict.faults[&text - texts.data()], text, setup.game.alphabet);
  });
}

}  // namespace

std::string verdict_json(const Verdict& verdict, const Setup& setup, std::string_view more) {
  const Game& game = setup.game;
  std::string json;
  append(json, R"({"roll": ")", game.alphabet.spell(verdict.hand), R"(", "grid": ")",
         verdict.grid.text(game.alphabet), R"(", "words": )");
  append_words(json, verdict.words);
  append(json, R"(, "unused": ")", game.alphabet.spell(verdict.unused), R"(", "dice": )");
  append_dice(json, dice_of_tiles(game.dice, verdict.hand, verdict.grid));
  append(json, R"(, "legal": )", truth(verdict.legal()), R"(, "score": )",
         verdict.legal() ? std::to_string(verdict.score) : "null", ", ");
  append_faults(json, verdict, setup);
  append(json, more.empty() ? "" : ", ", more, "}");
  return json;
}

}  // namespace cubes
