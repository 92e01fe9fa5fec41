"""The arguments, and how they become the library's settings, queries, rolls and numbers."""

import json
import operator
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypedDict, TypeVar

from . import _core
from .results import Error, Message

File = str | os.PathLike[str]


class Settings(TypedDict, total=False):
    """The keywords of `Solver`. Each means what the programs' option of that name does."""

    game: str
    """"crossword-cubes", "crossword-cubes-blanks", "qless" or "bananagrams"."""
    cubes: File | Iterable[str | Iterable[str]]
    """A file of dice, or the faces of each die."""
    scores: File | Mapping[str, int]
    """A file of letter values, or the value of each letter."""
    encoding: str
    lexicon: str
    """"large", "common" or "international"."""
    words: File | Iterable[str]
    """A file of words, or the words, in place of the lexicon."""
    more_words: Iterable[File]
    column: str | int
    header: bool
    min_rating: float | None
    rating_column: str | int
    allow: Iterable[str]
    allow_files: Iterable[File]
    ban: Iterable[str]
    ban_files: Iterable[File]
    family_safe: bool
    fold_accents: bool
    min_word: int | None
    use_all: bool
    no_repeats: bool
    require: Iterable[str]
    fit: str
    """A box such as "4x5"."""


class Query(TypedDict, total=False):
    """The keywords of a search."""

    max_grids: int
    """How many of the best grids to list; one unless given."""
    count: bool
    """Also count them all."""
    time_limit: float | None
    """In seconds; for each roll, if there are many."""
    threads: int
    """All the cores unless given."""
    keep: str
    """Only grids that hold this one."""
    familiar: bool
    """List a best grid with the fewest rare words."""
    alternatives: bool
    """Also work out what else the player could do."""
    should_stop: Callable[[], bool] | None
    """Asked many times a second. Once it is true, the search gives the best so far."""


Struct = TypeVar("Struct", _core.Settings, _core.Query)


def _refusal(name: str, cause: str, cure: str, line: int = 0) -> Error:
    return Error(Message("bad_usage", name, line, cause, cure, "").at(name, line))


def text_of(name: str, value: object, line: int = 0) -> str:
    """For a roll, a grid or a word."""
    if isinstance(value, str):
        return value
    cure = "give its `roll`" if hasattr(value, "roll") else "give it as one string"
    raise _refusal(name, f"{value!r} is not a string", cure, line)


def number_of(name: str, value: Any) -> int:
    """For a count or a seed."""
    if hasattr(value, "__index__") and 0 <= value < 2**64:
        return operator.index(value)
    raise _refusal(name, f"it cannot be {value!r}", "give an int that is not negative")


def _filled(struct: Struct, keywords: Mapping[str, Any]) -> Struct:
    """A value of None leaves the default."""
    for name, value in keywords.items():
        if not hasattr(struct, name):
            raise TypeError(f"unexpected keyword argument {name!r}")
        try:
            if value is not None:
                setattr(struct, name, _like(getattr(struct, name), value))
        except TypeError:
            cure = f"give it the type that crossword_cubes.{type(struct).__name__} shows"
            raise _refusal(name, f"it cannot be {value!r}", cure) from None
    return struct


def _like(default: object, value: Any) -> object:
    """Paths and column numbers become text, and a lone word or file becomes a list."""
    if isinstance(default, list):
        items = [value] if isinstance(value, str | os.PathLike) else value
        return [os.fspath(item) for item in items]
    if isinstance(default, str):
        return str(value) if type(value) is int else os.fspath(value)
    return bool(value) if isinstance(default, bool) and value in (0, 1) else value


def settings_of(keywords: Settings, folder: Path) -> _core.Settings:
    """Words, dice and values that are not files are written to the folder, for the library."""
    given: dict[str, Any] = dict(keywords)
    for name in ("words", "cubes", "scores"):
        data = given.get(name)
        if isinstance(data, Iterable) and not isinstance(data, str):
            given[name] = folder / name
            try:
                # Each item has a line, which is the one that an error names.
                text = json.dumps(data, default=_for_json, allow_nan=False, separators=(",\n", ":"))
            except (TypeError, ValueError) as error:
                raise _refusal(name, str(error), "give only strings and whole numbers") from None
            # The byte order mark keeps the setting `encoding` from applying to this file.
            given[name].write_text(text, encoding="utf-8-sig")
    return _filled(_core.Settings(), given)


def _for_json(value: Any) -> object:
    """Sets, generators, and the arrays and numbers of NumPy."""
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else list(value)


def query_of(keywords: Query) -> _core.Query:
    """`should_stop` is left out, since the search's own threads do not run Python."""
    query = _core.Query()
    has_affinity = hasattr(os, "sched_getaffinity")
    query.threads = len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    return _filled(query, {name: v for name, v in keywords.items() if name != "should_stop"})
