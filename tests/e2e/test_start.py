"""Starting, checking and stopping the server."""

import os
import re
import signal
import socket
import subprocess

import pytest

from doors import HOST, PATIENCE, ROOT, fingerprint
from game import PROGRAM, Game


def roguehold(*arguments, cwd=ROOT):
    return subprocess.run([PROGRAM, *arguments], cwd=cwd, capture_output=True, text=True,
                          timeout=PATIENCE)


def test_the_first_start_makes_the_database_and_a_host_key_that_lasts(tmp_path):
    with Game(tmp_path, server__state_dir=tmp_path / "new/deep") as game:
        assert (tmp_path / "new/deep/roguehold.db").exists()
        assert re.search(r"listening telnet 127.0.0.1:\d+\n.*listening ssh .*\n(.*\n)*.* ready\n",
                         game.log())
        first = fingerprint(tmp_path / "new/deep/ssh_host_ed25519_key")
        game.restart()
        assert fingerprint(tmp_path / "new/deep/ssh_host_ed25519_key") == first


def test_an_empty_address_turns_a_door_off(tmp_path):
    with Game(tmp_path, ssh__listen="") as game:
        assert list(game.ports) == ["telnet", "web"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_saves_everything_and_exits_0(game, number):
    game.telnet().register("Ada").delve().press(".").sees("Turn 1")
    game.process.send_signal(number)
    assert game.process.wait(PATIENCE) == 0
    assert game.sql("SELECT sequence FROM runs") == [(1,)]
    assert game.sql("SELECT count(*) FROM journal") == [(0,)]


def test_a_hang_up_signal_does_not_stop_the_server(game):
    player = game.telnet().guest()
    game.process.send_signal(signal.SIGHUP)
    game.wait_for_log("reloaded")
    player.press("d").sees("65, 64")


def test_a_port_in_use_says_so(tmp_path):
    with socket.create_server((HOST, 0)) as taken:
        address = f"{HOST}:{taken.getsockname()[1]}"
        fault = Game(tmp_path, ssh__listen=address).fault()
    assert "ssh.listen" in fault and address in fault and "in use" in fault


def test_a_state_directory_that_cannot_be_made_says_so(tmp_path):
    (tmp_path / "file").touch()
    fault = Game(tmp_path, server__state_dir=tmp_path / "file/state").fault()
    assert "file/state: cannot create the state directory: Not a directory" in fault


def test_an_unwritable_state_directory_says_so(tmp_path):
    (tmp_path / "state").mkdir(mode=0o500)
    # Root may write anywhere unless it gives that up.
    prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    fault = Game(tmp_path, prefix).fault()
    assert "state: cannot write in the state directory: Permission denied" in fault


@pytest.mark.parametrize("file, old, new, place", [
    ("dungeon/monsters.json", '"hostility"', '"hostilty"', r"\[0\]\.hostility: missing.*hostilty"),
    ("dungeon/items.json", "}", "},,", r":\d+:\d+: "),
    ("cities/emberford.json", '"spawn"', '"spwan"', "spawn"),
    ("lang/ru/session.json", "{name}", "{name", r"welcome\.new: expected \{name\}"),
    ("theme/title.json", "#fff0a0", "yellowish", r"title\.fire_1: expected a colour"),
])
def test_a_bad_content_file_stops_the_start_with_file_place_and_cause(tmp_path, file, old, new,
                                                                      place):
    game = Game(tmp_path)
    path = game.own_content() / file
    path.write_text(path.read_text().replace(old, new, 1))
    assert re.search(f"{file}.*{place}", game.fault())
    assert not game.state.exists()
    assert roguehold("check", "--config", tmp_path / "etc/roguehold.conf").returncode == 1


@pytest.mark.parametrize("text, complaint", [
    ("[limits]\n\nconections = 5\n", ":3: unknown setting .*the nearest is limits.connections"),
    ("[ssh]\nlisten = 2222x\n", ":2: ssh.listen: .*2222x"),
    ("[server]\nlanguage = tlh\n", ":2: server.language: there is no language"),
])
@pytest.mark.parametrize("command", ["serve", "check"])
def test_a_bad_config_stops_the_start_with_file_line_and_cause(tmp_path, command, text, complaint):
    (tmp_path / "my.conf").write_text(text)
    result = roguehold(command, "--config", tmp_path / "my.conf", cwd=tmp_path)
    assert result.returncode == 1 and re.search("my.conf" + complaint, result.stderr)


def test_check_prints_the_settings_in_force_from_any_directory(tmp_path):
    result = roguehold("check", "--set", "Limits.Connections=7", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert {"limits.connections = 7", "telnet.listen = 127.0.0.1:2323",
            "server.state_dir = db"} <= set(result.stdout.splitlines())
    assert not list(tmp_path.iterdir())


def test_check_reports_a_message_that_a_translation_lacks(tmp_path):
    path = Game(tmp_path).own_content() / "lang/ru/session.json"
    path.write_text(path.read_text().replace('"motto"', '"moto"'))
    result = roguehold("check", "--config", tmp_path / "etc/roguehold.conf")
    assert result.returncode == 1 and "lang/ru: title.motto: missing" in result.stderr


@pytest.mark.parametrize("command", ["serve", "check", "floor", "sim"])
def test_each_command_has_help_and_wrong_usage_exits_2(command):
    assert f"roguehold {command}" in roguehold(command, "--help").stdout
    assert command in roguehold("--help").stdout
    wrong = roguehold(command, "--nonsense")
    assert wrong.returncode == 2 and "--nonsense" in wrong.stderr
    assert roguehold(command + "x").returncode == 2


def test_make_run_says_how_to_connect():
    settings = roguehold("check", "--set", "ssh.listen=[::]:22, 0.0.0.0:22").stdout
    advice = subprocess.check_output(ROOT / "scripts/how-to-connect.sh", input=settings, text=True)
    assert "    telnet 127.0.0.1 2323\n    ssh -p 22 localhost\n" in advice
