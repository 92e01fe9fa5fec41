// The optimum of each of many rolls, with as many grids as the job asks for, and their count.
#pragma once

#include <cstddef>
#include <functional>

#include "common/files/roll_file.h"
#include "common/game/answer.h"
#include "common/game/error.h"
#include "solve/core/job.h"

namespace cubes {

/// Its functions are called one at a time and in the input's order, each as soon as its line and
/// all those before it are answered.
struct BatchWriter {
  std::function<void(std::size_t line, const Roll&, const Answer&)> answer;
  /// If this is set, the batch goes on after a bad line. Otherwise the line's error is thrown,
  /// once all the answers before it are written.
  std::function<void(std::size_t line, const InputError&)> bad_line{};
  /// Called before the batch waits for input.
  std::function<void()> flush = [] {};
};

/// False if it was stopped; the answers up to some roll are then written.
bool solve_batch(const Job& job, RollFile& rolls, const BatchWriter& writer);

}  // namespace cubes
