#include "programs/run_program.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <utility>

namespace cubes::test {
namespace {

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
  return ends;
}

[[noreturn]] void become(Command command, const Conditions& conditions) {
  if (conditions.output)
    dup2(open(conditions.output->c_str(), O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
  if (conditions.file_size_limit) {
    const rlimit limit{*conditions.file_size_limit, *conditions.file_size_limit};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  std::signal(SIGINT, SIG_DFL);  // a shell ignores it for a job in the background
  alarm(600);
  if (!command[0].starts_with('/')) command[0].insert(0, CUBES_BIN "/");
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execv(arguments[0], arguments.data());
  _exit(127);
}

}  // namespace

Process::Process(const Command& command, const Conditions& conditions) {
  std::signal(SIGPIPE, SIG_IGN);  // a program may end before it has read its input
  const auto in = make_pipe();
  const auto out = make_pipe();
  const int err = open(scratch_.write("err", "").c_str(), O_WRONLY | O_CLOEXEC);
  input_ = in[1];
  output_ = out[0];
  if (conditions.closed_pipe) close(std::exchange(output_, -1));
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot fork");
  if (id_ == 0) {
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    become(command, conditions);
  }
  for (const int childs_end : {in[0], out[1], err}) close(childs_end);
}

Process::~Process() {
  if (id_ > 0) {
    signal(SIGKILL);
    finish();
  }
  close(output_);
}

void Process::write(const std::string& input) const {
  for (std::size_t done = 0; done < input.size();) {
    const ssize_t count = ::write(input_, &input[done], input.size() - done);
    if (count < 0) return;
    done += count;
  }
}

std::string Process::read_line() const {
  std::string line;
  for (char c = 0; c != '\n' && read(output_, &c, 1) == 1;) line += c;
  return line;
}

void Process::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

Outcome Process::finish(const std::string& input) {
  std::thread writer([&] {
    write(input);
    close(input_);
  });
  Outcome outcome;
  std::array<char, 65536> buffer{};
  for (ssize_t count = 0; (count = read(output_, buffer.data(), buffer.size())) > 0;) {
    outcome.out.append(buffer.data(), count);
  }
  writer.join();
  int status = 0;
  waitpid(std::exchange(id_, -1), &status, 0);
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  outcome.err = log();
  return outcome;
}

}  // namespace cubes::test
