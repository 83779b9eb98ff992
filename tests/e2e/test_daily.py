"""The daily: one dungeon a day for everyone, one try each, and the end of the day."""

import time

import pytest

from doors import wait_until
from game import PASSWORD, PROGRAM, SEEDED_PROGRAM, Game
from transfers import own_export
from typist import typist

DAY = 24 * 60 * 60
SPENT = "You have had today's try"
SCORED = "your daily run was scored as it stood"


@pytest.fixture
def game(tmp_path):
    """A server whose day has only just begun, whatever the time is."""
    with Game(tmp_path, server__day_start_seconds=(int(time.time()) - 60) % DAY) as started:
        yield started


def dungeon_of(player):
    return [row[21:] for row in player.command("set tips off").settle().rows()[:20]]


def seeds(game):
    return [seed % 2**64 for seed, in game.sql("SELECT seed FROM runs ORDER BY id")]


def end_the_day(game, at):
    """Moves the end of a stopped server's day, as if it had begun 24 hours before `at`."""
    game.sql("UPDATE runs SET closes_at = ? WHERE closes_at IS NOT NULL", at)
    game.sql("UPDATE dailies SET closes_at = ?", at)
    game.configure(server__day_start_seconds=at % DAY)


def test_two_players_get_the_same_dungeon_and_other_modes_do_not(game):
    ada = game.telnet().register("Ada").delve("daily").sees("closes in 23 h")
    bob = game.ssh().register("Bob").delve("campaign").press("...")
    bob.command("delve daily").sees("closes in")
    assert dungeon_of(ada) == dungeon_of(bob)
    first, other, second = seeds(game)
    assert first == second != other


def test_a_change_of_content_does_not_change_the_days_dungeon(game):
    first = dungeon_of(game.telnet().register("Ada").delve("daily"))
    hero = game.own_content() / "dungeon/hero.json"
    hero.write_text(hero.read_text().replace('"max_health": 30', '"max_health": 99'))
    game.restart()
    bob = game.telnet().register("Bob").delve("campaign").sees("HP 99/99")
    assert dungeon_of(bob.command("delve daily").sees("closes in", "HP 30/30")) == first


@pytest.mark.parametrize("program, different", [(PROGRAM, 4), (SEEDED_PROGRAM, 2)],
                         ids=["real", "seeded"])
def test_only_the_tests_own_server_deals_the_same_dungeons_twice(tmp_path_factory, program,
                                                                 different):
    dealt = []
    for _ in range(2):
        with Game(tmp_path_factory.mktemp("twin"), program=program) as game:
            game.telnet().register("Ada").delve("daily").command("town").in_town().delve()
            dealt += game.sql("SELECT seed FROM runs")
    assert len(dealt) == 4 and len(set(dealt)) == different


def test_a_guest_is_told_to_register_and_stays_where_it_was(game):
    guest = game.telnet().guest().delve("classic")
    guest.command("delve daily").sees("The daily is for registered players", "Floor 1")
    assert game.sql("SELECT mode FROM runs") == [("classic",)]


def test_there_is_one_try_even_after_abandoning_and_a_crash(game):
    ada = game.telnet().register("Ada").delve("daily")
    ada.command("abandon").press("y").sees("RUN ABANDONED", "secret until the day ends")
    ada.press("\r").in_town().command("delve daily").sees(SPENT)
    game.kill()
    game.start()
    again = game.telnet().log_in("Ada").command("delve daily").sees(SPENT, "opens in 23 h")
    again.command("top daily").sees("Top scores: Daily", "Ada")
    seed, = seeds(game)
    assert str(seed).encode() not in ada.raw and str(seed) not in game.log()


def test_an_export_neither_shows_nor_unranks_todays_daily(game):
    ada = game.telnet().register("Ada").delve("classic").command("delve daily").sees("closes in")
    classic, daily = own_export(game, "Ada", "--heroes")["heroes"]
    assert "state" in classic and not classic["ranked"]
    assert "state" not in daily and daily["ranked"]

    ada.command("abandon").press("y").sees("Leaderboard rank")
    assert [run["seed"] for run in own_export(game, "Ada")["runs"]] == [None]
    game.stop()
    end_the_day(game, int(time.time()))
    game.start()
    assert [run["seed"] for run in own_export(game, "Ada")["runs"]] == [str(seeds(game)[1])]


def test_a_day_that_ended_while_the_server_was_down_is_scored_once(game):
    names = [f"Hero{number}" for number in range(10)]
    for name in names:
        game.telnet().register(name).delve("daily").press("..").sees("Turn 2")
    game.telnet().register("Last")  # is answered only once all that came before is on the disk
    game.kill()
    end_the_day(game, int(time.time()))
    game.start()
    wait_until(lambda: game.sql("SELECT count(*) FROM scores") == [(len(names),)], "the scores")
    game.restart()

    game.telnet().log_in("Hero0").sees(SCORED).delve("daily").sees("Turn 0")
    assert game.sql("SELECT name, turns, ranked FROM scores") == [(name, 2, 1) for name in names]
    assert seeds(game)[-1] != seeds(game)[0]
    assert "error" not in game.log()


def test_the_days_end_finds_players_in_the_dungeon_in_town_and_away(game):
    began = time.time()
    game.restart()
    for name in ("Below", "Above", "Away"):
        player = game.telnet().register(name).delve("daily").press(".").sees("Turn 1")
        if name == "Above":
            player.command("town").in_town()
    game.stop()
    # Coming back is less work than that was, so it is done in time on a machine of any speed.
    end_the_day(game, int(2 * time.time() - began) + 3)
    game.start()
    below = game.telnet().log_in("Below").sees("Turn 1")
    above = game.telnet().log_in("Above").command("abandon").sees("Abandon this hero?")

    below.sees("THE DAY IS OVER", str(seeds(game)[0]))
    above.sees(SCORED, "wasd walk").stops_seeing("Abandon this hero?")
    wait_until(lambda: len(game.sql("SELECT * FROM scores")) == 3, "the scores")
    game.telnet().log_in("Away").sees(SCORED)
    assert game.sql("SELECT turns FROM scores") == [(1,)] * 3

    above.command("logout").log_in("Above").sees("Welcome back").settle()
    assert SCORED not in above.text()
    above.delve("daily").sees("Turn 0")


def test_the_board_opens_on_today_and_turns_to_yesterday_and_to_all_days(game):
    game.telnet().register("Ada").delve("daily").press(".").sees("Turn 1")
    game.stop()
    end_the_day(game, int(time.time()))
    game.start()
    ada = game.telnet().log_in("Ada").sees(SCORED)
    ada.command("top daily").sees("Daily, today", "Nobody has finished today's dungeon")

    bob = game.telnet().register("Bob").delve("daily").press("..").sees("Turn 2")
    bob.command("abandon").press("y").match(r"Leaderboard rank\W+1\b")
    bob.press("\r").in_town().command("top").sees("Today you have rank 1", "1-1 of 1")
    bob.press("t").sees("Daily, yesterday", "Ada", "alive when the day ended", "You did not play")
    bob.press("t").sees("Daily, all days", "1-2 of 2", "Your best run has rank 2")
    ada.press("t").sees("Yesterday you had rank 1")
    assert [run["outcome"] for run in own_export(game, "Ada")["runs"]] == ["day_over"]


def test_a_line_typed_before_the_days_end_is_shown_does_not_end_the_run_twice(game):
    began = time.time()
    game.restart()
    typist(game).create("Ada").ask("delve daily", "closes in")
    game.stop()
    closes_at = int(2 * time.time() - began) + 3
    end_the_day(game, closes_at)
    game.configure(limits__output_kb_per_second=1)
    game.start()
    ada = typist(game)
    ada.ask(f"connect Ada {PASSWORD}", "closes in")
    wait_until(lambda: time.time() > closes_at - 1, "the day's last second")
    ada.ask("help all")  # so long that the next answer is held back for some seconds
    wait_until(lambda: game.sql("SELECT * FROM scores"), "the score")
    ada.ask("north")
    assert b"THE DAY IS OVER" in ada.raw
    assert "error" not in game.log()
