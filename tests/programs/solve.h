// What the tests of cubes-solve share.
#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "programs/run_program.h"

namespace cubes::test {

inline Command solve(Command arguments) {
  arguments.insert(arguments.begin(), "cubes-solve");
  return arguments;
}

inline nlohmann::json solve_json(Command arguments, int status = 0) {
  arguments.emplace_back("--json");
  const Outcome outcome = run(solve(arguments));
  EXPECT_EQ(outcome.status, status) << outcome.err;
  return nlohmann::json::parse(outcome.out);
}

/// A game to work out by hand. Its rolls are iiq, which scores 22 with QI twice; aii, 4 with AI
/// twice; iqv, 7; and aiv, -2.
class TinyGame {
 public:
  Command with(Command arguments) const {
    arguments.insert(arguments.end(), {"--cubes", dice_, "--words", words_});
    return arguments;
  }

 private:
  Scratch scratch_;
  std::string dice_ = scratch_.write("dice.txt", "qa\nii\niv\n");
  std::string words_ = scratch_.write("words.txt", "qi\nai\n");
};

}  // namespace cubes::test
