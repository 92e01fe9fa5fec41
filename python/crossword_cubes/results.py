"""What a solver returns and raises. The names are those of the C++ library."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from . import _core

DATA_FOLDER_PREFIX = "crossword-cubes-data-"


@dataclass(slots=True)
class Message:
    """An error, or a note on what was left out of the input."""

    code: str
    """Its kind, such as "not_a_letter"."""
    source: str
    """The file, setting or argument that it is about."""
    line: int
    """Counted from 1, or 0 for none."""
    cause: str
    cure: str
    """It names a setting as the programs do: `--min-word` is `min_word`. A note may have none."""
    text: str
    """All of that in a sentence."""

    def __post_init__(self) -> None:
        """Data that was given in Python is named by its keyword, and not by its temporary file."""
        file = PurePath(self.source)
        if file.parent.name.startswith(DATA_FOLDER_PREFIX):
            self.source, self.text = file.name, self.text.replace(self.source, file.name)

    def at(self, source: str, line: int = 0) -> Message:
        """The same message, about another place."""
        place = f"{source}:{line}" if line else source
        text = f"{place}: {self.cause}; {self.cure}".removesuffix("; ")
        return replace(self, source=source, line=line, text=text)


class Error(ValueError):
    """Bad input. Its `code`, `source`, `line`, `cause` and `cure` are those of its `message`."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
        self.code = message.code
        self.source = message.source
        self.line = message.line
        self.cause = message.cause
        self.cure = message.cure

    def __str__(self) -> str:
        return self.message.text


@dataclass(slots=True)
class Cell:
    """A place in a grid, counted from 0."""

    row: int
    column: int


@dataclass(slots=True)
class Word:
    """A word of a grid. `row` and `column` are those of its first tile."""

    text: str
    """In upper case, with lower case for a blank."""
    score: int
    row: int
    column: int
    across: bool
    rare: bool
    """The list is a built-in one, and the common list lacks the word."""


@dataclass
class Layout:
    """A grid, and the roll that it is laid from. `print` draws it, and so does a notebook."""

    roll: str
    grid: str
    """Its rows, joined by "/", with "." for an empty cell. It is "-" if there is no word."""
    words: list[Word]
    unused: str
    dice: list[int] | None
    """For each tile in reading order, the number of a die that shows it, from 1."""
    kept_at: Cell | None
    """Where the first cell of the query's `keep` lies."""
    kept: list[Cell]
    """The tiles of `keep` that lie as they did."""

    _solver: ClassVar[_core.Solver | None] = None  # the binding gives each layout its own

    def __str__(self) -> str:
        if self._solver is None:
            return self.grid.replace("/", "\n")
        return self._solver.text(self.grid, self.roll).rstrip("\n")

    def _repr_svg_(self) -> str | None:
        return self._solver.svg(self.grid, self.roll) if self._solver else None

    def __getstate__(self) -> dict[str, object]:
        """A solver cannot be pickled, so such a copy prints as plain rows."""
        return {name: value for name, value in vars(self).items() if name != "_solver"}


@dataclass(slots=True)
class Solution:
    """One best grid of a roll, with members as in `Result` and `Layout`."""

    score: int | None
    grid: str
    words: list[Word]
    unused: str
    proved: bool
    upper_bound: int | None


@dataclass(slots=True)
class Alternatives:
    """What else the player could do. It is filled in if the query asks for `alternatives`."""

    without_keep: Solution | None
    """The best with all the tiles laid afresh."""
    partial: Layout | None
    """If every tile must be placed and no grid does that, one that leaves few over."""
    partial_proved: bool
    rearranged: Layout | None
    """If the kept grid cannot be finished, a finished one that moves few of its tiles."""
    rearranged_proved: bool


@dataclass(slots=True)
class Result:
    """The answer for a roll, or for the whole game."""

    roll: str
    """Sorted. It is empty for the whole game."""
    score: int | None
    """The best that was found, or None if no grid was found that meets the rules."""
    upper_bound: int | None
    """No grid scores more, even if the search was stopped."""
    proved: bool
    """The score is the optimum, or it is certain that there is no grid."""
    stopped: bool
    all_grids_listed: bool
    count: int | None
    """The number of best grids, if the query asked for it and the time sufficed."""
    count_at_least: int
    grids: list[Layout]
    most_familiar: int
    """The place in `grids` of the one to show."""
    alternatives: Alternatives
    rolls: list[Result]
    """This and the next two are for a `Ranking`."""
    settled: int
    lower_bound: int | None


class Ranking(list[Result]):
    """The best or the worst rolls, the most extreme first.

    `proved` speaks of the whole list. If the search was `stopped`, the first `settled` rolls are
    still in their true places, and all other rolls lie within `lower_bound` or `upper_bound`.
    """

    def __init__(self, whole: Result) -> None:
        super().__init__(whole.rolls)
        self.proved = whole.proved
        self.stopped = whole.stopped
        self.settled = whole.settled
        self.lower_bound = whole.lower_bound
        self.upper_bound = whole.upper_bound


@dataclass(slots=True)
class Fault:
    """One reason why a grid is illegal. `place` has the tiles at fault."""

    code: str
    place: list[Cell]
    cause: str
    cure: str


@dataclass(slots=True)
class Judgement:
    """What the rules say of a grid. The score is None if it is illegal."""

    score: int | None
    faults: list[str]
    fault_details: list[Fault]
    layout: Layout


@dataclass(slots=True)
class Ruling:
    """Whether a word `counts`. If it does not, `code`, `cause` and `cure` say why."""

    word: str
    counts: bool
    rare: bool
    lists: list[str]
    """The built-in lists that have it."""
    code: str
    cause: str
    cure: str


@dataclass(slots=True)
class Throw:
    """A throw of the dice, with the face of each die in turn. A hand from a bag has no faces."""

    roll: str
    faces: list[str]
