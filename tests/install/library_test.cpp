// The public header, through the shared library alone.
#include <cubes/cubes.h>
#include <gmock/gmock.h>

#include <fstream>
#include <stdexcept>

namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string file_of(const std::string& name, const std::string& text) {
  std::string path = testing::TempDir() + "cubes-library-" + name;
  std::ofstream(path) << text;
  return path;
}

TEST(Library, GivesTheGridWordByWord) {
  const cubes::Solution best =
      cubes::Solver({.words = file_of("quiz", "quiz\nax\n")}).solve("ZIUQ v");
  EXPECT_EQ(best.score, 18);
  EXPECT_EQ(best.grid, "Q/U/I/Z");
  EXPECT_EQ(best.unused, "v");
  ASSERT_EQ(best.words.size(), 1);
  EXPECT_THAT(best.words[0], testing::FieldsAre("QUIZ", 22, 0, 0, false));
}

TEST(Library, FindsTheBuiltInLists) {
  EXPECT_EQ(cubes::Solver().solve("aaffhhiikqwyyz").score, 110);
  EXPECT_EQ(cubes::Solver().solve("fy").score, 8);
  EXPECT_EQ(cubes::Solver({.lexicon = "common"}).solve("fy").score, -8);
}

TEST(Library, AppliesTheRules) {
  EXPECT_EQ(cubes::Solver().solve("qii").score, 22);
  EXPECT_EQ(cubes::Solver({.no_repeats = true}).solve("qii").score, 10);
  EXPECT_EQ(cubes::Solver({.min_word = 3}).solve("qi").score, -11);
  EXPECT_EQ(cubes::Solver({.ban = {"za", "QI"}}).solve("qi").grid, "-");
  EXPECT_EQ(cubes::Solver({.use_all = true}).solve("qiv").score, std::nullopt);
  EXPECT_EQ(cubes::Solver({.game = "qless"}).solve("cat").score, 0);
  EXPECT_EQ(cubes::Solver({.game = "qless"}).solve("at").score, std::nullopt);
}

TEST(Library, TakesOtherLetters) {
  const std::string scores = file_of("scores", "e 1\nt 2\n");
  const std::string words = file_of("french", "été\n");
  EXPECT_EQ(cubes::Solver({.scores = scores}).solve("tee").score, 6);  // TE twice
  cubes::Solver folding({.words = words, .scores = scores, .fold_accents = true});
  EXPECT_EQ(folding.solve("tée").grid, "E/T/E");
}

TEST(Library, ThrowsOnBadInput) {
  const auto says = [](const char* text) {
    return ThrowsMessage<std::runtime_error>(HasSubstr(text));
  };
  EXPECT_THAT([] { return cubes::Solver({.game = "chess"}); }, says("chess"));
  EXPECT_THAT([] { return cubes::Solver({.lexicon = "huge"}); }, says("huge"));
  EXPECT_THAT([] { return cubes::Solver({.words = "no-such-file"}); }, says("no-such-file"));
  EXPECT_THAT([] { return cubes::Solver({.min_word = 1}); }, says("min_word"));
  EXPECT_THAT([] { return cubes::Solver().solve("ab3"); }, says("3"));
}

}  // namespace
