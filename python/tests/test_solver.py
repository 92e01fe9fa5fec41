import dataclasses
import json
import pickle
from xml.etree import ElementTree

import pytest

import crossword_cubes as cubes


def test_each_member_is_what_the_program_writes(solver, program):
    options = ["--roll", "abcghiilqrsuuz", "--keep", "..QUIZ", "--count", "--max-grids", "2"]
    written = json.loads("".join(program("cubes-solve", "--json", *options)))
    answer = solver.solve(
        "abcghiilqrsuuz", keep="..QUIZ", count=True, max_grids=2, familiar=True, alternatives=True
    )
    for name in ("roll", "score", "upper_bound", "proved", "stopped", "count", "all_grids_listed"):
        assert getattr(answer, name) == written[name], name
    assert answer.alternatives.without_keep.score == written["without_keep"]["score"]
    for layout, grid in zip(answer.grids, written["grids"], strict=True):
        members = dataclasses.asdict(layout)
        for name in ("roll", "grid", "unused", "dice", "kept_at", "kept"):
            assert members[name] == grid[name], name
        assert [dataclasses.astuple(word) for word in layout.words] == [
            (w["word"], w["score"], w["row"], w["column"], w["direction"] == "across", w["rare"])
            for w in grid["words"]
        ]


def test_a_dead_end_has_a_way_on():
    answer = cubes.Solver(game="qless").solve(
        "abccdfglortu", keep=".C.../DUG../.BOAR/..T..", alternatives=True
    )
    assert (answer.score, answer.proved, answer.grids) == (None, True, [])
    assert answer.alternatives.partial.unused == "cfl"
    assert len(answer.alternatives.rearranged.kept) == 7
    assert answer.alternatives.rearranged_proved


def test_the_whole_game(solver):
    assert (solver.maximum().score, solver.maximum().proved) == (112, True)
    best, worst = solver.best(6), solver.worst(1)
    assert [answer.score for answer in best] == [112] * 5 + [111]
    assert (best.proved, best.settled) == (True, 6)
    assert [(answer.roll, answer.score) for answer in worst] == [("iiiijrrruuvvww", -19)]


def test_throws_are_the_programs(solver, program):
    throws = solver.throw(5, seed=1)
    assert [throw.roll for throw in throws] == program("cubes-rolls", "--throw", "5", "--seed", "1")
    assert all("".join(sorted(throw.faces)) == throw.roll for throw in throws)
    assert all(throw.faces[0] in "zxwtsn" for throw in throws)
    assert solver.throw(5) != solver.throw(5)


def test_grids_and_words_are_judged(solver):
    assert solver.judge("QI./IF./.SH").score == 38
    assert solver.judge("QI", "qiz").score == 1
    [fault] = solver.judge("QX").fault_details
    assert (fault.code, fault.place) == ("not_listed", [cubes.Cell(0, 0), cubes.Cell(0, 1)])
    assert "QX" in fault.cause
    assert solver.look_up("AXE") == cubes.Ruling(
        "axe", True, False, ["common", "large", "international"], "", "", ""
    )
    assert solver.look_up("qx").code == "not_listed"
    assert cubes.Solver(min_word=4).words("quiz") == ["quiz"]


def test_a_grid_draws_itself(solver):
    [layout] = solver.solve("qiv").grids
    assert "│ Q │" in str(layout)
    assert "Unused  v" in str(layout)
    assert ElementTree.fromstring(layout._repr_svg_()).tag.endswith("svg")
    assert "Unused" in str(solver.solve("vv").grids[0])


def test_answers_and_errors_can_be_pickled(solver):
    answer = solver.solve("qi")
    copy = pickle.loads(pickle.dumps(answer))
    assert copy == answer
    assert str(copy.grids[0]).split() in (["QI"], ["Q", "I"])
    with pytest.raises(cubes.Error) as caught:
        solver.solve("q1")
    assert pickle.loads(pickle.dumps(caught.value)).message == caught.value.message


@pytest.mark.parametrize("lexicon", ["common", "international", "large-1"])
def test_the_package_carries_the_lists(lexicon):
    assert cubes.Solver(lexicon=lexicon).look_up("cat").counts


def test_the_version_is_the_programs(program):
    assert program("cubes-solve", "--version") == [f"cubes-solve {cubes.__version__}"]
