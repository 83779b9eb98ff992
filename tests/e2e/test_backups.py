"""Backups: on command, on a schedule and from the game, and restoring them."""

import concurrent.futures
import contextlib
import os
import signal
import sqlite3
import stat
import subprocess
import threading
import time

import pytest

from admin import admin, command_line
from bot_games import edit
from doors import PATIENCE, wait_until
from game import Game
from transfers import second_server, verify

DAY = 24 * 60 * 60


def names(directory):
    return sorted(path.name for path in directory.iterdir())


def stamp(age):
    return time.strftime("roguehold-%Y%m%dT%H%M%SZ.db", time.gmtime(time.time() - age))


def keep_playing(player, shown, done):
    """Ends a run, then walks on the spot in the next; `shown` has the turn that it last saw."""
    player.delve().press(".").sees("Turn 1").command("abandon").sees("y ").press("y")
    player.sees("ABANDONED").press("\r").in_town().delve()
    turn = 0
    while not done.is_set():
        turn += 1
        player.press(".").sees(f"Turn {turn}")
        shown[player.name] = turn


def test_a_backup_taken_under_load_restores_whole(tmp_path):
    game = Game(tmp_path, limits__trusted="127.0.0.1", storage__snapshot_actions=7)
    # The heroes stand still for as long as the backup takes, which a monster would not allow.
    edit(game.own_content() / "dungeon/floors.json",
         lambda floors: floors["plans"][0]["monsters"].update(first=0))
    with game:
        players = [game.telnet().register(name) for name in ("Ada", "Bob", "Cyd", "Dee")]
        shown, done = {}, threading.Event()
        with concurrent.futures.ThreadPoolExecutor() as pool:
            playing = [pool.submit(keep_playing, player, shown, done) for player in players]
            try:
                wait_until(lambda: len(shown) == 4 or any(each.done() for each in playing), "play")
                before = dict(shown)
                assert "accounts=4 runs=8 host_key=yes" in admin(game, "backup", tmp_path / "a.db")
            finally:
                done.set()
            for each in playing:
                each.result()
        assert "play paused" not in game.log()

    other = second_server(tmp_path)
    admin(other, "restore", tmp_path / "a.db")
    assert "runs=4 verified=4" in verify(other)
    with other:
        assert other.host_key.read_bytes() == game.host_key.read_bytes()
        for name, turn in before.items():
            assert turn <= other.telnet().log_in(name).turn() <= shown[name]
        assert "damaged" not in other.log() and "not replayed" not in other.log()
        assert other.sql("SELECT name FROM sqlite_schema WHERE name = 'backup_files'") == []


def test_a_backup_has_the_moves_that_were_still_waiting_for_their_commit(tmp_path):
    with Game(tmp_path, storage__commit_ms=1500, storage__window_ms=60000,
              storage__stall_ms=60000) as game:
        game.telnet().register("Ada").delve().press("...").sees("Turn 3")
        admin(game, "backup", tmp_path / "a.db")
    admin(game, "restore", tmp_path / "a.db")
    with game:
        game.telnet().log_in("Ada").sees("Turn 3")


def test_a_backup_is_private_and_replaces_nothing_unasked(game, tmp_path):
    shelf = tmp_path / "my shelf"
    shelf.mkdir()
    target = shelf / "a.db"
    target.write_text("precious")
    assert "exists already" in admin(game, "backup", target, status=1)
    assert target.read_text() == "precious"
    assert "a directory" in admin(game, "backup", shelf, "--force", status=1)
    assert "No such file" in admin(game, "backup", shelf / "no" / "a.db", status=1)
    assert "keeps that name" in admin(game, "backup", game.state / "roguehold.db", "--force",
                                      status=1)
    assert "backup FILE" in admin(game, "backup", status=2)
    game.stop()
    admin(game, "backup", target, "--force")
    assert names(shelf) == ["a.db"] and stat.S_IMODE(target.stat().st_mode) == 0o600
    assert admin(game, "audit", "backup").count("(refused)") == 4


def test_a_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces(game, tmp_path):
    game.telnet().register("Ada")
    admin(game, "backup", tmp_path / "a.db")
    game.telnet().register("Bob")
    assert "a server is running" in admin(game, "restore", tmp_path / "a.db", status=1)
    game.kill()
    said = admin(game, "restore", tmp_path / "a.db")
    aside, = game.state.glob("roguehold.before-*")
    assert str(aside) in said and game.sql("SELECT name FROM accounts") == [("Ada",)]
    admin(game, "restore", aside / "roguehold.db")
    game.start().telnet().log_in("Bob")


def spoil(path, how):
    data = path.read_bytes()
    if how == "newer version" or how == "not a Roguehold":
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 999" if how == "newer version"
                             else "PRAGMA application_id = 7")
    else:
        path.write_bytes({"empty": b"", "not a database": b"{}" * 999, "malformed": data[:9000],
                          "damaged": data[:4096] + bytes(4096) + data[8192:]}[how])


def test_a_file_that_is_not_a_sound_backup_changes_nothing(game, tmp_path):
    game.telnet().register("Ada")
    game.stop()
    good, bad = tmp_path / "good.db", tmp_path / "bad.db"
    admin(game, "backup", good)
    before = {path.name: path.read_bytes() for path in game.state.iterdir()}
    for how in ("empty", "not a database", "malformed", "damaged", "newer version",
                "not a Roguehold"):
        bad.write_bytes(good.read_bytes())
        spoil(bad, how)
        said = admin(game, "restore", bad, status=1)
        assert "nothing was restored" in said and how in said
        assert {path.name: path.read_bytes() for path in game.state.iterdir()} == before


def test_the_schedule_outlasts_a_restart_and_keeps_only_its_own_latest(tmp_path):
    game = Game(tmp_path, backups__keep=2)
    shelf = game.state / "backups"
    shelf.mkdir(parents=True)
    old = [stamp(3 * DAY), stamp(2 * DAY)]
    others = ["mine.db", old[0] + ".gz", old[0].replace("-", "-asked-")]
    for name in (*old, *others, old[1] + ".part-abcdef"):
        (shelf / name).touch()
    with game:
        game.wait_for_log("backup taken")
        new, = set(names(shelf)) - {old[1], *others}
        assert len(names(shelf)) == 5
        game.restart()
        game.telnet().guest()
    assert "backup" not in game.log().replace(str(tmp_path), "")
    admin(game, "restore", shelf / new)


def test_a_scheduled_backup_that_fails_is_logged_and_play_goes_on(game, tmp_path):
    game.stop()
    assert not (game.state / "backups").exists()
    os.utime(game.state / "roguehold.lock", (1, 1))
    game.configure(backups__directory=tmp_path / "no" / "disk")
    game.start().wait_for_log("backup failed")
    assert "No such file" in game.log()
    game.telnet().guest()


@pytest.mark.parametrize("is_operator", [True, False])
def test_only_an_operator_takes_a_backup_in_the_game_and_cannot_choose_where(game, tmp_path,
                                                                             is_operator):
    game.telnet().register("Ada")
    game.configure(accounts__operators="Ada" if is_operator else "")
    game.restart()
    ada = game.telnet().log_in("Ada").command(f"backup {tmp_path}/x.db").settle().command("backup")
    ada.sees("The backup is in") if is_operator else ada.settle()
    assert len(list(game.state.glob("backups/roguehold-asked-*.db"))) == is_operator
    assert not (tmp_path / "x.db").exists()


def test_a_reload_does_not_wait_for_a_backup(game):
    """A host key that is a pipe holds the backup up until the test has written to it."""
    game.telnet().register("Ada")
    admin(game, "op", "Ada")
    key = game.host_key.read_bytes()
    game.host_key.unlink()
    os.mkfifo(game.host_key)
    ada = game.telnet().log_in("Ada").command("backup")
    with open(game.host_key, "wb") as pipe:
        admin(game, "reload")
        pipe.write(key)
    ada.sees("The backup is in")


def test_ctrl_c_during_a_backup_leaves_no_file(game, tmp_path):
    (shelf := tmp_path / "shelf").mkdir()
    game.host_key.unlink()
    os.mkfifo(game.host_key)
    backup = subprocess.Popen(command_line(game, "backup", shelf / "a.db"),
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    with open(game.host_key, "wb") as pipe:
        assert names(shelf)[0].startswith("a.db.part-")
        backup.send_signal(signal.SIGINT)
        pipe.write(b"key")
    assert backup.wait(PATIENCE) == -signal.SIGINT and names(shelf) == []
