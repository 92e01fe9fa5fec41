// Files of dice.
#include "common/input/games.h"
#include "common/input/typed.h"
#include "common/text/table.h"

namespace cubes {
namespace {

constexpr const char* kDiceCure = "write one die a line, with one letter or * for each face";

/// Keeps only the cells that the header gives to faces. The last may run on over several.
void keep_faces(Row& row, const Table& table) {
  const Row& header = table.header();
  if (header.count(named("die cube")) > 1)
    throw InputError(table.place(header.line), "the dice stand in columns", kDiceCure);
  const auto heads_faces = named("face faces side sides letters");
  // A lone "Face" heads the labels instead.
  if (header.count(heads_faces) < 2 && !table.column("faces sides letters")) return;
  Row faces{row.line};
  for (std::size_t cell = 0; cell < row.cells.size(); ++cell) {
    if (any_in(fields_of(header[std::min(cell, header.cells.size() - 1)]), heads_faces))
      faces.add(cell, row[cell]);
  }
  if (!faces.fields.empty()) row = faces;
}

/// How many fields are a label such as "3.", "d3", "Die 3", "red:" or a bullet.
std::size_t label_size(const Row& row) {
  const auto numbers = [&](std::size_t i) {
    return i + 1 < row.fields.size() &&
           (is_number(row.fields[i]) ||
            (row.fields[i].size() < 8 && is_among(row.fields[i].back(), U"0123456789")));
  };
  if (row.labelled && (row.cells.size() == 2 || (row.cells.size() > 2 && row.separator == '\t')))
    return fields_of(row[0]).size();
  if (numbers(0) || (row.fields.size() > 1 && is_named(row.fields[0], "- •"))) return 1;
  return is_wordlike(row.fields[0]) && numbers(1) ? 2 : 0;
}

/// Leaves in each row just the fields of one die.
void drop_labels(std::vector<Row>& rows, const std::string& source) {
  // A digit before the faces of only one die is more likely a slip than a label.
  const auto numbered = [](const Row& row) { return is_number(row.fields[0]); };
  if (rows.size() > 2 && count_in(rows, numbered) == 1) {
    const Row& row = *std::find_if(rows.begin(), rows.end(), numbered);
    throw InputError({source, row.line}, quote(row.fields[0]) + " is not a letter", kDiceCure);
  }
  for (Row& row : rows) row.fields.erase(row.fields.begin(), row.fields.begin() + label_size(row));
  const auto has_name = [](const Row& row) {
    return row.fields.size() > 2 && is_wordlike(row.fields[0]) && is_single(row.fields[1]);
  };
  if (rows.size() > 1 && all_in(rows, has_name)) {
    for (Row& row : rows) row.fields.erase(row.fields.begin());
  }
  if (rows.size() != 1 || rows[0].any(is_single)) return;
  const Row all = std::exchange(rows, {})[0];
  for (const std::string& die : all.fields) rows.emplace_back(Row{all.line}).add(0, die);
}

/// The face of two letters among joined faces, if any: "Qu" among capitals, or a "qu" that makes
/// its die longer than the shortest.
std::string double_face(std::string_view faces, std::size_t fewest_faces) {
  const std::u32string text = characters_of(faces);
  const bool capitals = count_in(text, is_capital) > 1;
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    std::string pair = to_utf8(text[i]) + to_utf8(text[i + 1]);
    if ((capitals && is_capitalised(pair)) ||
        (is_named(pair, "qu") && text.size() == fewest_faces + 1))
      return pair;
  }
  return "";
}

Die read_die(const Fields& fields, std::size_t fewest_faces, const Spelling& spelling,
             const Place& place) {
  Die die;
  for (const std::string& field : fields) {
    const bool apart = fields.size() > 1 && !is_single(field) && has_letter(field);
    if (const std::string face = apart ? field : double_face(field, fewest_faces); !face.empty()) {
      throw InputError(
          place, "the face " + quote(face) + " has more than one letter",
          "write one die a line, with one letter or * for each face and spaces between");
    }
    for (const char32_t face : characters_of(is_named(field, "blank") ? "*" : field))
      die.push_back(parse_face(face, spelling, place));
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
  for (Row& row : rows) keep_faces(row, table);
  drop_labels(rows, source);

  std::size_t fewest_faces = kMaxFaces;
  for (const Row& row : rows) fewest_faces = std::min(fewest_faces, length_of_all(row.fields));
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
