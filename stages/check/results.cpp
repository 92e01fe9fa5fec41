// The three forms of a results file, and the set-up that each is judged by.
#include "check/claims.h"
#include "common/files/files.h"
#include "common/input/typed.h"
#include "common/setup/own_rules.h"
#include "common/setup/terms.h"
#include "common/text/row_reader.h"

namespace cubes {
namespace {

constexpr const char* kRowsCure =
    "give a best.json or the output of `cubes-solve --rolls`; a header must name roll, score and "
    "grid, and any other line must start with #";

/// A number, which is followed by `+` if it is not proved; `-` for no solution; `?` for none found.
void read_score(std::string_view text, Claim& claim) {
  claim.proved = text != "?" && !text.ends_with('+');
  if (text == "-" || text == "?") return;
  claim.score = whole_number_in(claim.proved ? text : text.substr(0, text.size() - 1));
  if (claim.score) return;
  throw InputError("not_a_number", claim.place,
                   "the score " + quote(text) + " is not a whole number in range", kRowsCure);
}

/// The next line that is neither empty nor a comment.
std::optional<std::string> next_content(Lines& lines) {
  auto line = lines.next();
  while (line && is_empty_or_comment(*line)) line = lines.next();
  return line;
}

/// The roll may be typed with spaces, so the score and the grid are counted from the end.
Cells plain_cells(std::string_view line) {
  Cells cells = split_fields(line);
  if (cells.size() > 3 && is_number(cells.back())) cells.pop_back();
  if (cells.size() <= 3) return cells;
  const auto score = cells.end() - 2;
  for (auto part = cells.begin() + 1; part != score; ++part) cells.front() += *part;
  cells.erase(cells.begin() + 1, score);
  return cells;
}

/// Those of the roll, the score and the grid, as far as the header names them.
Columns claimed_columns(const RowReader& reader) {
  Columns columns;
  for (const char* names : {"roll hand tiles", "score optimum", "grid"}) {
    if (const auto column = reader.column({names})) columns.push_back(*column);
  }
  return columns;
}

/// The row's roll, score and grid. Without a header, each line is those three, and perhaps a count.
Cells claimed_cells(const Row& row, const Columns& columns, const RowReader& reader) {
  if (reader.header.size() == 0) return plain_cells(row.text);
  reader.require_fit(row);
  Cells cells;
  for (const std::size_t column : columns) cells.emplace_back(row[column]);
  return cells;
}

void check_rows(Lines lines, const Setup& setup, Tally& tally) {
  RowReader reader(std::move(lines), {"grid"}, kRowsCure, 1);
  Rows rows = reader.take(1);  // which settles the titles and the header
  // A title may be a claim too, unless it is too short or is a sentence without a score.
  for (const Row& above : reader.titles) {
    const Cells fields = split_fields(above.text);
    if (fields.size() > 2 && (any_in(fields, is_number) || !is_title(above.text, {"results"})))
      throw reader.error("bad_row", above, "may be a title or a claim");
  }
  const Columns columns = claimed_columns(reader);
  for (; !rows.empty(); rows = reader.take(1)) {
    Claim claim{reader.place(rows[0])};
    const Cells cells = claimed_cells(rows[0], columns, reader);
    if (cells.size() < 3)
      throw reader.error("bad_row", rows[0], "is not a roll, a score and a grid");
    read_score(cells[1], claim);
    claim.roll = parse_hand(cells[0], setup.spelling, claim.place);
    if (cells[1] != "?" || cells[2] != "?") {
      claim.grid = parse_grid(cells[2], setup.spelling, claim.place, claim.roll);
    }
    tally.check(claim, setup);
  }
}

JsonObject head_of(const std::string& text, const Place& start) {
  return read_json(text, start, kResultsJson, [](const std::string&, const JsonObject&) {});
}

/// The output of `--jsonl`, where an answer repeats the rules that its line chose. They cannot undo
/// the user's options. Where they change the word list, the tally says so, since the file then
/// vouches for its own words.
void check_json_lines(Lines& lines, const Setup& given, Tally& tally) {
  SetupCache setups(given);
  const Settings& chosen = given.settings;
  while (const auto line = next_content(lines)) {
    const std::string& text = *line;
    JsonObject head = head_of(text, lines.place);
    if (head.has("error")) continue;
    if (chosen.min_word) head.json.erase("min_word");
    if (!chosen.lexicon.empty() || !has_lexicon(chosen)) head.json.erase("lexicon");
    if (head.has("lexicon") || head.has("allow"))
      tally.word_list = given.dictionary.name + ", or the words that a line names";
    check_json(text, head, *setups.setup_for(head), tally);
  }
}

/// The file's rules hold as well as the user's, but the user's required words or box replace its.
Settings with_stored_rules(const Setup& given, JsonObject rules) {
  // These would choose the words or the dice, which a file may not.
  for (const char* key : {"game", "lexicon", "allow"}) rules.json.erase(key);
  Settings settings = with_own_rules(given.settings, rules);
  settings.min_word = std::max(settings.min_word.value_or(0), given.game.rules.min_word);
  if (rules.has("banned")) merge_into(settings.ban, rules.get<std::vector<std::string>>("banned"));
  if (settings.require.empty()) rules.read("required", settings.require);
  if (!given.settings.fit.empty()) settings.fit = given.settings.fit;
  return settings;
}

/// The list, the values and the dice are not taken from the file, which would let it vouch for
/// itself. If it was made with others it is refused, since every fault might then be a false one.
void require_inputs_of(const JsonObject& head, const Setup& given) {
  std::vector<std::string> what;
  std::vector<std::string> options;
  for (const Difference& other :
       differences({{"inputs", head.json["inputs"]}}, terms_json(given))) {
    if (other.options == "--family-safe") continue;  // a rule, though its digest is the list's
    what.push_back(other.what);
    options.push_back(other.options);
  }
  if (what.empty()) return;
  throw InputError("other_terms", head.place_of("inputs"),
                   "it was made with " + joined(what, ", and with "),
                   "give that list, those dice and those values to cubes-check too (see " +
                       joined(options, "; ") + ")");
}

/// Each of the user's rules that the file was not made with is noted in the tally.
Setup setup_for_file(const JsonObject& head, const Setup& given, Tally& tally) {
  Setup setup = in_edition_of(head.json, given);
  tally.word_list = setup.dictionary.name;
  if (head.has("inputs")) require_inputs_of(head, setup);
  if (!head.has("rules")) return setup;
  const JsonObject rules = head.object("rules");
  try {
    setup = setup.with(with_stored_rules(setup, rules), setup.edition);
  } catch (const InputError& error) {
    const std::string cause = "its rules cannot be applied: " + error.message().cause;
    if (error.message().source != "--require") throw rules.error(cause);
    tally.add_fault(rules.place, "", "missing_word", cause);  // the user's rules forbid that word
  }
  for (const Difference& other : differences(head.json, terms_json(setup))) {
    const Diagnostic note{"other_terms", rules.place, "it was made with " + other.what,
                          "see " + other.options};
    tally.differences.push_back(note.cause + "; " + note.cure);
    tally.on_note(note);
  }
  return setup;
}

/// One object, in all the lines that are left.
void check_json_file(Lines& lines, const Setup& given, Tally& tally) {
  const Place start{lines.place.source, lines.place.line + 1};
  std::string text;
  while (const auto line = lines.next()) {
    text.append(text.empty() ? "" : "\n").append(*line);
    if (text.size() <= kMaxFileBytes) continue;
    throw InputError("too_large", lines.place, "the JSON is too large",
                     "list fewer grids, or use --jsonl");
  }
  const JsonObject head = head_of(text, start);
  check_json(text, head, setup_for_file(head, given, tally), tally);
}

}  // namespace

void check_results(Lines lines, const Setup& setup, Tally& tally) {
  tally.word_list = setup.dictionary.name;
  const Place file{lines.place.source};
  // The first line decides the form of the whole file.
  if (const auto first = next_content(lines)) {
    const bool is_json = is_among((*first)[first->find_first_not_of(" \t")], U"{[");
    const bool is_line = is_json && try_json(*first).contains("line");
    lines.put_back(*first);
    if (is_json && !is_line) return check_json_file(lines, setup, tally);
    is_line ? check_json_lines(lines, setup, tally) : check_rows(std::move(lines), setup, tally);
  }
  if (tally.grids + tally.unsolved + tally.open == 0) {
    throw InputError("empty", file, "it holds no results", kRowsCure);
  }
}

}  // namespace cubes
