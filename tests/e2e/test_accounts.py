"""Guests, registration, logging in, and taking over."""

import json

import paramiko
import pytest

from game import ESC, PASSWORD, Game


def as_account(game, name, password=PASSWORD):
    transport = game.transport()
    transport.auth_password(name, password, fallback=False)
    return transport


def run(transport, command):
    channel = transport.open_session()
    channel.exec_command(command)
    output, errors = channel.makefile().read(), channel.makefile_stderr().read()
    return channel.recv_exit_status(), output.decode(), errors.decode()


def test_a_registered_player_logs_in_under_any_case(game, door):
    game.enter(door).register("Alice").command("quit").to_end()
    game.enter(door).log_in("aLICE").sees("Welcome back, Alice")


def test_only_an_argon2id_hash_is_stored_and_no_password_is_logged_or_shown(game):
    player = game.telnet().register("Alice")
    game.telnet().at_title().press("lAlice\rwrong guess\r").sees("Wrong password")
    game.telnet().at_title().press(f"l{PASSWORD}\rx\r").sees("Nobody has that name")
    assert game.sql("SELECT password_hash FROM accounts")[0][0].startswith("$argon2id$")
    stored = b"".join(path.read_bytes() for path in game.state.iterdir() if path.is_file())
    for everything in (stored, game.log().encode(), player.raw):
        assert PASSWORD.encode() not in everything and b"wrong guess" not in everything


def test_telnet_alone_is_told_that_the_password_travels_in_clear(game):
    for key in "lr":
        game.telnet().at_title().press(key).sees("Name", "travels in")
        assert "travels" not in game.ssh().at_title().press(key).sees("Name", "Esc back").text()


@pytest.mark.parametrize("typed, reason", [
    ("alice\rsecret1\rsecret1\r", "taken"),
    ("ALICE\rsecret1\rsecret1\r", "taken"),
    ("Аlice\r", "mixes scripts"),
    ("\x7f\x7f\r", "cannot be empty"),
    ("A\r", "too short"),
    ("A" * 17 + "\r", "too long"),
    ("a'; DROP--\r", "only letters"),
    ("Guest\r", "reserved"),
    ("Bob\rshort\r", "password is too short"),
    ("Bob\rsecret1\rsecret2\r", "do not match"),
])
def test_a_bad_registration_is_refused_with_the_reason(game, typed, reason):
    game.telnet().register("Alice")
    game.telnet().at_title().press("r" + typed).sees(reason)
    assert game.sql("SELECT name FROM accounts") == [("Alice",)]


def test_a_wrong_password_can_be_typed_again(game):
    game.telnet().register("Alice").hang_up()
    player = game.telnet().at_title().press("lAlice\rnot this\r").sees("Wrong password")
    player.press(f"{PASSWORD}\r").in_town()


def test_escape_leaves_a_form(game):
    player = game.telnet().at_title().press("lAl").sees("Name")
    player.press(ESC).stops_seeing("Name").guest()


def test_a_guest_comes_back_by_the_resume_code_however_it_is_typed(game):
    guest = game.telnet().guest().delve().press(".").sees("Turn 1")
    assert guest.code.encode() in guest.command("quit").to_end()
    sloppy = guest.code.lower().replace("-", " ").replace("0", "o")
    game.ssh().at_title().press(f"c{sloppy}\r").sees(guest.name, "Turn 1").hang_up()
    game.telnet().log_in(guest.name, guest.code).sees("Turn 1")
    game.telnet().at_title().press("cAAAA-AAAA-AAAA\r").sees("No guest has that code")


def test_a_new_code_replaces_the_old(game):
    guest = game.telnet().guest()
    code = guest.command("code new").match(r"code is now (\S{14})")[1]
    game.telnet().at_title().press(f"c{guest.code}\r").sees("No guest has that code")
    game.telnet().at_title().press(f"c{code}\r").sees(f"Welcome back, {guest.name}")


def test_a_guest_who_registers_keeps_hero_and_scores(game):
    guest = game.telnet().guest().delve().command("abandon").press("y").sees("ABANDONED")
    guest.delve().press(".").sees("Turn 1")
    guest.command("register").press(f"Alice\r{PASSWORD}\r{PASSWORD}\r").sees("registered as Alice")
    guest.hang_up()
    game.telnet().log_in("Alice").sees("Turn 1").command("top").sees("1  Alice")
    game.telnet().at_title().press(f"c{guest.code}\r").sees("No guest has that code")


def test_a_second_login_takes_over_the_same_hero(game, door):
    first = game.enter(door).register("Alice").delve().press("..").sees("Turn 2")
    second = game.telnet().log_in("Alice").sees("Turn 2")
    assert b"from somewhere else" in first.to_end()
    first.hang_up()
    second.press(".").sees("Turn 3").command("who").sees("1 player online")
    assert game.sql("SELECT count(*) FROM runs") == [(1,)]


def test_logging_out_returns_to_the_title(game):
    player = game.telnet().register("Alice").command("logout").sees("logged out")
    player.register("Bob").command("who").sees("1 player online", "Bob")


def test_an_ssh_password_is_needed_for_an_account_and_not_for_another_name(game):
    game.telnet().register("Alice").hang_up()
    with pytest.raises(paramiko.AuthenticationException):
        as_account(game, "alice", "not this")
    game.ssh(transport=as_account(game, "alice")).sees("Welcome back, Alice")
    game.ssh(transport=as_account(game, "nobody", "anything")).at_title()


def test_the_operator_can_close_registration_and_turn_guests_away(tmp_path):
    with Game(tmp_path, accounts__registration="off", accounts__guests="No") as game:
        player = game.telnet().at_title().press("g").sees("takes no new guests")
        player.press("r").sees("Registration is closed")
        assert game.sql("SELECT count(*) FROM accounts") == [(0,)]


def test_an_export_has_every_run_and_the_hero_but_not_its_secrets(game):
    player = game.telnet().register("Алиса").delve().command("abandon").press("y").sees("ABANDONED")
    player.delve().press("..").sees("Turn 2")
    status, output, _ = run(as_account(game, "алиса"), "export")
    export = json.loads(output)
    assert status == 0 and export["name"] == "Алиса" and "\r" not in output
    assert [(run["outcome"], run["depth"]) for run in export["runs"]] == [("abandoned", 1)]
    assert [(hero["turns"], hero["ranked"]) for hero in export["heroes"]] == [(2, True)]
    assert "seed" not in json.dumps(export["heroes"]) and "argon" not in output


def test_exporting_a_living_hero_takes_its_run_off_the_leaderboard(game):
    player = game.telnet().register("Alice").delve().press(".").sees("Turn 1")
    hero, = json.loads(run(as_account(game, "Alice"), "export --heroes")[1])["heroes"]
    assert not hero["ranked"] and "seed" in hero["state"]
    player.command("abandon").press("y").sees("ABANDONED").command("top").sees("No run has ended")
    player.press("m").sees("-  Alice")
