"""Plays a short story on this version's server, and keeps what it stored in tests/fixtures/NAME/.

    make e2e-programs && /usr/bin/python3 tests/e2e/make_fixtures.py NAME
"""

import gzip
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from admin import admin
from doors import BUILD, ROOT, wait_until
from game import Game
from kept import FIXTURES, command_as, hud, json_lines, write_key
from stored import wait_until_filed
from test_land import export as export_map, raise_hill
from web import fetch

SETTINGS = {"limits__keys_per_second": 100000, "limits__input_kb_per_second": 1024,
            "limits__trusted": "127.0.0.1", "storage__snapshot_seconds": 3600}
BOT_LINES = "".join(json.dumps(request) + "\n" for request in [
    *({"action": "move", "direction": way} for way in ("north", "east", "south", "west")),
    {"action": "search"}, {"action": "use", "kind": "food", "slot": 8}, {"action": "dance"},
    {"action": "wait"}, {"action": "look"}, {"action": "abandon"}])


def play(game, player, mode, most_keys=None):
    """Types the careful bot's game."""
    player.delve(mode)
    (seed,), = game.sql("SELECT seed FROM runs ORDER BY id DESC LIMIT 1")
    bot = subprocess.run([BUILD / "tests/tools/winning_game", str(seed % 2**64), "etc", mode],
                         cwd=ROOT, capture_output=True, text=True)
    keys = bot.stdout.strip()
    return player.press(keys[:most_keys].rstrip("ghjke") if most_keys else keys)


def abandon(player):
    return player.command("abandon").press("y").sees("ABANDONED").press("\r").in_town()


def finish_runs(game, ada, bob):
    play(game, ada, "campaign").sees("Seed").press("\r").in_town()
    abandon(play(game, bob, "classic", 150))
    abandon(play(game, bob, "daily", 30))
    command_as(game, "Bob", "bot campaign", '{"action": "wait"}\n' * 3)
    wait_until_filed(game)


def live_in_town(game, ada, bob):
    for name in ("Carol", "Mallory"):
        game.telnet().register(name).command("quit").to_end()
    for setting in ("tips off", "news all", "animation off"):
        ada.command(f"set {setting}")
    ada.command("tell Carol Встретимся у фонтана").command("ignore Mallory").settle()
    bob.command("report Mallory selling gold")
    raise_hill(bob).press("\x1b").sees("wasd walk").command("quit").to_end()
    for command in ("op Ada", "ban Mallory selling gold", "ban 203.0.113.0/24", "mute Bob"):
        admin(game, *command.split())


def crash_in_mid_floor(game, ada):
    """Returns what the two who were playing last saw."""
    guest = play(game, game.telnet().guest(), "classic", 200)
    play(game, ada, "endless", 500).command("chalk 1").sees("You chalk it")
    seen = {player.name: hud(player.settle()) for player in (ada, guest)}
    game.telnet().register("Witness")
    wait_until(lambda: game.sql("SELECT * FROM chalk"), "the disk")
    game.kill()
    return {"guest": guest.name, "code": guest.code, "huds": seen}


def keep(game, target, facts):
    game.sql("VACUUM INTO ?", str(game.directory / "kept.db"))
    database = gzip.compress((game.directory / "kept.db").read_bytes(), mtime=0)
    game.start()
    facts["top"] = {mode: json.loads(fetch(game, f"/api/top?mode={mode}").text)
                    for mode in ("campaign", "classic")}
    files = {
        "export.json": admin(game, "export", "Ada"),
        "map.json": export_map(game, "--built"),
        "run.cast": command_as(game, "Bob", f"replay {facts['top']['classic'][0]['run']}"),
        "bot_requests.jsonl": BOT_LINES,
        "bot_answers.jsonl": command_as(game, "Bob", "bot campaign", BOT_LINES),
        "facts.json": json.dumps(facts, indent=1) + "\n",
    }
    assert json_lines(files["bot_answers.jsonl"])[-1]["type"] == "end"
    target.mkdir(parents=True)
    (target / "roguehold.db.gz").write_bytes(database)
    shutil.copy(ROOT / "etc/roguehold.conf", target)
    for name, text in files.items():
        (target / name).write_text(text)


def main(name):
    if (FIXTURES / name).exists():
        sys.exit(f"{FIXTURES / name} exists, and a set is never made again")
    with tempfile.TemporaryDirectory() as directory, Game(Path(directory), **SETTINGS) as game:
        key = write_key(game.directory / "key")
        game.client(game.openssh(keys=[key])).register("Ada").command("quit").to_end()
        ada, bob = game.telnet().log_in("Ada"), game.telnet().register("Bob")
        finish_runs(game, ada, bob)
        live_in_town(game, ada, bob)
        keep(game, FIXTURES / name, crash_in_mid_floor(game, ada))


if __name__ == "__main__":
    main(*sys.argv[1:])
