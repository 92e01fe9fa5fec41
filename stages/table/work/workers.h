// One process's share of the work on a table.
#pragma once

#include "solve/core/job.h"
#include "table/chunks.h"
#include "table/sharing/shared_words.h"
#include "table/work/chunk_queue.h"

namespace cubes {

/// Solves chunks from the queue on every thread, until there are no more or the job is stopped.
/// Each thread saves what it has solved every few seconds.
void solve_chunks(const Job& job, const SharedWords& words, const Chunks& chunks,
                  ChunkQueue& queue);

}  // namespace cubes
