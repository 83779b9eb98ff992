"""Classic games that are soon over, and the keys with which the careful bot plays them."""

import json
import re
import subprocess

from doors import BUILD

HEADLINES = {"YOU HAVE DIED": 1, "VICTORY!": 2, "RUN ABANDONED": 3}


def edit(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))


def shorten_games(game, floors, health):
    content = game.own_content()
    edit(content / "dungeon/hero.json", lambda hero: hero["stats"].update(max_health=health))
    edit(content / "dungeon/modes.json", lambda modes: next(
        mode for mode in modes["modes"] if mode["id"] == "classic").update(last_floor=floors))
    game.configure(limits__keys_per_second=100000, limits__input_kb_per_second=1024)


class BotGame:
    """A player's living run, as the bot would play it from its start: one entry an action."""

    def __init__(self, game, name):
        (self.run, seed), = game.sql(
            "SELECT runs.id, seed FROM runs JOIN accounts ON accounts.id = account_id"
            " WHERE name = ? AND ended_at IS NULL", name)
        bot = subprocess.run([BUILD / "tests/tools/winning_game", str(seed % 2**64),
                              game.settings["server.content_dir"]], capture_output=True, text=True)
        assert not bot.stderr
        self.actions = re.findall(r"[hjke]\d|\S", bot.stdout)
        self.headline = "VICTORY!" if bot.returncode == 0 else "YOU HAVE DIED"
