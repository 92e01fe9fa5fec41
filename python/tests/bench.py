"""bench.py BIN: times `solve_many` beside `cubes-solve --rolls`, and checks that they agree."""

import statistics
import subprocess
import sys
import time

import crossword_cubes as cubes


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def by_program(game, rolls):
    command = [f"{sys.argv[1]}/cubes-solve", "--quiet", "--game", game, "--rolls", "-"]
    rows = subprocess.check_output(command, input="\n".join(rolls), text=True).splitlines()
    return [row.split("\t")[1].replace("?", "-") for row in rows]


def by_package(game, rolls):
    answers = cubes.Solver(game=game).solve_many(rolls)
    return ["-" if answer.score is None else str(answer.score) for answer in answers]


for game, count in [("crossword-cubes", 10_000), ("qless", 40_000), ("bananagrams", 40_000)]:
    rolls = [throw.roll for throw in cubes.Solver(game=game).throw(count, seed=1)]
    runs = [[timed(way, game, rolls) for way in (by_program, by_package)] for _ in range(3)]
    if runs[0][0][0] != runs[0][1][0]:
        sys.exit("the package and the program disagree")
    program, package = (min(run[way][1] for run in runs) for way in (0, 1))
    print(f"{count} of {game}: {program:.2f} s, package {package:.2f} s, {package / program:.2f}")

solver = cubes.Solver()
times = [
    timed(lambda t=t: solver.solve(t.roll, familiar=True))[1] for t in solver.throw(300, seed=1)
]
print(f"one throw: median {1000 * statistics.median(times):.1f} ms, slowest {max(times):.2f} s")
