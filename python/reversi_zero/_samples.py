"""Self-play's positions and targets as arrays."""

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._evaluator import Evaluator, on_bytes
from ._game import Text
from ._match import MOST_GAMES, check_count

Arrays = dict[str, NDArray[Any]]

HDF5_VERSION = 1


def _fill(source: _native.Samples, name: str, array: Any) -> None:
    """Fills a NumPy array or an HDF5 dataset, some rows at a time."""
    done = 0

    def receive(chunk: bytes) -> None:
        nonlocal done
        rows = np.frombuffer(chunk, array.dtype).reshape(-1, *array.shape[1:])
        array[done : done + len(rows)] = rows
        done += len(rows)

    source.write(name, receive)


def _arrays(source: _native.Samples) -> Arrays:
    arrays = {name: np.empty(shape, dtype) for name, dtype, shape in source.columns()}
    for name, array in arrays.items():
        _fill(source, name, array)
    return arrays


def samples(run_dir: Text, *, size: int | None = None) -> Arrays:
    """The arrays of `reversi export-data`, with one row for each position that a run has kept."""
    return _arrays(_native.run_samples(run_dir, size))


def write_hdf5(run_dir: Text, path: Text, *, size: int | None = None) -> None:
    """Writes the same arrays to a file, whole or not at all, in bounded memory. It needs the extra `hdf5`."""
    import h5py

    path, source = Path(path), _native.run_samples(run_dir, size)
    if path.exists() and not h5py.is_hdf5(path):
        raise ValueError(f"{path} exists and is not an HDF5 file, so it is left alone")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        with h5py.File(unfinished := Path(folder, path.name), "w") as file:
            file.attrs["version"] = HDF5_VERSION
            for name, dtype, shape in source.columns():
                chunks = (min(shape[0], max(1, 2**16 // int(np.prod(shape[1:])))), *shape[1:])
                _fill(source, name, file.create_dataset(name, shape, dtype, chunks=chunks, compression="gzip"))
        unfinished.replace(path)


def self_play(
    evaluator: Evaluator,
    games: int = 256,
    game: str | None = None,
    seed: int = 1,
    *,
    simulations: int | None = None,
    profile: Text | None = None,
    settings: Mapping[str, object] | None = None,
) -> Arrays:
    """Plays the trainer's self-play with `evaluator` as the network, and returns arrays as samples() does.

    The evaluator gets one position of each game in flight in a call. The keys are those of `profile`, by default the
    game's dev profile, and then `settings`, such as {"selfplay.in_flight": 1024}.
    """
    check_count("games", games, MOST_GAMES)
    keys = {"run.seed": seed, "selfplay.simulations": simulations, **(settings or {})}
    lines = [f"{key}={json.dumps(value)}" for key, value in keys.items() if value is not None]
    source = None if profile is None else os.fspath(profile)
    return _arrays(_native.self_play(on_bytes(evaluator), _native.game_of(game, []), source, lines, games))
