// The functions that JavaScript calls. It passes bytes through the module's memory.
#include "engine.h"

namespace {
std::string bytes;
std::string reply;
}  // namespace

extern "C" {

/// Where the bytes for the next call go, and those of the last call are.
char* cubes_bytes(std::size_t size) {
  bytes.resize(size);
  return bytes.data();
}
std::size_t cubes_size() { return bytes.size(); }

const char* cubes_call(const char* request) {
  reply = cubes::answer_request(request, bytes);
  return reply.c_str();
}
}
