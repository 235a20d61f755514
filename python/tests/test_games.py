import copy
import pickle
import random
import re
import tempfile
import unittest
import warnings
from pathlib import Path

from binary import GAMES, ROOT, run_json
from pettingzoo.test import api_test

from reversi_zero import Game, records
from reversi_zero.pettingzoo import env


class Games(unittest.TestCase):
    def test_a_random_game_ends_as_the_binary_says_and_can_be_taken_back(self):
        for name in GAMES:
            with self.subTest(name):
                game, rng = Game(name), random.Random(1)
                while not game.over:
                    actions = game.actions()
                    self.assertEqual(len(set(actions.values())), len(actions))
                    game.play(rng.choice(game.legal()))
                shown = run_json("show", " ".join(game.moves), "--game", name)
                self.assertEqual((game.board, game.to_move, game.legal()), (shown["board"], None, []))
                self.assertEqual(game.margin, shown.get("margin", game.margin))
                self.assertEqual(game.winner, shown.get("winner", game.winner))
                self.assertEqual(game.planes().shape, Game(name).planes().shape)
                for other in [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]:
                    self.assertEqual([other.undo() for _ in game.moves][::-1], game.moves)
                    self.assertEqual((other.board, other.variant), (Game(name).board, game.variant))

    def test_the_planes_are_the_movers(self):
        planes = Game(input="f5").planes()
        self.assertEqual((planes.dtype, planes.shape), ("float32", (4, 8, 8)))
        self.assertEqual((planes[0].sum(), planes[1].sum(), planes[1, 4, 5]), (1, 4, 1))
        self.assertEqual(list(planes[2].ravel().nonzero()[0]), list(Game(input="f5").actions().values()))

    def test_bad_input_is_named_and_changes_nothing(self):
        game = Game("chess", "e4")
        for call, cause in [
            (lambda: game.play("e2e4"), "e2"),
            (lambda: game.play("zz"), "zz"),
            (lambda: game.write("sgf"), "pgn"),
            (lambda: Game().undo(), "no move"),
            (lambda: Game("gomuko"), "unknown game"),
            (lambda: Game("othello", "f5f5"), "taken"),
            (lambda: Game(input="f5d6\n\nf5f6"), "several games"),
            (lambda: Game(input="none.pgn"), "no such file"),
        ]:
            self.assertRaisesRegex(ValueError, cause, call)
        self.assertRaises(FileNotFoundError, Game, input=Path("f5"))
        self.assertEqual(game.moves, ["e2e4"])

    def test_records_go_on_after_a_bad_one(self):
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "games.pgn")
        game = '[White "Zoë"]\r\n[Result "1-0"]\r\n\r\n1. e4 {} 1-0\r\n\r\n'
        path.write_bytes("".join(map(game.format, ["e5", "e4", "c5"])).encode("utf-16"))
        found = records(path, "chess")
        first = next(found)
        self.assertEqual((first.white, first.result, first.game.winner), ("Zoë", "white", None))
        self.assertRaisesRegex(ValueError, "games.pgn, line 6: game 2, move 2", next, found)
        self.assertEqual([record.game.moves for record in found], [["e2e4", "c7c5"]])

    def test_pettingzoo_accepts_each_game_and_the_winner_is_rewarded(self):
        self.enterContext(warnings.catch_warnings(action="ignore"))
        for name in GAMES:
            with self.subTest(name):
                environment = env(name)
                for agent in environment.possible_agents:
                    environment.action_space(agent).seed(1)
                api_test(environment, num_cycles=500)
        environment = env("chess")
        environment.reset()
        for move in ["f2f3", "e7e5", "g2g4", "d8h4"]:
            environment.step(environment.unwrapped.game.actions()[move])
        self.assertEqual(environment.rewards, {"player_0": -1, "player_1": 1})

    def test_the_examples_in_the_docs_run(self):
        for page in ["README.md", "docs/python.md"]:
            examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
            printed = []
            exec("".join(examples), {"print": lambda *words, printed=printed: printed.append(words)})
            self.assertTrue(printed, page)
