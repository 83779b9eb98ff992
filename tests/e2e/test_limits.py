"""The limits that sessions keep. Those on connections are in test_doors_limits.py."""

import time

from game import PASSWORD, Game


def test_a_classroom_behind_one_address_gets_in_at_once(game):
    pupils = [game.telnet(term="vt100") for _ in range(40)]
    for number, pupil in enumerate(pupils):
        pupil.press("g" if number % 2 else f"rPupil{number}\r{PASSWORD}\r{PASSWORD}\r")
    game.wait_for_log("login name=", len(pupils))
    pupils[0].command("who").sees("40 players online", "1-20 of 40").press("s").sees("21-40 of 40")


def test_a_full_server_says_so(tmp_path):
    with Game(tmp_path, limits__connections=1) as game:
        game.telnet().at_title()
        for door in ("telnet", "ssh"):
            assert b"server is full" in game.connect(door).to_end()


def test_new_guests_and_registrations_are_limited_by_address(tmp_path):
    with Game(tmp_path, limits__guests_per_hour=1, limits__registrations_per_hour=1,
              limits__trusted="127.0.0.9") as game:
        game.telnet().guest()
        game.telnet().register("Ada")
        game.telnet().at_title().press("g").sees("Too many new players")
        game.telnet().at_title().press("rBob\rsecret1\rsecret1\r").sees("Too many new players")
        game.telnet(source="127.0.0.2").guest()
        for _ in range(2):
            game.telnet(source="127.0.0.9").guest()


def test_a_connection_gets_only_so_many_tries(tmp_path):
    with Game(tmp_path, limits__login_tries=2) as game:
        game.telnet().register("Ada")
        guesser = game.telnet().at_title().press("lAda\rone\rtwo\r")
        assert b"Too many failed logins" in guesser.to_end()


def test_guessing_is_slowed_and_the_owner_is_not_locked_out(tmp_path):
    with Game(tmp_path, limits__login_free_failures=0, limits__login_delay_ms=60000,
              limits__login_delay_most_ms=60000) as game:
        game.telnet().register("Ada").hang_up()
        guesser = game.telnet(source="127.0.0.2").at_title().press("lAda\rone\r")
        guesser.sees("Wrong password").press("two\r").sees("One moment")
        game.telnet().log_in("Ada").in_town()
        assert game.log().count("login failed") == 1


def test_a_crowd_waits_in_a_visible_queue_that_has_an_end(tmp_path):
    with Game(tmp_path, limits__login_free_failures=0, limits__login_delay_ms=60000,
              limits__login_delay_most_ms=60000, limits__queued_hashes=3) as game:
        game.telnet().register("Ada").hang_up()
        game.telnet().at_title().press("lAda\rslip\r").sees("Wrong password")
        crowd = []
        for text in ("One moment", "There is 1", "There are 2", "Too many people"):
            crowd.append(game.telnet().at_title().press(f"lAda\r{PASSWORD}\r").sees(text))
        crowd[0].press("keys that wait")
        game.wait_until_asleep()
        assert b"Goodbye" in crowd[0].press("\x03").to_end()
        crowd[2].sees("There is 1")


def test_chat_past_the_limit_is_refused_and_reaches_nobody(tmp_path):
    with Game(tmp_path, limits__chat_burst=2, limits__chat_per_minute=1) as game:
        ada, bob = game.telnet().register("Ada"), game.telnet().register("Bob")
        ada.press("\rone\r\rtwo\r\rthree\r").sees("talking too fast")
        assert "three" not in bob.command("say enough").sees("Ada: two", "Bob: enough").text()


def test_commands_past_the_limit_are_refused_but_quitting_never_is(tmp_path):
    with Game(tmp_path, limits__command_burst=1, limits__commands_per_minute=1) as game:
        player = game.telnet().guest().command("town").command("delve").sees("Too many commands")
        assert b"Goodbye" in player.command("quit").to_end()


def test_an_idle_player_is_saved_and_shown_out(tmp_path, door):
    with Game(tmp_path, limits__idle_seconds=2) as game:
        player = game.enter(door).press(f"rAda\r{PASSWORD}\r{PASSWORD}\r/delve classic\r.")
        tail = player.to_end()[-300:]
        assert b"idle for too long" in tail and b"\x1b[?25h" in tail and b"\x1b[?1049l" in tail
        game.enter(door).log_in("Ada").sees("Turn 1")


def test_repainting_is_held_to_the_budget_of_bytes(tmp_path):
    with Game(tmp_path, limits__output_kb_per_second=20) as game:
        player = game.telnet().guest()
        started, before = time.monotonic(), len(player.raw)
        for step in range(1, 7):
            player.press("\x0cd").sees(f"{64 + step}, 64")
        sent = len(player.raw) - before
        assert sent > 35_000
        assert sent < 20 * 1024 * (time.monotonic() - started + 1) + sent / 6
