#include "common/text/table.h"

#include <tuple>

#include "common/text/json_rows.h"

namespace cubes {
namespace {

constexpr std::size_t kMostTitles = 10;

/// None, unless it is a header: no cell is a number, and one is a heading or two begin with one.
/// Where only spaces part the fields, most must be headings.
std::size_t headings_in(const Row& row, const TableKind& kind) {
  const auto is_heading = named(kind.headings);
  const bool spaced = row.separator == ' ';
  const Fields& cells = spaced ? row.fields : row.cells;
  const std::size_t count =
      count_in(cells, [&](const auto& cell) { return is_heading(cell.substr(0, cell.find(' '))); });
  const bool enough = spaced ? count > 1 && most_in(cells, is_heading)
                             : count > 1 || (any_in(cells, is_heading) && !row.labelled);
  return enough && !any_in(cells, is_number) ? count : 0;
}

/// What the rows of data have in common, and a title has not.
auto shape_of(const Row& row) {
  return std::tuple(row.labelled ? kMixed : style_of(row.fields[0]), has_phrase(row[0]),
                    row.fields.size() > 1, row.any(is_number), row.count(is_single) > 1);
}

/// That of a die: the length of the row's last word, or else how many single letters it has.
std::size_t size_of(const Row& row) {
  return is_wordlike(row.fields.back()) ? length_of(row.fields.back()) : row.count(is_single);
}

/// Whether the words may be a die, perhaps with a slip in it. A lone word of another size may,
/// unless its capital sets it off from dice that agree in size.
bool may_be_die(const Row& row, std::span<const Row> below) {
  const std::size_t size = size_of(below.back());
  if (length_of_all(row.fields) == size) return true;
  if (row.count(is_wordlike) > 1) return false;
  if (row.fields.size() > 1) return row.count(is_single) > 1 || length_of(row.fields[0]) == size;
  return below[0].fields.size() == 1 &&
         (!is_capitalised(row.fields[0]) || size_of(below[0]) != size);
}

/// Such as "Banned words", "Report for March" or "Date: today".
bool names_file(const Row& row) {
  const auto is_topic =
      named("words list bans banned allowed rules dice cubes set values scores rolls");
  if (row.labelled && is_named(row[0], "title author version date source license")) return true;
  if (!has_phrase(row[0])) return false;
  if (!is_capitalised(row.fields[0])) return is_topic(row.fields[0]) || is_topic(row.fields.back());
  return row.any(is_topic) || row.any(named("for by from")) || !row.all(has_letter);
}

/// It looks like one of the kinds of `Titles`, and most rows below it have another shape.
bool is_title(const Row& row, std::span<const Row> below, const TableKind& kind) {
  if (row[0].starts_with('[') || is_named(row.text(), kind.names)) return true;
  const auto is_header = [&](const Row& other) { return headings_in(other, kind) > 0; };
  const auto is_alike = [&](const Row& other) { return shape_of(other) == shape_of(row); };
  const auto has_figure = [&](const Row& other) {
    return other.any(is_number) && !other.has_definition() &&
           (row.cells.size() > 1 || other.fields.size() == row.fields.size());
  };
  const bool capital = is_capitalised(row.fields[0]);
  bool looks = names_file(row) ||
               (capital && any_in(below.first(std::min(below.size(), kMostTitles)), is_header));
  if (kind.titles >= Titles::kSentences && row.count(has_letter) > 1) {
    looks = looks || (capital && (has_phrase(row[0]) || row.labelled)) ||
            row[0].find(" (") != std::string::npos ||
            (row.all(is_wordlike) && most_in(below, has_figure));
  }
  if (kind.titles == Titles::kAnyWords && row.any(is_wordlike)) {
    // All the dice may stand in one row.
    const auto is_die = [&](const auto& field) {
      return is_wordlike(field) && length_of(field) == size_of(below[0]);
    };
    if (below.size() == 1 && below[0].count(is_die) > 1 && !row.labelled)
      return row.count(is_die) < 2;
    looks = looks || is_named(row.fields[0], kind.headings) || !may_be_die(row, below);
  }
  return looks && row.any(is_wordlike) && !most_in(below, is_alike);
}

}  // namespace

std::vector<Row> Table::take(std::size_t most) {
  at_top_ = false;
  std::vector<Row> rows;
  for (Row row; rows.size() < most + kMostTitles && next(row);) rows.push_back(std::move(row));
  while (rows.size() > 1 && drop_title(rows[0], std::span(rows).subspan(1)))
    rows.erase(rows.begin());
  return rows;
}

bool Table::next(Row& row) {
  ready([] { return true; });
  if (rows_.empty()) return false;
  row = std::move(rows_.front());
  rows_.pop_front();
  return true;
}

bool Table::ready(const std::function<bool()>& can_read) {
  while (true) {
    if (rows_.size() > open_rows_) {
      const bool empty = rows_[0].cells.empty();
      at_top_ = at_top_ && (empty || drop_title(rows_[0], {}));
      if (!empty && !at_top_) return true;
      rows_.pop_front();
    } else if (!ended_ && lines_.ready(can_read)) {
      read_line();
    } else {
      return ended_;
    }
  }
}

/// A quoted cell may hold line breaks, if the next quote ends it. Otherwise its quote is a stray.
void Table::read_line() {
  constexpr std::size_t kMostLinesInCell = 50;
  const auto next = lines_.next();
  const std::string_view line = next.value_or("");
  ended_ = !next;
  Row& row = rows_.emplace_back(Row{lines_.place().line});
  const bool opens_cell = split_line(line, row);
  if (!row.cells.empty() && !std::exchange(started_, true) && opens_json(line)) {
    rows_.clear();
    is_json_ = ended_ = true;
    rows_ = read_json_rows(line, lines_, header_);
    return;
  }
  const std::size_t open_rows = std::exchange(open_rows_, opens_cell ? 1 : 0);
  if (open_rows > 0 && open_rows < kMostLinesInCell && !ended_) {
    open_text_.append(" ").append(line);
    std::size_t quote = line.find('"');
    while (quote < line.size() && line.substr(quote).starts_with("\"\""))
      quote = line.find('"', quote + 2);
    if (quote == std::string_view::npos) {
      open_rows_ = open_rows + 1;
      return;
    }
    if (quote + 1 == line.size() || is_among(line[quote + 1], U"\t,;|")) {
      rows_.resize(rows_.size() - open_rows);
      open_rows_ = split_line(open_text_, rows_.back()) ? 1 : 0;
      return;
    }
  }
  if (opens_cell) open_text_ = line;
}

/// JSON has no titles, and none stands below a header that has separators.
bool Table::drop_title(const Row& row, std::span<const Row> below) {
  if (titles_.size() == kMostTitles || is_json_) return false;
  const bool is_open = header_.separator == ' ';
  const std::size_t least = is_open ? 1 : std::max<std::size_t>(2, headings_in(header_, kind_));
  const bool is_header = headings_in(row, kind_) >= least;
  if (!is_header && !(is_open && is_title(row, below, kind_))) return false;
  add_title(row);
  if (is_header) header_ = titles_.back();
  return true;
}

void Table::add_title(Row row) {
  notify_(title_note(place(row.line), row.text()));
  if (row.separator == ' ') row.cells = row.fields;
  titles_.push_back(std::move(row));
}

std::optional<std::size_t> Table::column(std::string_view names) const {
  for (const std::string_view between : {"", " ;"}) {
    for (const std::string& name : fields_of(header_.cells.empty() ? "" : names)) {
      for (std::size_t cell = 0; cell < header_.cells.size(); ++cell) {
        if (any_in(fields_of(header_[cell], between), named(name))) return cell;
      }
    }
  }
  return std::nullopt;
}

void Table::check_encoding(const Alphabet& alphabet) const {
  for (const Glyph& glyph : alphabet.glyphs) {
    const char32_t letter = characters_of(glyph.lower)[0];
    if (lines_.first_latin1_line() == 0 || letter <= 0xFF || letter == U'œ') continue;
    throw InputError(place(lines_.first_latin1_line()),
                     "the line is not UTF-8, and cannot be Latin-1, which has no " + glyph.lower,
                     "convert the file to UTF-8, for instance with iconv");
  }
}

}  // namespace cubes
