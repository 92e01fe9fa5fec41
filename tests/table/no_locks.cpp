// Preloaded into a program, this stands in for a disk without locks: each request for one fails
// with the `errno` that CUBES_LOCK_ERROR gives.
#include <dlfcn.h>
#include <fcntl.h>

#include <cerrno>
#include <cstdlib>
#include <string>

namespace {

int without_locks(int descriptor, int command, void* argument) {
  for (const int lock : {F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW}) {
    if (command != lock) continue;
    errno = std::stoi(std::getenv("CUBES_LOCK_ERROR"));
    return -1;
  }
  const auto real = reinterpret_cast<int (*)(int, int, ...)>(dlsym(RTLD_NEXT, "fcntl"));
  return real(descriptor, command, argument);
}

}  // namespace

// The labels give these the C library's names, whose own declarations are variadic.
int mock_fcntl(int descriptor, int command, void* argument) asm("fcntl");
int mock_fcntl64(int descriptor, int command, void* argument) asm("fcntl64");

int mock_fcntl(int descriptor, int command, void* argument) {
  return without_locks(descriptor, command, argument);
}
int mock_fcntl64(int descriptor, int command, void* argument) {
  return without_locks(descriptor, command, argument);
}
