"""The main job: meet in town, play the classic game, reach the leaderboard."""

import re
import subprocess

import pytest

from doors import BUILD, ROOT
from game import ESC, Game

UNHURRIED = {"limits__keys_per_second": 100000, "limits__input_kb_per_second": 1024}


def delve_until_the_bot_would(game, player, win):
    """Begins runs until the careful bot would win (or lose) one, and returns its keys for that."""
    # The server chooses the seeds. The bot wins one in four, so these tries do not run out.
    for _ in range(100):
        player.delve()
        (seed,), = game.sql("SELECT seed FROM runs WHERE ended_at IS NULL")
        bot = subprocess.run([BUILD / "tests/tools/winning_game", str(seed % 2**64)], cwd=ROOT,
                             capture_output=True, text=True)
        assert not bot.stderr
        if (bot.returncode == 0) == win:
            return bot.stdout.strip()
        player.command("abandon").press("y").sees("ABANDONED").press("\r").in_town()
    raise AssertionError("the bot's games all end alike")


def test_a_winning_game_of_21_floors_is_on_the_leaderboard_after_a_restart(tmp_path):
    with Game(tmp_path, **UNHURRIED) as game:
        player = game.telnet().register("Alice")
        player.press(delve_until_the_bot_would(game, player, win=True)).sees("VICTORY!", "Seed")
        treasure = player.match(r"Treasure +(\d+)")[1]
        game.restart()
        board = game.ssh().at_title().command("top classic")
        board.match(rf"1 +Alice ✓ +{treasure} +21 +\d+ +won the game")


def test_a_death_is_final_and_the_next_run_starts_from_nothing(tmp_path):
    with Game(tmp_path, **UNHURRIED) as game:
        player = game.ssh().register("Alice")
        player.press(delve_until_the_bot_would(game, player, win=False)).sees("YOU HAVE DIED")
        player.press("m").sees("kills you").press("\r").sees("YOU HAVE DIED")
        player.press("wasd\r").in_town().command("top").sees("slain by")
        player.delve().sees("Floor 1", "Turn 0", "HP 30/30")


def test_a_telnet_player_and_an_ssh_player_see_and_hear_each_other(game):
    ada, bob = game.telnet().register("Ada"), game.ssh().register("Bob")
    ada.sees("Bob arrives")

    def gap(player):
        places = [m.start() for row in player.rows() for m in re.finditer("@", row)]
        return max(places) - min(places) if len(places) == 2 else None

    bob.press("ddd")
    ada.until(lambda: gap(ada) == 6)
    ada.press("aa")
    bob.until(lambda: gap(bob) == 10 and "Ada" in bob.text())

    ada.press("\rhello over telnet\r")
    bob.sees("Ada: hello over telnet").command("say и тебе привет")
    ada.sees("Bob: и тебе привет").command("me waves")
    bob.sees("* Ada waves").command("quit")
    ada.sees("Bob leaves", "1 online")


def test_chat_reaches_whom_it_is_for(game):
    ada, bob, eve = (game.telnet().register(name) for name in ("Ada", "Bob", "Eve"))
    bob.delve()
    ada.command("say only the town").command("tell BOB only you").command("chat everyone")
    assert "only the town" not in bob.sees("Ada tells you: only you", "[all] Ada: everyone").text()
    assert "only you" not in eve.sees("Ada: only the town", "[all] Ada: everyone").text()
    bob.press("\rfrom below\r")
    eve.sees("[all] Bob: from below").command("tell Zed hi").sees("Nobody is called Zed")
    eve.command("who").sees("3 players online", "on floor 1")


def test_incoming_chat_leaves_a_half_typed_line_alone(game):
    ada, bob = game.telnet().register("Ada"), game.ssh().register("Bob")
    ada.press("\rhalf a").sees("half a")
    bob.command("say interruption")
    ada.sees("interruption").press(" line\r")
    bob.sees("Ada: half a line")


def test_the_gate_leads_down_and_town_leaves_the_hero_frozen(game):
    player = game.telnet().guest().press("wwwww").sees("Floor 1", "Turn 0")
    player.press(".").sees("Turn 1").command("town").in_town().sees("Your hero waits")
    player.press("w").sees("Floor 1", "Turn 1")


@pytest.mark.parametrize("leave", ["hang up", "stop the server"])
def test_a_returning_player_is_exactly_where_they_left(game, door, leave):
    def map_of(player):
        return player.settle().rows()[:20]

    walker = game.enter(door).register("Ada").press("dds").sees("66, 65")
    delver = game.enter(door).register("Bob").command("set tips off").command("set animation off")
    delver.delve().press("wdsa..")
    before = map_of(delver)
    if leave == "hang up":
        walker.hang_up()
        delver.hang_up()
        game.wait_for_log("logout", 2)
    else:
        game.restart()
        assert b"shutting down" in delver.to_end()
    game.enter(door).log_in("Ada").sees("66, 65")
    assert map_of(game.enter(door).log_in("Bob")) == before


def test_abandoning_names_the_hero_and_needs_a_y(game):
    player = game.telnet().register("Ada").command("abandon").sees("no hero")
    player.delve().command("abandon").sees("Abandon this hero?", "Ada (Classic)")
    player.press("n").sees("lives on").command("town").command("abandon").press("Y")
    player.sees("RUN ABANDONED")
    assert game.sql("SELECT outcome FROM scores") == [(3,)]


def test_the_leaderboard_and_the_statistics_page_and_give_the_own_rank(game):
    rival, player = game.telnet().register("Rival"), game.telnet().register("Ada")
    rival.press("/delve classic\r/abandon\ry" * 20).command("say done").sees("Rival: done")
    player.delve().press(".").command("abandon").press("y").match(r"Leaderboard rank +21")
    player.command("top").sees("1-15 of 21", "Your best run has rank 21")
    player.press("s").sees("16-21 of 21").match(r"21 +Ada")
    player.press("sw").sees("1-15 of 21")
    player.command("stats").sees("Statistics of all runs", "slain", "1-15 of 21")
    player.press("m").sees("1-1 of 1").match(r"21 Ada [?✓] +0 +1 ")


def test_every_panel_opens_and_escape_backs_out_with_no_turn_spent(game):
    player = game.ssh().guest().delve()
    for keys, text in [("?", "Help: keys"), ("/help\r", "/abandon"), ("i", "Backpack"),
                       ("c", "Max health"), ("t", "Top scores"), ("/who\r", "1 player online")]:
        player.press(keys).sees(text).press(ESC).stops_seeing(text).sees("Turn 0")


def test_a_mistyped_command_gets_a_suggestion_and_tab_completes(game):
    player = game.telnet().at_title().command("delve").sees("Log in first").guest()
    player.command("delv").sees("Did you mean /delve?")
    player.command("delve nonsense").sees("no mode nonsense", "classic")
    player.command("tell Ada").sees("Usage: /tell NAME TEXT")
    player.press("/aban\t").sees("/abandon ", "end your run")
    player.press("\x15/црщ\r").sees("1 player online")


def test_the_language_is_kept_with_the_account(game):
    player = game.telnet().register("Ada").command("language ru").sees("Выбран русский")
    player.command("who").sees("В игре 1 игрок").hang_up()
    game.ssh().at_title().press("lAda\rcorrect horse\r").sees("С возвращением, Ada")
    game.telnet().at_title().press("\t").sees("Играть гостем").press("п").sees("Добро пожаловать")


def test_a_plain_terminal_gets_only_ascii_and_sixteen_colours(game):
    player = game.telnet(term="ansi").guest().delve().press("?").sees("Help")
    assert player.raw.isascii() and b"38;5" not in player.raw and b"38;2" not in player.raw
    player.command("display unicode true").settle()
    assert not player.raw.isascii() and b"38;2" in player.raw
