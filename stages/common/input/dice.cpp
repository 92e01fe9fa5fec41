#include "common/input/dice.h"

#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include "common/input/typed.h"
#include "common/text/rows.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

using Fields = std::span<const Field>;

constexpr const char* kCure = "write one die a line, with one letter or * for each face";

bool is_face(const Field& field) {
  return characters_of(field.text).size() == 1 || is_named(field.text, {"blank"});
}

bool is_word(const Field& field) {
  return !is_face(field) && has_letter(field.text) && characters_of(field.text).size() > 2;
}

bool is_capitalised(const Field& field) {
  const std::u32string text = characters_of(field.text);
  return text.size() > 1 && case_of(text[0]) == LetterCase::kUpper &&
         case_of(text[1]) == LetterCase::kLower;
}

/// What follows a label such as "3.", "d3", "Die 3", "red:" or a bullet.
Fields after_label(Fields fields) {
  const auto labels = [](const Field& field) { return field.labels; };
  const auto numbered = [&](std::size_t i) {
    const std::string_view text = fields[i].text;
    return is_number(text) || (text.back() >= '0' && text.back() <= '9' && text.size() < 8);
  };
  if (std::count_if(fields.begin(), fields.end() - 1, labels) == 1) {
    return {std::find_if(fields.begin(), fields.end(), labels) + 1, fields.end()};
  }
  if (fields.size() > 1 && (numbered(0) || is_named(fields[0].text, {"-", "•"})))
    return fields.subspan(1);
  return fields.subspan(fields.size() > 2 && is_word(fields[0]) && numbered(1) ? 2 : 0);
}

std::size_t length_of(Fields fields) {
  std::size_t length = 0;
  for (const Field& field : fields) length += characters_of(field.text).size();
  return length;
}

/// Whether a row at the top is shaped unlike the last, which is a die. A die with a slip in it
/// must not pass for a title.
bool is_title(const Row& row, const Row& last) {
  const Fields fields = after_label(row.fields);
  const Fields die = after_label(last.fields);
  const auto count = [](Fields among, auto test) {
    return std::count_if(among.begin(), among.end(), test);
  };
  if (row.keys || row.column({"face", "faces", "side", "sides"})) return true;
  if (is_named(fields[0].text, {"die", "cube", "cubes", "faces", "letters"})) {
    return fields.size() > 1 || length_of(fields) != length_of(die) || die.size() > 1;
  }
  if (is_named(fields[0].text, {"dice"}) && length_of(die) != 4) return true;
  const auto words = count(fields, is_word);
  const auto letters =
      count(fields, [](const Field& f) { return is_face(f) && !is_number(f.text); });
  if (words == 0 || letters > words) return false;
  if (is_capitalised(fields[0]) && !is_capitalised(die[0])) return true;
  if (words == 1 && length_of(fields.first(1)) == length_of(die)) return false;
  if (fields.size() == 1) return die.size() > 1;
  return fields.size() != die.size() ? length_of(fields) != length_of(die)
                                     : count(die, is_word) == 0;
}

/// The cells that a header gives to faces, if any.
std::set<int> face_columns(const Row& title, const Place& place) {
  std::set<int> faces;
  std::set<int> dice;
  for (const Field& field : title.fields) {
    if (is_named(field.text, {"face", "faces", "side", "sides", "letters"}))
      faces.insert(field.cell);
    if (is_named(field.text, {"die", "cube"})) dice.insert(field.cell);
  }
  if (dice.size() > 1) throw InputError(place, "the dice stand in columns", kCure);
  // A header such as "Face,1,2,3" names the labels instead.
  return faces.size() > 1 || title.column({"faces", "sides", "letters"}) ? faces : std::set<int>();
}

/// Drops the rows at the top that are titles, and keeps only the columns of faces that they name.
std::span<KeptRow> below_titles(std::span<KeptRow> rows, const std::string& source,
                                const Notify& notify) {
  std::set<int> faces;
  bool runs_on = false;  // a last column of faces may go on over several cells
  for (std::size_t i = 0; i < kMostTitles && faces.empty() && rows.size() > 1; ++i) {
    if (!is_title(rows.front(), rows.back())) break;
    const Row& title = rows.front();
    faces = face_columns(title, {source, title.line});
    runs_on = faces.contains(title.fields.back().cell);
    if (!title.keys) notify(title_note({source, title.line}, title.text()));
    rows = rows.subspan(1);
  }
  const auto other = [&](const Field& f) {
    return !faces.contains(f.cell) && (!runs_on || f.cell < *faces.rbegin());
  };
  for (Row& row : rows) {
    if (!std::all_of(row.fields.begin(), row.fields.end(), other)) std::erase_if(row.fields, other);
  }
  return rows;
}

struct DieText {
  Fields fields;
  std::size_t line;
};

std::vector<DieText> find_dice(std::span<const KeptRow> rows, const std::string& source) {
  std::vector<DieText> dice;
  for (const Row& row : rows) dice.push_back({after_label(row.fields), row.line});
  const auto named = [](const DieText& die) {
    return die.fields.size() > 2 && is_word(die.fields[0]) && is_face(die.fields[1]);
  };
  if (dice.size() > 1 && std::all_of(dice.begin(), dice.end(), named)) {
    for (DieText& die : dice) die.fields = die.fields.subspan(1);
  }
  // A digit before the faces of only one die is more likely a slip than a label.
  const auto numbered = [](const Row& row) { return is_number(row.fields[0].text); };
  if (rows.size() > 2 && std::count_if(rows.begin(), rows.end(), numbered) == 1) {
    const Row& row = *std::find_if(rows.begin(), rows.end(), numbered);
    throw InputError({source, row.line}, quote(row.fields[0].text) + " is not a letter", kCure);
  }
  if (dice.size() != 1 || std::any_of(dice[0].fields.begin(), dice[0].fields.end(), is_face))
    return dice;
  std::vector<DieText> listed;
  for (const Field& field : dice[0].fields) listed.push_back({{&field, 1}, dice[0].line});
  return listed;
}

Die read_die(Fields fields, const Spelling& spelling, const Place& place) {
  Die die;
  for (const Field& field : fields) {
    if (fields.size() > 1 && !is_face(field) && has_letter(field.text)) {
      throw InputError(place, "the face " + quote(field.text) + " has more than one letter", kCure);
    }
    for (const char32_t face : characters_of(is_named(field.text, {"blank"}) ? "*" : field.text)) {
      die.push_back(parse_face(face, spelling, place));
    }
  }
  if (die.size() > kMaxFaces) {
    throw InputError(place, "the die has more than the limit of " + counted(kMaxFaces, "face"),
                     kCure);
  }
  return die;
}

}  // namespace

Dice read_dice(std::string_view bytes, const std::string& source, const Spelling& spelling,
               const Notify& notify) {
  Rows file(bytes, source);
  std::vector<KeptRow> rows = keep_rows(file);
  file.check_encoding(spelling.alphabet());
  Dice dice;
  for (const auto& [fields, line] : find_dice(below_titles(rows, source, notify), source)) {
    if (dice.size() == kMaxDice) {
      throw InputError({source, line}, "more than the limit of " + counted(kMaxDice, "die", "dice"),
                       "remove some dice, and write one die a line");
    }
    dice.push_back(read_die(fields, spelling, {source, line}));
    if (dice.back().size() != dice[0].size()) {
      notify(note_at({source, line}, "this die has " + counted(dice.back().size(), "face") +
                                         ", and the first has " + std::to_string(dice[0].size())));
    }
  }
  if (dice.empty()) throw InputError({source}, "it holds no dice", kCure);
  return dice;
}

}  // namespace cubes
