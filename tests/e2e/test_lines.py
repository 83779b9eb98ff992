"""Line mode as a way of talking: logging in, typing, prompts, clients and the change of mode."""

import re
import subprocess

import pytest

from doors import HOST, PATIENCE, wait_until
from game import PASSWORD, Game, Player
from typist import Typist, typist


def on_a_pty(game, term="xterm-256color", columns=80):
    """Someone who has asked for lines on a terminal, where the server echoes."""
    player = game.ssh(term=term, size=(columns, 24)).at_title().command("mode line")
    player.until(lambda: b"Type" in player.raw and player.raw.endswith(b"> "))
    return Typist(player.channel)


def test_an_account_is_made_left_and_entered_again_and_its_password_is_kept_quiet(game):
    ada = typist(game).create("Ada")
    assert ada.prompt == "HP 30/30, Emberford> "
    assert "Everything is saved" in ada.ask("logout")
    assert "Wrong password" in ada.ask("connect Ada not this one")
    assert "Nobody has that name" in ada.ask(f"connect Eve {PASSWORD}")
    assert "name is taken" in ada.ask(f"create ada {PASSWORD}")
    assert "too short" in ada.ask("create Eve abc") and ada.prompt == "> "
    assert "Did you mean \"connect\"?" == ada.ask(f"conect Ada {PASSWORD}")
    assert "Welcome back, Ada" in ada.ask(f"connect Ada {PASSWORD}")
    assert "nothing to repeat" in ada.ask("again")
    assert PASSWORD not in game.log() and PASSWORD.encode() not in ada.raw


def test_a_form_asks_for_what_was_left_out_and_an_empty_line_backs_out(game):
    ada = typist(game)
    assert "not encrypted" in ada.ask("create Ada") and ada.prompt == "Password: "
    ada.ask(PASSWORD)
    assert "do not match" in ada.ask("something else") and ada.prompt == "Password: "
    assert ada.ask("") == "Never mind." and ada.prompt == "> "
    for line in "create", "Ada", PASSWORD:
        ada.ask(line)
    assert "Welcome, Ada!" in ada.ask(PASSWORD)


def test_a_guest_comes_back_by_code_and_stays_by_create(game):
    guest = typist(game).guest()
    assert f"type: resume {guest.code}" in guest.send("quit\n").to_end()
    again = typist(game)
    assert "No guest has that code" in again.ask("resume AAAA-AAAA-AAAA")
    assert f"Welcome back, {guest.name}" in again.ask(f"resume {guest.code}")
    assert "registered as Ada" in again.ask(f"create Ada {PASSWORD}")


@pytest.mark.parametrize("typed, answer", [
    ("LOOK", "Emberford A green town"), ("/look", "Emberford A green town"),
    ("смотреть", "Emberford A green town"), ("inve", "Your satchel is empty"),
    ("s", "You step south."), ("/s hello", "Ada: hello"), ("'hello", "Ada: hello"),
    ("ex", 'Did you mean "explore", "exits" or "export"?'),
    ("atack", 'Did you mean "attack"?'),
    ("xyzzy", "There is no such command."), ("search", "That works only in the dungeon."),
    ("zoom 1", "That needs a full screen"), ("north far", 'Usage: "north [STEPS]"'),
    ("guest", "You are playing already."), ("help k", '"attack [WHOM]": fight until'),
    ("say " + "a" * 5000, "That line is longer than 255 characters"),
    ("say \x1b[2J\x07hi\x01", "Ada: hi")])
def test_a_line_is_understood_or_the_reason_is_given(shared, typed, answer):
    assert shared.ask(typed).startswith(answer)
    assert b"\x1b" not in shared.raw


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Game(tmp_path_factory.mktemp("lines")) as game:
        yield typist(game).create("Ada")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_command_has_help_and_no_help_has_a_gap(game, language):
    ada = typist(game).guest()
    ada.ask(f"language {language}")
    texts = []
    for place in "town", "delve":
        ada.ask(place)
        texts += [ada.ask(f"help {topic}") for topic in (
            "", "all", "commands", "modes", "game", "moving", "fighting", "dungeon", "wilds",
            "typing")]
    assert all(len(text) > 150 for text in texts)
    assert not re.search(r"\{\?\}|\b(command|lines)\.\w", " ".join(texts))


def test_lines_typed_ahead_are_all_taken_in_turn_even_past_the_limit_on_commands(tmp_path):
    with Game(tmp_path, limits__command_burst=2, limits__commands_per_minute=6000) as game:
        ada = Typist(game.connect().channel)
        ada.send(f"create Ada {PASSWORD}\n" + "who\n" * 20 + "go smith\ntalk\nquit\n")
        text = ada.to_end()
    assert text.count("1 player online") == 20
    assert re.search("Mind the sparks.*Hrolf the smith says.*Goodbye", text)


def test_chat_comes_on_a_line_of_its_own_and_a_busy_town_says_nothing_else(game):
    ada, bob = typist(game).create("Ada"), game.telnet().register("Bob")
    bob.press("adadad").settle().command("say hello")
    assert ada.answer("hello") == "Bob: hello" and ada.lines == ["", "Bob: hello"]
    ada.ask("delve")
    bob.command("tell Ada psst")
    assert ada.answer("psst") == "Bob tells you: psst"
    assert ada.ask("history chat").endswith("Bob: hello Bob tells you: psst")


def test_a_client_that_does_not_read_is_told_how_much_it_missed(tmp_path):
    with Game(tmp_path, limits__chat_burst=1000, limits__command_burst=1000,
              limits__output_kb_per_second=100000, limits__work_us_per_second=1000000) as game:
        ada = typist(game, receive_buffer=1).create("Ada")
        bob = typist(game).create("Bob")
        ada.send("help all\n" * 400)
        for number in range(150):
            bob.ask(f"tell Ada {number} " + "x" * 150)
        text = ada.send("quit\n").to_end()
    assert text.count("leave; everything is saved") == 400
    missed = sum(map(int, re.findall(r"\((\d+) earlier lines? w", text)))
    assert missed + text.count("Bob tells you") == 150 and "149 xxx" in text


def test_plain_nc_plays(game):
    script = f"create Ada {PASSWORD}\nlook\ndelve\nwait\nscore\nquit\n"
    text = game.run(["nc", HOST, str(game.ports["telnet"])], input=script.encode()).stdout
    assert b"Welcome, Ada!" in text and b"Campaign: floor 1, turn 1" in text
    assert text.endswith(b"Your game is saved.\r\n") and b"\x1b" not in text


def test_nc_that_ends_its_input_is_answered_to_the_last_line(game):
    script = b"guest\ngo smith\ndelve\n" + b"look\n" * 900 + b"wait\nscore"
    text = game.run(["nc", "-N", HOST, str(game.ports["telnet"])], input=script).stdout
    assert text.count(b"Floor 1") == 901 and b"floor 1, turn 1" in text


def test_real_telnet_edits_its_own_lines_in_any_alphabet_after_a_screen(game):
    ada = game.client(["inetutils-telnet", HOST, str(game.ports["telnet"])]).guest()
    ada.command("mode line").sees("This is line mode", "Emberford>")
    wait_until(lambda: not ada.channel.is_raw(), "the client to edit lines")
    ada.press("say привет\r").match(rf"(?m)^{ada.name}: привет")


def test_ssh_without_a_terminal_plays_and_answers_all_before_the_end_of_its_input(game):
    run = game.run(game.openssh("-T", user="guest"), input=b"guest\ngo smith\ndelve\nwait\nscore")
    assert run.returncode == 0 and not re.search(rb"[\x1b\r]", run.stdout)
    assert re.search(rb"sparks.*Floor 1.*floor 1, turn 1.*Goodbye", run.stdout, re.S)


def test_ssh_without_a_terminal_is_refused_a_screen(game):
    with subprocess.Popen(game.openssh("-T", user="guest"), env=game.environment(),
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as client:
        text, _ = client.communicate(b"mode screen\n", timeout=PATIENCE)
    assert b"cannot show a full screen" in text


def test_on_a_terminal_the_server_echoes_edits_and_hides_passwords(game):
    ada = on_a_pty(game, columns=100)
    assert ada.send(f"create Adx\x7fa {PASSWORD}\r").answer("Welcome, Ada!")
    assert b"create Ada \r\n" in ada.raw and b"horse" not in ada.raw
    assert ada.send("who\r").answer("online") == ada.send("\x1b[A\r").answer("online")
    assert b"\x1b[0;1m" in ada.raw and not re.search(rb"\x1b(?!\[[0-9;]*m)", ada.raw)
    assert 80 < max(map(len, ada.send("help\r").answer("topic") and ada.lines)) < 100


def test_chat_does_not_spoil_a_half_typed_line(game):
    ada = on_a_pty(game)
    ada.send("guest\r").answer("Welcome")
    ada.send("say half").read_until(lambda text: text.endswith("half"))
    typist(game).create("Bob").ask("say hello")
    ada.read_until(lambda text: re.search(r"Bob: hello\n.*> say half\Z", text))
    assert ": half done" in ada.send(" done\r").answer("half done")


def test_plain_mode_has_no_colour_or_wrapping_and_no_prompt_after_chat(game):
    ada = on_a_pty(game)
    ada.send("guest\rmode plain\r").answer("This is plain line mode")
    start = len(ada.raw)
    ada.send("help\r").answer("topic")
    assert max(map(len, ada.lines)) > 100 and ada.prompt == "HP 30> "
    typist(game).create("Bob").ask("say hello")
    ada.read_until(lambda text: text.endswith("Bob: hello\n"))
    assert ada.send("n\r").answer("You step") == "You step north."
    assert b"\x1b" not in ada.raw[start:]


def test_the_mode_changes_both_ways_in_mid_run_and_lines_are_remembered(game, door):
    screen = game.enter(door).register("Ada").delve().press(".").sees("Turn 1").command("mode line")
    screen.until(lambda: screen.raw.endswith(b"floor 1> "))
    assert b"\x1b[?1049l" in screen.raw
    screen.press("wait\rquit\r").to_end()

    again = game.enter(door).at_title().press(f"lAda\r{PASSWORD}\r")
    again.until(lambda: again.raw.endswith(b"floor 1> "))
    again = Player(again.channel, (80, 24)).press("mode screen\r").sees("Turn 2", "@")
    again.command("look").sees("a command of line mode").command("quit").to_end()
    game.enter(door).log_in("Ada").sees("Turn 2", "@")


def test_the_setting_changes_the_mode_too_but_auto_takes_no_client_out_of_its_lines(game):
    screen = game.ssh().register("Ada").command("settings").sees("Line mode").press("sd")
    screen.until(lambda: screen.raw.endswith(b"Emberford> "))
    Player(screen.channel, (80, 24)).press("set mode auto\r").in_town().hang_up()

    dumb = Typist(game.ssh(term="dumb").channel)
    dumb.answer("Roguehold")
    for line in f"connect Ada {PASSWORD}", "set mode plain", "set mode auto", "who":
        dumb.ask(line)
    assert dumb.prompt == "HP 30/30, Emberford> " and b"\x1b" not in dumb.raw


def test_what_is_piped_in_during_a_long_wait_is_still_answered(tmp_path):
    with Game(tmp_path, terminal__wait_notice_ms=1, accounts__hash_memory_kb=32768) as game:
        script = f"create Ada {PASSWORD}\ndelve\nwait\nwait\nscore"
        text = game.run(game.openssh("-T", user="guest"), input=script.encode()).stdout
    assert re.search(rb"working on it.*floor 1, turn 2", text, re.S)


def test_mail_is_answered_in_its_turn(game):
    ada = typist(game).create("Ada")
    text = ada.send("mail\r\nstop\r\nquit\r\n").to_end()
    assert text.startswith("No tells are waiting"), text
