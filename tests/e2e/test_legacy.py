"""What players leave for each other: fallen heroes and chalk."""

import json
import subprocess

import pytest

from doors import BUILD, ROOT, wait_until
from game import Game
from prepared import adopt, replace_snapshot, run_beside
from typist import typist

DEPTH = 3


@pytest.fixture
def game(tmp_path):
    with Game(tmp_path, legacy__fallen_percent=100, legacy__chalk_percent=100,
              legacy__returns=1) as started:
        yield started


def look_about(player):
    """The first action asks what others have left, and one after the answer brings it in."""
    player.press(".").sees("Turn 1").command("mail").sees("No tells are waiting for you")
    return player.press(".").sees("Turn 2")


def die(game, player, depth):
    run = run_beside("boss", depth)
    run["hero"]["health"] = 1
    adopt(game, player, run).press("d" + "." * 40).command("town")
    wait_until(lambda: game.sql("SELECT * FROM fallen"), "the disk")
    return player


def far_from_the_wounded(game, name):
    """Returns the player, and the cell beside the wounded adventurer."""
    run = run_beside("wounded_adventurer", DEPTH)
    beside = {axis: run["hero"][axis] for axis in "xy"}
    run["hero"] |= run["floor"]["start"]
    run["floor"]["monsters"] = []
    return look_about(adopt(game, game.telnet().register(name), run)), beside


def move_to(game, player, cell):
    player.command("logout").at_title()
    latest = "SELECT state FROM snapshots WHERE sequence > 0 ORDER BY id DESC LIMIT 1"
    wait_until(lambda: game.sql(latest), "the disk")
    run = json.loads(game.sql(latest)[0][0])
    run["hero"] |= cell
    replace_snapshot(game, run)
    return player.log_in(player.name).sees(f"Floor {DEPTH}")


def test_a_dead_hero_comes_back_near_where_it_fell_and_its_owner_hears_of_it(game):
    ada = die(game, game.telnet().register("Ada"), DEPTH + 1)
    bob, beside = far_from_the_wounded(game, "Bob")
    move_to(game, bob, beside).press(".").sees("Ada lies wounded", "Ada, wounded")
    ada.sees("crossed the path of Bob").command("logout").at_title()

    bob.press("d").sees("Kill and rob Ada").press("2").sees("You kill Ada")
    wait_until(lambda: game.sql("SELECT * FROM tidings WHERE fate = 'killed'"), "the disk")
    ada.log_in("Ada").sees(f"wounded on floor {DEPTH}, and Bob killed them")
    wait_until(lambda: not game.sql("SELECT * FROM tidings"), "the disk")
    assert game.sql("SELECT * FROM fallen") == []


def test_a_hero_who_fell_far_below_does_not_come_back(game):
    die(game, game.telnet().register("Ada"), DEPTH + 2)
    bob, beside = far_from_the_wounded(game, "Bob")
    assert "Ada" not in move_to(game, bob, beside).press(".").sees("lies wounded").text()


def test_chalk_reaches_others_at_that_depth_and_their_runs_still_verify(game):
    ada = game.telnet().register("Ada").delve("endless")
    ada.command("chalk").sees("Chalk for floor 1").press("ss\r").sees("You chalk it")
    wait_until(lambda: game.sql("SELECT * FROM chalk"), "the disk")
    assert "has chalked" not in look_about(ada).text()

    bob = look_about(game.ssh().register("Bob").delve("campaign"))
    bob.sees('Ada has chalked here: "Eat before you open the hall."')
    game.telnet().register("Witness")
    game.kill()
    game.start()
    bob = game.telnet().log_in("Bob").sees("Turn 2", "Ada's chalk")
    bob.command("abandon").sees("Bob").press("y")
    wait_until(lambda: game.sql("SELECT * FROM scores WHERE verdict = 1"), "the disk")
    subprocess.run([BUILD / "roguehold", "verify", f"--set=server.state_dir={game.state}"],
                   cwd=ROOT, check=True)


def test_chalk_is_written_in_line_mode_and_only_where_it_is_part_of_the_game(game):
    ada = typist(game).create("Ada")
    assert "Chalk is for the dungeon" in ada.ask("chalk")
    ada.ask("delve daily")
    assert "Chalk is for the dungeon" in ada.ask("chalk 1")
    ada.ask("delve campaign")
    assert "chalk [NUMBER]" in ada.ask("chalk 15")
    assert "2. Tread carefully" in ada.ask("chalk")
    assert "Tread carefully" in ada.ask("2")
    assert "Good luck" in ada.ask("chalk 1")
    wait_until(lambda: game.sql("SELECT depth, phrase FROM chalk") == [(1, "luck")], "the disk")
