"""An exact solver for Crossword Cubes, Q-Less, Bananagrams and other letter-dice crosswords.

>>> import crossword_cubes as cubes
>>> cubes.Solver().solve("fhiiqs").score
38
"""

from importlib.metadata import version

from .keywords import Query, Settings
from .results import (
    Alternatives,
    Cell,
    Error,
    Fault,
    Judgement,
    Layout,
    Message,
    Ranking,
    Result,
    Ruling,
    Solution,
    Throw,
    Word,
)
from .solver import Solver

__version__ = version("crossword-cubes")
__all__ = [
    "Alternatives",
    "Cell",
    "Error",
    "Fault",
    "Judgement",
    "Layout",
    "Message",
    "Query",
    "Ranking",
    "Result",
    "Ruling",
    "Settings",
    "Solution",
    "Solver",
    "Throw",
    "Word",
]
