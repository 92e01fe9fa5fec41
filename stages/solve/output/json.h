// A result for programs.
#pragma once

#include <string>

#include "solve/output/result.h"

namespace cubes {

/// Without timings or work counts, so that it is the same on every run: the text of best.json.
std::string stored_json(const Result& result);
/// With them.
std::string full_json(const Result& result);

/// One object, printed piece by piece: its start, each roll, and its end.
class BatchJson {
 public:
  static std::string start(const Setup& setup, const Dictionary& dictionary);
  std::string roll(const Roll& roll, const Answer& answer, const Alphabet& alphabet);
  static std::string end(bool complete);

 private:
  bool first_ = true;
};

}  // namespace cubes
