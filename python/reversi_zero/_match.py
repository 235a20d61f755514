"""Matches."""

import json
from collections.abc import Callable, Iterable
from typing import TypedDict, cast

from . import _native
from ._game import Game
from ._player import Player

Side = str | Player | Callable[[Game], str]

MOST_GAMES = 10_000_000
MOST_JOBS = 1024


class Results(TypedDict):
    """Some games, from the first player's view."""

    wins: int
    draws: int
    losses: int


class Score(Results):
    """The fields of `reversi match --json`."""

    games: int
    score: float
    interval: list[float]
    cpu_seconds: list[float]
    colours: dict[str, Results]
    endings: dict[str, Results]


def check_count(name: str, count: int, most: int) -> None:
    if not 1 <= count <= most:
        raise ValueError(f"{name} must be from 1 to {most}, not {count}")


def _seat(side: Side, variant: str) -> _native.Player | Callable[[_native.Game], str]:
    if isinstance(side, str):
        return Player(side, variant)._inner
    if isinstance(side, Player):
        return side._inner
    if not callable(side):
        raise TypeError(f"a player must be a spec, a Player or a function, not {type(side).__name__}")
    return lambda inner: side(Game._of(inner))


def match(
    a: Side,
    b: Side,
    games: int = 100,
    game: str | None = None,
    seed: int = 1,
    *,
    openings: Iterable[Game] | None = None,
    jobs: int | None = None,
    save: list[Game] | None = None,
) -> Score:
    """Plays each opening with both colours, and returns the score of `a`, who has Black in the even games.

    A function is given a copy of the game, and returns its move. `openings=[]` plays from the start.
    `jobs` games go on at once: by default one if Python code plays, and else as many as the cores allow.
    The games are added to `save`.
    """
    check_count("games", games, MOST_GAMES)
    if jobs is not None:
        check_count("jobs", jobs, MOST_JOBS)
    elif any(callable(side) or isinstance(side, Player) and side._is_python for side in (a, b)):
        jobs = 1
    given = game or next((side.variant for side in (a, b) if isinstance(side, Player)), None)
    variant = _native.game_of(given, [side for side in (a, b) if isinstance(side, str)])
    starts = None if openings is None else [opening._inner for opening in openings]
    if any(start.to_move() is None for start in starts or []):
        raise ValueError("an opening is a finished game")
    terms: dict[str, object] = {
        "games": games,
        "seed": seed,
        "jobs": jobs,
        "openings": starts,
        "keep": save is not None,
    }
    score, played = _native.play_match(variant, [_seat(a, variant), _seat(b, variant)], terms)
    if save is not None:
        save.extend(map(Game._of, played))
    return cast(Score, json.loads(score))
