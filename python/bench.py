"""Times the module beside the binary, on two threads, and beside OpenSpiel's Python MCTS.

pip install . open_spiel
python python/bench.py target/release/reversi
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray
from open_spiel.python.algorithms import mcts

import reversi_zero

SPEC = "level6,sims=20000,solver=off,variety=0"
SIMULATIONS = 64


def evaluate(planes: NDArray[np.float32]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Even priors, and a value that costs one pass over the planes."""
    return np.zeros((len(planes), 64), np.float32), np.tanh(planes.mean((1, 2, 3)))


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def play(player: reversi_zero.Player) -> None:
    """The one game that the player has against itself."""
    game = reversi_zero.Game()
    player.new_game()
    while not game.over:
        game.play(player.choose(game))


def beside_the_binary(binary: str) -> float:
    """The same games in turns, by the least time that the players thought, to which other work only adds."""
    command = [binary, "match", SPEC, SPEC, "--games=2", "--jobs=1", "--json"]
    theirs, own = [], []
    for _ in range(15):
        theirs.append(sum(json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["cpu_seconds"]))
        own.append(sum(reversi_zero.match(SPEC, SPEC, games=2, jobs=1)["cpu_seconds"]))
    return float(min(theirs) / min(own))


def on_two_threads() -> float:
    players = [reversi_zero.Player(SPEC), reversi_zero.Player(SPEC)]
    with ThreadPoolExecutor(2) as pool:
        return seconds(lambda: list(map(play, players))) / seconds(lambda: list(pool.map(play, players)))


def own_rate() -> float:
    """Only simulations that reach the evaluator are counted."""
    batches = []

    def counted(planes: NDArray[np.float32]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        batches.append(len(planes))
        return evaluate(planes)

    taken = seconds(lambda: reversi_zero.self_play(counted, games=512, simulations=SIMULATIONS))
    return sum(batches) / taken


class Evaluator(mcts.Evaluator):
    def evaluate(self, state: Any) -> list[float]:
        value = float(evaluate(np.asarray(state.observation_tensor(), np.float32).reshape(1, 3, 8, 8))[1][0])
        return [value, -value] if state.current_player() == 0 else [-value, value]

    def prior(self, state: Any) -> list[tuple[int, float]]:
        """The even priors cost OpenSpiel no second call."""
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


def open_spiel_rate() -> float:
    game, simulations, started = pyspiel.load_game("othello"), 0, time.perf_counter()
    bot = mcts.MCTSBot(game, 1.5, SIMULATIONS, Evaluator(), child_selection_fn=mcts.SearchNode.puct_value)
    for _ in range(5):
        state = game.new_initial_state()
        while not state.is_terminal():
            root = bot.mcts_search(state)
            simulations += root.explore_count
            state.apply_action(root.best_child().action)
    return simulations / (time.perf_counter() - started)


def main() -> None:
    print(f"search: {beside_the_binary(sys.argv[1]):.3f} of the binary's speed")
    print(f"two threads: {statistics.median(on_two_threads() for _ in range(5)):.2f} times one")
    own, theirs = own_rate(), open_spiel_rate()
    print(f"self-play: {own:,.0f} simulations a second, or {own / theirs:.0f} times OpenSpiel's {theirs:,.0f}")


if __name__ == "__main__":
    main()
