#include "solve/jobs/batch.h"

#include <gmock/gmock.h>

#include "common/input/games.h"
#include "reference/small_games.h"
#include "solve/jobs/in_order.h"
#include "support/support.h"

namespace cubes::test {
namespace {

using testing::ElementsAre;

class Batch : public testing::Test {
 protected:
  bool run(const Job& job) {
    RollFile rolls(scratch_.write("rolls.txt", "tab\n\nt4b\n# note\nbat\nb4t\nzzz\n"), latin(),
                   ignore);
    return on_threads(2, [&] { return solve_batch(job, rolls, writer_); });
  }

  void write(std::size_t line, const Answer& answer) {
    written_.push_back(std::to_string(line) + ": " + std::to_string(answer.plays.size()) + " of " +
                       (answer.count ? std::to_string(*answer.count) : "?"));
  }

  const Scratch scratch_;
  const Game game_ = make_game();
  const Trie trie_{{reference::word_of("bat"), reference::word_of("tab")}};
  std::vector<std::string> written_;
  BatchWriter writer_{[this](std::size_t line, const Roll& /*roll*/, const Answer& answer) {
    write(line, answer);
  }};
};

TEST_F(Batch, ThrowsAtABadLineAfterTheAnswersBeforeIt) {
  EXPECT_THAT(refusal([&] { run({game_, trie_, 5}); }), testing::HasSubstr("rolls.txt:3"));
  EXPECT_THAT(written_, ElementsAre("1: 2 of ?"));
}

TEST_F(Batch, CanGoOnAfterBadLinesAndCountGrids) {
  writer_.bad_line = [&](std::size_t line, const InputError& /*error*/) {
    written_.push_back(std::to_string(line) + ": bad");
  };
  EXPECT_TRUE(run({.game = game_, .trie = trie_, .count = true}));
  EXPECT_THAT(written_, ElementsAre("1: 1 of 2", "3: bad", "5: 1 of 2", "6: bad", "7: 1 of 0"));
}

}  // namespace
}  // namespace cubes::test
