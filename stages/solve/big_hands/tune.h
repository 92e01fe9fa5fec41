#pragma once
#include <cstdlib>
#define TUNE(name, value)                                                                      \
  ([] {                                                                                        \
    static const int v = std::getenv("T_" #name) ? std::atoi(std::getenv("T_" #name)) : value; \
    return v;                                                                                  \
  }())
