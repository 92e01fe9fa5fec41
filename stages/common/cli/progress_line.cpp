#include "common/cli/progress_line.h"

#include <unistd.h>

#include <cstdio>

#include "common/cli/program.h"
#include "common/text/wording.h"

namespace cubes {

using namespace std::chrono_literals;

ProgressLine::ProgressLine(bool quiet)
    : terminal_(isatty(STDERR_FILENO) != 0),
      next_(quiet ? Clock::time_point::max() : Clock::now() + (terminal_ ? 500ms : 1000ms)) {}

void ProgressLine::update(const std::function<std::string()>& text) {
  const Clock::time_point now = Clock::now();
  if (now < next_) return;
  next_ = now + (terminal_ ? 100ms : 5000ms);
  if (!terminal_) return log_info(text());
  // The cursor goes back to the start, so that whatever is printed next covers the line.
  std::fprintf(stderr, "\r\x1b[K%s\r", text().c_str());
  shown_ = true;
}

void ProgressLine::wipe() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
  shown_ = false;
}

std::string progress_text(std::uint64_t done, std::optional<std::uint64_t> total,
                          const std::string& unit) {
  return with_commas(done) + (total ? " of " + with_commas(*total) : "") + " " + unit;
}

}  // namespace cubes
