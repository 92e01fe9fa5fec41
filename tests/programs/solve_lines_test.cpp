// cubes-solve --jsonl: a script asks line by line.
#include <gmock/gmock.h>

#include <sstream>

#include "programs/solve.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

/// Waits for the answer to each line before it writes the next.
class Client {
 public:
  explicit Client(Command options = {}) : process_(with_lines(std::move(options))) {}

  json ask(const std::string& line) {
    process_.write(line + "\n");
    const std::string answer = process_.read_line();
    printed += answer;
    return json::parse(answer);
  }
  json error_code(const std::string& line) { return ask(line)["error_details"]["code"]; }
  int finish() { return process_.finish().status; }

  std::string printed;

 private:
  static Command with_lines(Command options) {
    options.insert(options.end(), {"--rolls", "-", "--jsonl"});
    return solve(options);
  }

  Process process_;
};

TEST(SolveLines, AnswersEachLineAtOnceAndGoesOnAfterATypo) {
  Client client({"--max-grids", "3", "--count", "--familiar"});
  EXPECT_EQ(client.ask("abc1")["line"], 1);
  const json answer = client.ask("heat");
  const json alone = solve_json({"--roll", "heat", "--max-grids", "3", "--count"});
  EXPECT_EQ(answer["line"], 2);
  EXPECT_EQ(answer["grids"].size(), 3);
  for (const char* key :
       {"roll", "score", "proved", "upper_bound", "grids", "count", "all_grids_listed", "note"}) {
    EXPECT_EQ(answer.at(key), alone.at(key)) << key;
  }
  EXPECT_THAT(client.ask("q\"%")["error"].get<std::string>(), HasSubstr("standard input:3:"));
  EXPECT_EQ(client.ask("iq")["score"], 11);
  EXPECT_EQ(client.finish(), 2);
  EXPECT_THAT(run({"cubes-check", "-"}, client.printed).out,
              HasSubstr("4 grids (word list: large): no fault"));
}

TEST(SolveLines, NoLineIsATitleOrWaitsForAnother) {
  Client client;
  EXPECT_EQ(client.ask("tiles")["roll"], "eilst");
  int number = 1;
  const std::string nested = R"({"roll": )" + std::string(100'000, '[');
  for (const std::string& line : std::vector<std::string>{
           "\"quiz", "", " \t", "# note", "[", "{", "{\"roll\":", "sep=;", "Monday's rolls", "\"",
           ",", "\xff\xfe", "\xc3", std::string(1, '\0'), std::string(301, 'a'), nested}) {
    const json answer = client.ask(line);
    EXPECT_EQ(answer["line"], ++number);
    EXPECT_NE(answer.contains("error"), answer.contains("score")) << line;
  }
  for (const char* line : {"hifiqs\r", "hifiqs\t38\tQI./IF./.SH", "h i f,i q s", "hifiqs 21",
                           "h\ti\tf\ti\tq\ts", "HIF IQS", "\"hifiqs\",-3"}) {
    EXPECT_EQ(client.ask(line)["score"], 38) << line;
  }
  for (const char* line : {"quizat,ann", "Club night"}) {
    EXPECT_EQ(client.error_code(line), "unclear_row") << line;
  }
}

TEST(SolveLines, AnEmptyLineIsAnsweredButIsNoFailure) {
  Client client;
  EXPECT_EQ(client.error_code(""), "empty_line");
  EXPECT_EQ(client.finish(), 0);
}

TEST(SolveLines, AnObjectKeepsTilesOrHasAGridJudged) {
  Client client({"--count"});
  const json kept = client.ask(R"({"roll": "act", "keep": "A", "id": [1, {"keep": 2}]})");
  EXPECT_EQ(kept["count"], 4);
  EXPECT_TRUE(kept["grids"][0].contains("kept_at"));
  const json own = client.ask(R"({"roll": "fhiiqs", "grid": "QI/IF", "keep": null})")["own_grid"];
  EXPECT_EQ(own["score"], 27);
  EXPECT_EQ(own["shortfall"], 11);
  EXPECT_EQ(client.ask(R"({"grid": "QX"})")["own_grid"]["fault_details"][0]["code"], "not_listed");

  EXPECT_EQ(client.error_code(R"({"roll": "act", "keep": "X"})"), "kept_not_in_roll");
  for (const char* line :
       {R"({"keep": "A"})", R"({"roll": 3})", R"({"roll": "act", "keep": ["A"]})",
        R"({"roll": "act", "keep": "A", "grid": "ACT"})"}) {
    EXPECT_EQ(client.error_code(line), "bad_question") << line;
  }
}

TEST(SolveLines, ALineHasItsOwnRulesForItselfAlone) {
  Client client({"--ban", "za"});
  const auto score = [&](const std::string& members) {
    return client.ask(R"({"roll": "aiiqz")" + members + "}").at("score");
  };
  const json usual = score("");
  EXPECT_EQ(usual, solve_json({"--roll", "aiiqz", "--ban", "za"})["score"]);
  EXPECT_EQ(score(R"(, "ban": ["qi"])"),
            solve_json({"--roll", "aiiqz", "--ban", "za,qi"})["score"]);
  EXPECT_EQ(score(R"(, "lexicon": "common", "min_word": 3)"), -23);
  EXPECT_EQ(score(R"(, "allow": ["qiiaz"], "require": ["qiiaz"], "fit": "1x5")"), 23);
  EXPECT_EQ(score(R"(, "game": "qless")"), nullptr);
  EXPECT_EQ(score(""), usual);
  EXPECT_EQ(client.finish(), 0);
  EXPECT_THAT(run({"cubes-check", "-", "--ban", "za"}, client.printed).out,
              HasSubstr("(word list: large, or the words that a line names): no fault"));
}

TEST(SolveLines, ALineCannotSwitchARuleOff) {
  EXPECT_EQ(Client({"--no-repeats"}).ask(R"({"roll": "qii", "no_repeats": false})")["score"], 10);
}

TEST(SolveLines, AnAnswerCannotUndoTheOptionsThatItIsCheckedWith) {
  const auto status = [](const std::string& line, Command options) {
    Client client;
    client.ask(line);
    options.insert(options.begin(), {"cubes-check", "-"});
    return run(options, client.printed).status;
  };
  EXPECT_EQ(status(R"({"roll": "qi", "min_word": 2, "lexicon": "large"})", {}), 0);
  EXPECT_EQ(status(R"({"roll": "qi", "min_word": 2})", {"--min-word", "3"}), 1);
  EXPECT_EQ(status(R"({"roll": "qi", "lexicon": "large"})", {"--lexicon", "common"}), 1);
  EXPECT_EQ(status(R"({"roll": "zqx", "allow": ["zqx"]})", {"--ban", "zqx"}), 1);
}

TEST(SolveLines, RepeatsAnIdInAnAnswerAndInAnError) {
  Client client;
  EXPECT_EQ(client.ask(R"({"id": {"a": [1, null]}, "roll": "qi"})")["id"],
            R"({"a": [1, null]})"_json);
  const json refused = client.ask(R"({"roll": "qi", "min_word": 1, "id": "seven"})");
  EXPECT_EQ(refused["id"], "seven");
  EXPECT_THAT(refused.value("error", ""), HasSubstr("standard input:2: the shortest word"));
}

TEST(SolveLines, NamesAMemberThatItDoesNotKnowAndReadsNoFile) {
  const Scratch scratch;
  const std::string list = scratch.write("list", "iq\n");
  Client client;
  for (const std::string member : {"kept", "words", "ban_files", "cubes"}) {
    const json answer = client.ask(json({{"roll", "qi"}, {member, list}}).dump());
    EXPECT_THAT(answer.value("error", ""), HasSubstr("no member '" + member + "'"));
  }
  for (const char* member : {"lexicon", "game"}) {
    EXPECT_TRUE(client.ask(json({{"roll", "qi"}, {member, list}}).dump()).contains("error"));
  }
  for (const char* members : {R"("ban": "qi")", R"("ban": [1])", R"("min_word": "3")",
                              R"("max_grids": 0)", R"("time_limit": -1)", R"("use_all": 1)"}) {
    EXPECT_TRUE(client.ask(std::string(R"({"roll": "qi", )") + members + "}").contains("error"))
        << members;
  }
}

TEST(SolveLines, TakesAnAnswerBackAsItsQuestion) {
  Client client;
  json answer = client.ask(R"({"roll": "heat", "keep": "AT", "count": true, "lexicon": "common"})");
  const json again = client.ask(answer.dump());
  answer["line"] = 2;
  EXPECT_EQ(again, answer);
  const json alone = solve_json({"--roll", "fhiiqs", "--keep", "QI"});
  EXPECT_EQ(client.ask(alone.dump())["grids"], alone["grids"]);
  EXPECT_EQ(client.error_code(solve_json({"--roll", "qi", "--min-word", "3"}).dump()),
            "bad_question");
}

TEST(SolveLines, ALineThatRunsOutOfTimeCostsOnlyItself) {
  Client client;
  const json stopped =
      client.ask(R"({"roll": "****etaoinsrldcu", "count": true, "time_limit": 0.05})");
  EXPECT_EQ(stopped["stopped"], true);
  EXPECT_EQ(stopped["count"], nullptr);
  EXPECT_EQ(client.ask("qi")["stopped"], false);
  EXPECT_EQ(client.finish(), 0);
}

TEST(SolveLines, OffersTheRearrangedGridOfAPeel) {
  Client client;
  const json answer = client.ask(
      R"({"roll": "acth", "keep": "ACT", "game": "bananagrams", "alternatives": true, "familiar": true,
                     "ban": ["ah", "ha"]})"_json.dump());
  const json alone = solve_json(
      {"--roll", "acth", "--keep", "ACT", "--game", "bananagrams", "--ban", "ah,ha", "--familiar"});
  EXPECT_EQ(answer["grids"], json::array());
  EXPECT_EQ(answer.at("rearranged"), alone.at("rearranged"));
}

TEST(SolveLines, AFileMayBeATableOrHoldObjects) {
  const Scratch scratch;
  const auto answers = [&](const std::string& text) {
    const Outcome outcome = run(solve({"--jsonl", "--rolls", scratch.write("rolls", text)}));
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    std::istringstream lines(outcome.out);
    std::vector<std::string> rolls;
    for (std::string line; std::getline(lines, line);) {
      const json answer = json::parse(line);
      rolls.push_back(answer.value("roll", "") + answer.value("keep", ""));
    }
    return rolls;
  };
  EXPECT_THAT(answers("id,roll\n1,qi\n\n2,ax\n"), ElementsAre("iq", "ax"));
  EXPECT_THAT(answers("# mine\nqi\n\n{\"roll\": \"ax\", \"keep\": \"X\"}\n"),
              ElementsAre("iq", "axX"));
}

TEST(SolveLines, AFileNeverLosesItsKeptTilesOrRulesUnnoticed) {
  const Scratch scratch;
  const std::string object = R"({"roll": "ax", "keep": "X"})";
  for (const Command& command :
       {Command{"--rolls", scratch.write("array", "[" + object + "]"), "--jsonl"},
        Command{"--rolls", scratch.write("lines", object)}, Command{"--rolls", "-"}}) {
    const Outcome outcome = run(solve(command), R"({"roll": "at", "min_word": 3})");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr("one JSON object a line"));
  }
}

}  // namespace
}  // namespace cubes::test
