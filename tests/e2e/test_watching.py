"""Watching other people's games."""

import time

import pytest

from doors import PATIENCE, wait_until
from game import ESC, Game
from prepared import adopt, run_beside
from typist import typist

REPAINT = "\x0c"
WINDOW = 32768  # the least that paramiko offers


def delver(game, name="Ada", mode="classic"):
    return game.telnet().register(name).delve(mode)


def stranger(game, name="Ada", **options):
    return game.ssh(**options).sees("Roguehold").command(f"watch {name}")


def test_a_stranger_picks_a_game_from_the_live_list_and_sees_each_move(game, door):
    watcher = game.enter(door).at_title().press("w").sees("Nobody is in the dungeon")
    ada = delver(game)
    watcher.match(r"Ada +Classic +1 +\d+ s +0")
    watcher.press("\r").sees("You are watching Ada", "Turn 0", "1 watching")
    ada.sees("1 watching", "You are being watched").press("..").sees("Turn 2")
    watcher.sees("Turn 2").press("dsj1.").press("i").sees("Backpack").press("i")
    assert watcher.stops_seeing("Backpack").settle().turn() == ada.settle().turn() == 2
    game.telnet().at_title().press("w").match(r"Ada +Classic +1 +\d+ s +1")
    watcher.press(ESC).sees("Games to watch").press("q").at_title()
    ada.stops_seeing("1 watching")
    assert game.sql("SELECT name FROM accounts") == [("Ada",)]


def test_a_watcher_has_their_own_size_and_language_and_gets_the_heros_messages(game):
    ada = adopt(game, game.telnet().register("Ada"), run_beside("secret_passage"))
    watcher = stranger(game, size=(132, 43), LANG="ru_RU.UTF-8").sees("Этаж 1", "1 зритель")
    assert "Просмотр" in watcher.rows()[42]
    ada.press("f").match("You find|You search")
    watcher.match("Вы ищете|Вы находите")
    assert "You" not in watcher.text()


def test_a_watcher_follows_through_town_an_ending_a_hang_up_and_a_new_run(game):
    ada = delver(game)
    watcher = stranger(game).sees("Turn 0")
    ada.command("town")
    watcher.sees("Ada is in town")
    ada.delve().command("abandon").press("y").sees("ABANDONED")
    watcher.sees("The run is over", "Ada: abandoned the run. Floor 1, 0 gold, rank")
    ada.hang_up()
    watcher.sees("Ada has left the game")
    ada = game.telnet().log_in("Ada").delve("endless").sees("1 watching")
    watcher.sees("You are watching Ada: Endless", "Turn 0")
    game.ssh().log_in("Ada").press(".").sees("1 watching")
    watcher.sees("Turn 1")


def test_a_player_who_watches_comes_back_to_their_own_hero_unmoved(game):
    ada, bob = delver(game), delver(game, "Bob")
    bob.press(".").sees("Turn 1").command("watch ada").sees("You are watching Ada", "Turn 0")
    bob.press("..x").command("language ru").sees("Просмотр").command("language en")
    bob.command("abandon").sees("only watching").command("watchers").sees("1 watching: Bob")
    bob.command("delve").sees("Bob", "Turn 1").stops_seeing("Watching")
    ada.stops_seeing("1 watching")
    bob.command("watch Bob").sees("cannot watch yourself")
    bob.command("watch Nobody").sees("Nobody is not online")


def test_a_game_has_a_chat_of_its_own_which_a_stranger_joins_as_a_guest(tmp_path):
    with Game(tmp_path, limits__chat_burst=3, limits__chat_per_minute=1) as game:
        ada, outsider = delver(game), game.telnet().register("Cat")
        talker, listener = stranger(game).sees("Turn 0"), stranger(game).sees("Turn 0")
        talker.press("\rmind the `ogre`\r").sees("mind the `ogre`", "Turn 0")
        name = ada.match(r"\[game\] (Watcher\d+): mind the `ogre`")[1]
        ada.command("say thanks")
        talker.sees("[game] Ada: thanks")
        listener.sees("mind the", "[game] Ada: thanks")
        ada.command(f"ignore {name}").sees("ignor")
        talker.press("\runheard\r\rtwo\r\rthree\r").sees("too fast")
        listener.sees("unheard", "two")
        ada.command("chat all done")
        assert "unheard" not in ada.sees("all done").text()
        assert "[game]" not in outsider.sees("all done").text()
        assert "three" not in listener.sees("all done").text()


def test_forbidding_sends_watchers_away_and_lasts(game):
    ada = delver(game)
    watcher = stranger(game).sees("Turn 0")
    ada.command("set watchers off")
    watcher.sees("Ada does not wish to be watched", "Nobody is in the dungeon")
    ada.stops_seeing("1 watching").hang_up()
    ada = game.telnet().log_in("Ada")
    assert "Turn" not in stranger(game).sees("does not wish").text()
    ada.command("set watchers on")
    watcher.sees("Classic")


def test_todays_daily_is_shown_only_to_those_who_have_finished_it(game):
    ada, bob = delver(game), delver(game, "Bob", "daily")
    early = stranger(game).sees("Turn 0")
    ada.delve("daily").press("..").sees("Turn 2")
    for barred in (early, stranger(game), bob.command("watch Ada")):
        assert "Turn 2" not in barred.sees("Finish it yourself").text()
    assert b"watching Ada: Daily" not in early.raw + bob.raw
    bob.command("abandon").press("y").sees("ABANDONED")
    bob.command("watch Ada").sees("You are watching Ada: Daily", "Turn 2")


def test_lines_typed_ahead_wait_to_hear_whether_a_daily_may_be_watched(game):
    delver(game, mode="daily")
    bob = typist(game).create("Bob")
    assert "Finish it yourself" in bob.ask("watch Ada")
    told = bob.ask("watch Ada\r\nscore", "renown")
    assert told.index("Finish it yourself") < told.index("renown")
    for line in ("delve daily", "abandon", "yes"):
        bob.ask(line)
    told = bob.ask("watch Ada\r\nscore", "Ada, Daily")
    assert "You are watching Ada" in told and "One moment" not in told


def test_a_watcher_who_does_not_read_skips_frames_and_holds_nobody_up(game):
    ada, transport = delver(game), game.guest()
    transport.default_window_size = WINDOW
    slow, quick = stranger(game, transport=transport).sees("Turn 0"), stranger(game)
    room = WINDOW - slow.channel.in_window_sofar
    wait_until(lambda: len(slow.press(REPAINT).channel.in_buffer) >= room,
               "the window to fill")
    for turn in range(1, 5):
        ada.press(".").sees(f"Turn {turn}")
        quick.sees(f"Turn {turn}")
    shown = set()
    while "Turn 4" not in shown:
        slow.emulator.feed(slow.channel.recv(8))
        shown.add("".join(slow.screen.buffer[2][x].data for x in range(13, 19)))
    assert not shown & {"Turn 1", "Turn 2", "Turn 3"}


def test_an_idle_game_costs_nothing_however_many_watch(game):
    ada = delver(game)
    watchers = [stranger(game).sees("Turn 0") for _ in range(3)]
    ada.sees("3 watching")
    watchers[0].sees("3 watching")
    game.wait_until_asleep()


def test_the_limits_on_watchers_hold_and_a_stranger_outstays_the_time_to_log_in(tmp_path):
    with Game(tmp_path, watching__watchers=1) as game:
        delver(game).hang_up()
        game.stop()
        game.configure(limits__login_seconds=2, watching__stranger_seconds=3)
        game.start()
        ada = game.telnet().log_in("Ada")
        watcher = stranger(game).sees("Turn 0")
        late = stranger(game).sees("as many watchers")
        ada.press(".")
        late.to_end()
        moved = time.monotonic()
        ada.press(".")
        watcher.sees("Turn 2").to_end()
        assert time.monotonic() - moved > 2.5
        ada.sees("Turn 2").stops_seeing("1 watching")


def test_watching_and_unwatching_does_not_renew_the_time_to_log_in(tmp_path):
    with Game(tmp_path, limits__login_seconds=1, limits__commands_per_minute=1000000) as game:
        ada = typist(game).guest()
        ada.ask("delve classic")
        visitor = typist(game)
        until = time.monotonic() + PATIENCE
        with pytest.raises(AssertionError, match="too long to log in"):
            while time.monotonic() < until:
                visitor.ask(f"watch {ada.name}", "You are watching")
                visitor.ask("unwatch")
                visitor.ask("help")


def test_watching_works_in_line_mode(game):
    ada = adopt(game, game.telnet().register("Ada"), run_beside("secret_passage"))
    watcher = typist(game)
    assert "Ada: Campaign, floor 1, idle" in watcher.ask("watch")
    assert "You are watching Ada" in watcher.ask("watch ada")
    assert watcher.prompt == "Watching Ada, HP 30/30, floor 1> "
    assert "room" in watcher.ask("look") and "only watching" in watcher.ask("north")
    ada.press("f")
    assert "You " in watcher.answer("You ")
    assert watcher.ask("say well done", "well done").count("well done") == 1
    ada.sees("well done").command("say thanks")
    watcher.answer("Ada: thanks")
    ada.command("town")
    watcher.answer("Ada is in town")
    assert "Emberford" in watcher.ask("unwatch", "stopped watching")


def test_a_watcher_can_read_the_players_page_and_the_message_of_the_day(game):
    delver(game)
    watcher = typist(game)
    watcher.ask("watch Ada", "You are watching Ada")
    for line in "player Ada", "motd":
        assert "only watching" not in watcher.ask(line)
