#include "table/work/cluster.h"

#include <mpi.h>

#include <chrono>
#include <cstdlib>
#include <thread>
#include <utility>

namespace cubes {
namespace {

enum Tag : std::uint8_t { kText, kTake, kHandIn, kLeave };

struct Message {
  int sender;
  int tag;
  std::string bytes;
};

void send(int rank, Tag tag, const std::string& bytes = "") {
  MPI_Send(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, rank, tag, MPI_COMM_WORLD);
}

/// Naps between looks, since a blocking receive would spin a core.
std::optional<Message> receive(const StopCheck& give_up = {}) {
  MPI_Status status;
  for (int arrived = 0;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
    if (arrived != 0) break;
    if (is_due(give_up)) return std::nullopt;
  }
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  Message message{status.MPI_SOURCE, status.MPI_TAG, std::string(size, '\0')};
  MPI_Recv(message.bytes.data(), size, MPI_BYTE, message.sender, message.tag, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  return message;
}

/// The chunk's number and the new rolls' counts as text, each ended by a bar; then the optima.
std::string pack(const Piece& piece) {
  return std::to_string(piece.chunk) + "|" + piece.added.text() + "|" + encode(piece.optima);
}

Piece unpack(const std::string& bytes) {
  const std::size_t counts = bytes.find('|') + 1;
  const std::size_t optima = bytes.find('|', counts) + 1;
  return {std::stoull(bytes.substr(0, counts)), decode(std::string_view(bytes).substr(optima)),
          Distribution::parse(bytes.substr(counts, optima - counts - 1))};
}

class RemoteDesk : public Desk {
 public:
  std::optional<Piece> take() override {
    const std::scoped_lock lock(mutex_);
    send(0, kTake);
    const std::string reply = receive()->bytes;
    return reply.empty() ? std::nullopt : std::optional(unpack(reply));
  }

  void hand_in(const Piece& piece) override {
    const std::scoped_lock lock(mutex_);
    send(0, kHandIn, pack(piece));
  }

 private:
  std::mutex mutex_;  // MPI is called from one thread at a time
};

}  // namespace

Cluster::Cluster() {
  for (const char* variable : {"OMPI_COMM_WORLD_SIZE", "PMIX_RANK", "PMI_RANK"}) {
    launched_ = launched_ || std::getenv(variable) != nullptr;
  }
  if (!launched_) return;
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) {
    throw InputError({"MPI"}, "it does not allow threads", "use Open MPI 4 or later");
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
}

std::string Cluster::share(std::string text) const {
  if (!has_table()) return receive()->bytes;
  for (int rank = 1; rank < size_; ++rank) send(rank, kText, text);
  return text;
}

void Cluster::serve(Desk& desk, const StopCheck& give_up) const {
  for (int working = size_ - 1; working > 0;) {
    const std::optional<Message> message = receive(give_up);
    if (!message) return;
    if (message->tag == kTake) {
      const std::optional<Piece> piece = desk.take();
      send(message->sender, kText, piece ? pack(*piece) : "");
    } else if (message->tag == kHandIn) {
      desk.hand_in(unpack(message->bytes));
    } else {
      --working;
    }
  }
}

std::unique_ptr<Desk> Cluster::remote_desk() { return std::make_unique<RemoteDesk>(); }

void Cluster::leave() const {
  if (!has_table()) send(0, kLeave);
  if (launched_) MPI_Finalize();
}

}  // namespace cubes
