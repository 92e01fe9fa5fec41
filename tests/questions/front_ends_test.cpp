// Seeded random questions get the same answers from the program, from `--jsonl`, from the library
// and from the page's engine.
#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>

#include "cubes/cubes.h"
#include "engine.h"
#include "programs/solve.h"

namespace cubes::test {
namespace {

using nlohmann::json;

/// The members of a line of `--jsonl`, in the three parts that the page keeps apart.
struct Asked {
  std::string lexicon;
  json rules = json::object();
  json question{{"familiar", true}, {"alternatives", true}};  // as `--roll` always asks
};

class RandomQuestions {
 public:
  Asked next() {
    Asked asked{one_of({"common", "large"})};
    const std::string game =
        one_of({"crossword-cubes", "crossword-cubes-blanks", "qless", "bananagrams"});
    asked.rules["game"] = game;
    const Solver solver({.game = game, .lexicon = asked.lexicon});
    const bool big = game == "bananagrams" && one_in(2);
    const std::string roll =
        some_of(solver.throws(1, random_()).front().roll, big ? 18 : 5 + random_() % 5);
    asked.question["roll"] = roll;

    if (one_in(4)) asked.rules["min_word"] = 2 + random_() % 3;
    for (const char* rule : {"use_all", "no_repeats", "family_safe"}) {
      if (one_in(5)) asked.rules[rule] = true;
    }
    if (one_in(5)) asked.rules["allow"] = {some_of(without_blanks(roll), 3)};
    const std::vector<std::string> words = solver.words(without_blanks(roll));
    const int use_of_a_word = words.empty() ? -1 : static_cast<int>(random_() % 5);
    if (use_of_a_word == 0) asked.rules["ban"] = {one_of(words)};
    if (use_of_a_word == 1 && !big) asked.rules["require"] = {one_of(words)};
    if (use_of_a_word == 2)
      asked.question["keep"] = solver.solve(some_of(without_blanks(roll), roll.size() - 1)).grid;
    if (use_of_a_word == 3) asked.question["keep"] = one_of(words);
    if (asked.question.value("keep", "") == "-") asked.question.erase("keep");
    if (big) return asked;
    if (one_in(6)) asked.rules["fit"] = one_of({"2x5", "3x3"});
    if (one_in(2)) asked.question["max_grids"] = 2 + random_() % 4;
    if (one_in(3)) asked.question["count"] = true;
    return asked;
  }

 private:
  static std::string without_blanks(std::string roll) {
    std::erase(roll, '*');
    return roll;
  }
  bool one_in(unsigned n) { return random_() % n == 0; }
  std::string one_of(const std::vector<std::string>& all) { return all[random_() % all.size()]; }
  std::string some_of(std::string tiles, std::size_t count) {
    while (tiles.size() > count) tiles.erase(random_() % tiles.size(), 1);
    return tiles;
  }

  std::mt19937 random_{24};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same questions on every run
};

json line_of(const Asked& asked) {
  json line = asked.rules;
  line.update(asked.question);
  line["lexicon"] = asked.lexicon;
  return line;
}

/// What every front end says. Of a refusal, that is just that it is one.
json essentials(const json& answer) {
  if (!answer.contains("grids")) return "refused";
  json kept;
  for (const char* member : {"score", "proved", "upper_bound", "count", "all_grids_listed"}) {
    kept[member] = answer.value(member, json());
  }
  for (const json& grid : answer["grids"]) kept["grids"].push_back({grid["grid"], grid["unused"]});
  for (const char* member : {"partial", "rearranged", "without_keep"}) {
    if (answer.contains(member)) kept[member] = answer[member]["grid"];
  }
  if (answer.contains("rearranged")) kept["fewest_moved"] = answer["rearranged"]["proved"];
  return kept;
}

json from_the_program(const Asked& asked) {
  json line = line_of(asked);
  line.erase("alternatives");
  Command command = solve({"--json"});
  for (const auto& [member, value] : line.items()) {
    std::string option = "--" + member;
    std::ranges::replace(option, '_', '-');
    command.push_back(option);
    const json& text = value.is_array() ? value.front() : value;
    if (!text.is_boolean())
      command.push_back(text.is_string() ? text.get<std::string>() : text.dump());
  }
  const Outcome outcome = run(command);
  return outcome.status == 0 ? json::parse(outcome.out) : json();
}

json from_the_library(const Asked& asked) try {
  const json line = line_of(asked);
  const auto words = [&](const char* member) {
    return line.value(member, std::vector<std::string>());
  };
  Settings settings{.game = line["game"],
                    .lexicon = asked.lexicon,
                    .allow = words("allow"),
                    .ban = words("ban"),
                    .family_safe = line.value("family_safe", false),
                    .use_all = line.value("use_all", false),
                    .no_repeats = line.value("no_repeats", false),
                    .require = words("require"),
                    .fit = line.value("fit", "")};
  if (line.contains("min_word")) settings.min_word = line["min_word"];
  const Solver::Result result =
      Solver(settings).search(line.value("roll", ""), {.max_grids = line.value("max_grids", 1),
                                                       .count = line.value("count", false),
                                                       .keep = line.value("keep", ""),
                                                       .familiar = true,
                                                       .alternatives = true});
  const auto or_null = [](const auto& optional) { return optional ? json(*optional) : json(); };
  json answer{{"score", or_null(result.score)},
              {"proved", result.proved},
              {"upper_bound", or_null(result.upper_bound)},
              {"count", or_null(result.count)},
              {"all_grids_listed", result.all_grids_listed},
              {"grids", json::array()}};
  for (const Solver::Layout& layout : result.grids) {
    answer["grids"].push_back({{"grid", layout.grid}, {"unused", layout.unused}});
  }
  const auto& [without_keep, partial, partial_proved, rearranged, rearranged_proved] =
      result.alternatives;
  if (without_keep) answer["without_keep"]["grid"] = without_keep->grid;
  if (partial) answer["partial"]["grid"] = partial->grid;
  if (rearranged) {
    answer["rearranged"] = {{"grid", rearranged->grid}, {"proved", rearranged_proved}};
  }
  return answer;
} catch (const Error&) {
  return {};
}

json from_the_page(const Asked& asked) {
  const auto request = [&](const char* name, std::string bytes) {
    const json all{{"do", name}, {"rules", asked.rules}, {"question", asked.question}};
    return json::parse(answer_request(all.dump(), bytes)).value("value", json());
  };
  request("use", contents(CUBES_SHARE "/" + asked.lexicon + ".bin"));
  request("common", contents(CUBES_SHARE "/common.bin"));
  return request("solve", "");
}

TEST(FrontEnds, GiveTheSameAnswers) {
  RandomQuestions questions;
  Process lines(solve({"--rolls", "-", "--jsonl"}));
  std::set<std::string> members_seen;
  for (int i = 0; i < 100; ++i) {
    const Asked asked = questions.next();
    const std::string line = line_of(asked).dump();
    SCOPED_TRACE(line);
    lines.write(line + "\n");
    const json expected = essentials(json::parse(lines.read_line()));
    EXPECT_EQ(essentials(from_the_program(asked)), expected);
    EXPECT_EQ(essentials(from_the_library(asked)), expected);
    EXPECT_EQ(essentials(from_the_page(asked)), expected);
    for (const auto& [member, value] : expected.items()) {
      if (!value.is_null()) members_seen.insert(member);
    }
  }
  EXPECT_THAT(members_seen,
              testing::IsSupersetOf({"grids", "count", "partial", "rearranged", "without_keep"}));
}

}  // namespace
}  // namespace cubes::test
