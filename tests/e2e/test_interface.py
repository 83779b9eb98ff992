"""Promises that hold across all features, and that any new one could break."""

import json

import pyte
import pytest

from admin import admin
from game import ESC, Game
from kept import command_as
from mudlet import Mudlet
from prepared import replace_snapshot, run_beside
from stored import wait_until_filed
from test_life import talk_to
from typist import typist
from web import fetch, web_player


@pytest.mark.parametrize("door", ["telnet", "ssh", "web"])
def test_no_tip_or_message_of_the_day_takes_a_key_that_was_typed_ahead(tmp_path, door):
    game = Game(tmp_path)
    (game.own_content() / "motd.txt").write_text("Be kind.\nThe server stops at noon.\n")
    with game:
        player = web_player(game) if door == "web" else game.enter(door)
        player.at_title().sees("Be kind.").press("gd").sees("HP 30/30", "65, 64")
        player.press("/delve\r").sees("HP 30/30", "Floor 1", "Turn 0", "@", "Tip")
        player.press("..").sees("Turn 2")
        player.press("/abandon\ry/delve classic\r.").sees("Floor 1", "Turn 1")


def test_a_slash_opens_the_command_line_anywhere(game):
    player = game.telnet().register("Ada").delve()
    player.command("abandon").press("y").sees("ABANDONED")
    wait_until_filed(game)
    screens = {"": "ABANDONED", "/replay 1\r": "End of the replay", "/summary 1\r": "Summary of",
               "/top\r": "Top scores", "/player\r": "renown", "/watch\r": "Games to watch",
               "/settings\r": "Settings", "/town\ri": "satchel ─", "/town\rb": "1 Hill",
               "/delve\rh": "Wield which", "/delve\r/chalk\r": "Chalk for",
               "/delve\r/abandon\r": "Abandon this hero"}
    for keys, heading in screens.items():
        player.press(keys).sees(heading).command("who").sees("1 player online")
        player.press(ESC).stops_seeing("1 player online")
    player.sees("Turn 0")


def test_a_slash_is_not_lost_on_a_townsperson_who_is_still_speaking(game):
    talk_to(game.telnet().guest(), "guide", until="skip").command("who").sees("1 player online")


def test_unop_is_the_opposite_of_op(game):
    game.telnet().register("Ada")
    admin(game, "op", "Ada")
    assert "no longer an operator" in admin(game, "unop", "Ada")
    assert "Ada" not in admin(game, "ops")


def test_the_seed_of_todays_daily_is_in_nothing_that_a_player_can_get(game):
    ada, bob = game.telnet().register("Ada"), Mudlet(game)
    ada.delve("daily").command("abandon").press("y").sees("ABANDONED").press("\r").in_town()
    seed = game.sql("SELECT seed FROM runs")[0][0]
    bob.ask("create Bob correct horse", "Welcome")
    told = [bob.ask("delve daily", "floor 1"), bob.ask("score"),
            command_as(game, "Bob", "export --heroes")]
    ada.command("watch Bob").sees("You are watching Bob").press("c").settle()
    told += [bob.ask("abandon"), bob.ask("yes", "bandon")]
    wait_until_filed(game)
    told += [bob.ask(line) for line in ("top daily", "summary 2", "replay 2", "player Bob")]
    for line in ("top daily", "stats", "summary 1", "player Ada", "replay 1"):
        ada.command(line).settle()
    told += [command_as(game, "Ada", line) for line in (
        "export", "export --heroes", "top daily --json", "summary 1", "replay 1", "bot daily")]
    told += [fetch(game, path).text for path in (
        "/top?mode=daily&stats=1", "/api/top?mode=daily", "/players/Ada", "/api/players/Ada",
        "/runs/1", "/api/runs/1", "/runs/1.txt", "/runs/1.cast", "/xlogfile", "/metrics")]
    ada.command("export text").to_end()
    everything = "".join([*told, ada.raw.decode(), json.dumps(bob.messages), game.log()])
    assert "roguehold-export" in ada.raw.decode() and "mode=daily" in everything
    assert not any(form in everything
                   for form in (str(abs(seed)), str(seed % 2**64), f"{seed % 2**64:x}"))
    assert str(seed % 2**64) in admin(game, "export", "Ada")


def cells(screen):
    """With their colours, above the messages. A blank cell's foreground does not show."""
    cleared = {"default": "080808"}  # pyte forgets the colour in which the screen was cleared
    return [(cell.data, cleared.get(cell.bg, cell.bg), cell.data != " " and (cell.fg, cell.bold))
            for cell in (screen.buffer[y][x] for y in range(18) for x in range(80))]


def looking(player):
    """The screen with the look panel. settle() would close it, so a repaint marks its end."""
    clear = b"\x1b[2J"
    sent = len(player.press("l").sees("Bread, 1 step", "Esc back").raw)
    player.press("\x0c").until(lambda: clear in player.raw[sent:])
    screen = pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(bytes(player.raw[:player.raw.rindex(clear)]))
    assert "─ bread ─" in "".join(screen.display[:18])
    return screen


def all_views_of(game, run):
    """What a player, a watcher and a MUD client are shown of Ada's run."""
    replace_snapshot(game, run)
    ada = game.telnet().log_in("Ada").sees("Turn 0")
    views = [cells(ada.settle().screen), cells(looking(ada))]
    watcher = game.telnet().at_title().command("watch Ada").sees("You are watching", "Turn 0")
    views += [cells(watcher.settle().screen)]
    watcher.hang_up()
    ada.command("quit").to_end()
    mud = Mudlet(game)
    mud.ask("connect Ada correct horse", "floor 3")
    views += [mud.ask(line) for line in ("look", "things", "threats", "map", "look bread",
                                         "look mimic", "attack")]
    mud.sync()
    views += [mud.told("Room.Info")]
    mud.socket.close()
    game.restart()
    return views


def test_a_mimic_is_an_item_in_every_view_until_it_is_touched(game):
    ada = game.telnet().register("Ada").command("set tips off").command("animation off")
    ada.delve("campaign").command("logout").at_title()
    run = run_beside("secret_passage", 3)
    bread = run["floor"]["items"][0] | {"item": "bread", "x": run["hero"]["x"] + 1,
                                        "y": run["hero"]["y"]}
    run["floor"] |= {"monsters": [], "features": [], "items": [bread | {"lurker": None}]}
    honest = all_views_of(game, run)
    assert "bread" in honest[3]
    run["floor"]["items"] = [bread | {"lurker": "mimic"}]
    assert all_views_of(game, run) == honest
    ada = typist(game)
    ada.ask("connect Ada correct horse", "floor 3")
    assert "mimic" in ada.ask("east")
