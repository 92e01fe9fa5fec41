#include "check/results.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>
#include "check/claims.h"
#include "check/dice_match.h"
#include "check/json_file.h"
#include "common/input/typed.h"
#include "common/setup/setup.h"
#include "common/setup/terms.h"

namespace cubes {
namespace {

// Checking one grid of a JSON file, with all that is listed beside it.

/// What a file says of all its entries.
struct EntryContext {
  const ClaimChecker& checker;
  /// The game's, in the file's own order where it lists them, which gives their numbers.
  Dice numbered_dice;
  /// The rolls were not typed, so the dice must be able to show them.
  bool are_throws = false;
  /// The tiles that each grid must hold, at its `kept_at`.
  std::optional<TypedGrid> keep{};
};

/// Marks each tile that `keep` has too, with its first typed cell laid on `at`.
Grid with_kept_marked(const Grid& grid, const TypedGrid& keep, Cell at) {
  std::vector<Tile> tiles = grid.tiles();
  for (Tile& tile : tiles) {
    const Tile* const kept = keep.grid.at(tile.row - at.row - keep.offset.row,
                                          tile.column - at.column - keep.offset.column);
    tile.kept = kept != nullptr && kept->letter == tile.letter && kept->blank == tile.blank;
  }
  return Grid(std::move(tiles));
}

bool holds_all_kept(const Grid& grid, const TypedGrid& keep) {
  const auto is_kept = [](const Tile& tile) { return tile.kept; };
  return std::count_if(grid.tiles().begin(), grid.tiles().end(), is_kept) ==
         std::ssize(keep.grid.tiles());
}

bool lists_words_of(const JsonMembers& entry, const Verdict& verdict, const Spelling& spelling) {
  std::multiset<std::pair<std::string, std::optional<int>>> claimed;
  std::multiset<std::pair<std::string, std::optional<int>>> found;
  for (const JsonMembers::Json& item : entry.array("words")) {
    const JsonMembers word(item, entry.place());
    std::string letters;
    if (!spelling.append_letters(word.text("word"), letters)) return false;
    claimed.emplace(letters, word.number_or_null("score"));
  }
  for (const LaidWord& laid : verdict.words) {
    found.emplace(std::string(laid.letters.begin(), laid.letters.end()), laid.score);
  }
  return claimed == found;
}

Hand listed_unused(const JsonMembers& entry, const Spelling& spelling) {
  std::string text;
  for (const std::string& tiles : entry.texts("unused")) text += tiles;
  return text.empty() ? Hand() : parse_hand(text, spelling, entry.place());
}

/// Empty if the listed dice are right.
std::string dice_fault(const JsonMembers& entry, const Claim& claim, const Dice& dice) {
  if (entry.says("dice", nullptr)) {
    return dice_of_tiles(dice, claim.roll, claim.grid)
               ? "no dice are listed, though they can show this roll"
               : "";
  }
  return are_dice_of_tiles(entry.numbers("dice"), dice, claim.roll, claim.grid)
             ? ""
             : "the listed dice cannot show the grid, and the others the rest";
}

/// Reads the entry's roll and grid, in which the tiles that lie where they were kept are marked.
Claim claim_of(const JsonMembers& entry, std::optional<int> score, bool proved,
               const EntryContext& context) {
  const Spelling& spelling = context.checker.setup().spelling;
  const Hand roll = parse_hand(entry.text("roll"), spelling, entry.place());
  Grid grid = parse_grid(entry.text("grid"), spelling, entry.place(), roll);
  if (context.keep) {
    const JsonMembers at = entry.object("kept_at");
    grid = with_kept_marked(grid, *context.keep, {at.number("row"), at.number("column")});
  }
  return {entry.place(), roll, grid, score, proved, context.keep.has_value()};
}

/// Those of the claim, and of the entry's `words`, `unused`, `dice` and `kept_at`.
std::vector<Diagnostic> entry_faults(const JsonMembers& entry, const Claim& claim,
                                     const EntryContext& context) {
  const Setup& setup = context.checker.setup();
  CheckedClaim checked = context.checker.check(claim);
  const Verdict& verdict = checked.verdict;
  const auto fault = [&](const char* code, const std::string& cause) {
    checked.faults.push_back(claim.fault(setup.game.alphabet, code, cause));
  };
  if (context.are_throws && !can_show(setup.game.dice, claim.roll)) {
    fault("not_a_throw", "the dice cannot show this roll");
  }
  if (context.keep && !holds_all_kept(claim.grid, *context.keep)) {
    fault("not_kept", "the grid does not hold the kept tiles at its kept_at");
  }
  if (claim.score && entry.has("words") && !lists_words_of(entry, verdict, setup.spelling)) {
    fault("wrong_words", "the listed words and their scores are not those of the grid");
  }
  if (claim.score && entry.has("unused") &&
      listed_unused(entry, setup.spelling) != verdict.unused) {
    fault("wrong_unused", "the unused tiles are " +
                              quote(setup.game.alphabet.spell(verdict.unused)) +
                              ", not those listed");
  }
  const std::string dice = entry.has("dice") ? dice_fault(entry, claim, context.numbered_dice) : "";
  if (!dice.empty()) fault("wrong_dice", dice);
  return std::move(checked.faults);
}

// The terms that a results file names, beside those that the user gave.

void require_inputs_of(const JsonFile& file, Setup given) {
  given.settings.family_safe = false;  // that is a rule, though its digest stands with the list
  const nlohmann::ordered_json stored{{"inputs", file.head()["inputs"]}};
  std::string what;
  std::string options;
  for (const Difference& other : differences(stored, terms_json(given))) {
    what += (what.empty() ? "" : ", and with ") + other.what;
    options += (options.empty() ? "" : "; ") + other.options;
  }
  if (what.empty()) return;
  throw InputError(
      "other_terms", file.place_of("inputs"), "it was made with " + what,
      "give that list, those dice and those values to cubes-check too (see " + options + ")");
}

void add_bans(const JsonMembers& stored, Setup& setup) {
  std::vector<Word> words;
  std::vector<LongWord> long_words;
  for (const std::string& text : stored.texts("banned")) {
    const LongWord word = parse_word(text, setup.spelling, stored.place());
    if (word.size() <= kMaxDice) {
      words.emplace_back(word);
    } else {
      long_words.push_back(word);
    }
  }
  merge_into(setup.own_bans, words);
  merge_into(setup.game.rules.banned_long, long_words);
  if (stored.says("family_safe", true)) setup.settings.family_safe = true;
  setup.apply_bans(setup.settings.family_safe);
}

/// The user's own required words, or box, replace the file's.
void add_limits(const JsonMembers& stored, Setup& setup) {
  std::vector<std::string> required = setup.settings.require;
  std::string fit = setup.settings.fit;
  if (required.empty()) required = stored.texts("required");
  if (fit.empty() && stored.has("fit")) fit = stored.text("fit");
  try {
    read_limits(setup, required, fit);
  } catch (const InputError& error) {
    throw InputError("bad_json", stored.place(),
                     "its limits cannot be read: " + error.diagnostic().cause, kJsonCure);
  }
}

void add_rules(const JsonMembers& stored, Setup& setup) {
  Rules& rules = setup.game.rules;
  if (stored.has("min_word")) rules.min_word = std::max(rules.min_word, stored.number("min_word"));
  rules.use_all = rules.use_all || stored.says("use_all", true);
  rules.no_repeats = rules.no_repeats || stored.says("no_repeats", true);
  add_bans(stored, setup);
  add_limits(stored, setup);
}

/// The set-up to judge the file by: its rules hold as well as the user's, and each of the user's
/// that it was not made with is noted in the tally. Throws InputError if it was made with another
/// word list, other values or other dice, since every fault might then be a false one. Those are
/// not taken from the file, which would let it vouch for itself.
Setup under_terms_of(const JsonFile& file, Setup given, Tally& tally) {
  given = in_edition_of(file.head(), std::move(given));
  tally.word_list = given.dictionary.name;
  if (file.head().contains("inputs")) require_inputs_of(file, given);
  if (!file.head().contains("rules")) return given;
  const Place place = file.place_of("rules");
  add_rules(JsonMembers(file.head(), place).object("rules"), given);
  for (const Difference& other : differences(file.head(), terms_json(given))) {
    const Diagnostic note{
        "other_terms", {}, "it was made with " + other.what, "see " + other.options};
    tally.differences.push_back(note.text());
    tally.listener.note({note.code, place, note.cause, note.cure});
  }
  return given;
}

class JsonCheck {
 public:
  JsonCheck(JsonFile& file, const ClaimChecker& checker, Tally& tally)
      : file_(file), setup_(checker.setup()), context_{checker, setup_.game.dice}, tally_(tally) {
    const std::optional<Game> stored = game_of_terms(file.head());
    if (stored && stored->alphabet == setup_.game.alphabet) context_.numbered_dice = stored->dice;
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
    context_.are_throws = !head_.says("scope", "roll") && !head_.has("line");
    if (head_.has("keep")) context_.keep = kept_tiles();
    std::set<Grid> seen;
    each_entry("grids", [&](const JsonMembers& entry) {
      const Claim claim = claim_of(entry, score, proved, context_);
      tally_.add(claim, entry_faults(entry, claim, context_));
      if (!context_.are_throws) tally_.note_typed_roll(claim, setup_.game);
      const Alphabet& alphabet = setup_.game.alphabet;
      if (seen.insert(context_.keep ? claim.grid : claim.grid.canonical(alphabet)).second) return;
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
    const Claim none{.place = file_.place_of("score"),
                     .proved = proved,
                     .keeps_tiles = context_.keep.has_value()};
    tally_.add(none, context_.checker.check(none).faults);
  }

  /// Rolls with a score each: a batch, or the best or the worst rolls.
  void check_rolls() {
    const bool best = head_.says("scope", "best");
    const bool ranked = context_.are_throws = best || head_.says("scope", "worst");
    std::optional<Claim> before;
    std::set<Hand> seen;
    each_entry("rolls", [&](const JsonMembers& entry) {
      const Claim claim =
          claim_of(entry, entry.number_or_null("score"), !entry.says("proved", false), context_);
      tally_.add(claim, entry_faults(entry, claim, context_));
      if (!context_.are_throws) tally_.note_typed_roll(claim, setup_.game);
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
  EntryContext context_;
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
