#include <set>

#include "check/claims.h"
#include "check/verdict_output.h"
#include "common/input/typed.h"
#include "common/setup/terms.h"

namespace cubes {
namespace {

bool lists_words_of(const JsonObject& entry, const Verdict& verdict, const Spelling& spelling) {
  std::multiset<std::pair<LongWord, int>> claimed;
  std::multiset<std::pair<LongWord, int>> found;
  for (const Json& item : entry.json["words"]) {
    const JsonObject word{item, entry.place, entry.kind};
    claimed.emplace(spelling.word(word.get<std::string>("word")), word.get<int>("score"));
  }
  for (const LaidWord& laid : verdict.words) {
    found.emplace(long_word(laid.letters), laid.score);
  }
  return claimed == found;
}

/// They are a text, or a list of texts.
Hand listed_unused(const JsonObject& entry, const Spelling& spelling) {
  const std::string text = entry.json["unused"].is_array()
                               ? joined(entry.get<std::vector<std::string>>("unused"), "")
                               : entry.get<std::string>("unused");
  return text.empty() ? Hand() : parse_hand(text, spelling, entry.place);
}

class JsonCheck {
 public:
  JsonCheck(const std::string& text, const JsonObject& head, const Setup& setup, Tally& tally)
      : text_(text), head_(head), setup_(setup), tally_(tally) {
    const std::optional<Game> stored = game_of_terms(head.json);
    if (stored && stored->alphabet == alphabet_) numbered_dice_ = stored->dice;
  }

  /// One score with its grids.
  void check_answer() {
    require_list("grids");
    const auto score = head_.get<std::optional<int>>("score");
    const bool proved = !head_.says("proved", false);
    are_throws_ = !head_.says("scope", "roll") && !head_.has("line");
    if (head_.has("keep")) {
      keep_ = parse_grid(head_.get<std::string>("keep"), setup_.spelling, head_.place_of("keep"),
                         roll_of(head_));
    }
    std::set<Grid> seen;
    each_entry("grids", [&](const JsonObject& entry) {
      const Claim claim = check_entry(entry, score, proved);
      if (!seen.insert(keep_ ? claim.grid : claim.grid.canonical(alphabet_)).second)
        fault(claim, "listed_twice", "the grid, or its transpose, is listed twice");
    });
    if (seen.empty() && score) {
      fault({head_.place_of("grids")}, "no_grid", "there is a score, but no grid");
    } else if (seen.empty()) {
      tally_.check(
          {.place = head_.place_of("score"), .proved = proved, .keeps_tiles = keep_.has_value()},
          setup_);
    }
    check_bound(head_, score);
    seen.erase(Grid());
    if (!head_.has("count")) return;
    const auto count = head_.get<std::uint64_t>("count");
    if (count < seen.size() || (count > seen.size() && head_.says("all_grids_listed", true))) {
      fault({head_.place_of("count")}, "wrong_count",
            "the count does not agree with the " + counted(seen.size(), "listed grid"));
    }
  }

  /// Rolls with a score each: a batch, or the best or the worst rolls.
  void check_rolls() {
    require_list("rolls");
    const bool best = head_.says("scope", "best");
    are_throws_ = best || head_.says("scope", "worst");
    std::optional<int> before;
    std::set<Hand> seen;
    each_entry("rolls", [&](const JsonObject& entry) {
      const auto score = entry.get<std::optional<int>>("score");
      const Claim claim = check_entry(entry, score, !entry.says("proved", false));
      check_bound(entry, score);
      if (!are_throws_) return;
      if (!seen.empty() && (best ? score > before : score < before))
        fault(claim, "wrong_order", "the rolls are not in the order of their scores");
      if (!seen.insert(claim.roll).second) fault(claim, "listed_twice", "the roll is listed twice");
      before = score;
    });
  }

 private:
  void fault(const Claim& claim, const char* code, const std::string& cause) {
    tally_.add_fault(claim.place, alphabet_.spell(claim.roll), code, cause);
  }

  /// The entries are taken out of the head's lists, so whatever is left there is no object.
  void require_list(const std::string& list) const {
    if (!head_.says(list, Json::array())) throw head_.malformed(list);
  }

  void each_entry(const std::string& list, const std::function<void(const JsonObject&)>& visit) {
    read_json(text_, head_.place, head_.kind, [&](const std::string& key, const JsonObject& entry) {
      if (key == list) visit(entry);
    });
  }

  Hand roll_of(const JsonObject& object) const {
    return parse_hand(object.get<std::string>("roll"), setup_.spelling, object.place_of("roll"));
  }

  /// The claim itself, and then the entry's `kept_at`, `words`, `unused` and `dice`.
  Claim check_entry(const JsonObject& entry, std::optional<int> score, bool proved) {
    Claim claim{entry.place, roll_of(entry), {}, score, proved, keep_.has_value(), are_throws_};
    claim.grid =
        parse_grid(entry.get<std::string>("grid"), setup_.spelling, entry.place, claim.roll);
    const Verdict verdict = tally_.check(claim, setup_);
    if (keep_) {
      const JsonObject at = entry.object("kept_at");
      const Cell first{at.get<std::int16_t>("row"), at.get<std::int16_t>("column")};
      claim.grid = claim.grid.with_kept(*keep_, first + keep_->offset);
      if (kept_cells(claim.grid).size() < keep_->tiles().size())
        fault(claim, "not_kept", "the grid does not hold the kept tiles at its kept_at");
    }
    if (score && entry.has("words") && !lists_words_of(entry, verdict, setup_.spelling))
      fault(claim, "wrong_words", "the listed words and their scores are not those of the grid");
    if (score && entry.has("unused") && listed_unused(entry, setup_.spelling) != verdict.unused) {
      fault(
          claim, "wrong_unused",
          "the unused tiles are " + quote(alphabet_.spell(verdict.unused)) + ", not those listed");
    }
    if (entry.says("dice", nullptr) && dice_of_tiles(numbered_dice_, claim.roll, claim.grid))
      fault(claim, "wrong_dice", "no dice are listed, though they can show this roll");
    if (entry.has("dice") &&
        !are_dice_of_tiles(entry.get<DieNumbers>("dice"), numbered_dice_, claim.roll, claim.grid))
      fault(claim, "wrong_dice", "the listed dice cannot show the grid, and the others the rest");
    return claim;
  }

  void check_bound(const JsonObject& answer, std::optional<int> score) {
    if (!score || !answer.json.contains("upper_bound")) return;
    const auto bound = answer.get<std::optional<int>>("upper_bound");
    const Claim claim{answer.place_of("upper_bound")};
    if (bound < score) fault(claim, "wrong_bound", "the upper bound is below the score");
    if (bound > score && answer.says("proved", true))
      fault(claim, "wrong_bound", "the score is called proved, but the upper bound is above it");
  }

  const std::string& text_;
  const JsonObject& head_;
  const Setup& setup_;
  const Alphabet& alphabet_ = setup_.game.alphabet;
  Tally& tally_;
  /// In the file's own order where it lists them, which gives their numbers.
  Dice numbered_dice_ = setup_.game.dice;
  bool are_throws_ = false;
  /// The tiles that each grid must hold, at its `kept_at`.
  std::optional<TypedGrid> keep_;
};

}  // namespace

void check_json(const std::string& text, const JsonObject& head, const Setup& setup, Tally& tally) {
  JsonCheck check(text, head, setup, tally);
  head.has("rolls") ? check.check_rolls() : check.check_answer();
}

}  // namespace cubes
