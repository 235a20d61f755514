"""Players, and what they make of a position."""

import json
import secrets
from typing import TypedDict, cast

from . import _native
from ._evaluator import Evaluator, on_bytes
from ._game import Colour, Game


class _Scored(TypedDict, total=False):
    margin: float


class MoveAnalysis(_Scored):
    """One move. It has no value until it is visited, and a margin only in a game with a score."""

    prior: float
    visits: int
    value: float | None


class Analysis(_Scored):
    """A search's findings. Values are the mover's expected result, from -1 to 1."""

    to_move: Colour | None
    move: str | None
    value: float
    exact: bool
    line: list[str]
    moves: dict[str, MoveAnalysis]


class Player:
    """A player as the binary names it, such as "greedy", "level6,think=club" or "model.onnx,sims=256".

    With an `evaluator`, the search uses that as its network, and `spec` has only options, such as "sims=200,threads=8".
    `seed` fixes its random choices. Each thread needs a player of its own to think at the same time.
    """

    def __init__(
        self, spec: str = "", game: str | None = None, *, evaluator: Evaluator | None = None, seed: int | None = None
    ) -> None:
        self.spec = spec
        self.variant = _native.game_of(game, [spec])
        self._inner = _native.Player(spec, self.variant, None if evaluator is None else on_bytes(evaluator))
        self._is_python = evaluator is not None
        self.new_game(seed)

    def new_game(self, seed: int | None = None) -> None:
        """Forgets the tree that it keeps from move to move, and winds up its game_ms."""
        self._seed: int | None = secrets.randbits(64) if seed is None else seed

    def choose(self, game: Game) -> str:
        """Its move. The game is left as it is."""
        move = self._inner.choose(game._inner, self._seed)
        self._seed = None
        return move

    def analyse(self, game: Game, *, exact: bool = False) -> Analysis:
        """A fresh search with its network. `exact` also solves, as `reversi analyse --exact` does."""
        return cast(Analysis, json.loads(self._inner.analyse(game._inner, exact)))

    def __repr__(self) -> str:
        return f"<Player {self.spec} for {self.variant}>"
