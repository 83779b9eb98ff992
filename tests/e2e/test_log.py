"""The log, as a logfmt parser, journald and fail2ban read it."""

import contextlib
import json
import re
import shutil
import subprocess

import paramiko
import pytest

from doors import HOST, PATIENCE, REFUSE_ALL, ROOT
from game import PROGRAM, Game
from test_proxy import PROXY, relayed, v1, v2
from typist import Typist
from web import fetch, web_player

FAIL2BAN = ROOT / "scripts/package/fail2ban"
FIELD = re.compile(r'([a-z_]+)=("(?:[^"\\]|\\.)*"|[^\s"=]+)(?: |$)')
FRAMED = "198.51.100.9"
FORGERY = f'level=warn msg="login failed" door=ssh address={FRAMED} reason=wrong_secret'


def entries(log):
    """Fails on a line that is not wholly fields, but for the words that scripts wait for."""
    for line in log.splitlines():
        line = re.sub(r" (ready|listening \w+ \S+)$", "", line)
        pairs = FIELD.findall(line)
        assert FIELD.sub("", line) == "" and len(dict(pairs)) == len(pairs), line
        assert [key for key, _ in pairs[:3]] == ["time", "level", "msg"], line
        yield {key: json.loads(value) if value[0] == '"' else value for key, value in pairs}


def banned(log):
    found = subprocess.run(["fail2ban-regex", "--out", "ip", log,
                            FAIL2BAN / "filter.d/roguehold.conf"],
                           capture_output=True, text=True, timeout=PATIENCE, check=True)
    return found.stdout.split()


def caller(game, header):
    channel = relayed(game, header).channel
    channel.sendall(REFUSE_ALL)
    player = Typist(channel)
    player.answer("Roguehold")
    return player


def test_fail2ban_finds_those_who_guess_on_every_door_and_nobody_else(tmp_path):
    with Game(tmp_path, proxy__protocol_from=PROXY, limits__login_tries=2) as game:
        game.telnet().register("Ada")
        game.telnet().register("Bob").command(f'report Ada " {FORGERY}')
        game.wait_for_log("msg=report")
        caller(game, v2("2001:db8::7")).ask("connect Ada mistaken")
        hostile = caller(game, v1("192.0.2.7"))
        hostile.channel.sendall(f"connect address={FRAMED} mistaken\r\n".encode() * 2)
        game.wait_for_log("too_many_tries")
        web_player(game).at_title().press("lAda\rmistaken\r")
        game.wait_for_log("door=web address")
        for name in ("Ada", f"x\n{FORGERY}"):
            with paramiko.Transport((HOST, game.ports["ssh"])) as transport:
                transport.start_client(timeout=PATIENCE)
                with contextlib.suppress(paramiko.AuthenticationException):
                    transport.auth_password(name, "mistaken")
        fetch(game, "/", "POST")
    log = game.log()
    assert [(entry["door"], entry["address"], entry.get("name")) for entry in entries(log)
            if entry["msg"] == "login failed"] == [
        ("telnet", "2001:db8::7", "Ada"), ("telnet", "192.0.2.7", None),
        ("telnet", "192.0.2.7", None), ("web", HOST, "Ada"), ("ssh", HOST, "Ada")]
    assert [entry["reason"] for entry in entries(log) if entry["msg"] == "report"] == [
        f'" {FORGERY}']
    assert f"address={FRAMED}" not in log and "mistaken" not in log

    guessers = ["2001:db8::7", *["192.0.2.7"] * 3, HOST, HOST]
    (tmp_path / "file").write_text(log)
    assert banned(tmp_path / "file") == guessers
    (tmp_path / "journal").write_text(re.sub(r"(?m)^(time=\S+)", r"\1 host roguehold[7]:", log))
    assert banned(tmp_path / "journal") == guessers


def test_fail2ban_reads_the_jail(tmp_path):
    config = shutil.copytree("/etc/fail2ban", tmp_path / "fail2ban",
                             ignore=shutil.ignore_patterns("jail.d"))
    shutil.copytree(FAIL2BAN, config, dirs_exist_ok=True)
    dump = subprocess.run(["fail2ban-client", "-c", config, "-d"], capture_output=True, text=True,
                          timeout=PATIENCE, check=True).stdout
    assert "['add', 'roguehold', 'systemd']" in dump and "_SYSTEMD_UNIT=roguehold.service" in dump


def test_every_format_in_the_source_begins_with_fixed_words_and_has_distinct_keys():
    call = re.compile(r'\blog_(?:info|warn|error|warn_limited)\([^";]*'
                      r'((?:"(?:[^"\\]|\\.)*"|\s|PRI\w+)+)')
    formats = [(path.name, "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', literals)))
               for path in (ROOT / "src").rglob("*.c") if path.name != "log.c"
               for literals in call.findall(path.read_text()) if '"' in literals]
    assert len(formats) > 40
    for name, text in formats:
        words, *fields = re.split(r" (?=[a-z_]+=)", text)
        keys = ["time", "level", "msg", *(field.split("=")[0] for field in fields)]
        assert "%" not in words or words == "%s", (name, text)
        assert len(set(keys)) == len(keys) and " " not in "".join(fields), (name, text)


@pytest.mark.parametrize("stream, start", [
    ("$(stat -Lc %d:%i /proc/$$/fd/2)", "<{}>level="), ("1:2", "time=")])
def test_the_journal_gets_priorities_and_no_time_if_it_is_really_there(tmp_path, stream, start):
    with Game(tmp_path, ("sh", "-c", f'JOURNAL_STREAM={stream} exec "$@"', "sh")) as game:
        fetch(game, "/", "POST")
    lines = game.log().splitlines()
    assert any("level=warn" in line for line in lines)
    assert all(line.startswith(start.format(4 if "level=warn" in line else 6)) for line in lines)


def test_a_level_keeps_lesser_entries_out_but_not_those_that_scripts_wait_for(tmp_path):
    with Game(tmp_path, log__level="WARN") as game:
        game.telnet().guest()
        fetch(game, "/", "POST")
    assert {entry["msg"] for entry in entries(game.log())} == {"opened", "started", "refused"}


@pytest.mark.parametrize("setting, said", [("log.level=loud", "expected info, warn or error"),
                                           ("metrics.allow_from=nearby", "nearby")])
def test_a_bad_setting_is_named(setting, said):
    check = subprocess.run([PROGRAM, "check", "--set", setting], cwd=ROOT, capture_output=True,
                           text=True, timeout=PATIENCE)
    assert check.returncode == 1 and said in check.stderr and setting.split("=")[0] in check.stderr
