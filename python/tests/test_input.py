import pytest

import crossword_cubes as cubes
from crossword_cubes import _core

WORDS = ["ab", "bc", "cb", "ad"]
SCORES = {"a": 1, "b": 3, "c": 3, "d": 1}


@pytest.mark.parametrize("dice", [["bd", "aa", "bc"], [("b", "d"), ["a", "a"], {"b", "c"}]])
@pytest.mark.parametrize("kind", [list, set, iter])
def test_words_dice_and_values_may_be_python_objects(dice, kind):
    solver = cubes.Solver(words=kind(WORDS), cubes=dice, scores=SCORES)
    assert solver.maximum().score == 10
    assert solver.chance("abc") == 0.25


def test_they_may_be_files(tmp_path):
    (tmp_path / "words.csv").write_text("n,word\n" + "".join(f"7,{word}\n" for word in WORDS))
    (tmp_path / "dice").write_text("bd\naa\nbc\n")
    (tmp_path / "scores").write_text("a 1\nb 3\nc 3\nd 1\n")
    solver = cubes.Solver(
        words=tmp_path / "words.csv",
        column=2,
        cubes=str(tmp_path / "dice"),
        scores=tmp_path / "scores",
    )
    assert solver.maximum().score == 10


def test_words_are_not_taken_for_a_heading_or_a_name():
    words = ["word", "words", "Count", "NULL"]
    assert cubes.Solver(words=words).words("wordscuntll") == ["count", "null", "word", "words"]


def test_other_alphabets():
    solver = cubes.Solver(words=["øl", "lå"], scores={"l": 1, "ø": 4, "å": 4})
    assert solver.solve("ØLÅ").score == 10


def test_a_lone_word_is_not_split_into_letters():
    assert cubes.Solver(ban="qi").look_up("qi").code == "banned"
    assert cubes.Solver(ban={"qi"}, min_word=None).look_up("qi").code == "banned"


def test_what_is_left_out_is_noted():
    [note] = cubes.Solver(words=["cat", "dog", "x-ray"]).notes
    assert note.source == "words"
    assert "x-ray" in note.text and "line 3" in note.text


def test_the_encoding_of_files_does_not_apply_to_data(tmp_path):
    (tmp_path / "words").write_text("ab\nba\n", encoding="utf-16le")
    solver = cubes.Solver(words=tmp_path / "words", encoding="utf-16le", cubes=["ac", "bd"])
    assert solver.maximum(count=1).count == 2


def test_later_errors_name_data_by_its_keyword_too():
    with pytest.raises(cubes.Error) as caught:
        cubes.Solver(scores={"к": 1, "о": 1, "т": 1}, words=["кот"]).maximum()  # noqa: RUF001
    assert str(caught.value).startswith("scores: ")


def test_arguments_of_another_type_are_named(solver):
    for call, source in [
        (lambda: solver.solve(solver.throw()[0]), "roll"),
        (lambda: solver.judge(["QI", "I."]), "grid"),
        (lambda: solver.throw(1e4), "count"),
        (lambda: solver.throw(seed=-1), "seed"),
        (lambda: solver.best(-1), "rolls"),
    ]:
        with pytest.raises(cubes.Error) as caught:
            call()
        assert (caught.value.code, caught.value.source) == ("bad_usage", source)


@pytest.mark.parametrize(
    ("settings", "code", "source"),
    [
        ({"lexicon": "huge"}, "unknown_name", "--lexicon"),
        ({"words": "no such file"}, "unreadable", "no such file"),
        ({"words": []}, "no_words", "words"),
        ({"cubes": ["abc", "d4f", "ghi"]}, "not_a_letter", "cubes"),
        ({"min_word": "three"}, "bad_usage", "min_word"),
        ({"words": [object()]}, "bad_usage", "words"),
        ({"words": ["cat", float("nan")]}, "bad_usage", "words"),
    ],
)
def test_bad_settings_have_a_code_a_cause_and_a_cure(settings, code, source):
    with pytest.raises(cubes.Error) as caught:
        cubes.Solver(**settings)
    error = caught.value
    assert (error.code, error.source) == (code, source)
    assert error.cause and error.cure
    assert error.cause in str(error) and error.cure in str(error)


def test_bad_questions_raise(solver):
    with pytest.raises(ValueError, match="not a letter"):
        solver.solve("ab3")
    with pytest.raises(cubes.Error, match="roll lacks"):
        solver.solve("cat", keep="DOG")
    with pytest.raises(cubes.Error, match="threads"):
        list(solver.solve_many(["cat"], threads=0))
    with pytest.raises(TypeError, match="kept"):
        solver.solve("cat", kept="CAT")


def test_the_typed_keywords_are_those_of_the_binding():
    def members(struct):
        return {name for name in dir(struct) if not name.startswith("_")}

    assert set(cubes.Settings.__annotations__) == members(_core.Settings)
    assert set(cubes.Query.__annotations__) == members(_core.Query) | {"should_stop"}
    for keyword in members(_core.Settings) | members(_core.Query):
        assert keyword in cubes.Solver.__doc__
