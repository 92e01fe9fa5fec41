// The functions that JavaScript calls. It passes bytes through the module's memory.
#include <string>
#include <utility>

#include "engine.h"

namespace {
std::string input;
cubes::Reply reply;
}  // namespace

extern "C" {

/// Where to put the bytes for the next call.
char* cubes_room(std::size_t size) {
  input.resize(size);
  return input.data();
}

const char* cubes_call(const char* request) {
  reply = cubes::answer_request(request, std::exchange(input, {}));
  return reply.json.c_str();
}

/// The bytes that the last call gave.
const char* cubes_bytes() { return reply.bytes.data(); }
std::size_t cubes_size() { return reply.bytes.size(); }
}
