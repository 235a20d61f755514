"""The binary, which $REVERSI names."""

import json
import os
import subprocess
from pathlib import Path

REVERSI = os.environ["REVERSI"]
ROOT = Path(__file__).parents[2]
GAMES = ["othello", "othello,size=6", "gomoku,size=9", "go-of-life,size=5", "go,size=5", "chess"]


def run(*arguments):
    return subprocess.run([REVERSI, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def run_json(*arguments):
    return json.loads(run(*arguments, "--json"))
