// A question about the whole game, or many of its rolls: the job to search, and what to show.
#pragma once

#include "setup/setup.h"
#include "solve/advice/question.h"
#include "solve/core/job.h"

namespace cubes {

/// The question's hand and kept tiles play no part.
Job job_for(const Question& question, const Setup& setup);

/// That job's answer, with as many grids as were asked for. With `familiar`, the one to show has
/// the fewest rare words of all the best grids of the rolls that the job listed.
Advice listed(Answer answer, const Question& question, const Setup& setup);

}  // namespace cubes
