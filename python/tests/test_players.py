import _thread
import signal
import threading
import unittest

import numpy as np
from binary import run_json

from reversi_zero import Game, Player, match, self_play

ENDLESS = "sims=1000000000"


def even(moves):
    return lambda planes: (np.zeros((len(planes), moves)), np.zeros(len(planes)))


def corners(planes):
    """Values a position by its corners and its moves."""
    lead = planes[:, 0, ::7, ::7].sum((1, 2)) - planes[:, 1, ::7, ::7].sum((1, 2))
    moves = planes[:, 2].sum((1, 2)) - planes[:, 3].sum((1, 2))
    return np.zeros((len(planes), 64)), np.tanh(lead / 2 + moves / 20)


def fail(_):
    raise KeyError("mine")


class Players(unittest.TestCase):
    def test_an_analysis_is_the_binarys(self):
        for name, moves in [("othello", "f5 d6"), ("gomoku", "h8"), ("go-of-life", "e5"), ("chess", "e4")]:
            player, game = Player("level6,sims=200,variety=0", name), Game(name, moves)
            self.assertEqual(player.analyse(game), run_json("analyse", moves, "--game", name, "--player", player.spec))
            self.assertIn(player.choose(game), game.legal())

    def test_a_match_is_the_binarys(self):
        for name, a in [("othello", "level4"), ("gomoku", "level3")]:
            saved = []
            own = match(a, "greedy", games=10, game=name, seed=3, save=saved)
            theirs = run_json("match", a, "greedy", "--games=10", "--seed=3", "--game", name)
            self.assertEqual({**own, "cpu_seconds": 0}, {**theirs, "cpu_seconds": 0})
            self.assertEqual(sum(game.winner == "black" for game in saved[::2]), own["colours"]["black"]["wins"])

    def test_a_seed_fixes_the_choices(self):
        def choices(seed):
            player = Player("random", "go", seed=seed)
            return [player.choose(Game("go")) for _ in range(5)]

        self.assertEqual(choices(1), choices(1))
        self.assertNotEqual(choices(1), choices(2))

    def test_a_function_plays_and_its_faults_are_raised(self):
        self.assertEqual(match(lambda game: game.legal()[0], "level6", games=4, openings=[])["losses"], 4)
        self.assertRaisesRegex(KeyError, "mine", match, "random", fail)
        self.assertRaisesRegex(ValueError, "a1", match, lambda game: "a1", "random", openings=[])
        self.assertRaises(TypeError, match, lambda game: None, "random")

    def test_an_evaluator_guides_the_search_in_batches(self):
        self.assertGreater(match(Player("sims=40", evaluator=corners), "greedy", games=10)["score"], 0.8)
        sizes = []

        def counted(planes):
            sizes.append(len(planes))
            return corners(planes)

        found = Player("sims=400,threads=8", evaluator=counted).analyse(Game(input="f5d6c3"))
        self.assertLessEqual(max(sizes), 8)
        self.assertGreater(sum(move["visits"] for move in found["moves"].values()), 300)

    def test_self_play_gives_targets_for_every_game(self):
        for name in ["othello,size=6", "gomoku,size=7", "go,size=5", "chess,goal=capture"]:
            data = self_play(even(Game(name).policy_length), games=3, game=name, simulations=4)
            self.assertEqual((set(data["game"]), data["planes"].shape[1:]), ({0, 1, 2}, Game(name).planes().shape))
            np.testing.assert_allclose((data["policy"] * data["legal"]).sum(1), 1, atol=1e-5)

    def test_bad_players_and_evaluators_are_named(self):
        for call, cause in [
            (lambda: Player("level9"), "no level9"),
            (lambda: Player("level6").choose(Game("chess")), "is for othello,size=8, and the game is chess"),
            (lambda: Player("level6", "go").choose(Game("go,size=13")), "size=13"),
            (lambda: Player("random").choose(Game(input="e6f4e3f6g5d6e7f5c5")), "end of the game"),
            (lambda: Player("greedy").analyse(Game()), "no network"),
            (lambda: match(Player("random"), "random", game="chess"), "the match is chess"),
            (lambda: match("random", "random", games=0), "games must be"),
            (lambda: self_play(even(63)), "`policy` has"),
            (lambda: self_play(lambda planes: [each.T for each in corners(planes)]), "shape"),
            (lambda: self_play(lambda planes: [each * np.nan for each in corners(planes)]), "not finite"),
            (lambda: self_play(corners, settings={"selfplay.sims": 1}), "selfplay.sims"),
        ]:
            self.assertRaisesRegex(ValueError, cause, call)
        self.assertRaises(KeyError, self_play, fail)
        self.assertRaises(KeyError, Player("threads=4", evaluator=fail).choose, Game())

    def test_another_thread_runs_during_a_search_and_can_interrupt_it(self):
        # A shell starts a background job with SIGINT ignored.
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        player = Player(f"level6,{ENDLESS},threads=2")
        for call in [
            lambda: player.choose(Game()),
            lambda: player.analyse(Game()),
            lambda: match(player, f"rollout,{ENDLESS}"),
            lambda: self_play(corners, games=1_000_000),
        ]:
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.2, _thread.interrupt_main).start()
                call()
