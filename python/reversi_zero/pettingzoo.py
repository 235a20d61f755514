"""Each game as a PettingZoo environment. It needs the extra `pettingzoo`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from ._game import Game


class GameEnv(AECEnv):
    """player_0 opens. An action is an index in the policy, and the rewards are 1, 0 or -1 at the end.

    Both agents observe the network's planes, which are from the mover's view. `game` is the game so far.
    """

    metadata = {"name": "reversi_zero_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, game: str = "othello", render_mode: str | None = None) -> None:
        super().__init__()
        self.game = Game(game)
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._opener = self.game.to_move
        moves, shape = self.game.policy_length, self.game.planes().shape
        most = float(np.finfo(np.float16).max)
        self.action_spaces = {agent: spaces.Discrete(moves) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-most, most, shape), action_mask=spaces.Box(0, 1, [moves], np.int8)
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def _agent(self, colour: str | None) -> str:
        return self.possible_agents[colour != self._opener]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game = Game(self.game.variant)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = np.zeros(self.game.policy_length, np.int8)
        if agent == self.agent_selection:
            mask[list(self.game.actions().values())] = 1
        return {"observation": self.game.planes(), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = next((move for move, index in self.game.actions().items() if index == action), None)
        if move is None:
            raise ValueError(f"action {action} is not legal; see the action_mask")
        self.game.play(move)
        if not self.game.over:
            self.agent_selection = self._agent(self.game.to_move)
            return
        if self.game.winner:
            self.rewards = {agent: 1 if agent == self._agent(self.game.winner) else -1 for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def render(self) -> str:
        board, size = self.game.board, self.game.planes().shape[-1]
        return board if "/" in board else "\n".join(board[row : row + size] for row in range(0, len(board), size))

    def close(self) -> None:
        """It holds nothing that must be released."""


def env(game: str = "othello", render_mode: str | None = None) -> AECEnv:
    """The environment for a game, with PettingZoo's checks of the order of calls."""
    return OrderEnforcingWrapper(GameEnv(game, render_mode))
