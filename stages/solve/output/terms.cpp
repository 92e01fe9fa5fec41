#include "solve/output/terms.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "common/text/unicode.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;

std::vector<std::u32string> unordered(const ordered_json& dice) {
  std::vector<std::u32string> sorted;
  for (const ordered_json& die : dice) {
    sorted.push_back(characters_of(die.get<std::string>()));
    std::sort(sorted.back().begin(), sorted.back().end());
  }
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

}  // namespace

ordered_json terms_json(const Setup& setup, const Dictionary& dictionary) {
  Setup whole = setup;
  whole.dictionary = dictionary;
  return terms_json(whole);
}

std::string difference(const ordered_json& a, const ordered_json& b) {
  const ordered_json& ours = a.at("inputs");
  const ordered_json& theirs = b.at("inputs");
  if (ours.at("values") != theirs.at("values")) return "other letters or letter values";
  if (unordered(ours.at("dice")) != unordered(theirs.at("dice"))) return "other dice";
  if (ours.at("word_list").at("digest") != theirs.at("word_list").at("digest")) {
    return "another word list";
  }
  return a.at("rules") != b.at("rules") ? "other rules or banned words" : "";
}

}  // namespace cubes
