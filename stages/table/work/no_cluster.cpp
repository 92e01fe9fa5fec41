// Takes the place of cluster.cpp in a build without MPI: there is only ever one rank.
#include <stdexcept>

#include "common/game/error.h"
#include "table/work/cluster.h"

namespace cubes {

Cluster::Cluster() {
  if (!launched_with_others()) return;
  throw InputError("no_mpi", {"MPI"},
                   "this cubes-table was built without it, so its tasks cannot share work",
                   "start one task only, or install Open MPI and run `make clean build-table`");
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): they are not static in cluster.cpp
std::string Cluster::share(std::string text) const { return text; }
void Cluster::serve(ChunkQueue& /*queue*/, const StopCheck& /*give_up*/) const {}
void Cluster::leave() const {}
// NOLINTEND(readability-convert-member-functions-to-static)

std::unique_ptr<ChunkQueue> Cluster::remote_queue() {
  throw std::logic_error("the only rank has the table");
}

}  // namespace cubes
