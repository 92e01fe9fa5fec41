// Ending long work early: by a time limit, Ctrl-C or a request to terminate.
#pragma once

#include <chrono>
#include <functional>
#include <optional>

namespace cubes {

/// From its making, a signal ends the process at once with Status::kStopped. From `guard_loading`
/// on, there is work worth keeping: the first signal only makes `due` true, and a second Ctrl-C
/// ends the process.
class Stopper {
 public:
  /// The limit is in seconds, and counts from now.
  explicit Stopper(std::optional<double> limit);

  static bool signalled();
  /// Cheap, and safe from any thread.
  bool due() const { return signalled() || (limit_ && seconds() >= *limit_); }
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  /// Runs `load`, which does not ask `due` and may be waiting on a pipe. If it is still
  /// running a moment after the time limit or a signal, another thread runs `give_up`, which prints
  /// what can be said without it, and ends the process with Status::kStopped.
  void guard_loading(const std::function<void()>& load, const std::function<void()>& give_up) const;

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> limit_;
};

}  // namespace cubes
