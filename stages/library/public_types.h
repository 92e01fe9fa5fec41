// From the solver's own types to those of the public header.
#pragma once

#include "check/verdict.h"
#include "common/game/error.h"
#include "cubes/cubes.h"
#include "setup/setup.h"
#include "solve/advice/question.h"

namespace cubes {

Message message_of(const Diagnostic& diagnostic);
Solution solution_of(const Answer& answer, const Hand& hand, const Setup& setup);
Solver::Result result_of(const Advice& advice, const Question& question, const Setup& setup);
Solver::Judgement judgement_of(const Verdict& verdict, const Setup& setup);

}  // namespace cubes
