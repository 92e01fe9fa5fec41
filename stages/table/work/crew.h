// One process's share of the work on a table.
#pragma once

#include "solve/core/job.h"
#include "table/chunks.h"
#include "table/sharing/shared_words.h"
#include "table/work/desk.h"

namespace cubes {

/// Solves chunks from the desk on every thread, until there are no more or the job is stopped. What
/// is solved is handed in every few seconds.
void solve_chunks(const Job& job, const SharedWords& words, const Chunks& chunks, Desk& desk);

}  // namespace cubes
