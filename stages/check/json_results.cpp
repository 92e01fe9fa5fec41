#include "check/json_results.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "check/json_file.h"
#include "common/input/typed.h"
#include "setup/limits.h"
#include "setup/terms.h"

namespace cubes {
namespace {

using nlohmann::ordered_json;
using Test = bool (ordered_json::*)() const noexcept;

InputError malformed(const Place& place, const std::string& key) {
  return {place, quote(key) + " is missing or of the wrong type",
          "give a best.json, or the output of `cubes-solve --json`"};
}

const ordered_json& member(const ordered_json& object, const std::string& key, Test is_right,
                           const Place& place) {
  if (!object.contains(key) || !(object[key].*is_right)()) throw malformed(place, key);
  return object[key];
}

std::string text_of(const ordered_json& object, const std::string& key, const Place& place) {
  return member(object, key, &ordered_json::is_string, place);
}

bool is_int(const ordered_json& json) {
  constexpr double kLargest = 1e9;
  return json.is_number_integer() && std::abs(json.get<double>()) <= kLargest;
}

/// A whole number, or null.
std::optional<int> number(const ordered_json& object, const std::string& key, const Place& place) {
  const ordered_json& json = member(object, key, &ordered_json::is_primitive, place);
  if (json.is_null()) return std::nullopt;
  if (!is_int(json)) throw malformed(place, key);
  return json;
}

bool says(const ordered_json& object, const char* key, const ordered_json& value) {
  return object.contains(key) && object[key] == value;
}

/// The set-up with the limits that the file names, where the user gave none.
Setup with_limits_of(const JsonFile& file, Setup setup) {
  if (!file.head().contains("rules")) return setup;
  const ordered_json& rules = file.head()["rules"];
  const Place place = file.place_of("rules");
  std::vector<std::string> required = setup.settings.required;
  std::optional<std::string> fit = setup.settings.fit;
  if (required.empty() && rules.contains("required")) {
    for (const ordered_json& word : member(rules, "required", &ordered_json::is_array, place)) {
      if (!word.is_string()) throw malformed(place, "required");
      required.push_back(word);
    }
  }
  if (!fit && rules.contains("fit")) fit = text_of(rules, "fit", place);
  try {
    read_limits(setup, required, fit);
  } catch (const InputError& error) {
    throw InputError(place, "its limits cannot be read", error.what());
  }
  return setup;
}

class JsonCheck {
 public:
  JsonCheck(JsonFile& file, const Checker& checker, const Spelling& spelling, Tally& tally)
      : file_(file), checker_(checker), spelling_(spelling), tally_(tally) {
    const std::optional<Game> stored = game_of_terms(head_);
    if (stored && stored->alphabet == spelling.alphabet()) numbered_dice_ = stored->dice;
  }

  void run() {
    if (head_.contains("rolls")) return check_rolls();
    check_answer();
  }

 private:
  void fault(const std::string& key, const std::string& text) {
    tally_.add_fault(file_.place_of(key), text);
  }

  void each_entry(const std::string& list, const JsonFile::Visit& visit) {
    const Place place = file_.place_of(list);
    // Whatever is left in the list is no object.
    if (!member(head_, list, &ordered_json::is_array, place).empty()) throw malformed(place, list);
    file_.each_entry(list, visit);
  }

  /// One score with its grids.
  void check_answer() {
    member(head_, "grids", &ordered_json::is_array, file_.place_of("grids"));
    const std::optional<int> score = number(head_, "score", file_.place_of("score"));
    const bool of_one_roll = says(head_, "scope", "roll") || head_.contains("line");
    std::set<Grid> seen;
    each_entry("grids", [&](const ordered_json& entry, const Place& place) {
      const Claim claim = claim_of(entry, score, place);
      Verdict verdict = check_entry(entry, claim, !of_one_roll, place);
      if (!seen.insert(claim.grid.canonical(spelling_.alphabet())).second) {
        verdict.faults.emplace_back("the grid, or its transpose, is listed twice");
      }
      tally_.add(place, claim, verdict, spelling_.alphabet());
    });
    if (score && seen.empty()) fault("grids", "there is a score, but no grid");
    // A search that was stopped before any grid claims nothing.
    if (!score && seen.empty() && (says(head_, "proved", true) || head_.contains("line"))) {
      ++tally_.unsolved;
      for (const std::string& text : checker_.check({}).faults) fault("score", text);
    }
    if (score && head_.contains("upper_bound")) check_bound(*score);
    seen.erase(Grid());
    if (head_.contains("count") && !head_["count"].is_null()) check_count(seen.size());
  }

  /// Rolls with a score each: a batch, or the best or the worst rolls.
  void check_rolls() {
    const bool best = says(head_, "scope", "best");
    const bool ranked = best || says(head_, "scope", "worst");
    std::optional<Claim> before;
    std::set<Roll> seen;
    each_entry("rolls", [&](const ordered_json& entry, const Place& place) {
      const Claim claim = claim_of(entry, number(entry, "score", place), place);
      Verdict verdict = check_entry(entry, claim, ranked, place);
      if (ranked && before && (best ? claim.score > before->score : claim.score < before->score)) {
        verdict.faults.emplace_back("the rolls are not in the order of their scores");
      }
      if (ranked && !seen.insert(claim.roll).second) {
        verdict.faults.emplace_back("the roll is listed twice");
      }
      tally_.add(place, claim, verdict, spelling_.alphabet());
      before = claim;
    });
  }

  Claim claim_of(const ordered_json& entry, std::optional<int> score, const Place& place) const {
    const Roll roll = parse_roll(text_of(entry, "roll", place), spelling_, place);
    return {roll, parse_grid(text_of(entry, "grid", place), spelling_, place, roll), score};
  }

  Verdict check_entry(const ordered_json& entry, const Claim& claim, bool must_be_a_throw,
                      const Place& place) const {
    Verdict verdict = checker_.check(claim);
    std::vector<std::string>& faults = verdict.faults;
    if (must_be_a_throw && !can_show(checker_.game().dice, claim.roll)) {
      faults.emplace_back("the dice cannot show this roll");
    }
    if (claim.score && entry.contains("words") && !same_words(entry, verdict, place)) {
      faults.emplace_back("the listed words and their scores are not those of the grid");
    }
    if (claim.score && entry.contains("unused") && unused_in(entry, place) != verdict.unused) {
      faults.push_back("the unused tiles are " + quote(spelling_.alphabet().spell(verdict.unused)) +
                       ", not those listed");
    }
    if (entry.contains("dice") && !right_dice(entry["dice"], claim, place)) {
      faults.emplace_back(entry["dice"].is_null()
                              ? "no dice are listed, though they can show this roll"
                              : "the listed dice cannot show the grid, and the others the rest");
    }
    return verdict;
  }

  bool same_words(const ordered_json& entry, const Verdict& verdict, const Place& place) const {
    std::multiset<std::pair<std::string, std::optional<int>>> claimed;
    std::multiset<std::pair<std::string, std::optional<int>>> found;
    for (const ordered_json& word : member(entry, "words", &ordered_json::is_array, place)) {
      std::string letters;
      if (!spelling_.append_letters(text_of(word, "word", place), letters)) return false;
      claimed.emplace(letters, number(word, "score", place));
    }
    for (const LaidWord& laid : verdict.words) {
      found.emplace(std::string(laid.word.begin(), laid.word.end()), laid.score);
    }
    return claimed == found;
  }

  /// From a string of tiles, or a list of them.
  Roll unused_in(const ordered_json& entry, const Place& place) const {
    std::string text;
    for (const ordered_json& tiles : entry["unused"]) {
      if (!tiles.is_string()) throw malformed(place, "unused");
      text += tiles.get<std::string>();
    }
    return text.empty() ? Roll() : parse_roll(text, spelling_, place);
  }

  bool right_dice(const ordered_json& listed, const Claim& claim, const Place& place) const {
    if (listed.is_null()) return !dice_of_tiles(numbered_dice_, claim.roll, claim.grid);
    if (!listed.is_array() || !std::all_of(listed.begin(), listed.end(), is_int)) {
      throw malformed(place, "dice");
    }
    return are_dice_of_tiles(listed.get<DieNumbers>(), numbered_dice_, claim.roll, claim.grid);
  }

  void check_bound(int score) {
    const std::optional<int> bound = number(head_, "upper_bound", file_.place_of("upper_bound"));
    if (!bound || *bound < score) {
      fault("upper_bound", "the upper bound is below the score");
    } else if (says(head_, "proved", true) && *bound != score) {
      fault("upper_bound", "the score is called proved, but the upper bound is above it");
    }
  }

  void check_count(std::uint64_t listed) {
    const auto count =
        member(head_, "count", &ordered_json::is_number_unsigned, file_.place_of("count"))
            .get<std::uint64_t>();
    if (count < listed || (count > listed && says(head_, "all_grids_listed", true))) {
      fault("count", "the count does not agree with the " + counted(listed, "listed grid"));
    }
  }

  JsonFile& file_;
  const ordered_json& head_ = file_.head();
  const Checker& checker_;
  const Spelling& spelling_;
  Tally& tally_;
  /// The file's own, where it lists them: their order gives the numbers.
  Dice numbered_dice_ = checker_.game().dice;
};

}  // namespace

void check_json(std::string text, const Place& start, const Setup& given, Tally& tally) {
  JsonFile file(std::move(text), start);
  const Setup setup = with_limits_of(file, given);
  for (const Difference& other : differences(file.head(), terms_json(setup))) {
    tally.add_difference(start.source, "it was made with " + other.what + "; see " + other.options);
  }
  const Checker checker(setup.game, setup.dictionary.trie.words());
  JsonCheck(file, checker, setup.spelling, tally).run();
}

bool is_json_line(std::string_view line) {
  const auto json = ordered_json::parse(line, nullptr, /*allow_exceptions=*/false);
  return json.is_object() && json.contains("line");
}

void check_json_line(std::string_view line, const Place& place, const Checker& checker,
                     const Spelling& spelling, Tally& tally) {
  JsonFile file(std::string(line), place);
  if (!file.head().contains("error")) JsonCheck(file, checker, spelling, tally).run();
}

}  // namespace cubes
