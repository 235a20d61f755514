"""The commands of compose.yaml, as processes."""

import json
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

import yaml
from binary import REVERSI, ROOT, run

SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


class Compose(unittest.TestCase):
    def start(self, service):
        def word(text):
            text = re.sub(r"\$\{(\w+):-(.*?)\}", lambda found: self.variables.get(found[1], found[2]), text)
            return text.replace("/runs", str(self.volume))

        command = [REVERSI, *map(word, SERVICES[service]["command"])]
        process = self.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        )
        self.addCleanup(process.kill)
        return process

    def test_two_workers_train_past_a_killed_one_and_a_stop_and_the_snapshots_are_rated(self):
        self.volume = Path(self.enterContext(tempfile.TemporaryDirectory()))
        profile = self.volume / "tiny.toml"
        profile.write_text('extends = "smoke4x4"\nrun.generations = 12\nevaluate.every = 0\n')
        self.variables = {"PROFILE": str(profile), "GAMES": "10"}

        killed, worker = (self.start("worker") for _ in range(SERVICES["worker"]["deploy"]["replicas"]))
        trainer = self.start("trainer")
        next(line for line in killed.stderr if "plays for" in line)
        next(line for line in trainer.stderr if line.startswith("generation 2/"))
        killed.kill()
        trainer.send_signal(signal.SIGTERM)
        self.assertEqual(trainer.wait(), 0)

        self.assertEqual([self.start("trainer").wait(), worker.wait()], [0, 0])
        self.assertIn(
            "generation 12 of 12, 4000 games, 4000 of them by workers", run("validate-run", self.volume / "run")
        )
        self.assertEqual(self.start("tournament").wait(), 0)
        ratings = json.loads((self.volume / "run-arena/ratings.json").read_text())["ratings"]
        self.assertRegex(ratings[0]["name"], r"^\d+ games")
