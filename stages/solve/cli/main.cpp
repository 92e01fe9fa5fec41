// cubes-solve: reads the options, and hands over to the job that they name.
#include "common/cli/program.h"
#include "solve/cli/session.h"
#include "solve/core/parallel.h"

namespace cubes {
namespace {

Status dispatch(Session& session) {
  const Request& request = session.request;
  if (request.roll) return run_one_roll(session);
  if (request.rolls) return run_many_rolls(session);
  if (request.best || request.worst) return run_extremes(session);
  if (request.top) return run_top(session);
  return run_maximum(session);
}

}  // namespace
}  // namespace cubes

int main(int argc, char** argv) {
  cubes::Program program(
      "cubes-solve", "Finds the best crossword for a roll or a whole game, and proves it best.",
      "Examples:\n"
      "  cubes-solve                              the game's maximum, with every best grid\n"
      "  cubes-solve --require quiz --fit 5x5     the same, among grids within those limits\n"
      "  cubes-solve --roll abcghiilqrsuuz        one roll's optimum\n"
      "  cubes-solve --roll hifiqs --grid QI/IF   how far your grid falls short\n"
      "  cubes-solve --roll hifiqs --keep QI/IF   the best way to finish your grid\n"
      "  cubes-solve --best 20                    the twenty rolls with the highest optimum\n"
      "  cubes-rolls --throw 100 | cubes-solve --rolls - --count");
  cubes::Request request;
  request.add(program);
  return program.run(argc, argv, [&] {
    request.refuse_conflicts(program.json());
    cubes::Session session(request, program);
    return cubes::on_threads(program.threads(), [&] { return cubes::dispatch(session); });
  });
}
