// cubes-report, on the other programs' output for a game small enough to work out by hand.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "programs/run_program.h"

namespace cubes::test {
namespace {

using nlohmann::json;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class Report : public ::testing::Test {
 protected:
  Report() {
    sample_["rules"] = maximum_["rules"];
    sample_["inputs"] = maximum_["inputs"];
  }

  json solve(const std::string& option) const {
    return json::parse(
        run({"cubes-solve", "--json", "--threads=1", "--cubes", dice_, "--words", words_, option})
            .out);
  }

  Outcome report() const {
    return run({"cubes-report", "--maximum", scratch_.write("best.json", maximum_.dump()),
                "--maximum", scratch_.write("other.json", solve("--no-repeats").dump()),
                "--without", scratch_.write("without.json", without_.dump()), "--rolls-by-value",
                scratch_.write("rolls.tsv", rolls_), "--best-rolls",
                scratch_.write("best.tsv", best_), "--worst-rolls",
                scratch_.write("worst.tsv", worst_), "--sample",
                scratch_.write("sample.json", sample_.dump()), "--out", page_});
  }

  std::string page() const {
    const Outcome outcome = report();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return contents(page_);
  }

  void expect_refusal(const std::string& message) const {
    scratch_.write("report.html", "earlier");
    const Outcome outcome = report();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(contents(page_), "earlier");
  }

  Scratch scratch_;
  // The rolls are qii, worth 12, and aii, worth 3. QI twice scores 22, and once 10.
  std::string dice_ = scratch_.write("dice.txt", "qa\nii\nii\n");
  std::string words_ = scratch_.write("<b>&.txt", "qi\nai\n");
  std::string page_ = scratch_.path("report.html");
  json maximum_ = solve("--quiet");
  json without_ = solve("--ban=qi");
  std::string rolls_ = run({"cubes-rolls", "--cubes", dice_, "--histogram"}).out;
  std::string best_ = run({"cubes-solve", "--cubes", dice_, "--words", words_, "--best=9"}).out;
  std::string worst_ = run({"cubes-solve", "--cubes", dice_, "--words", words_, "--worst=1"}).out;
  json sample_ = json::parse(R"({"format": 1, "throws": 10, "seed": 7, "mean": 11.2,
    "mean_interval": [5.5, 16.9], "no_loss": {"share": 0.25, "interval": [0.125, 0.5]},
    "histogram": [{"score": 4, "throws": 6}, {"score": 22, "throws": 4}]})");
};

TEST_F(Report, ShowsTheRunsFigures) {
  maximum_["work"]["rounds"] = {
      {{"target", 22}, {"families", 1234}, {"searched", 56}, {"survivors", 7}}};
  const std::string html = page();
  for (const char* part :
       {"Crossword Cubes is <em>22</em>",
        "reached by 1 grid.",
        "<title>QI/I.</title>",
        "<h3>Across: 11</h3>",
        "<li>QI <em>11</em>",
        "<p>1 roll can reach 22.",
        "<em>4</em> of their 8 equally likely\nthrows, which is about one throw in 2.",
        "cannot do without 1 word.",
        "Without QI: <em>4</em>",
        "No word twice: <em>10</em>",
        "2 different rolls, worth from 3 to 12",
        "<em>11 or more</em>",
        ">1</span> <small>are worth enough",
        "<tr><td>22<td>1,234<td>56<td>7",
        "10 random throws (seed 7)",
        "5.50 to 16.90",
        ">4</span> <small>is the median",
        "from 4 to 22",
        "<li><em>Q</em> #1 qa",
        "<em>22</em>: 1 roll<",
        "<em>4</em>: at least 1 roll<",
        "<b>aii</b>, the best that anyone can score is <em>4</em>",
        "<tr><td>aii<td>3<td>4",
        ">25.0%<",
        "<title>Best score 22: 4</title>"}) {
    EXPECT_THAT(html, HasSubstr(part));
  }
  EXPECT_THAT(html, ContainsRegex("<rect class=\"marked\"[^>]*><title>Value 12: 1<"));
  EXPECT_THAT(html, ContainsRegex("<rect x[^>]* height=\"230.0\"><title>Best score 4: 6<"));
}

TEST_F(Report, ListsEverySectionInItsContents) {
  const std::string html = page();
  const std::regex heading("<h2([^>]*)>([^<]*)</h2>");
  const std::regex anchor(R"re( id="(.+)")re");
  int sections = 0;
  for (std::sregex_iterator found(html.begin(), html.end(), heading), end; found != end; ++found) {
    const std::string link = std::regex_replace(found->str(1), anchor, R"(<a href="#$1">)");
    EXPECT_THAT(html, HasSubstr(link + found->str(2) + "</a>"));
    ++sections;
  }
  EXPECT_EQ(sections, 9);
}

TEST_F(Report, SaysWhenTheListOfGridsIsCut) {
  maximum_["all_grids_listed"] = false;
  EXPECT_THAT(page(), HasSubstr("reached by at least 1 grid."));
}

TEST_F(Report, IsSelfContainedAndKeepsNamesAsText) {
  const std::string html = page();
  EXPECT_THAT(html, Not(ContainsRegex("<script|<link|src=|href=\"[^#]|url\\(|<b>&")));
  EXPECT_THAT(html, HasSubstr("&#60;b&#62;&#38;.txt"));
}

TEST_F(Report, DoesNotDependOnTimings) {
  const std::string first = page();
  maximum_["search_seconds"] = 99;
  EXPECT_EQ(page(), first);
}

TEST_F(Report, RefusesAnUnprovedScore) {
  maximum_["proved"] = false;
  expect_refusal("best.json: it is not a game's proved maximum");
}

TEST_F(Report, RefusesASampleOfAnotherGame) {
  sample_["rules"]["min_word"] = 3;
  expect_refusal("sample.json: it differs from the first maximum");
}

TEST_F(Report, RefusesRollsOfAnotherGame) {
  best_ = worst_;
  expect_refusal("best.tsv: it does not start with the first maximum");
  worst_ = "aii\t5\tAI/I.\n";
  expect_refusal("worst.tsv:1: ");
}

TEST_F(Report, RefusesBestRollsThatTheDiceCannotShow) {
  best_ += "aiq\t13\tQI/.A\n";
  expect_refusal("best.tsv:3: ");
}

TEST_F(Report, RefusesToGuessWhichWordsAreNeeded) {
  without_ = solve("--ban=ai");
  expect_refusal("best.json: no --without gives its maximum with qi banned");
  without_ = solve("--no-repeats");
  expect_refusal("without.json: it is not the first maximum's game with one word banned");
}

TEST_F(Report, RefusesDamagedFiles) {
  sample_["throws"] = 11;
  expect_refusal("sample.json: its histogram does not add up");
  sample_.erase("seed");
  expect_refusal("sample.json: it is not what was expected");
  rolls_ += "many\n";
  expect_refusal("rolls.tsv:4: ");
  maximum_["format"] = 2;
  expect_refusal("best.json: it is in another version's format");
}

}  // namespace
}  // namespace cubes::test
