"""Games, and reading them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _native

Colour = Literal["black", "white"]
Text = str | os.PathLike[str]


def _winner(lead: float | None) -> Colour | None:
    if not lead:
        return None
    return "black" if lead > 0 else "white"


def _read(input: Text, game: str | None) -> _native.Records:
    if isinstance(input, os.PathLike):
        # Text that names no file is read as a game, and a path must not be.
        os.stat(input)
    return _native.Records(os.fspath(input), game)


class Game:
    """A game, such as "othello" or "go,size=13", at its start or at the end of `input`.

    `input` is a file or a text that holds one game. Without `game`, it is the one that `input` names, or else Othello.
    """

    def __init__(self, game: str | None = None, input: Text = "") -> None:
        if not os.fspath(input).strip():
            self._inner = _native.Game(game)
            return
        found = _read(input, game)
        self._inner = next(found)[0]
        if next(found, None) is not None:
            raise ValueError("the input holds several games; read them with records()")

    @classmethod
    def _of(cls, inner: _native.Game) -> Game:
        game = cls.__new__(cls)
        game._inner = inner
        return game

    @property
    def variant(self) -> str:
        """The game's name with all its options."""
        return self._inner.variant()

    @property
    def moves(self) -> list[str]:
        """The moves so far. Othello's forced passes are not among them."""
        return self._inner.moves()

    @property
    def to_move(self) -> Colour | None:
        """Who moves next, unless the game is over."""
        return self._inner.to_move()

    @property
    def over(self) -> bool:
        """Whether the rules have ended the game."""
        return self.to_move is None

    @property
    def margin(self) -> float | None:
        """Black's final lead. It is 1, 0 or -1 in a game without a score."""
        return self._inner.margin()

    @property
    def winner(self) -> Colour | None:
        """None until the game is over, and after a draw."""
        return _winner(self.margin)

    @property
    def board(self) -> str:
        """X, O or - for each cell, row 1 first; or in chess a FEN."""
        return self._inner.board()

    @property
    def policy_length(self) -> int:
        """How many numbers a network's policy has."""
        return self._inner.lengths()[2]

    def legal(self) -> list[str]:
        """The moves that may be played."""
        return list(self.actions())

    def actions(self) -> dict[str, int]:
        """Each legal move, with its index in a policy."""
        return dict(self._inner.legal())

    def play(self, move: str) -> None:
        """Makes a move. An illegal one changes nothing."""
        self._inner.play(move)

    def undo(self) -> str:
        """Takes back the last move, and returns it."""
        return self._inner.undo()

    def copy(self) -> Game:
        """A game that goes its own way from here."""
        return self._of(self._inner.copy())

    def planes(self) -> NDArray[np.float32]:
        """A network's input for this position: [planes, size, size], from the mover's view."""
        planes, size, _ = self._inner.lengths()
        return np.frombuffer(self._inner.planes(), np.float32).reshape(planes, size, size)

    def write(self, format: str) -> str:
        """The game as "pgn", "sgf" or another of its formats."""
        return self._inner.write(format)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[type[Game], tuple[str, str]]:
        return Game, (self.variant, self.write("pgn" if self.variant.startswith("chess") else "sgf"))

    def __repr__(self) -> str:
        return f"<Game {self.variant} after [{' '.join(self.moves)}]>"


@dataclass(frozen=True)
class Record:
    """A game with what its file says of it. Text that the file lacks is empty."""

    game: Game
    black: str
    white: str
    event: str
    date: str
    result: Colour | Literal["draw"] | None
    """By the moves, or as stated if they stop before the end."""


def records(input: Text, game: str | None = None) -> Iterator[Record]:
    """The games of a file or a text, in any format that the binary reads.

    A bad one raises ValueError, after which next() goes on with the one that follows.
    """

    def record(entry: tuple[_native.Game, list[str], int | None]) -> Record:
        inner, (black, white, event, date), lead = entry
        return Record(Game._of(inner), black, white, event, date, "draw" if lead == 0 else _winner(lead))

    return map(record, _read(input, game))
