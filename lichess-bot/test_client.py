"""The engine under python-chess's client, which lichess-bot uses. $REVERSI is the binary."""

import logging
import os
import shutil
import tempfile
import unittest
from pathlib import Path

import chess
import chess.engine
import yaml
from chess.engine import Limit, Mate

CONFIG = yaml.safe_load(Path(__file__).with_name("config.yml").read_text())["engine"]


class Client(unittest.TestCase):
    def setUp(self):
        binary = Path(os.environ["REVERSI"])
        folder = self.enterContext(tempfile.TemporaryDirectory())
        program = shutil.copy(binary, Path(folder, CONFIG["name"] + binary.suffix))
        self.engine = self.enterContext(chess.engine.SimpleEngine.popen_uci(program, timeout=120))
        self.engine.configure(CONFIG["uci_options"])
        # The client only logs an illegal line or a number that it cannot read.
        self.enterContext(self.assertNoLogs("chess.engine", logging.WARNING))

    def test_a_whole_game_is_played_on_a_clock_with_pondering(self):
        board = chess.Board()
        clock = Limit(white_clock=0.5, black_clock=0.5, white_inc=0.01, black_inc=0.01)
        while not board.is_game_over(claim_draw=True):
            if board.turn == chess.WHITE:
                played = self.engine.play(board, clock, ponder=CONFIG["ponder"], info=chess.engine.INFO_ALL)
                self.assertEqual(played.info["pv"][0], played.move)
                self.assertEqual(played.info["wdl"].white().total(), 1000)
                board.push(played.move)
            else:
                # The expected reply and another, by turns.
                expected = played.ponder if board.fullmove_number % 2 else None
                board.push(expected or min(board.legal_moves, key=str))
        self.assertGreater(board.ply(), 2)

    def test_the_options_that_bots_set_are_taken(self):
        self.engine.configure({"SearchTime": 2, "Network": "big", "UseMCTS": "true", "Checkpoint": "missing.onnx"})
        self.assertIn(self.engine.play(chess.Board(), Limit(nodes=50)).move, chess.Board().legal_moves)

    def test_analysis_gives_several_lines_and_mates(self):
        lines = self.engine.analyse(chess.Board(), Limit(nodes=2000), multipv=3)
        self.assertEqual(len({line["pv"][0] for line in lines}), 3)
        board = chess.Board("5r1k/6pp/7N/8/8/1Q6/8/7K w - - 0 1")
        found = self.engine.analyse(board, Limit(mate=2))
        self.assertEqual(found["score"].white(), Mate(2))
        for move in found["pv"]:
            board.push(move)
        self.assertTrue(board.is_checkmate())
