"""Puts a player's campaign into a chosen state, by storing a snapshot of it."""

import hashlib
import json
import subprocess

from doors import BUILD, ROOT


def run_beside(place, depth=1, first_seed=1):
    """A campaign whose hero is one step west of `place`; see tests/tools/prepared_run.c."""
    command = [BUILD / "tests/tools/prepared_run", str(depth), place, str(first_seed)]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def replace_snapshot(game, run):
    text = json.dumps(run)
    game.sql("UPDATE snapshots SET state = ?, state_hash = ?"
             " WHERE id = (SELECT max(id) FROM snapshots)",
             text, hashlib.blake2b(text.encode(), digest_size=32).hexdigest())


def adopt(game, player, run):
    """Gives that run to a registered player, who then stands in it."""
    player.delve("campaign").command("logout").at_title()
    replace_snapshot(game, run)
    return player.log_in(player.name).sees(f"Floor {run['depth']}")
