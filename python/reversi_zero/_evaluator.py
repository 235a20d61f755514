"""A Python function as the search's network."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Evaluator = Callable[[NDArray[np.float32]], Sequence[ArrayLike]]
"""From planes [batch, planes, size, size] to policy logits [batch, moves], value [batch] and perhaps margin [batch]."""


def on_bytes(evaluator: Evaluator) -> Callable[[bytearray, list[int]], list[bytes]]:
    """The same function, as the engine calls it."""
    if not callable(evaluator):
        raise TypeError(f"an evaluator must be a function, not {type(evaluator).__name__}")

    def call(planes: bytearray, shape: list[int]) -> list[bytes]:
        outputs = [np.asarray(each, np.float32) for each in evaluator(np.frombuffer(planes, np.float32).reshape(shape))]
        for output in outputs:
            if output.shape[:1] != (shape[0],) and shape[0] > 1:
                raise ValueError(f"the evaluator gave an array of shape {output.shape} for a batch of {shape[0]}")
        return [output.tobytes() for output in outputs]

    return call
