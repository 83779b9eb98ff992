"""Moves players and databases between two servers."""

import json
import subprocess

from admin import admin
from doors import ROOT
from game import PASSWORD, PROGRAM, Game


def second_server(tmp_path, **settings):
    """Not yet started."""
    (tmp_path / "second").mkdir()
    return Game(tmp_path / "second", **settings)


def verify(game):
    return subprocess.run([PROGRAM, "verify", f"--set=server.state_dir={game.state}"], cwd=ROOT,
                          capture_output=True, text=True, check=True).stdout


def own_export(game, name, flags=""):
    transport = game.transport()
    transport.auth_password(name, PASSWORD)
    channel = transport.open_session()
    channel.exec_command(f"export {flags}")
    return json.load(channel.makefile())


def full_export(game, name):
    return json.loads(admin(game, "export", name))


def take_in(game, document, *options, status=0):
    path = game.directory / "a player.json"
    path.write_bytes(document if isinstance(document, bytes) else json.dumps(document).encode())
    return admin(game, "import", path, *options, status=status)


def abandon(player, mode="classic"):
    player.delve(mode).press(".").sees("Turn 1").command("abandon").sees("y ").press("y")
    return player.sees("ABANDONED").press("\r").in_town()
