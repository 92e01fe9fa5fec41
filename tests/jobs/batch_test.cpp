#include "solve/batch.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "common/input/games.h"
#include "reference/small_games.h"
#include "solve/core/parallel.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::ElementsAre;

class TypedRolls : public BatchReader {
 public:
  std::optional<BatchLine> next() override {
    if (read_ == rolls_.size()) return std::nullopt;
    const std::string& roll = rolls_[read_++];
    return BatchLine{read_, parse_hand(roll, latin(), place())};
  }
  bool ready(int /*milliseconds*/) override { return true; }
  Place place() const override { return {"rolls", read_}; }

 private:
  std::vector<std::string> rolls_{"tab", "t4b", "bat", "battabbattabbattab", "zzz"};
  std::size_t read_ = 0;
};

class Batch : public testing::Test {
 protected:
  bool run(const Question& asked) {
    cubes::Setup setup{{make_game(), latin(), "crossword-cubes"}};
    setup.dictionary.trie = Trie({reference::word_of("bat"), reference::word_of("tab")});
    TypedRolls rolls;
    return on_threads(2, [&] { return solve_batch(setup, asked, rolls, writer_); });
  }

  void write(std::size_t line, const Answer& answer) {
    written_.push_back(std::to_string(line) + ": " + std::to_string(answer.plays.size()) + " of " +
                       (answer.count ? std::to_string(*answer.count) : "?"));
  }

  std::vector<std::string> written_;
  BatchWriter writer_{
      [this](const BatchLine& line, const Advice& advice) { write(line.number, advice.answer); }};
};

TEST_F(Batch, ThrowsAtABadLineAfterTheAnswersBeforeIt) {
  EXPECT_THAT(refusal([&] { run({.max_grids = 5}); }), testing::HasSubstr("rolls:2"));
  EXPECT_THAT(written_, ElementsAre("1: 2 of ?"));
}

TEST_F(Batch, CanGoOnAfterBadLinesAndCountGrids) {
  writer_.bad_line = [&](std::size_t line, const InputError& error) {
    written_.push_back(std::to_string(line) + ": " + error.diagnostic().code);
  };
  EXPECT_TRUE(run({.count = true}));
  EXPECT_THAT(written_, ElementsAre("1: 1 of 2", "2: not_a_letter", "3: 1 of 2",
                                    "4: too_big_for_option", "5: 1 of 0"));
}

}  // namespace
}  // namespace cubes::test
