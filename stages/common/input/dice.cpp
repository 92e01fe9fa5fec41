// Files of dice.

#include "common/input/games.h"
#include "common/input/typed.h"
#include "common/text/row_reader.h"

namespace cubes {
namespace {

constexpr const char* kDiceCure = "write one die a line, with one letter or * for each face";
constexpr const char* kFaceHeadings = "faces sides letters face side";
constexpr const char* kDiceNames = "die dice cube cubes faces letters boggle";

std::size_t face_count(const Cells& fields) {
  return std::transform_reduce(fields.begin(), fields.end(), std::size_t{0}, std::plus(),
                               length_of);
}

/// How many fields are a label such as "red:", "3.", "d3", "Die 3" or a bullet, or a name before
/// single faces.
std::size_t label_size(const Row& row) {
  const Cells& fields = row.cells;
  const auto is_mark = [&](std::size_t i) {
    return i + 1 < fields.size() &&
           (is_among(fields[i].back(), U"0123456789.)-") || fields[i] == "•");
  };
  const std::size_t colon = row.text.find_first_of(":=");
  if (colon < row.text.size() && colon == row.text.find_last_of(":=") && fields.size() > 1)
    return std::min(split_fields(row.text.substr(0, colon)).size(), fields.size() - 1);
  if (is_mark(0)) return 1;
  if (fields.size() < 3 || !is_wordlike(fields[0])) return 0;
  return is_mark(1) ? 2 : static_cast<std::size_t>(is_single(fields[1]));
}

/// The rows, with their fields for cells: under a header only those in the columns of faces, of
/// which the last may run on.
std::vector<Row> rows_of_fields(RowReader& reader) {
  std::vector<Row> rows = reader.take(SIZE_MAX);
  const Cells& header = reader.header().cells;
  for (Row& row : rows) {
    for (std::size_t cell = 0; cell < row.cells.size() && reader.headed_column(); ++cell) {
      if (!Headings{kFaceHeadings}.find_in({header[std::min(cell, header.size() - 1)]}))
        row.cells[cell].clear();
      row.text.clear();  // so it has no label
    }
    row.cells = row.fields();
    if (row.cells.empty())
      throw InputError("empty", reader.place(row.line), "the die has no face", kDiceCure);
  }
  if (rows.empty()) throw InputError("empty", reader.place(0), "it holds no dice", kDiceCure);
  return rows;
}

/// A title names the file, or has words that cannot be the faces of a die like the last.
bool is_dice_title(const Row& row, const Row& last) {
  const Cells fields(row.cells.begin() + (label_size(last) > 0 ? label_size(row) : 0),
                     row.cells.end());
  const Cells die(last.cells.begin() + label_size(last), last.cells.end());
  if (row.cells[0] != last.cells[0] && any_in(row.cells, named(kDiceNames)))
    return is_wide(row) || is_capitalised(row[0]) || length_of(row[0]) != face_count(die);
  return fields.size() > 1 && any_in(fields, is_wordlike) && count_in(fields, is_single) < 2 &&
         (fields.size() != die.size() || is_single(die[0])) &&
         face_count(fields) != face_count(die) && length_of(fields[0]) != face_count(die);
}

/// Whether the dice start with A, B, C or each with a star, which may be labels or faces.
bool may_be_lettered(Rows rows) {
  const Cells& top = rows[0].cells;
  const auto is_lettered = [&](const Row& row) {
    const std::string letter(1, static_cast<char>('a' + (&row - rows.data())));
    return row.cells.size() > 2 && is_named(row.cells[0], top[0] == "*" ? "*" : letter);
  };
  return rows.size() > 1 && all_in(rows, is_lettered) &&
         (rows.size() > 3 || style_of(top[0]) != style_of(top[1]));
}

/// A row for each die, whose cells are its faces, together or apart.
std::vector<Row> dice_rows(RowReader& reader, const Notify& notify) {
  std::vector<Row> rows = rows_of_fields(reader);
  std::vector<Row> titles = reader.titles();
  if (reader.header().line > 0) titles.push_back(reader.header());
  const auto first = std::find_if(rows.begin(), rows.end() - 1, [&](const Row& row) {
    return row.text.empty() || !is_dice_title(row, rows.back());
  });
  titles.insert(titles.end(), rows.begin(), first);
  rows.erase(rows.begin(), first);
  for (const Row& title : titles) {
    if (count_in(title.fields(), named("die cube")) > 1)
      throw InputError("dice_in_columns", reader.place(title.line), "the dice stand in columns",
                       kDiceCure);
    notify(note_on_title(reader.place(title.line), title.text));
  }
  if (most_in(rows, label_size)) {
    for (Row& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + label_size(row));
  } else if (!reader.headed_column() && !reader.is_json() && may_be_lettered(rows)) {
    throw InputError("unclear_row", reader.place(rows[0].line),
                     "it is not clear whether " + quote(rows[0][0]) + " is a label or a face",
                     "remove the labels, or write each die's faces without spaces between");
  }
  if (rows.size() > 1 || any_in(rows[0].cells, is_single)) return rows;
  const Row all = std::exchange(rows, {})[0];
  for (const std::string& die : all.cells) rows.push_back({all.line, die, {die}});
  return rows;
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

Die read_die(const Cells& fields, std::size_t fewest_faces, const Spelling& spelling,
             const Place& place) {
  Die die;
  for (const std::string& field : fields) {
    const bool apart = fields.size() > 1 && !is_single(field) && has_letter(field);
    if (const std::string face = apart ? field : double_face(field, fewest_faces); !face.empty()) {
      throw InputError(
          "long_face", place, "the face " + quote(face) + " has more than one letter",
          "write one die a line, with one letter or * for each face and spaces between", {face});
    }
    for (const char32_t face : characters_of(is_named(field, "blank") ? "*" : field))
      die.push_back(parse_face(face, spelling, place));
  }
  if (die.size() <= kMaxFaces) return die;
  throw InputError("too_large", place,
                   "the die has more than the limit of " + counted(kMaxFaces, "face"), kDiceCure);
}

}  // namespace

Dice read_dice(std::string_view bytes, const std::string& source, const Spelling& spelling,
               const Notify& notify, const Encoding& encoding) {
  RowReader reader(Lines(bytes, source, encoding), {kFaceHeadings}, bytes.size() + 1);
  const std::vector<Row> rows = dice_rows(reader, notify);
  reader.lines().require_valid(spelling);
  std::size_t fewest_faces = kMaxFaces;
  for (const Row& row : rows) fewest_faces = std::min(fewest_faces, face_count(row.cells));
  Dice dice;
  for (const Row& row : rows) {
    const Place place{source, row.line};
    if (any_in(row.cells, has_invalid_bytes)) reader.lines().require_valid();
    if (dice.size() == kMaxDice) {
      throw InputError("too_many_tiles", place,
                       "more than the limit of " + counted(kMaxDice, "die", "dice"),
                       "remove some dice, and write one die a line", {"", kMaxDice});
    }
    dice.push_back(read_die(row.cells, fewest_faces, spelling, place));
    const bool other_size = dice.back().size() != dice[0].size();
    if (dice.size() == 2 &&
        (is_named(rows[0].text, kDiceNames) ||
         (other_size && is_capitalised(rows[0][0]) && !is_capitalised(row[0])))) {
      throw InputError("unclear_header", reader.place(rows[0].line),
                       "it is not clear whether " + quote(rows[0][0]) + " is a title or a die",
                       "put # before it if it is a title, or else write its faces apart");
    }
    if (!other_size) continue;
    notify({"other_size", place,
            "this die has " + counted(dice.back().size(), "face") + ", and the first has " +
                std::to_string(dice[0].size())});
  }
  return dice;
}

}  // namespace cubes
