#include "table/work/cluster.h"

#include <mpi.h>

#include <chrono>
#include <mutex>
#include <thread>

#include "common/game/error.h"

namespace cubes {
namespace {

enum Tag : std::uint8_t { kText, kTake, kSave, kLeave };

struct Packet {
  int sender;
  int tag;
  std::string bytes;
};

void send(int rank, Tag tag, const std::string& bytes = "") {
  MPI_Send(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, rank, tag, MPI_COMM_WORLD);
}

/// Polls and sleeps, since a blocking receive would keep a core busy.
std::optional<Packet> receive(const StopCheck& give_up = {}) {
  MPI_Status status;
  for (int arrived = 0;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
    if (arrived != 0) break;
    if (is_due(give_up)) return std::nullopt;
  }
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  Packet packet{status.MPI_SOURCE, status.MPI_TAG, std::string(size, '\0')};
  MPI_Recv(packet.bytes.data(), size, MPI_BYTE, packet.sender, packet.tag, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  return packet;
}

/// The chunk's number and the new rolls' counts as text, each ended by a bar; then the optima.
std::string pack(const ChunkResult& result) {
  return std::to_string(result.chunk) + "|" + result.added.text() + "|" + encode(result.optima);
}

ChunkResult unpack(const std::string& bytes) {
  const std::size_t counts = bytes.find('|') + 1;
  const std::size_t optima = bytes.find('|', counts) + 1;
  return {std::stoull(bytes.substr(0, counts)), decode(std::string_view(bytes).substr(optima)),
          Distribution::parse(bytes.substr(counts, optima - counts - 1))};
}

class RemoteQueue : public ChunkQueue {
 public:
  std::optional<ChunkResult> take() override {
    const std::scoped_lock lock(mutex_);
    send(0, kTake);
    const std::string reply = receive()->bytes;
    return reply.empty() ? std::nullopt : std::optional(unpack(reply));
  }

  void save(const ChunkResult& result) override {
    const std::scoped_lock lock(mutex_);
    send(0, kSave, pack(result));
  }

 private:
  std::mutex mutex_;  // MPI is called from one thread at a time
};

}  // namespace

Cluster::Cluster() {
  if (launcher_offers_mpi()) {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
    if (provided < MPI_THREAD_SERIALIZED) {
      throw InputError("no_mpi", {"MPI"}, "it does not allow threads", "use Open MPI 4 or later");
    }
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
  }
  if (is_alone() && launched_with_others()) {
    throw InputError("no_mpi", {"MPI"},
                     "several tasks were started, but they cannot reach each other",
                     "start them with `srun --mpi=pmix`, or with Open MPI's mpirun");
  }
}

std::string Cluster::share(std::string text) const {
  if (!has_table()) return receive()->bytes;
  for (int rank = 1; rank < size_; ++rank) send(rank, kText, text);
  return text;
}

void Cluster::serve(ChunkQueue& queue, const StopCheck& give_up) const {
  for (int working = size_ - 1; working > 0;) {
    const std::optional<Packet> packet = receive(give_up);
    if (!packet) return;
    if (packet->tag == kTake) {
      const std::optional<ChunkResult> result = queue.take();
      send(packet->sender, kText, result ? pack(*result) : "");
    } else if (packet->tag == kSave) {
      queue.save(unpack(packet->bytes));
    } else {
      --working;
    }
  }
}

std::unique_ptr<ChunkQueue> Cluster::remote_queue() { return std::make_unique<RemoteQueue>(); }

void Cluster::leave() const {
  if (!has_table()) send(0, kLeave);
  if (launcher_offers_mpi()) MPI_Finalize();
}

}  // namespace cubes
