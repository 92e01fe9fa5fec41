#include "solve/output/findings.h"

#include <nlohmann/json.hpp>

#include "check/judge.h"
#include "setup/terms.h"

namespace cubes {

Verdict Findings::verdict_on(const Grid& grid) const { return judge(*loaded, grid, question.hand); }

nlohmann::ordered_json known_terms(const GameSetup& setup, const Setup* loaded) {
  if (loaded != nullptr) return terms_json(*loaded);
  nlohmann::ordered_json terms = terms_json(Setup{setup});
  for (nlohmann::ordered_json& member : terms["inputs"]["word_list"]) member = nullptr;
  return terms;
}

}  // namespace cubes
