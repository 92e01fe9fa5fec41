"""The solver. All that it knows of words, rules and searching is the C++ library's."""

import secrets
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

from . import _core
from .keywords import Query, Settings, number_of, query_of, settings_of, text_of
from .results import DATA_FOLDER_PREFIX, Error, Judgement, Message, Ranking, Result, Ruling, Throw

_SECONDS_BETWEEN_CHECKS = 0.02
_MOST_ROLLS_FOR_A_THREAD = 1024  # in one batch
# The later ones keep the cores busy while a batch waits for its slowest roll, or Python takes it.
_MOST_RUNNING_BATCHES = 4


def _wait(search: _core.Search, should_stop: Callable[[], bool] | None) -> _core.Search:
    """Waits without the GIL. Python raises KeyboardInterrupt between the waits."""
    try:
        while not search.ends_within(_SECONDS_BETWEEN_CHECKS):
            if should_stop and should_stop():
                break
    finally:
        search.cancel()
    return search


def _batches(rolls: Iterable[str], threads: int) -> Iterator[list[str] | Exception]:
    """The first are small, so that the first answers come soon.

    An error in reading the rolls comes as the last item, to be raised after the answers before it.
    """
    batch: list[str] = []
    size = threads
    try:
        for number, roll in enumerate(rolls, 1):
            batch.append(text_of("rolls", roll, number))
            if len(batch) >= size:
                yield batch
                batch, size = [], min(2 * size, _MOST_ROLLS_FOR_A_THREAD * threads)
    except Exception as error:
        yield batch
        yield error
    else:
        yield batch


class Solver:
    """A game with its word list, which is loaded once. Threads may share a solver.

    Its keywords choose the game; `Settings` has their types.

    - The game: game, cubes, scores.
    - The words: lexicon, words, more_words, allow, allow_files, ban, ban_files, family_safe.
    - The rules: min_word, use_all, no_repeats, require, fit.
    - How files are read: encoding, column, header, min_rating, rating_column, fold_accents.

    A search takes max_grids, count, familiar, time_limit, threads and should_stop, and for rolls
    also keep and alternatives; `Query` has their types. It lets other Python threads run, and
    Ctrl-C ends it. Bad input raises `Error`.
    """

    notes: list[Message]
    """What was left out of the words, dice and values, or taken for granted in reading them."""

    def __init__(self, **settings: Unpack[Settings]) -> None:
        with TemporaryDirectory(prefix=DATA_FOLDER_PREFIX) as folder:
            self._core = _core.Solver(settings_of(settings, Path(folder)))
        self.notes = self._core.notes()

    def solve(self, roll: str, **query: Unpack[Query]) -> Result:
        """The best grid of 1 to 300 letters, with "?" or "*" for a blank."""
        return self._answer(self._core.search(text_of("roll", roll), query_of(query)), query)

    def solve_many(self, rolls: Iterable[str], **query: Unpack[Query]) -> Iterator[Result]:
        """The answer for each roll, in their order, found on all the cores.

        The rolls are read in batches as the answers are taken, so there may be no end of them. A
        bad roll raises `Error`, whose `line` is its number, after the answers before it. Once
        `should_stop` is true, no more rolls are read.
        """
        asked, should_stop = query_of(query), query.get("should_stop")
        # Each search has its own threads, so a given number of them allows only one at a time.
        most_running = 1 if "threads" in query else _MOST_RUNNING_BATCHES
        running: deque[tuple[_core.Search, list[str], int]] = deque()
        read, failure = 0, None
        try:
            for batch in _batches([rolls] if isinstance(rolls, str) else rolls, asked.threads):
                if isinstance(batch, Exception):
                    failure = batch
                    break
                running.append((self._core.search_many(batch, asked), batch, read))
                read += len(batch)
                if len(running) == most_running:
                    yield from self._answers(*running.popleft(), query)
                if should_stop and should_stop():
                    break
            while running:
                yield from self._answers(*running.popleft(), query)
        finally:
            running.clear()  # which cancels them, even while a traceback holds on to this frame
        if failure:
            raise failure

    def maximum(self, **query: Unpack[Query]) -> Result:
        """The highest score that any roll of the dice allows."""
        return self._answer(self._core.maximum(query_of(query)), query)

    def best(self, rolls: int, **query: Unpack[Query]) -> Ranking:
        """A list of the answers for so many rolls with the highest optimum."""
        return Ranking(
            self._answer(self._core.best(number_of("rolls", rolls), query_of(query)), query)
        )

    def worst(self, rolls: int, **query: Unpack[Query]) -> Ranking:
        """A list of the answers for so many rolls with the lowest optimum."""
        return Ranking(
            self._answer(self._core.worst(number_of("rolls", rolls), query_of(query)), query)
        )

    def throw(self, count: int = 1, *, seed: int | None = None) -> list[Throw]:
        """Random throws, or hands of 21 from a bag. A seed gives the same ones everywhere."""
        seed = secrets.randbits(64) if seed is None else number_of("seed", seed)
        return self._core.throws(number_of("count", count), seed)

    def judge(self, grid: str, roll: str = "") -> Judgement:
        """Applies the rules to a grid such as "QI./IF./.SH". With no roll, no tile is unused."""
        return self._core.judge(text_of("grid", grid), text_of("roll", roll))

    def look_up(self, word: str) -> Ruling:
        """Whether a word counts, with this list and these rules."""
        return self._core.look_up(text_of("word", word))

    def words(self, roll: str) -> list[str]:
        """The words that the rules allow and the roll can spell, sorted."""
        return self._core.words(text_of("roll", roll))

    def chance(self, roll: str) -> float:
        """The share of all throws that show exactly this roll."""
        return self._core.chance(text_of("roll", roll))

    @staticmethod
    def _answer(search: _core.Search, query: Query) -> Result:
        return _wait(search, query.get("should_stop")).results()[0]

    def _answers(
        self, search: _core.Search, batch: list[str], done: int, query: Query
    ) -> Iterable[Result]:
        try:
            return _wait(search, query.get("should_stop")).results()
        except Error:
            return self._one_by_one(batch, done, query)

    def _one_by_one(self, batch: list[str], done: int, query: Query) -> Iterator[Result]:
        """For a batch with a bad roll, which then costs no answer before it."""
        for number, roll in enumerate(batch, done + 1):
            try:
                yield self._answer(self._core.search_many([roll], query_of(query)), query)
            except Error as error:
                if error.source != "rolls":
                    raise
                raise Error(error.message.at("rolls", number)) from None
