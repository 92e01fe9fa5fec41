// Shows on standard error how long work is going.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace cubes {

/// On a terminal it is one line that is rewritten, and wiped at the end; elsewhere, a log line
/// every few seconds. Work that is over in a moment shows nothing.
class ProgressLine {
 public:
  explicit ProgressLine(bool quiet);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { wipe(); }

  /// Cheap: it asks for the text only when it is time to show it.
  void update(const std::function<std::string()>& text);
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  bool terminal_;
  bool shown_ = false;
  Clock::time_point next_;
};

/// Such as "1,200 of 5,000 rolls", where "rolls" is the unit.
std::string progress_text(std::uint64_t done, std::optional<std::uint64_t> total,
                          const std::string& unit);

}  // namespace cubes
