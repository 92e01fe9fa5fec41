#include "check/json_results.h"

#include <set>

#include "check/json_entry.h"
#include "check/json_file.h"
#include "check/stored_terms.h"
#include "setup/terms.h"

namespace cubes {
namespace {

class JsonCheck {
 public:
  JsonCheck(JsonFile& file, const ClaimChecker& checker, Tally& tally)
      : file_(file), setup_(checker.setup()), terms_{checker, setup_.game.dice}, tally_(tally) {
    const std::optional<Game> stored = game_of_terms(file.head());
    if (stored && stored->alphabet == setup_.game.alphabet) terms_.numbered_dice = stored->dice;
  }

  void run() {
    if (head_.has("rolls")) return check_rolls();
    check_answer();
  }

 private:
  /// The outermost object, with the place of one of its members.
  JsonMembers head_at(const std::string& key) const { return {file_.head(), file_.place_of(key)}; }

  void fault(const Place& place, const char* code, const std::string& cause) {
    tally_.add_fault({code, place, cause, Claim::kSolveAgain});
  }

  void each_entry(const std::string& list, const std::function<void(const JsonMembers&)>& visit) {
    // Whatever is left in the list is no object.
    if (!head_at(list).array(list).empty()) throw head_at(list).malformed(list);
    file_.each_entry(list, [&](const JsonMembers::Json& entry, const Place& place) {
      visit({entry, place});
    });
  }

  /// One score with its grids.
  void check_answer() {
    head_at("grids").array("grids");
    const std::optional<int> score = head_at("score").number_or_null("score");
    const bool proved = !head_.says("proved", false);
    terms_.are_throws = !head_.says("scope", "roll") && !head_.has("line");
    if (head_.has("keep")) terms_.keep = kept_tiles();
    std::set<Grid> seen;
    each_entry("grids", [&](const JsonMembers& entry) {
      const Claim claim = claim_of(entry, score, proved, terms_);
      tally_.add(claim, entry_faults(entry, claim, terms_));
      const Alphabet& alphabet = setup_.game.alphabet;
      if (seen.insert(terms_.keep ? claim.grid : claim.grid.canonical(alphabet)).second) return;
      tally_.add_fault(
          claim.fault(alphabet, "listed_twice", "the grid, or its transpose, is listed twice"));
    });
    if (seen.empty()) check_lack_of_grids(score, proved);
    if (score && head_.has("upper_bound")) check_bound(head_at("upper_bound"), *score);
    seen.erase(Grid());
    if (head_.has("count") && !head_.says("count", nullptr)) check_count(seen.size());
  }

  TypedGrid kept_tiles() const {
    const JsonMembers head = head_at("keep");
    const Hand roll = parse_hand(head.text("roll"), setup_.spelling, head.place());
    return parse_typed_grid(head.text("keep"), setup_.spelling, head.place(), roll);
  }

  void check_lack_of_grids(std::optional<int> score, bool proved) {
    if (score) return fault(file_.place_of("grids"), "no_grid", "there is a score, but no grid");
    const Claim none{
        .place = file_.place_of("score"), .proved = proved, .keeps_tiles = terms_.keep.has_value()};
    tally_.add(none, terms_.checker.check(none).faults);
  }

  /// Rolls with a score each: a batch, or the best or the worst rolls.
  void check_rolls() {
    const bool best = head_.says("scope", "best");
    const bool ranked = terms_.are_throws = best || head_.says("scope", "worst");
    std::optional<Claim> before;
    std::set<Hand> seen;
    each_entry("rolls", [&](const JsonMembers& entry) {
      const Claim claim =
          claim_of(entry, entry.number_or_null("score"), !entry.says("proved", false), terms_);
      tally_.add(claim, entry_faults(entry, claim, terms_));
      if (claim.score && entry.has("upper_bound")) check_bound(entry, *claim.score);
      if (!ranked) return;
      const Alphabet& alphabet = setup_.game.alphabet;
      if (before && (best ? claim.score > before->score : claim.score < before->score)) {
        tally_.add_fault(
            claim.fault(alphabet, "wrong_order", "the rolls are not in the order of their scores"));
      }
      if (!seen.insert(claim.roll).second) {
        tally_.add_fault(claim.fault(alphabet, "listed_twice", "the roll is listed twice"));
      }
      before = claim;
    });
  }

  void check_bound(const JsonMembers& answer, int score) {
    const std::optional<int> bound = answer.number_or_null("upper_bound");
    if (!bound || *bound < score) {
      fault(answer.place(), "wrong_bound", "the upper bound is below the score");
    } else if (answer.says("proved", true) && *bound != score) {
      fault(answer.place(), "wrong_bound",
            "the score is called proved, but the upper bound is above it");
    }
  }

  void check_count(std::uint64_t listed) {
    const JsonMembers head = head_at("count");
    const std::uint64_t count = head.count("count");
    if (count < listed || (count > listed && head.says("all_grids_listed", true))) {
      fault(head.place(), "wrong_count",
            "the count does not agree with the " + counted(listed, "listed grid"));
    }
  }

  JsonFile& file_;
  const JsonMembers head_ = head_at("");
  const Setup& setup_;
  EntryTerms terms_;
  Tally& tally_;
};

}  // namespace

void check_json(std::string text, const Place& start, const Setup& given, Tally& tally) {
  JsonFile file(std::move(text), start);
  const Setup setup = under_terms_of(file, given, tally);
  const ClaimChecker checker(setup);
  JsonCheck(file, checker, tally).run();
}

bool is_json_line(std::string_view line) {
  const auto json = JsonMembers::Json::parse(line, nullptr, /*allow_exceptions=*/false);
  return json.is_object() && json.contains("line");
}

void check_json_line(std::string_view line, const Place& place, const ClaimChecker& checker,
                     Tally& tally) {
  JsonFile file(std::string(line), place);
  if (!file.head().contains("error")) JsonCheck(file, checker, tally).run();
}

}  // namespace cubes
