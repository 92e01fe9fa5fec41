// Ending long work early: by a time limit, Ctrl-C or a request to terminate.
#pragma once

#include <chrono>
#include <optional>

namespace cubes {

/// From its making, a signal ends the process at once with Status::kStopped. From `arm` on, there
/// is work worth keeping, and a signal only makes `due` true.
class Stopper {
 public:
  /// The limit is in seconds, and counts from now.
  explicit Stopper(std::optional<double> limit);

  static void arm();
  static bool signalled();
  /// Cheap, and safe from any thread.
  bool due() const { return signalled() || (limit_ && seconds() >= *limit_); }
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> limit_;
};

}  // namespace cubes
