#include "solve/output/result.h"

#include <nlohmann/json.hpp>

#include "setup/terms.h"

namespace cubes {

Verdict Result::own_verdict() const {
  return judge(
      setup.game, [&](const Word& word) { return loaded->dictionary.trie.contains(word); },
      *own_grid, roll);
}

Verdict describe(const Play& play, const Game& game) {
  return judge(
      game, [](const Word& /*word*/) { return true; }, play.grid, play.roll);
}

nlohmann::ordered_json known_terms(const GameSetup& setup, const Setup* loaded) {
  if (loaded != nullptr) return terms_json(*loaded);
  nlohmann::ordered_json terms = terms_json(Setup{setup});
  for (nlohmann::ordered_json& member : terms["inputs"]["word_list"]) member = nullptr;
  return terms;
}

}  // namespace cubes
