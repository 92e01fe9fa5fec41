// Seeded random tables, written as a CSV or a JSON library would, and read back.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "common/input/games.h"
#include "common/input/roll_reader.h"
#include "common/input/word_list.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using Column = std::vector<std::string>;  // its heading, and then its cells

const Column kHeadingLikeWords{"word", "term", "id", "answer", "tiles", "roll", "value", "clue"};

class TableWriter {
 public:
  explicit TableWriter(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t limit) { return random_() % limit; }
  const std::string& one_of(const Column& texts) { return texts[below(texts.size())]; }

  std::string word() {
    if (below(5) == 0) return one_of(kHeadingLikeWords);
    std::string text;
    for (std::size_t size = 2 + below(6); size > 0; --size)
      text += static_cast<char>('a' + below(26));
    return text;
  }

  /// The columns in any order, among others with awkward cells, as CSV, TSV, JSON or JSON Lines.
  std::string write(std::vector<Column> columns) {
    Column others{"clue", "id",       "Notes, if any", "#", "say \"hi\"", "part of\nspeech",
                  "x;y",  "# of uses"};
    std::shuffle(others.begin(), others.end(), random_);
    for (std::size_t more = 1 + below(3); more > 0; --more) {
      Column column{others[more]};
      while (column.size() < columns[0].size()) column.push_back(awkward_cell());
      columns.push_back(column);
    }
    std::shuffle(columns.begin(), columns.end(), random_);
    return below(4) == 0 ? json(columns) : csv(columns);
  }

 private:
  std::string awkward_cell() {
    static const Column kParts{",",   ", ", ";",  "\t",   "\"",    "\"\"", "#",
                               "# ",  "//", "\n", "\r\n", "\n\n",  " ",    ":",
                               "=",   "|",  "'",  "”",    "，",    "[",    "{",
                               "```", "--", "12", "é",    "sep=;", "a ",   "Small pet"};
    std::string cell;
    for (std::size_t parts = below(6); parts > 0; --parts)
      cell += below(3) == 0 ? word() : one_of(kParts);
    return cell;
  }

  std::string csv(const std::vector<Column>& columns) {
    const std::string separator = one_of({",", ";", "\t"});
    const std::string line_end = one_of({"\n", "\r\n"});
    const bool quote_all = below(4) == 0;
    std::string text = one_of({"", "", "\uFEFF", "sep=" + separator + line_end});
    for (std::size_t row = 0; row < columns[0].size(); ++row) {
      for (const Column& column : columns) {
        const std::string& cell = column[row];
        const std::string_view mark =
            quote_all || cell.find_first_of(separator + "\"\r\n") < cell.size() ? "\"" : "";
        text += mark;
        for (const char c : cell) text.append(c == '"' ? 2 : 1, c);
        text.append(mark).append(&column == &columns.back() ? line_end : separator);
      }
    }
    return text;
  }

  std::string json(const std::vector<Column>& columns) {
    nlohmann::ordered_json records(columns[0].size() - 1, nlohmann::ordered_json());
    std::string lines;
    for (std::size_t row = 1; row < columns[0].size(); ++row) {
      for (const Column& column : columns) records[row - 1][column[0]] = column[row];
      lines += records[row - 1].dump() + "\n";
    }
    return one_of({lines, records.dump(), records.dump(2, ' ', true)});
  }

  std::mt19937 random_;
};

constexpr unsigned kTables = 300;

std::set<std::string> texts_of(const WordList& list) {
  std::set<std::string> texts;
  for (const Word& word : list.words) texts.insert(latin().alphabet().spell(word));
  return texts;
}

TEST(RandomTables, GiveExactlyTheirColumnOfWords) {
  for (unsigned seed = 0; seed < kTables; ++seed) {
    TableWriter writer(seed);
    Column words{writer.one_of({"word", "Word", "answer", "term"})};
    for (std::size_t rows = 1 + writer.below(12); rows > 0; --rows) words.push_back(writer.word());
    const std::string bytes = writer.write({words});
    SCOPED_TRACE(bytes);
    const std::set<std::string> expected(words.begin() + 1, words.end());
    ASSERT_EQ(texts_of(read_word_list(bytes, "f", latin(), ignore)), expected);
    ASSERT_EQ(texts_of(read_word_list(bytes, "f", latin(), ignore, {words[0], {}})), expected);
    ASSERT_EQ(texts_of(read_word_list(bytes, "f", latin(), ignore, {.own = true})), expected);
  }
}

TEST(RandomTables, GiveExactlyTheirColumnOfRolls) {
  for (unsigned seed = 0; seed < kTables; ++seed) {
    TableWriter writer(seed);
    Column rolls{"roll"};
    for (std::size_t rows = 1 + writer.below(12); rows > 0; --rows) rolls.push_back(writer.word());
    const std::string bytes = writer.write({rolls});
    SCOPED_TRACE(bytes);
    RollReader reader(Lines(bytes, "f"), latin(), ignore, 1 + seed % 2 * 20);
    for (std::size_t row = 1; row < rolls.size(); ++row) {
      std::sort(rolls[row].begin(), rolls[row].end());
      ASSERT_EQ(latin().alphabet().spell(reader.next().value()), rolls[row]);
    }
    ASSERT_FALSE(reader.next());
  }
}

TEST(RandomTables, GiveExactlyTheirLettersAndValues) {
  for (unsigned seed = 0; seed < kTables; ++seed) {
    TableWriter writer(seed);
    Column letters{"letter"};
    Column values{writer.one_of({"value", "Points"})};
    Values expected{};
    for (std::size_t letter = 1, size = 1 + writer.below(26); letter <= size; ++letter) {
      letters.push_back(latin().alphabet()[letter].upper);
      values.push_back(std::to_string(expected[letter] = writer.below(11)));
    }
    const std::string bytes = writer.write({letters, values});
    SCOPED_TRACE(bytes);
    const LetterValues read = read_values(bytes, "f", ignore);
    ASSERT_EQ(read.alphabet.size(), letters.size() - 1);
    ASSERT_EQ(read.values, expected);
  }
}

TEST(RandomTables, EveryRowIsKeptOrLeftOut) {
  const Column kOddEntries{"Ann", "FAQ", "x-ray", "ice cream",           "a", "naïf", "ox",
                           "ox!", "12",  "",      "counterrevolutionary"};
  LeftOut seen;
  for (unsigned seed = 0; seed < kTables; ++seed) {
    TableWriter writer(seed);
    Column words{"word", "kept", "too"};
    Column ratings{"rating", "9", "9"};
    for (std::size_t rows = writer.below(30); rows > 0; --rows) {
      words.push_back(writer.below(2) == 0 ? writer.word() : writer.one_of(kOddEntries));
      ratings.push_back(std::to_string(writer.below(10)));
    }
    const std::string bytes = writer.write({words, ratings});
    SCOPED_TRACE(bytes);
    std::uint64_t reported = 0;
    const Notify add_up = [&](const Diagnostic& note) { reported += note.facts.count; };
    const WordList list = read_word_list(bytes, "f", latin(), add_up, {"word", seed % 3});
    const bool is_json = bytes[0] == '[' || bytes[0] == '{';  // whose header is no row
    ASSERT_EQ(list.size() + list.left_out.total(), words.size() - (is_json ? 1 : 0));
    ASSERT_EQ(reported, list.left_out.total());
    for (std::size_t i = 0; i < seen.counts.size(); ++i) seen.counts[i] += list.left_out.counts[i];
  }
  // All but letter case, invalid bytes and family-safe.
  EXPECT_EQ(std::count(seen.counts.begin(), seen.counts.end(), 0), 3);
}

}  // namespace
}  // namespace cubes::test
