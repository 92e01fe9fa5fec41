// Answers for people.
#pragma once

#include "solve/answer_json.h"

namespace cubes {

/// The same on every run: the text of best.txt. A game without values shows no score.
/// `other_throws` is as `compare_with_sample` gives it.
void write_text(const Question& question, const Answer& answer, const Setup& setup,
                const Json& other_throws, Output& output);

/// What goes with an answer of `--top` that is not proved.
inline constexpr const char* kMaximumNeedsNoTop =
    "Without --top, cubes-solve searches every roll and proves the maximum.";

/// The roll, the score, the grid and any count. A big hand's score that is not proved ends in `+`.
std::string tsv_row(const Hand& hand, const Answer& answer, const Alphabet& alphabet);

/// Such as "1,200 positions; the maximum lies between 97 and 104".
std::string describe(const Progress& progress, Scope scope, bool scored);

/// How a throw compares with a sample of throws: the member `other_throws`. Null unless the answer
/// is the proved optimum of a throw with no tile kept, and a sample that was made under the same
/// terms is in the programs' share folder.
Json compare_with_sample(const Question& question, const Answer& answer, const Setup& setup);

/// A sentence. A sample cannot show that a share is 0 or 100%, so neither is ever printed.
std::string comparison_text(const Json& other_throws);

}  // namespace cubes
