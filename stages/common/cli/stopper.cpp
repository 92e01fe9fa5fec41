#include "common/cli/stopper.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <future>

#include "common/cli/program.h"

namespace cubes {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// `timeout` and some launchers deliver one interrupt twice, far quicker than a finger can.
constexpr auto kSameInterrupt = 50ms;
/// Loading that ends this soon after a stop is waited for, since it gives a fuller answer.
constexpr auto kLoadingGrace = 250ms;
/// A signal's handler may wake no thread, so the watcher of a load looks this often.
constexpr auto kWatchInterval = 10ms;

std::atomic<bool> armed = false;
std::atomic<Clock::time_point> first_signal{};
static_assert(std::atomic<Clock::time_point>::is_always_lock_free);

[[noreturn]] void end_now(Status status) { std::_Exit(static_cast<int>(status)); }

extern "C" void on_signal(int number) {
  if (!armed) end_now(Status::kStopped);
  const Clock::time_point now = Clock::now();
  Clock::time_point first{};
  if (first_signal.compare_exchange_strong(first, now)) return;
  if (number == SIGINT && now - first > kSameInterrupt) end_now(Status::kStopped);
}

}  // namespace

Stopper::Stopper(std::optional<double> limit) : limit_(limit) {
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
}

bool Stopper::signalled() {
  return first_signal.load(std::memory_order_relaxed) != Clock::time_point();
}

void Stopper::guard_loading(const std::function<void()>& load,
                            const std::function<void()>& give_up) const {
  // However this scope is left, the promise goes first, which wakes the watcher; it is then joined.
  std::future<void> watcher;
  std::promise<void> loading;
  watcher = std::async(std::launch::async, [&, ended = loading.get_future()] {
    const auto ends_within = [&](auto time) {
      return ended.wait_for(time) != std::future_status::timeout;
    };
    while (!due()) {
      if (ends_within(kWatchInterval)) return;
    }
    if (ends_within(kLoadingGrace)) return;
    end_now(run_and_report([&] {
      give_up();
      return Status::kStopped;
    }));
  });
  armed = true;
  load();
}

}  // namespace cubes
