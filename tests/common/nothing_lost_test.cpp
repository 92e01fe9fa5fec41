// The readers' one rule, on seeded random files: what is added to a file, anywhere outside a
// comment or an unused column, changes the result, or is reported as left out, or is refused.
#include <gmock/gmock.h>

#include <random>

#include "common/input/games.h"
#include "common/input/roll_reader.h"
#include "common/input/word_list.h"
#include "support/support.h"

namespace cubes::test {
namespace {

/// A file's form. `@` is an item, `%` a number, and `{{...}}` a comment, a header or an unused
/// column.
struct Form {
  std::string top;
  std::string row;
  std::string end{};
};

struct Kind {
  const char* name;
  std::vector<Form> forms;
  /// The nth item. No two have the same result, nor has the addition.
  std::function<std::string(int n, std::mt19937& random)> item;
  std::string addition;
  /// All that the file was taken to say.
  std::function<std::string(const std::string& bytes, const Notify& notify)> read;
};

void PrintTo(const Kind& kind, std::ostream* out) {
  *out << kind.name;
}  // NOLINT: GoogleTest's name

std::string letters(int size, std::mt19937& random) {
  std::string text;
  while (size-- > 0) text += static_cast<char>('a' + random() % 16);
  return text;
}

std::string read_words(const std::string& bytes, const Notify& notify, bool own) {
  std::string text;
  for (const LongWord& word : read_word_list(bytes, "f", latin(), notify, {.own = own}).all())
    text += latin().alphabet().spell(word) + " ";
  return text;
}

const std::vector<Form> kWordForms{{"", "@\n"},
                                   {"{{# Ours}}\n", "@\r\n"},
                                   {"The words of our club\n\n", "@\n"},
                                   {"", "@ {{%}}\n"},
                                   {"", "{{%.}} @\n"},
                                   {"", "- @\n"},
                                   {"", "@;{{%}}\n"},
                                   {"", "@\t{{a kind of tool}}\n"},
                                   {"Club list,\n{{clue,word}}\n", "{{small pet}},@\n"},
                                   {"{{word;n}}\n", "\"@\";{{%}}\n"},
                                   {"", "@, ", "ox\n"},
                                   {"[", "\"@\",\n", "\"ox\"]"},
                                   {"{", "\"@\": {{%}},\n", "\"ox\": 1}"},
                                   {"", "{\"word\": \"@\", \"{{n\": %}} }\n"}};

const std::vector<Kind> kKinds{
    {"Words", kWordForms, [](int /*n*/, auto& random) { return letters(6, random); }, "quiz",
     [](auto& bytes, auto& notify) { return read_words(bytes, notify, false); }},
    {"Bans", kWordForms, [](int /*n*/, auto& random) { return letters(6, random); }, "quiz",
     [](auto& bytes, auto& notify) { return read_words(bytes, notify, true); }},
    {"Dice",
     {{"", "@\n"},
      {"The dice of our set\n", "@\n"},
      {"{{# Ours}}\n", "{{%.}} @\n"},
      {"", "{{Die %}}: @\n"},
      {"{{Die,Faces}}\n", "{{%}},@\n"},
      {"[", "\"@\",", "\"abcdef\"]"}},
     [](int /*n*/, auto& random) { return letters(6, random); },
     "z",
     [](auto& bytes, auto& notify) {
       std::string text;
       for (const Die& die : read_dice(bytes, "f", latin(), notify))
         text += latin().alphabet().spell(die) + " ";
       return text;
     }},
    {"Values",
     {{"", "@ %\n"},
      {"Our letter values\n", "@ = %\n"},
      {"", "% points: @\n"},
      {"{{Letter,Count,Points}}\n", "@,{{%}},%\n"},
      {"", "@=%, ", "y=1"},
      {"{", "\"@\": %, ", "\"y\": 1}"}},
     [](int n, auto& /*random*/) { return std::string(1, static_cast<char>('a' + n)); },
     "z 77",
     [](auto& bytes, auto& notify) {
       const auto [alphabet, values] = read_values(bytes, "f", notify);
       return letters_of(alphabet) + testing::PrintToString(values);
     }},
    {"Rolls",
     {{"", "@\n"},
      {"Roll\n", "@\n"},
      {"", "{{%.}} @\n"},
      {"", "@\t{{%\tAB/C.}}\n"},
      {"{{who,roll}}\n", "{{Ann}},@\n"}},
     [](int /*n*/, auto& random) { return letters(6, random); },
     "quizzy",
     [](auto& bytes, auto& notify) {
       RollReader reader(Lines(bytes, "f"), latin(), notify, 20);
       std::string text;
       while (const auto roll = reader.next()) text += latin().alphabet().spell(*roll) + " ";
       return text;
     }}};

struct File {
  std::string bytes;
  std::vector<std::size_t> places;  ///< Where an addition must be noticed.
};

File write(const Kind& kind, const Form& form, std::mt19937& random) {
  std::string marked = form.top;
  for (int n = 0, rows = 2 + static_cast<int>(random() % 8); n < rows; ++n) {
    for (const char c : form.row) {
      marked += c == '@'   ? kind.item(n, random)
                : c == '%' ? std::to_string(n + 1)
                           : std::string(1, c);
    }
  }
  marked += form.end;
  File file;
  for (std::size_t at = 0; at <= marked.size(); ++at) {
    if (marked.compare(at, 2, "{{") == 0) {  // what touches such a part belongs to it too
      const std::size_t end = marked.find("}}", at);
      file.bytes += marked.substr(at + 2, end - at - 2);
      at = end + 2;
    } else if (!file.bytes.ends_with('\r')) {
      file.places.push_back(file.bytes.size());
    }
    file.bytes += marked.substr(at, 1);
  }
  return file;
}

/// What a file was taken to say, with the rows that were reported as left out; none if refused.
std::optional<std::string> outcome(const Kind& kind, const std::string& bytes) try {
  std::string left_out;
  const std::string result = kind.read(bytes, [&](const Diagnostic& note) {
    if (note.code == "title" || note.code.starts_with("left_out_"))
      left_out += note.code + std::to_string(note.facts.count) + note.facts.subject;
  });
  return result + left_out;
} catch (const InputError&) {
  return std::nullopt;
}

class NothingLost : public testing::TestWithParam<Kind> {};

TEST_P(NothingLost, AnAdditionIsUsedOrReportedOrRefused) {
  const Kind& kind = GetParam();
  const std::vector<std::string> signs{"",  " ",   "\t", ",",   ", ", ";",  ": ",   "=",    "|",
                                       "/", " - ", " #", " # ", " (", "\n", " // ", "\",\""};
  std::mt19937 random(1);
  int accepted = 0;
  for (const Form& form : kind.forms) {
    for (int trial = 0; trial < 600; ++trial) {
      const File file = write(kind, form, random);
      const auto before = outcome(kind, file.bytes);
      ASSERT_TRUE(before) << file.bytes;
      const std::string& sign = signs[random() % signs.size()];
      if (sign == " // " && holds("[{", file.bytes[0])) continue;  // in JSON that is a comment
      const std::size_t at = file.places[random() % file.places.size()];
      const bool starts_line = at == 0 || file.bytes[at - 1] == '\n';
      const std::string addition =
          starts_line || random() % 4 == 0 ? kind.addition + sign : sign + kind.addition;
      const std::string changed = std::string(file.bytes).insert(at, addition);
      const auto after = outcome(kind, changed);
      ASSERT_NE(after, before) << changed;
      accepted += after ? 1 : 0;
    }
  }
  EXPECT_GT(accepted, 100) << "refusing everything would keep the rule too";
}

INSTANTIATE_TEST_SUITE_P(Readers, NothingLost, testing::ValuesIn(kKinds));

}  // namespace
}  // namespace cubes::test
