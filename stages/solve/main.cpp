#include "common/cli/program.h"
#include "solve/session.h"

int main(int argc, char** argv) {
  cubes::Program program(
      "cubes-solve", "Finds the best crossword for a roll or a whole game, and proves it best.",
      "Examples:\n"
      "  cubes-solve                              the game's maximum, with every best grid\n"
      "  cubes-solve --roll abcghiilqrsuuz        one roll's optimum\n"
      "  cubes-solve --roll hifiqs --grid QI/IF   how far your grid falls short\n"
      "  cubes-rolls --throw 100 | cubes-solve --rolls -");
  cubes::Request request;
  request.add(program);
  return program.run(argc, argv, [&] { return cubes::solve(request, program); });
}
