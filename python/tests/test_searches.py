"""Many rolls, and searches that would not end by themselves."""

import itertools
import signal
import subprocess
import sys
import threading

import pytest

import crossword_cubes as cubes

# Counting its best grids would take days.
ENDLESS = "?" * 16


@pytest.mark.parametrize("threads", [1, 3])
def test_many_rolls_have_the_programs_scores(solver, program, threads):
    rolls = [throw.roll for throw in solver.throw(300, seed=2)]
    rows = program("cubes-solve", "--rolls", "-", text="\n".join(rolls))
    answers = solver.solve_many(iter(rolls), threads=threads)
    assert [[a.roll, str(a.score)] for a in answers] == [row.split("\t")[:2] for row in rows]


def test_rolls_are_read_as_the_answers_are_taken(solver):
    answers = solver.solve_many(itertools.cycle(["qi", "za"]))
    assert [answer.roll for answer in itertools.islice(answers, 5)] == ["iq", "az"] * 2 + ["iq"]
    assert list(solver.solve_many([])) == []


@pytest.mark.parametrize(("bad", "code"), [("q1", "not_a_letter"), (None, "bad_usage")])
def test_a_bad_roll_costs_no_answer_before_it(solver, bad, code):
    answers = []
    with pytest.raises(cubes.Error) as caught:
        for answer in solver.solve_many(["qi"] * 40 + [bad, "za"]):
            answers.append(answer)
    assert (len(answers), caught.value.line, caught.value.code) == (40, 41, code)


def test_nor_does_an_error_in_making_the_rolls(solver):
    def rolls():
        yield from ["qi"] * 40
        raise OSError("the disk is gone")

    answers = []
    with pytest.raises(OSError, match="disk"):
        for answer in solver.solve_many(rolls()):
            answers.append(answer)
    assert len(answers) == 40


def test_a_time_limit_gives_the_best_so_far(solver):
    answer = solver.solve(ENDLESS, count=True, time_limit=0.2)
    assert (answer.stopped, answer.count) == (True, None)


def test_another_thread_runs_during_a_search_and_can_stop_it(solver):
    searching, stop = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: searching.wait() and stop.set())
    other.start()
    answer = solver.solve(ENDLESS, count=True, should_stop=lambda: searching.set() or stop.is_set())
    other.join()
    assert answer.stopped


@pytest.mark.parametrize(
    "call", ["solver.solve(ROLL, **ask)", "list(solver.solve_many([ROLL] * 9, **ask))"]
)
def test_ctrl_c_ends_a_search_and_the_solver_goes_on(call):
    script = f"""
import signal, crossword_cubes
signal.signal(signal.SIGINT, signal.default_int_handler)
solver, ROLL = crossword_cubes.Solver(), "{ENDLESS}"
ask = dict(count=True, should_stop=lambda: print("searching", flush=True))
try:
    {call}
except KeyboardInterrupt:
    print("then", solver.solve("qi").score)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as run:
        try:
            assert run.stdout.readline() == "searching\n"
            run.send_signal(signal.SIGINT)
            assert run.communicate(timeout=120)[0].endswith("then 11\n")
        finally:
            run.kill()
