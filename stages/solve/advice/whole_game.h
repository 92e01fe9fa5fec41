// A question about the whole game, or many of its rolls: the job to search, and what to show.
#pragma once

#include "setup/setup.h"
#include "solve/advice/question.h"
#include "solve/core/job.h"

namespace cubes {

/// The question's hand and kept tiles play no part.
Job job_for(const Question& question, const Setup& setup);

/// Runs `search` on that job, and lists as many grids as were asked for. Where it lists only some
/// and one has an offensive word, `search` runs again without those words. With `familiar`, the
/// grid to show has the fewest rare words of all the best grids of the rolls that are listed.
Advice advise_on_game(const Question& question, const Setup& setup,
                      const std::function<Answer(const Job&)>& search);

}  // namespace cubes
