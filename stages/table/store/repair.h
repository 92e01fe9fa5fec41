// Finds damage in a table, and removes it so that the lost rolls are solved again.
#pragma once

#include "solve/core/stop.h"
#include "table/chunks.h"
#include "table/store/optima_store.h"

namespace cubes {

/// Reads the whole table. It is intact if SQLite finds no fault in its pages, every checksum is
/// right, and the distribution counts as many rolls as the chunks hold.
bool is_intact(OptimaStore& table, const Chunks& chunks);

/// Makes the table anew from its intact chunks. What a damaged chunk had added to the distribution
/// cannot be known, so the rest is counted again, on every thread. If that is stopped, the table
/// stays as it was and the result is false.
bool repair(OptimaStore& table, const Chunks& chunks, const StopCheck& should_stop);

}  // namespace cubes
