"""Runs `roguehold admin` against a game's state directory."""

import subprocess

from doors import PATIENCE
from game import PROGRAM


def command_line(game, *words):
    overrides = (f"--set={name}={value}" for name, value in game.settings.items())
    return [PROGRAM, "admin", *overrides, *map(str, words)]


def admin(game, *words, status=0, input=None):
    """What it printed, on either stream. It must exit with `status`."""
    done = subprocess.run(command_line(game, *words), input=input or "", capture_output=True,
                          text=True, timeout=PATIENCE)
    assert done.returncode == status, done.stdout + done.stderr
    assert status == 0 or done.stderr.startswith("roguehold: "), done.stderr
    return done.stdout + done.stderr
