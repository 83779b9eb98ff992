"""Finished runs that a bot has played, put straight into a server's database."""

import subprocess

from doors import BUILD, ROOT, wait_until

RELEASE = ROOT / "build/release"


def store_runs(state, mode="campaign", bot="careful", seed=1, count=1, actions=0, build=BUILD):
    """They are Ada's; see tests/tools/stored_runs.c."""
    state.mkdir(mode=0o700, exist_ok=True)
    arguments = [state / "roguehold.db", mode, bot, seed, count, actions]
    subprocess.run([build / "tests/tools/stored_runs", *map(str, arguments)], cwd=ROOT, check=True)


def wait_until_filed(game):
    wait_until(lambda: not game.sql("SELECT 1 FROM unfiled_runs"), "runs to be verified")


def verify(state, *arguments, build=BUILD):
    done = subprocess.run([build / "roguehold", "verify", f"--set=server.state_dir={state}",
                           *arguments], cwd=ROOT, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr
