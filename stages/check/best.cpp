// Checking a best.json: its grids, and that its figures agree with each other.
#include <algorithm>
#include <set>

#include "check/results.h"
#include "common/input/typed.h"
#include "common/text/fields.h"

namespace cubes {
namespace {

using Kind = Json::Kind;

class BestCheck {
 public:
  BestCheck(const Json& best, const std::string& source, const Court& court)
      : best_(best), source_(source), court_(court), alphabet_(court.spelling.alphabet()) {}

  Tally run() {
    const Json& grids = member(best_, "grids", Kind::kArray);
    const std::optional<int> score = number(best_, "score");
    tally_.differences = differences(best_, court_.checker.game(), court_.dictionary);
    for (const std::string& difference : tally_.differences)
      court_.notify(source_ + ": " + difference);
    for (const Json& entry : grids.items) check_entry(entry, score);
    if (score && grids.items.empty()) fault(grids, "there is a score, but no grid");
    if (!score && grids.items.empty()) check_no_score();
    if (score && best_.find("upper_bound") != nullptr) check_bound(*score);
    return tally_;
  }

 private:
  InputError malformed(const Json& object, const std::string& key) const {
    return {{source_, object.line},
            quote(key) + " is missing, repeated or of the wrong type",
            "give a best.json, or the output of `cubes-solve --json`"};
  }

  /// A key that stands twice is refused, since another reader might take the other value.
  const Json& member(const Json& object, const std::string& key,
                     std::optional<Kind> kind = {}) const {
    const Json* found = object.find(key);
    const auto named = [&](const Json& item) { return item.key == key; };
    if (found == nullptr || found->kind != kind.value_or(found->kind) ||
        std::count_if(object.items.begin(), object.items.end(), named) > 1) {
      throw malformed(found == nullptr ? object : *found, key);
    }
    return *found;
  }

  /// A whole number, or null.
  std::optional<int> number(const Json& object, const std::string& key) const {
    const Json& json = member(object, key);
    if (json.kind == Kind::kNull) return std::nullopt;
    const auto value = whole_number_in(json.text);
    if (json.kind != Kind::kNumber || !value) throw malformed(json, key);
    return value;
  }

  bool says(const char* key, std::string_view text) const {
    const Json* found = best_.find(key);
    return found != nullptr && found->text == text;
  }

  void fault(const Json& at, const std::string& text) {
    tally_.add_fault(court_, {source_, at.line}, text);
  }

  void check_entry(const Json& entry, std::optional<int> score) {
    const Json& roll = member(entry, "roll", Kind::kString);
    const Json& grid = member(entry, "grid", Kind::kString);
    const Place place{source_, grid.line};
    Claim claim{parse_roll(roll.text, court_.spelling, {source_, roll.line}), {}, score};
    claim.grid = parse_grid(grid.text, court_.spelling, place, claim.roll);
    Verdict verdict = court_.checker.check(claim);
    if (!says("scope", "roll") && !can_show(court_.checker.game().dice, claim.roll)) {
      verdict.faults.emplace_back("the dice cannot show this roll");
    }
    if (!seen_.insert(claim.grid.canonical(alphabet_)).second) {
      verdict.faults.emplace_back("the grid, or its transpose, is listed twice");
    }
    if (score && entry.find("words") != nullptr &&
        !same_words(member(entry, "words", Kind::kArray), verdict)) {
      verdict.faults.emplace_back("the listed words and their scores are not those of the grid");
    }
    if (score && entry.find("unused") != nullptr &&
        tiles_in(member(entry, "unused")) != verdict.unused) {
      verdict.faults.push_back("the unused tiles are " + quote(alphabet_.spell(verdict.unused)) +
                               ", not those listed");
    }
    tally_.add(court_, place, claim, verdict);
  }

  bool same_words(const Json& listed, const Verdict& verdict) const {
    std::multiset<std::pair<std::string, std::optional<int>>> claimed;
    std::multiset<std::pair<std::string, std::optional<int>>> found;
    for (const Json& word : listed.items) {
      std::string letters;
      if (!court_.spelling.append_letters(member(word, "word", Kind::kString).text, letters))
        return false;
      claimed.emplace(letters, number(word, "score"));
    }
    for (const LaidWord& laid : verdict.words)
      found.emplace(std::string(laid.word.begin(), laid.word.end()), laid.score);
    return claimed == found;
  }

  Roll tiles_in(const Json& json) const {
    std::string text = json.text;
    for (const Json& item : json.items) text += item.text;
    return text.empty() ? Roll() : parse_roll(text, court_.spelling, {source_, json.line});
  }

  void check_no_score() {
    if (!says("proved", "true")) return;  // stopped before any grid
    ++tally_.unsolved;
    for (const std::string& text : court_.checker.check({}).faults)
      fault(member(best_, "score"), text);
  }

  void check_bound(int score) {
    const std::optional<int> bound = number(best_, "upper_bound");
    const Json& at = member(best_, "upper_bound");
    if (!bound || *bound < score) {
      fault(at, "the upper bound is below the score");
    } else if (says("proved", "true") && *bound != score) {
      fault(at, "the score is called proved, but the upper bound is above it");
    }
  }

  const Json& best_;
  const std::string& source_;
  const Court& court_;
  const Alphabet& alphabet_;
  std::set<Grid> seen_;
  Tally tally_;
};

}  // namespace

Tally check_best(const Json& best, const std::string& source, const Court& court) {
  return BestCheck(best, source, court).run();
}

}  // namespace cubes
