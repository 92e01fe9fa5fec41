#include "common/cli/program.h"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <new>

#include "common/files/files.h"

namespace cubes {
namespace {

void start_logging(const std::string& name) {
  spdlog::drop(name);
  spdlog::set_default_logger(spdlog::stderr_color_mt(name));
  spdlog::set_pattern("%n: %^%l%$: %v");
}

Status fail(const std::string& message) {
  std::fflush(stdout);  // results first, where both streams go to one place
  spdlog::error(message);
  return Status::kBadInput;
}

}  // namespace

Status run_and_report(const std::function<Status()>& body) {
  try {
    const Status status = body();
    flush_output();
    return status;
  } catch (const std::bad_alloc&) {
    return fail("out of memory; free some, or use a smaller word list or fewer threads");
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}

int Program::run(int argc, const char* const* argv, const std::function<Status()>& body) {
  // Whatever the parent chose: a closed pipe is no error, and a file-size limit is a full disk.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  start_logging(name_);
  return static_cast<int>(run_and_report([&] {
    if (!parse(argc, argv)) return Status::kDone;
    if (quiet_) spdlog::set_level(spdlog::level::err);
    return body();
  }));
}

void print(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw unwritable("standard output", errno);
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) throw unwritable("standard output", errno);
  if (std::ferror(stdout) != 0 || !std::cout.flush()) throw unwritable("standard output", EIO);
}

void log_info(const std::string& message) { spdlog::info(message); }
void log_warning(const std::string& message) { spdlog::warn(message); }

}  // namespace cubes
