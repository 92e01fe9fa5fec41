// Files of dice.

#include "common/input/games.h"
#include "common/input/typed.h"
#include "common/text/row_reader.h"

namespace cubes {
namespace {

constexpr auto kDiceCure =
    "write one die a line, with one letter or * for each face, and put # before a title";
const std::string kFaceHeadings = "faces face letters sides side";

/// A die's faces, one a character.
Characters faces_of(const Row& row) {
  Characters faces;
  for (const auto& field : row.cells)
    faces += characters_of(is_named(field, "blank") ? "*" : field);
  return faces;
}

/// How many fields are a label such as "red:", "3.", "d3", "Die 3" or a bullet.
std::size_t label_size(const Row& row) {
  const auto colon = row.text.find_first_of(":=");
  if (colon < row.text.size() && colon == row.text.find_last_of(":="))
    return split_fields(row.text.substr(0, colon)).size();
  const auto is_mark = [&](std::size_t i) {
    return i + 1 < row.size() && (holds("0123456789.)-", row[i].back()) || row[i] == "•");
  };
  if (is_mark(0)) return 1;
  return is_mark(1) && is_named(row[0], "die dice cube") ? 2 : 0;
}

/// Whether the dice start with A, B, C or each with a star, which may be labels or faces.
bool may_be_lettered(const Rows& rows) {
  std::string starts = " ";
  for (const Row& row : rows) starts += row.size() > 2 ? lower_case(row[0]) : "?";
  return rows.size() > 1 && holds(" abcdefghijklmnop ****************", starts) &&
         (rows.size() > 3 || rows[0][0] == "*" || style_of(rows[0][0]) != style_of(rows[0][1]));
}

/// The first row that could be a die, but is unlike the others as a heading or a total is.
const Row* find_odd_row(const Rows& rows) {
  const Row& usual = rows[rows.size() / 2];
  const auto has_other_size = [&](const Row& row) {
    return faces_of(row).size() != faces_of(usual).size();
  };
  for (const Row& row : rows) {
    const auto differ = [&](WordStyle style) {
      return (style_of(row[0]) == style) != (style_of(usual[0]) == style);
    };
    const bool stands_out = differ(kCapitalised) || (differ(kLower) && has_other_size(row));
    const bool is_lone_top = &row == rows.data() && rows.size() > 3 && has_other_size(row) &&
                             count_in(rows, has_other_size) == 1;
    if (label_size(row) != label_size(usual) || (row.size() == 1 && (stands_out || is_lone_top)))
      return &row;
  }
  return label_size(usual) == 0 && may_be_lettered(rows) ? rows.data() : nullptr;
}

/// A row for each die, whose cells are its faces, together or apart.
Rows dice_rows(RowReader& reader, const Notify& notify) {
  Rows rows = reader.take();
  const Row& header = reader.header;
  if (Headings{"die cube"}.find_in(header.cells).size() > 1)
    throw reader.error("dice_in_columns", header, "gives each die a column");
  const Columns used = Headings{kFaceHeadings}.find_in(header.cells);
  for (Row& row : rows) {
    for (auto i = 1U; i < row.size(); ++i) {
      if (is_single(row[i - 1]) && row[i].empty() && is_single(row[i + 1]))
        throw reader.error("empty", row, "has an empty face");
    }
    row.cells = reader.fields(row, used);
  }
  if (rows.empty()) throw InputError("empty", reader.place({}), "it holds no dice", kDiceCure);
  if (rows[0].size() == 1) reader.require_clear_top();
  if (used.empty()) {
    if (const Row* odd = find_odd_row(rows)) {
      throw reader.error("unclear_row", *odd,
                         "may be a die, or be or start with a heading or a label",
                         "remove any heading and labels, and number the dice, as in '1. abc'");
    }
    for (Row& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + label_size(row));
  }
  reader.report(used, notify);
  if (rows.size() > 1 || rows[0].size() < 2 || any_in(rows[0].cells, is_single)) return rows;
  const Row all = std::exchange(rows, {})[0];
  for (const auto& die : all.cells) rows.push_back({all.line, die, {die}});
  return rows;
}

/// Whether a face has two letters: it stands apart, or is a "Qu" among capitals, or a "qu" that
/// makes its die longer than another.
bool has_long_face(const Row& row, const Rows& rows) {
  if (row.size() > 1)
    return any_in(row.cells, [](const auto& face) { return !is_single(face) && has_letter(face); });
  const auto is_shorter = [&](const Row& other) {
    return faces_of(other).size() + 1 == faces_of(row).size();
  };
  return style_of(row[0]) == kMixed ||
         (holds(lower_case(row[0]), "qu") && any_in(rows, is_shorter));
}

}  // namespace

Dice read_dice(std::string_view bytes, const std::string& source, const Spelling& spelling,
               const Notify& notify, const Encoding& encoding) {
  RowReader reader({bytes, source, encoding},
                   {kFaceHeadings + " die dice cube boggle", false, "faces dice"}, kDiceCure);
  const Rows rows = dice_rows(reader, notify);
  Dice dice;
  for (const Row& row : rows) {
    const Place place = reader.place(row);
    reader.lines.require_valid(spelling, joined(row.cells, ""));
    if (dice.size() == kMaxDice) throw too_many_tiles(place, kMaxDice, "dice");
    if (has_long_face(row, rows))
      throw reader.error("long_face", row, "has a face of more than one letter");
    Die& die = dice.emplace_back();
    for (const char32_t face : faces_of(row)) die.push_back(parse_face(face, spelling, place));
    if (die.empty()) throw reader.error("empty", row, "has no face");
    if (die.size() > kMaxFaces) throw too_large(place, counted(kMaxFaces, "face"), kDiceCure);
    if (die.size() != dice[0].size())
      notify(note_on_size(place, "face", die.size(), dice[0].size()));
  }
  return dice;
}

}  // namespace cubes
