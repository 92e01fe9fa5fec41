#include "common/cli/stopper.h"

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "common/cli/program.h"

namespace cubes {
namespace {

std::atomic<bool> armed = false;
std::atomic<bool> received = false;

extern "C" void on_signal(int /*number*/) {
  if (!armed) std::_Exit(static_cast<int>(Status::kStopped));
  received = true;
}

}  // namespace

Stopper::Stopper(std::optional<double> limit) : limit_(limit) {
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
}

void Stopper::arm() { armed = true; }
bool Stopper::signalled() { return received.load(std::memory_order_relaxed); }

}  // namespace cubes
