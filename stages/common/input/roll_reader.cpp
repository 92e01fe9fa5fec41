#include "common/input/roll_reader.h"

#include <algorithm>
#include <span>
#include <utility>

#include "common/input/typed.h"
#include "common/text/json.h"
#include "common/text/rows.h"
#include "common/text/unicode.h"
#include "common/text/wording.h"

namespace cubes {
namespace {

const std::initializer_list<std::string_view> kHeadings{"roll", "rolls", "letters", "tiles",
                                                        "rack"};

/// The usual line, without the cost of splitting it: nothing but ASCII tiles.
std::optional<Roll> plain_roll(std::string_view text, const Spelling& spelling) {
  if (text.empty() || text.size() > kMaxDice) return std::nullopt;
  Roll roll;
  for (const unsigned char c : text) {
    const Letter tile = c < 0x80 ? spelling.letter(c) : kBlank;
    if (tile == kBlank && c != '*') return std::nullopt;
    roll.add(tile);
  }
  return roll;
}

/// The fields that make the roll: those in its column, less a number before and any after.
std::string tiles_in(const Row& row, std::optional<int> column) {
  std::span<const Field> fields = row.fields;
  if (fields.size() > 1 && is_number(fields.front().text)) fields = fields.subspan(1);
  if (fields.size() > 2 && fields[0].text.size() > 2 && fields[1].cell > fields[0].cell &&
      is_number(fields[1].text) && !column) {
    fields = fields.first(1);  // a roll and its score, as CSV, and whatever follows them
  }
  while (fields.size() > 1 && is_number(fields.back().text))
    fields = fields.first(fields.size() - 1);
  std::string tiles;
  for (const Field& field : fields) {
    if (column.value_or(field.cell) == field.cell)
      tiles.append(tiles.empty() ? "" : " ").append(field.text);
  }
  return tiles;
}

/// Several words, with a capital and a small letter, or else with something that no roll has.
bool reads_as_prose(const Row& row, const std::string& tiles) {
  const std::u32string text = characters_of(tiles);
  const auto is_word = [](const Field& f) { return f.text.size() > 2 && has_letter(f.text); };
  const auto has = [&](auto test) { return std::any_of(text.begin(), text.end(), test); };
  if (row.fields.size() < 2 || std::none_of(row.fields.begin(), row.fields.end(), is_word))
    return false;
  if (text.size() > 1 && case_of(text[0]) == LetterCase::kUpper &&
      case_of(text[1]) == LetterCase::kLower) {
    return tiles.find(' ') != std::string::npos || row.fields[0].labels;
  }
  return std::count_if(row.fields.begin(), row.fields.end(), is_word) > 1 &&
         has([](char32_t c) { return !is_letter(c) && !is_blank_sign(c) && c != ' '; });
}

}  // namespace

RollReader::RollReader(Lines lines, Spelling spelling, Notify notify)
    : lines_(std::move(lines)), spelling_(std::move(spelling)), notify_(std::move(notify)) {}

std::optional<Roll> RollReader::next() {
  while (waiting_.empty() && !ended_ && !error_) advance();
  if (waiting_.empty()) {
    line_ = lines_.place().line;
    if (error_) throw InputError(*std::exchange(error_, std::nullopt));
    return std::nullopt;
  }
  const auto [roll, line] = waiting_.front();
  line_ = line;
  waiting_.pop_front();
  return roll;
}

bool RollReader::ready(const std::function<bool()>& can_read) {
  try {
    while (waiting_.empty() && !ended_ && !error_ && lines_.ready(can_read)) advance();
  } catch (const InputError& error) {
    fail(error);
  }
  return !waiting_.empty() || ended_ || error_;
}

void RollReader::fail(const InputError& error) {
  error_ = error;
  ended_ = true;
}

void RollReader::advance() {
  try {
    ended_ = true;
    if (const auto line = lines_.next()) {
      ended_ = false;
      return read_line(*line);
    }
    if (title_ && !started()) {
      throw InputError(*title_, "the line looks like a title, and no roll follows it",
                       "write one roll a line, all in one letter case");
    }
  } catch (const InputError& error) {
    error_ = error;
  }
}

void RollReader::read_line(std::string_view line) {
  const std::size_t tab = line.find('\t', line.find_first_not_of(" \t"));
  const bool first_column = started() && column_.value_or(0) == 0;
  if (const auto roll = first_column ? plain_roll(line.substr(0, tab), spelling_) : std::nullopt) {
    return accept(*roll, lines_.place().line);
  }
  if (!started() && opens_json(line)) {
    return each_json_row(read_json(line, lines_), [&](const Row& row) { read_row(row); });
  }
  row_.line = lines_.place().line;
  split_line(line, row_.fields);
  if (row_.fields.empty() || (!started() && takes_header(row_))) return;
  if (!column_ && tab != std::string_view::npos) split_line(line.substr(0, tab), row_.fields);
  if (!row_.fields.empty()) read_row(row_);
}

/// "roll" is a roll too, but hardly as the first of a file, and never as one cell of several.
bool RollReader::takes_header(const Row& row) {
  const auto is_figure = [](const Field& field) { return is_number(field.text); };
  if (std::any_of(row.fields.begin(), row.fields.end(), is_figure)) return false;
  const auto column = row.column(kHeadings);
  const bool alone = row.fields.size() == 1 && is_named(row.fields[0].text, {"roll", "rolls"});
  if (!column && !alone) return false;
  column_ = column;
  if (!column) title_ = {lines_.place().source, row.line};
  notify_(title_note(lines_.place(), row.text()));
  return true;
}

void RollReader::read_row(const Row& row) {
  if (row.keys) {
    column_ = row.column(kHeadings);
    return;
  }

  const Place place{lines_.place().source, row.line};
  const std::string tiles = tiles_in(row, column_);
  if (!started() && !column_ && titles_ < kMostTitles && reads_as_prose(row, tiles)) {
    if (titles_++ == 0) title_ = place;
    return notify_(title_note(place, row.text()));
  }
  accept(parse_roll(tiles, spelling_, place), row.line);
}

/// A roll of another size may be meant, or be a slip or a row such as "Total 428".
void RollReader::accept(const Roll& roll, std::size_t line) {
  if (!started()) first_size_ = roll.size();
  if (roll.size() != first_size_ && !std::exchange(sizes_differ_, true)) {
    notify_(note_at({lines_.place().source, line}, "this roll has " + counted(roll.size(), "tile") +
                                                       ", and the first has " +
                                                       std::to_string(*first_size_)));
  }
  waiting_.emplace_back(roll, line);
}

}  // namespace cubes
