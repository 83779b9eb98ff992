"""Townspeople, beasts, the satchel and the one-way rule, as a player meets them."""

import json
import re
import subprocess

import pytest

from bot_games import edit
from doors import wait_until
from game import ESC, PASSWORD, PROGRAM, Game
from mouse import click, far_off, on_screen, position
from prepared import adopt, run_beside

# Who stands still where, counted from the spawn point.
POSTS = {"guide": (-4, 0), "healer": (4, 0), "merchant": (8, 0), "smith": (12, 0),
         "keeper": (-8, 0)}
LANE = (55, 54)  # the last cell in town of a lane that runs north


def stand_still(people):
    people["people"] = [person | {"patrols": [{"route": [POSTS[person["id"]]]}]}
                        for person in people["people"] if person["id"] in POSTS]


@pytest.fixture
def town(tmp_path):
    """Not yet started. Its people stand still and speak at once, and its wilds are empty."""
    game = Game(tmp_path)
    game.etc = game.own_content()
    edit(game.etc / "life/people.json", stand_still)
    edit(game.etc / "life/beasts.json", lambda beasts: beasts.update(beasts=[]))
    tune(game, letter_ms=1, walk_on_ms=0, cooldown_ms=1)
    return game


def tune(game, **tuning):
    edit(game.etc / "life/tuning.json", lambda document: document.update(tuning))


def ring_with_wolves(game, **traits):
    """Puts lairs all along the edge of the town, so that some are near any way out."""
    wolf = {"id": "wolf", "count": 64, "steps": [1, 1], "return_seconds": 600, "health": 1,
            "damage": [1, 1], "notice": 16, "patrol_ms": 600000, "chase_ms": 1, "blow_ms": 600000,
            "renown": 30, "yields": [{"good": "pelt", "count": [2, 2]}]}
    edit(game.etc / "life/beasts.json", lambda beasts: beasts.update(beasts=[wolf | traits]))
    tune(game, leash_steps=16, patrol_steps=0, reach_steps=1)


def go(player, x, y):
    return player.command(f"teleport {x} {y}").sees(f"{x}, {y}")


def talk_to(player, who, until="Farewell."):
    return go(player, 64 + POSTS[who][0], 65).press("e").sees(until)


def say(player, reply, *seen):
    return player.press(player.match(rf"(\d) {re.escape(reply)}")[1]).sees(*seen)


def leave(player):
    return player.press(ESC).sees("wasd walk")


def take_kit(player):
    say(talk_to(player, "guide"), "Have you anything", "Take this cudgel", "Thank you.")
    return leave(player)


def click_on(player, text, east=0):
    row = player.until(lambda: [y for y, line in enumerate(player.rows()) if text in line])[0]
    column = player.rows()[row].index(text) + east
    return player.press(f"{ESC}[<0;{column + 1};{row + 1}M{ESC}[<0;{column + 1};{row + 1}m")


def wait_until_stored(game, good):
    wait_until(lambda: game.sql("SELECT 1 FROM estates WHERE instr(satchel, ?)", good), good)


def test_the_guide_greets_one_who_comes_near_and_teaches_one_who_asks(town, door):
    with town:
        player = town.enter(door).guest().press("a").sees("New here?", "wasd walk")
        player.press("ae").sees(f"Welcome to Emberford, {player.name}!", "Farewell.")
        say(player, "Tell me about the dungeon", "Walk into the gate", "How do I fight")
        player.press("s\r").sees("Step on a thing to take it")
        leave(player).press("e").sees("What would you like to know")


def test_the_key_that_a_greeting_names_works_from_as_far_as_the_greeting_shows(town):
    with town:
        player = town.telnet().guest().press("a").sees("63, 64", "Press e to talk")
        player.press("e").sees("Alda the guide", "Farewell.")


def test_a_townsperson_is_never_left_hidden_under_a_player(town):
    with town:
        player = go(town.telnet().guest(), 68, 64)
        player.until(lambda: "H" in [player.rows()[y][x] for x, y in (
            on_screen(player, -1, 0), on_screen(player, 1, 0))])


def test_speech_is_typed_out_until_a_key_skips_it_unless_animation_is_off(town):
    tune(town, letter_ms=250)
    with town:
        player = talk_to(town.telnet().guest(), "guide", until="│ We")
        assert "Emberford, " not in player.text() and "Farewell" not in player.text()
        player.press("1").sees("Welcome to Emberford", "Farewell.")
        leave(player).command("animation off").settle().press("e").sees("Farewell.")


def test_a_bump_or_a_click_talks_and_one_who_keeps_walking_walks_on(town):
    tune(town, walk_on_ms=5000)
    with town:
        player = go(town.telnet().guest(), 67, 64).press("d").sees("Sister Maren", "68, 64")
        player.press("d").sees("69, 64", "wasd walk")
        click_on(player, "@", east=6).sees("Bram the merchant", "Farewell.")
        click_on(player, "Will you barter").sees("Between ourselves?")


def test_the_keeper_opens_the_leaderboards_and_the_shops_say_why_not(town):
    with town:
        player = talk_to(town.telnet().guest(), "keeper")
        leave(say(player, "Show me the leaderboards", "Treasure"))
        leave(say(talk_to(player, "merchant"), "Show me your wares", "you have no hero"))
        player.delve("campaign").command("town").in_town()
        leave(say(talk_to(player, "smith"), "Make something", "Your hero is still below"))
        say(talk_to(player, "healer"), "My hero needs healing", "I cannot heal at a distance")


def test_a_slain_beast_brings_spoils_and_a_title_that_outlive_a_crash(town):
    ring_with_wolves(town)
    with town:
        player = go(town.telnet().register("Ada"), *LANE).press("f").sees("No blow is struck")
        player.press("ww").sees("A wolf has noticed you!").stops_seeing("HP 30/30")
        player.press("f").sees("You slay the wolf", "Pelt +2", "Your new title: Forager")
        player.command("who").match(r"Ada +Forager")
        wait_until_stored(town, "pelt")
        town.kill()
        town.start()
        player = town.telnet().log_in("Ada").press("i").sees("Pelt", "Forager, renown")
        assert "HP 30/30" not in player.text()


def test_the_defeated_wake_in_town_and_the_healer_mends_them_for_nothing(town):
    ring_with_wolves(town, health=999, damage=[99, 99])
    with town:
        player = go(town.telnet().guest(), *LANE).press("ww")
        player.sees("You wake in town", "64, 64", "HP 15/30")
        say(talk_to(player, "healer"), "I am hurt", "as good as new", "HP 30/30")


def test_what_one_drops_another_picks_up_and_keeps_through_a_restart(town):
    with town:
        ada = take_kit(town.telnet().register("Ada"))
        go(ada, 64, 65).press("id\r").sees("You are not hurt.")
        ada.press("z").sees("Berries: 1 left on the ground").press("ax").sees("Cudgel: 1 left")
        bob = town.ssh().register("Bob").press("s").sees("Berries +1").press("e")
        bob.sees("Cudgel +1")
        bob.press("e").sees("nothing to gather")
        town.restart()
        town.ssh().log_in("Bob").press("i").sees("Berries", "Cudgel", "Blow 3-5")
        ada = town.telnet().log_in("Ada").press("i").sees("Berries", " 4 ", "Blow 2-4")
        assert "Have you anything" not in talk_to(leave(ada), "guide").text()


def arrive_with_ore(game):
    run = run_beside("safe_place", depth=1)
    run["deep"]["pouch"] = [{"item": "iron_ore", "value": 4}]
    player = adopt(game, game.telnet().register("Ada"), run)
    return player.sees("g teleport to town").press("g").sees("Teleport to").press("1").in_town()


def test_a_hero_gives_ore_to_the_satchel_and_the_player_gives_it_to_the_city(town):
    with town:
        player = talk_to(arrive_with_ore(town), "smith")
        say(player, "Make something", "Give").press("d").sees("Enter give")
        player.press("\r").sees("You have no resources")
        wait_until_stored(town, "iron_ore")
        town.kill()
        town.start()
        player = town.telnet().log_in("Ada").command("shop smith").press("d")
        leave(player.sees("You have no resources")).command("abandon").press("y")
        player.sees("RUN ABANDONED").press("\r").in_town().press("i").sees("Iron ore", " 4 ")
        player.press("g").sees("the city thanks you. Renown +12", "Newcomer, renown 12")


def test_nothing_that_a_player_gains_in_town_reaches_the_hero(town):
    def hero():
        player.command("logout").at_title()
        town.restart()
        return town.sql("SELECT state FROM snapshots ORDER BY id DESC LIMIT 1")

    with town:
        player = arrive_with_ore(town)
        before = hero()
        bob = go(take_kit(town.ssh().guest()), 64, 65).press("idx").sees("Berries: 5 left")
        player = town.telnet().log_in("Ada").press("s").sees("Berries +5")
        take_kit(player).press("i").sees("Cudgel").press("\t").sees("Backpack")
        assert "cudgel" not in player.text().lower()
        leave(player.press("\t").sees("Your satchel"))
        bob.hang_up()
        assert hero() == before
        assert town.sql("SELECT count(*) FROM journal") == [(0,)]


def reply_of(dialogue, node=0, reply=0):
    return dialogue["nodes"][node]["replies"][reply]


@pytest.mark.parametrize("file, change, complaint", [
    ("dialogues/guide.json", lambda d: reply_of(d).update(next="nowhere"),
     'nodes[0].replies[0].next: there is no node "nowhere"'),
    ("dialogues/guide.json", lambda d: reply_of(d).update({"if": [{"is": "lucky"}]}),
     "nodes[0].replies[0].if[0].is: expected"),
    ("dialogues/guide.json", lambda d: reply_of(d).update(effects=[{"do": "heal_hero"}]),
     "nodes[0].replies[0].effects[0].do: expected"),
    ("dialogues/guide.json", lambda d: reply_of(d).update(say="mumble"),
     'nodes[0].replies[0].say: there is no message "reply.mumble"'),
    ("dialogues/guide.json", lambda d: d["nodes"][2].update(id="aside"),
     'nodes[2].id: there is no message "talk.guide.aside"'),
    ("dialogues/guide.json", lambda d: d["nodes"][2].update(id="MENU"),
     'nodes[2].id: "menu" is already the id'),
    ("dialogues/guide.json", lambda d: d["openings"].pop(),
     "openings: one of these must have no condition"),
    ("dialogues/guide.json", lambda d: d["openings"][1].update(next="menu"),
     'nodes[0]: nothing leads to "welcome"'),
    ("dialogues/guide.json", lambda d: reply_of(d).update(effects=[{"do": "give", "id": "sword"}]),
     'nodes[0].replies[0].effects[0].id: there is no good "sword"'),
    ("dialogues/guide.json", lambda d: reply_of(d).update(effects=[{"do": "scores"}]),
     'nodes[0].replies[0].effects[0]: "scores" ends the conversation'),
    ("life/people.json", lambda d: d["people"][1].update(dialogue="chat"),
     'people[1].dialogue: there is no dialogue "chat"'),
    ("life/nodes.json", lambda d: d["nodes"][0].update(cities=["saltmeer"]),
     'nodes[0].cities[0]: there is no message "city.saltmeer"'),
    ("life/titles.json", lambda d: d["titles"][2].update(renown=1),
     "titles[2].renown: expected a whole number from 26"),
])
def test_broken_content_is_refused_with_file_place_and_cause(town, file, change, complaint):
    edit(town.etc / file, change)
    result = subprocess.run([PROGRAM, "check", f"--set=server.content_dir={town.etc}"],
                            capture_output=True, text=True)
    assert result.returncode == 1 and f"{file}: {complaint}" in result.stderr


def test_an_export_holds_the_estate(town):
    with town:
        player = take_kit(town.telnet().register("Ada"))
        wait_until_stored(town, "cudgel")
        transport = town.transport()
        transport.auth_password(player.name, PASSWORD)
        channel = transport.open_session()
        channel.exec_command("export")
        assert json.load(channel.makefile())["estate"]["satchel"][0]["good"] == "cudgel"


def test_a_click_from_afar_walks_up_and_talks_or_picks_up(town, door):
    with town:
        player = go(town.enter(door).guest(), 65, 64)
        click(player, *far_off(player, "M")).sees("Bram the merchant", "71, 64")
        go(take_kit(leave(player)), 64, 65).press("ix").sees("left on the ground")
        go(leave(player), 69, 63)
        click(player, *far_off(player, "/")).sees("Cudgel +1")


@pytest.mark.parametrize("glyph, news", [("ψ", " +1."), ("&", "You slay the wolf")])
def test_a_click_from_afar_walks_up_and_gathers_or_attacks(town, door, glyph, news):
    herbs = {"id": "herbs", "count": 64, "steps": [2, 2], "return_seconds": 600,
             "yields": [{"good": "herb", "count": [1, 1]}]}
    edit(town.etc / "life/nodes.json", lambda nodes: nodes.update(nodes=[herbs]))
    edit(town.etc / "theme/life.json", lambda inks: inks["town.being.wolf"].update(glyph="&"))
    if glyph == "&":
        ring_with_wolves(town, notice=0, steps=[4, 4])
    with town:
        player = go(town.enter(door).guest(), *LANE)
        (column, row), (left, top) = far_off(player, glyph), on_screen(player, -LANE[0], -LANE[1])
        x, y = position(click(player, column, row).sees(news))
        assert abs((column - left) // 2 - x) + abs(row - top - y) == 1
