"""Othello, Gomoku, Go of Life, Go and chess, with agents that learned them from self-play.

Bad input raises ValueError. Searches release the GIL, and end at Ctrl-C.
"""

from ._evaluator import Evaluator
from ._game import Game, Record, records
from ._match import Results, Score, match
from ._native import VERSION as __version__
from ._player import Analysis, MoveAnalysis, Player
from ._samples import samples, self_play, write_hdf5

__all__ = [
    "Analysis",
    "Evaluator",
    "Game",
    "MoveAnalysis",
    "Player",
    "Record",
    "Results",
    "Score",
    "__version__",
    "match",
    "records",
    "samples",
    "self_play",
    "write_hdf5",
]
