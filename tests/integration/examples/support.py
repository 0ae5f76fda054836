"""Runs the examples in the folder that CARC_EXAMPLES names."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

EXAMPLES = Path(os.environ["CARC_EXAMPLES"]).resolve()
PLAY = EXAMPLES / "play-example"
ROOT = Path(__file__).resolve().parents[3]
ANN_AND_BOT = ("--person", "Ann", "--bot", "greedy")
ANN_AND_BEN = ("--person", "Ann", "--person", "Ben")


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_example(self, name, *arguments, typed="", status=0, **options):
        command = [EXAMPLES / f"{name}-example", *arguments]
        result = subprocess.run(
            command,
            input=typed.encode(),
            cwd=self.folder,
            capture_output=True,
            timeout=120,
            check=False,
            **options,
        )
        output = (result.stdout + result.stderr).decode()
        self.assertEqual(result.returncode, status, output[-2000:])
        return output

    def play(self, *arguments, **options):
        if "--save" in arguments and "--resume" not in arguments:
            (self.folder / arguments[arguments.index("--save") + 1]).unlink(missing_ok=True)
        return self.run_example("play", "--seed", "3", *arguments, **options)

    def replay(self, *arguments, **options):
        return self.run_example("replay", *arguments, **options)

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def moves(self, name):
        return self.read(name).partition("begin moves\n")[2].splitlines()[:-1]

    def position(self, name, *arguments):
        self.replay(name, "--json", "position.json", *arguments)
        return json.loads(self.read("position.json"))
