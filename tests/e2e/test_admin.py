"""roguehold admin: its ways in, and the commands that concern accounts and the server."""

import fcntl
import os
import re
import shutil
import socket
import stat
import subprocess
import tempfile
import termios

import paramiko
import pytest

from admin import admin, command_line
from doors import PATIENCE, ROOT, Terminal, wait_until
from game import PASSWORD, Game, Player
from stored import store_runs
from test_accounts import run
from typist import typist
from web import fetch

TABLE = re.findall(r'NAMED\("(\w+)"\), (?:NULL|"(\w+)")',
                   (ROOT / "src/session/admin/admin_table.c").read_text())
SHELL_NAMES = [shell_name or name for name, shell_name in TABLE]


def operator(game, player):
    admin(game, "op", player.name)
    return player


def test_the_help_and_the_manual_have_every_command_and_slips_are_explained(game):
    listed = re.findall(r"^[* ] (\w+)", admin(game, "--help"), re.M)
    assert listed[:len(TABLE)] == SHELL_NAMES and len(TABLE) > 25
    manual = (ROOT / "docs/admin.md").read_text()
    assert [name for name in SHELL_NAMES if f"| `{name}" not in manual] == []
    assert "kick" not in admin(game, "ban", "--help")
    assert "did you mean 'broadcast'" in admin(game, "brodcast", "hi", status=2)
    assert "expected a command" in admin(game, status=2)
    for line, complaint in [("ban", "Usage: ban NAME"), ("ban Bob 3 strikes", "3 is not a time"),
                            ("ban 10.0.0.0/33", "neither an address"), ("bans x", "Usage: bans"),
                            ("shutdown cancle", "cancle is not a time"),
                            ("deluser Bob", "deluser NAME yes"), ("broadcast " + "x" * 700, "fit")]:
        assert complaint in admin(game, *line.split(), status=2)
    assert "Nobody has the name Bob" in admin(game, "op", "Bob", status=1)
    assert admin(game, "audit").strip().endswith(": op Bob (refused)")


def test_a_player_can_run_no_operators_command_and_is_shown_none(tmp_path):
    with Game(tmp_path, limits__command_burst=1000, limits__key_burst=10000) as game:
        names = [name for name, _ in TABLE] + ["admin"]
        stranger, lines = typist(game), typist(game).create("Eve")
        screen = game.telnet().register("Mal")
        for name in names:
            assert re.search("Log in first|guest", stranger.ask(f"{name} Eve"))
            for line in (f"{name} Eve", f"/{name.upper()} Eve", f"admin {name} Eve",
                         f"help {name}"):
                answer = lines.ask(line)
                assert "operators can do that" in answer or name in ("export", "import"), line
            screen.command(f"{name} Eve")
        for line in ("admin op Eve", "ban Eve", "shutdown now"):
            assert run(game.guest(), line)[0] == 2
        for short in ("broad hi", "shutd now", "unsc 1", "adm op Eve", "bann Mal", "deo Eve"):
            assert not set(re.findall(r'"(\w+)"', lines.ask(short))) & set(names)
        lines.ask("help commands")
        assert not {line.strip('"').split()[0].strip('":') for line in lines.lines if line} & (
            set(names) - {"export"})
        screen.sees("operators can do that").command("shutdwn").sees("/help lists them")
        assert "shutdown" not in screen.press("/shu").sees("/shu").text()
        assert game.sql("SELECT * FROM audit") == [] and " admin " not in game.log()


def test_a_line_in_which_an_operator_gives_a_password_is_not_kept(game):
    lin = operator(game, typist(game).create("Lin"))
    lin.answer("You are an operator now")
    lin.ask("users")
    lin.ask("adduser Cy open sesame")
    lin.ask("repass Cy sesame again")
    assert "Lin telnet" in lin.ask("again")


def test_an_operator_has_the_commands_on_a_screen_and_in_line_mode(game):
    ada = operator(game, game.telnet().register("Ada")).sees("You are an operator now")
    lin = operator(game, typist(game).create("Lin"))
    lin.answer("You are an operator now")
    bob = game.ssh().register("Bob").delve()
    ada.command("admin").sees("/ban NAME|ADDRESS", "1/2").press(" ").sees("/shutdown").press("q")
    ada.command("users").sees("Bob ssh 127.0.0.1 player, on floor 1", "3 connections").press("q")
    assert "Ada telnet 127.0.0.1 operator, in town" in lin.ask("admin who ad")
    assert "Bob" not in lin.ask("users ad")
    assert "hit you too" in lin.ask("ban Lin") and "hit you too" in lin.ask("kick 127.0.0.0/8")
    assert "Usage: " in lin.ask("mute") and "Did you mean" in lin.ask("shutdow")
    lin.ask("watch Bob")
    lin.ask("kick Bob bad manners", "1 connection ended")
    assert b"kicked you from the server. Reason: bad manners" in bob.to_end()
    ada.command("deop lin").sees("Lin is no longer an operator")
    lin.ask("bans", "operators can do that")
    assert re.search(r"Lin: kick Bob bad manners\n.* Ada: deop lin\n", admin(game, "audit"))
    assert 'admin by="Ada" command=deop result=done detail="lin"' in game.log()


def test_with_no_server_what_needs_none_works_and_the_rest_says_so(game):
    typist(game).create("Ada").send("quit\r\n").to_end()
    game.stop()
    for line in ("who", "kick Ada", "broadcast hi", "shutdown"):
        assert "needs a running server" in admin(game, *line.split(), status=1)
    for line in ("op ada", "rename Ada Eve", "mute Eve", "registration close", "season new",
                 "ban 127.0.0.9 1h", "passwd Eve new words", "adduser Bob", "deluser Bob yes"):
        admin(game, *line.split())
    assert "an operator" in admin(game, "whois", "eve")
    assert admin(game, "ops") == "Eve, by appointment\n"
    game.start()
    eve = typist(game)
    assert "Registration is closed" in eve.ask(f"create Zed {PASSWORD}")
    eve.ask("connect Eve new words", "Welcome back")
    assert "You are muted" in eve.ask("say hi") and "season 2" in eve.ask("season")
    assert "127.0.0.9" in eve.ask("bans") and "Bob" in eve.ask("audit deluser")
    assert "is open" in eve.ask("registration open")
    typist(game).create("Zed")
    assert "is closed" in eve.ask("registration close")
    assert "Registration is closed" in typist(game).ask(f"create Zoe {PASSWORD}")


def test_a_directory_with_no_database_is_left_as_it_is(tmp_path):
    game = Game(tmp_path)
    assert "There is no database" in admin(game, "op", "Ada", status=1)
    assert not game.state.exists()


def test_the_socket_is_private_and_outlasts_a_long_path_a_crash_and_nonsense(tmp_path):
    (directory := tmp_path / ("long" * 30)).mkdir()
    with Game(directory) as game:
        path = game.state / "roguehold.sock"
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        folder = os.open(game.state, os.O_PATH)
        for nonsense in (b"hello\n", b"9" * 40, b"99999999999\n", b"0\n", b"3\nabc"):
            with socket.socket(socket.AF_UNIX) as caller:
                caller.settimeout(PATIENCE)
                caller.connect(f"/proc/self/fd/{folder}/roguehold.sock")
                caller.sendall(nonsense)
                assert (b"another version" in caller.recv(200)) == (nonsense == b"3\nabc")
        os.close(folder)
        callers = [subprocess.Popen(command_line(game, "who"), stdout=subprocess.PIPE)
                   for _ in range(20)]
        assert {each.communicate(timeout=PATIENCE)[0] for each in callers} == {b"0 connections.\n"}
        game.kill()
        assert path.exists() and "needs a running server" in admin(game, "who", status=1)
        game.start()
        admin(game, "who")
    assert not path.exists()


def test_a_server_that_starts_during_a_command_waits_for_it(game):
    game.stop()
    with open(game.state / "roguehold.turn") as turn, open(game.state / "roguehold.lock") as lock:
        fcntl.flock(turn, fcntl.LOCK_EX)
        fcntl.flock(lock, fcntl.LOCK_EX)
        server = subprocess.Popen(game.command, stderr=subprocess.PIPE, cwd=ROOT, text=True)
        with open("/proc/locks") as locks:
            while not re.search(rf"-> FLOCK +\w+ +WRITE +{server.pid} ", locks.read()):
                assert server.poll() is None, server.stderr.read()
                locks.seek(0)
    try:
        admin(game, "ban", "127.0.0.9")
    finally:
        assert any("ready" in line for line in server.stderr)
        server.terminate()
    server.communicate(timeout=PATIENCE)
    assert server.returncode == 0 and "127.0.0.9" in admin(game, "bans")


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act for another user")
def test_root_leaves_no_file_of_its_own_in_another_users_directory(game):
    game.stop()
    with tempfile.TemporaryDirectory() as state:
        for path in (state, shutil.copy(game.state / "roguehold.db", state)):
            os.chown(path, 4321, 4321)
        game.configure(server__state_dir=state)
        admin(game, "ban", "127.0.0.9")
        files = [entry.stat() for entry in os.scandir(state)]
        assert len(files) >= 3
        assert {(file.st_uid, file.st_mode & 0o77) for file in files} == {(4321, 0)}


def test_an_appointment_lasts_and_the_configs_list_is_not_for_commands_to_change(game):
    for name in ("Ada", "Bob"):
        admin(game, "adduser", name, PASSWORD)
    admin(game, "op", "Bob")
    assert "must register first" in admin(game, "op", typist(game).guest().name, status=1)
    game.configure(accounts__operators="ada, Root")
    game.restart()
    assert admin(game, "ops") == "Ada, by accounts.operators\nBob, by appointment\n"
    for line in ("deop Ada", "rename Ada Eve", "rename Bob root", "adduser Root",
                 "deluser Ada yes"):
        assert "listed in accounts.operators" in admin(game, *line.split(), status=1)
    admin(game, "deop", "Bob")
    assert "not an operator" in admin(game, "deop", "Bob", status=1)
    assert game.sql("SELECT name FROM accounts WHERE is_operator") == [("Ada",)]


def test_a_password_is_piped_typed_unseen_or_made_up_and_never_logged(game):
    ada = typist(game).create("Ada")
    assert "too short" in admin(game, "passwd", "Ada", input="abc\n", status=1)
    admin(game, "passwd", "Ada", input="secret piped\r\n")
    assert "reset your password" in ada.to_end()
    assert "Wrong password" in typist(game).ask(f"connect Ada {PASSWORD}")
    typist(game).ask("connect Ada secret piped", "Welcome back")
    made_up = re.search(r"password is (\S+)", admin(game, "passwd", "Ada"))[1]
    typist(game).ask(f"connect Ada {made_up}", "Welcome back")
    shell = Player(Terminal(command_line(game, "passwd", "Ada"), game.environment()), (100, 30))
    game.clients.callback(shell.channel.close)
    shell.sees("New password").press("secret typed\r").sees("Again").press("secret typed\r")
    assert "secret" not in shell.sees("has a new password").text()
    for keys, said in [("secret\x03", "no answer"), ("secret\x1a again\r", "no answer"),
                       (("secret" * 200 + "\r") * 2, "too long")]:
        terminal = Terminal(command_line(game, "passwd", "Ada"), game.environment())
        game.clients.callback(terminal.close)
        assert "secret" not in Player(terminal, (100, 30)).sees("New").press(keys).sees(said).text()
        assert termios.tcgetattr(terminal.master)[3] & termios.ECHO
    typist(game).ask("connect Ada secret typed", "Welcome back")
    admin(game, "passwd", "secret-misplaced", "Ada Lovelace", status=1)
    guest = typist(game).guest()
    assert "no longer a guest" in admin(game, "passwd", guest.name, "secret given")
    assert "No guest has that code" in typist(game).ask(f"resume {guest.code}")
    written = admin(game, "audit") + game.log()
    assert "passwd Ada" in written
    assert not re.search(f"secret[ -](piped|typed|misplaced|given)|Lovelace|{made_up}", written)


def test_a_reset_shuts_out_ssh_that_has_logged_in_and_not_yet_asked_for_anything(game):
    for name in ("Ada", "Bob"):
        admin(game, "adduser", name, PASSWORD)
    thief, bystander = game.transport(), game.transport()
    thief.auth_password("Ada", PASSWORD)
    bystander.auth_password("Bob", PASSWORD)
    admin(game, "passwd", "Ada", "other words")
    with pytest.raises((paramiko.SSHException, EOFError, ConnectionError)):
        run(thief, "export")
    assert run(bystander, "export")[0] == 0


def test_a_reset_shuts_out_a_login_that_is_waiting_its_turn(tmp_path):
    with Game(tmp_path, limits__login_free_failures=0, limits__login_delay_ms=2000) as game:
        admin(game, "adduser", "Ada", PASSWORD)
        assert "Wrong password" in typist(game).ask("connect Ada a guess")
        thief = typist(game).send(f"connect Ada {PASSWORD}\r\n")
        wait_until(lambda: 'queue="hashers"} 1' in fetch(game, "/metrics").text
                   or "msg=login " in game.log(), "the delay")
        admin(game, "passwd", "Ada", "other words")
        # On a slow machine the delay is over first, and the reset ends the session.
        thief.read_until(lambda text: re.search(r"Wrong password|reset\syour\spassword", text))


def test_a_rename_reaches_the_player_and_the_scores_and_a_deletion_ends_them(game):
    bob = typist(game).create("Bob")
    ada = game.telnet().register("Ada").delve().command("abandon").press("y").sees("ABANDONED")
    assert "taken" in admin(game, "rename", "Ada", "BOB", status=1)
    assert "begin with a letter" in admin(game, "rename", "Ada", "1up", status=1)
    admin(game, "rename", "ada", "Маша")
    ada.command("town").sees("You are Маша now").command("chat hello")
    bob.answer("Маша: hello")
    assert "Маша" in run(game.guest(), "top classic")[1]
    assert "Run 1: classic, 0 gold" in admin(game, "whois", "маша")
    game.sql("INSERT INTO ssh_keys (fingerprint, account_id, added_at) VALUES ('SHA256:x', 1, 1)")
    assert "1 SSH key unlinked" in admin(game, "unkey", "Bob")
    admin(game, "deluser", "Bob", "yes")
    assert "deleted this account" in bob.to_end()
    assert game.sql("SELECT name FROM accounts") == [("Маша",)]


def test_a_kept_tell_comes_under_the_senders_present_name_or_else_their_last(game):
    admin(game, "adduser", "Ada", PASSWORD)
    for name in ("Bob", "Cyd"):
        typist(game).create(name).ask(f"tell Ada from {name.lower()}", "Ada")
    admin(game, "rename", "Bob", "Rob")
    admin(game, "deluser", "Cyd", "yes")
    heard = typist(game).ask(f"connect Ada {PASSWORD}", "from cyd")
    assert re.search("Rob.*from bob.*Cyd.*from cyd", heard) and "Bob" not in heard


def test_a_report_is_read_closed_and_opened_again(game):
    ada, bob = typist(game).create("Ada"), typist(game).create("Bob")
    bob.ask("say you {smell}")
    operator(game, bob)
    ada.ask("report Bob he is rude", "report")
    bob.answer("Ada has reported Bob")
    assert re.match(r"#1 .*: Ada reports Bob. Reason: he is rude\n$", admin(game, "reports"))
    assert "\n  say Bob: you {smell}\n" in admin(game, "reports", "1")
    admin(game, "resolve", "#1", "warned him")
    assert "No report is open" in admin(game, "reports")
    assert "closed" in admin(game, "reports", "all") and "warned him" in admin(game, "reports", 1)
    assert "no open report 1" in admin(game, "resolve", 1, status=1)
    game.stop()
    admin(game, "reopen", 1)
    assert "#1" in admin(game, "reports") and "no report 2" in admin(game, "reports", 2, status=1)


def test_a_score_is_removed_and_a_new_season_empties_the_boards(tmp_path):
    game = Game(tmp_path)
    store_runs(game.state, mode="classic", bot="reckless", count=3)
    assert "run 1 is removed" in admin(game, "unscore", 1)
    with game:
        watcher = game.telnet().at_title()
        admin(game, "unscore", 2)
        assert "has no score" in admin(game, "unscore", 2, status=1)
        assert game.sql("SELECT run_id FROM scores") == [(3,)]
        assert re.search(r"unscore 2 \(\w+, classic, \d+\)", admin(game, "audit"))
        assert run(game.guest(), "top classic --json")[1] != "[]\n"
        admin(game, "season", "new")
        watcher.sees("Season 2 has begun")
        assert run(game.guest(), "top classic --json")[1] == "[]\n"


def test_everyone_hears_a_broadcast_and_a_countdown_which_can_be_called_off(game):
    title, below = game.telnet().at_title(), game.ssh().register("Ada").delve()
    lines = typist(game).guest()
    admin(game, "broadcast", "--", "tea", "{at} `four`\x1b[2J", "--help")
    for player in (title, below):
        player.sees("[announcement] tea {at} `four`[2J --help")
    lines.answer("[announcement] tea")
    assert "No shutdown" in admin(game, "shutdown", "cancel", status=1)
    admin(game, "shutdown", "10m", "upgrade")
    below.sees("shuts down in 10 minutes", "upgrade")
    typist(game).ask("guest", "shuts down in 10 minutes")
    assert (health := fetch(game, "/healthz")).status == 503 and health.text == "stopping\n"
    admin(game, "shutdown", "cancel")
    lines.answer("called off")
    assert fetch(game, "/healthz").status == 200
    admin(game, "shutdown", "1")
    assert b"The server is shutting down" in below.to_end()
    game.clients.close()
    assert game.process.wait(PATIENCE) == 0
    assert admin(game, "audit", "1").strip().endswith(": shutdown 1")
