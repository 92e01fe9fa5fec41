#include "common/input/dice.h"

#include <set>

#include "common/input/typed.h"
#include "common/text/table.h"

namespace cubes {
namespace {

using Fields = std::span<const Field>;

constexpr const char* kDiceCure = "write one die a line, with one letter or * for each face";

bool is_face(const Field& field) { return length_of({&field, 1}) == 1; }
bool is_name(const Field& field) { return !is_face(field) && is_wordlike(field.text); }

/// What follows a label such as "3.", "d3", "Die 3", "red:" or a bullet.
Fields after_label(Fields fields) {
  const auto labels = [](const Field& field) { return field.labels; };
  const auto numbered = [&](std::size_t i) {
    const std::string_view text = fields[i].text;
    return is_number(text) || (text.back() >= '0' && text.back() <= '9' && text.size() < 8);
  };
  if (count_in(fields.first(fields.size() - 1), labels) == 1) {
    return {std::find_if(fields.begin(), fields.end(), labels) + 1, fields.end()};
  }
  if (fields.size() > 1 && (numbered(0) || is_named(fields[0].text, "- •")))
    return fields.subspan(1);
  return fields.subspan(fields.size() > 2 && is_name(fields[0]) && numbered(1) ? 2 : 0);
}

/// Keeps only the cells that the header gives to faces. The last may run on over several cells.
void keep_faces(std::vector<Row>& rows, const Row& header, const std::string& source) {
  std::set<int> faces;
  std::set<int> dice;
  bool several = false;  // a lone "Face" heads the labels instead
  for (const Field& field : header.fields) {
    if (is_named(field.text, "face faces side sides letters")) faces.insert(field.cell);
    if (is_named(field.text, "die cube")) dice.insert(field.cell);
    several = several || faces.size() > 1 || is_named(field.text, "faces sides letters");
  }
  if (dice.size() > 1)
    throw InputError({source, header.line}, "the dice stand in columns", kDiceCure);
  if (!several) return;
  const bool runs_on = faces.contains(header.fields.back().cell);
  const auto other = [&](const Field& field) {
    return !faces.contains(field.cell) && (!runs_on || field.cell < *faces.rbegin());
  };
  for (Row& row : rows) {
    if (!all_in(row.fields, other)) std::erase_if(row.fields, other);
  }
}

/// Leaves in each row just the faces of one die.
void drop_labels(std::vector<Row>& rows, const std::string& source) {
  // A digit before the faces of only one die is more likely a slip than a label.
  const auto numbered = [](const Row& row) { return is_number(row.fields[0].text); };
  if (rows.size() > 2 && count_in(rows, numbered) == 1) {
    const Row& row = *std::find_if(rows.begin(), rows.end(), numbered);
    throw InputError({source, row.line}, quote(row.fields[0].text) + " is not a letter", kDiceCure);
  }
  for (Row& row : rows)
    row.fields.erase(row.fields.begin(), row.fields.end() - std::ssize(after_label(row.fields)));
  const auto named = [](const Row& row) {
    return row.fields.size() > 2 && is_name(row.fields[0]) && is_face(row.fields[1]);
  };
  if (rows.size() > 1 && all_in(rows, named)) {
    for (Row& row : rows) row.fields.erase(row.fields.begin());
  }
  if (rows.size() != 1 || any_in(rows[0].fields, is_face)) return;
  const Row all = std::exchange(rows, {})[0];
  for (const Field& die : all.fields) rows.push_back({{die}, all.line});
}

/// The face of two letters among joined faces, if any: "Qu" among capitals, or a "qu" that makes
/// its die longer than the shortest.
std::string double_face(std::string_view faces, std::size_t fewest_faces) {
  const std::u32string text = characters_of(faces);
  const auto is_capital = [](char32_t c) { return case_of(c) == LetterCase::kUpper; };
  const bool capitals = count_in(text, is_capital) > 1;
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    std::string pair = to_utf8(text[i]) + to_utf8(text[i + 1]);
    if ((capitals && is_capitalised(pair)) ||
        (is_named(pair, "qu") && text.size() == fewest_faces + 1))
      return pair;
  }
  return "";
}

Die read_die(Fields fields, std::size_t fewest_faces, const Spelling& spelling,
             const Place& place) {
  Die die;
  for (const Field& field : fields) {
    const bool apart = fields.size() > 1 && !is_face(field) && has_letter(field.text);
    if (const std::string face = apart ? field.text : double_face(field.text, fewest_faces);
        !face.empty()) {
      throw InputError(
          place, "the face " + quote(face) + " has more than one letter",
          "write one die a line, with one letter or * for each face and spaces between");
    }
    for (const char32_t face : characters_of(is_named(field.text, "blank") ? "*" : field.text)) {
      die.push_back(parse_face(face, spelling, place));
    }
  }
  if (die.size() > kMaxFaces) {
    throw InputError(place, "the die has more than the limit of " + counted(kMaxFaces, "face"),
                     kDiceCure);
  }
  return die;
}

}  // namespace

Dice read_dice(std::string_view bytes, const std::string& source, const Spelling& spelling,
               const Notify& notify) {
  Table table(Lines(bytes, source),
              {"die dice cube face faces side sides letters", "dice cubes faces letters boggle",
               Titles::kAnyWords},
              notify);
  std::vector<Row> rows = table.take(kMaxDice + 1);
  table.check_encoding(spelling.alphabet());
  if (rows.empty()) throw InputError({source}, "it holds no dice", kDiceCure);
  keep_faces(rows, table.header(), source);
  drop_labels(rows, source);

  std::size_t fewest_faces = kMaxFaces;
  for (const Row& row : rows) fewest_faces = std::min(fewest_faces, length_of(row.fields));
  Dice dice;
  for (const Row& row : rows) {
    const Place place{source, row.line};
    if (dice.size() == kMaxDice) {
      throw InputError(place, "more than the limit of " + counted(kMaxDice, "die", "dice"),
                       "remove some dice, and write one die a line");
    }
    dice.push_back(read_die(row.fields, fewest_faces, spelling, place));
    if (dice.back().size() != dice[0].size()) {
      notify(note_at(place, "this die has " + counted(dice.back().size(), "face") +
                                ", and the first has " + std::to_string(dice[0].size())));
    }
  }
  return dice;
}

}  // namespace cubes
