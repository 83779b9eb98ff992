"""What players and the operator see when the disk, the database or a connection fails."""

import contextlib
import re
import resource
import select
import sqlite3
import stat
import time
from pathlib import Path

import pytest

from bot_games import HEADLINES, BotGame, shorten_games
from doors import PATIENCE, reset, wait_until
from game import Game

PAUSED = "Play is paused"
UNSAVED = b"cannot save just now"


@contextlib.contextmanager
def full_disk(game):
    """The write-ahead log is past this size from the first start, and the server's log is not."""
    before = resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (64 * 1024, before[1]))
    try:
        yield "File too large"
    finally:
        if game.process.poll() is None:
            resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, before)


@contextlib.contextmanager
def locked_database(game):
    with contextlib.closing(sqlite3.connect(game.state / "roguehold.db", PATIENCE)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield "database is locked"


@pytest.fixture(params=[full_disk, locked_database])
def trouble(request):
    return request.param


def wait_for_row(game, query):
    return wait_until(lambda: game.sql(query), query)


def hero(game, door="telnet"):
    """One whose first move is on the disk."""
    player = game.enter(door).register("Ada").delve().press(".").sees("Turn 1")
    wait_for_row(game, "SELECT 1 FROM journal UNION SELECT 1 FROM history")
    return player


def resident_kb(game):
    status = Path(f"/proc/{game.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1])


def test_play_pauses_while_nothing_can_be_saved_and_then_goes_on(game, trouble, door):
    walker = game.telnet().register("Bob")
    player = hero(game, door)
    with trouble(game) as cause:
        player.press(".").sees(PAUSED).press("....").settle()
        walker.sees(PAUSED).press("ddd").settle()
        game.telnet().at_title().press("g").sees("cannot save anything")
        game.wait_for_log(cause)
    player.stops_seeing(PAUSED).sees("Turn 2").press(".").sees("Turn 3")
    walker.stops_seeing(PAUSED).sees("64, 64").press("d").sees("65, 64")
    assert game.log().count("database fault") == game.log().count("play resumed") == 1
    game.restart()
    game.telnet().log_in("Ada").sees("Turn 3")


def test_an_ending_is_not_shown_until_it_is_saved(game, trouble):
    player = hero(game)
    with trouble(game):
        player.command("abandon").press("y").sees(PAUSED)
        assert b"ABANDONED" not in player.raw
    player.sees("RUN ABANDONED")
    assert game.sql("SELECT outcome FROM scores") == [(3,)]


def test_nothing_piles_up_during_a_pause(tmp_path):
    # Freed memory is used again at once, and each move that got through would queue a whole run.
    with Game(tmp_path, prefix=["env", "ASAN_OPTIONS=quarantine_size_mb=0"],
              storage__snapshot_actions=1, limits__key_burst=100000,
              limits__command_burst=10000) as game:
        player = hero(game)
        with full_disk(game):
            player.press(".").sees(PAUSED).command("town").command("delve classic").settle()
            before = resident_kb(game)
            player.press(("." * 20 + "/town\rad/delve classic\r") * 200).settle()
            assert resident_kb(game) - before < 4096
        player.stops_seeing(PAUSED).sees("Turn 2")


def test_keys_wait_for_a_slow_disk_and_none_is_lost(tmp_path):
    with Game(tmp_path, storage__stall_ms=60000) as game:
        player = hero(game)
        with locked_database(game):
            player.press(".").sees("Turn 2").settle()
            window_ends = time.monotonic() + 0.25
            wait_until(lambda: time.monotonic() > window_ends, "the window to pass")
            player.press("..")
            game.wait_until_asleep()
            while select.select([player.channel.socket], [], [], 0)[0]:
                player.read(time.monotonic() + PATIENCE)
            assert player.turn() == 2
        player.sees("Turn 4")


def test_stopping_during_a_pause_says_so_and_loses_only_the_last_moment(tmp_path, trouble):
    with Game(tmp_path, storage__shutdown_seconds=1) as game:
        player = hero(game)
        with trouble(game):
            player.press(".").sees(PAUSED)
            game.process.terminate()
            assert UNSAVED in player.to_end() and b"is saved" not in player.raw
            assert game.process.wait(PATIENCE) == 1
        assert "the database cannot be written" in game.log() and "Sanitizer" not in game.log()
        game.start().telnet().log_in("Ada").sees("Turn 1")


def test_a_stopping_server_saves_everything_if_the_fault_clears_in_time(game):
    player = hero(game)
    with full_disk(game):
        player.press(".").sees(PAUSED)
        game.process.terminate()
        player.to_end()
    assert game.process.wait(PATIENCE) == 0
    game.start().telnet().log_in("Ada").sees("Turn 2")


def test_one_who_leaves_during_a_pause_is_not_told_that_all_is_saved(game):
    other = game.telnet().register("Bob")
    player = hero(game)
    with full_disk(game):
        assert UNSAVED in player.press(".").sees(PAUSED).command("quit").to_end()
        other.sees(PAUSED).command("logout").at_title().sees(UNSAVED.decode())
        again = game.telnet().at_title().press("lAda\rcorrect horse\r").sees(PAUSED)
    again.sees("Turn 2")


def test_a_second_server_on_the_same_state_directory_is_refused(game):
    player = hero(game)
    assert f"{game.state}: cannot lock the state directory: it is in use" in game.fault()
    player.press(".").sees("Turn 2")


def test_a_newer_database_stops_the_start_untouched(game):
    game.stop()
    game.sql("PRAGMA user_version = 999")
    before = (game.state / "roguehold.db").read_bytes()
    assert "from a newer version of Roguehold" in game.fault()
    assert (game.state / "roguehold.db").read_bytes() == before


def test_a_backup_taken_during_play_can_be_restored(game, tmp_path):
    player = hero(game)
    game.sql("VACUUM INTO ?", str(tmp_path / "backup.db"))
    player.press(".").sees("Turn 2")
    game.stop()
    (tmp_path / "backup.db").replace(game.state / "roguehold.db")
    game.start().telnet().log_in("Ada").sees("Turn 1")


def test_the_state_directory_and_all_in_it_are_private(tmp_path):
    with Game(tmp_path, prefix=["sh", "-c", 'umask 0 && exec "$@"', "sh"]) as game:
        game.telnet().guest()
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in game.state.iterdir()}
        assert stat.S_IMODE(game.state.stat().st_mode) == 0o700
        assert "roguehold.db-wal" in modes and set(modes.values()) == {0o600}


def test_the_database_grows_with_play_and_not_with_uptime(tmp_path):
    def rows():
        return {table: game.sql(f"SELECT count(*) FROM {table}")[0][0]
                for table, in game.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")}

    with Game(tmp_path, storage__snapshot_seconds=1) as game:
        hero(game)
        wait_for_row(game, "SELECT 1 FROM history")
        before, log = rows(), (game.state / "roguehold.db-wal").read_bytes()
        idle_until = time.monotonic() + 1.5
        wait_until(lambda: time.monotonic() > idle_until, "the time of another snapshot")
        assert (game.state / "roguehold.db-wal").read_bytes() == log
        for stop in (game.stop, game.kill, game.stop):
            stop()
            player = game.start().telnet().log_in("Ada").command("town").in_town().delve()
        assert rows() == before and before["journal"] == 0

        player.press(".")
        wait_for_row(game, "SELECT 1 FROM history WHERE first = 1")
        assert rows() == before | {"history": 2}


@pytest.mark.parametrize("sees_it", [False, True])
def test_hanging_up_at_death_gives_exactly_one_score(tmp_path, door, sees_it):
    # The lock only makes the death's commit slow: the game neither pauses nor holds the key back.
    game = Game(tmp_path, storage__stall_ms=60000, storage__window_ms=60000)
    shorten_games(game, floors=21, health=1)
    with game:
        player = game.enter(door).register("Ada").delve()
        bot = BotGame(game, "Ada")  # with an early scroll of health, one in a hundred wins
        *life, last = bot.actions
        player.press("".join(life)).settle()
        with contextlib.nullcontext() if sees_it else locked_database(game):
            player.press(last).sees(bot.headline if sees_it else "One moment").hang_up()
        game.wait_for_log("logout name=Ada")
        game.restart()
        fate = "won the game" if bot.headline == "VICTORY!" else "slain by"
        player = game.telnet().log_in("Ada").in_town().sees(f"Your last run is over ({fate}")
        player.delve().sees("Turn 0")
        assert game.sql("SELECT name, outcome FROM scores") == [("Ada", HEADLINES[bot.headline])]


def test_a_second_login_takes_over_from_a_half_open_socket_whose_end_changes_nothing(game):
    silent = hero(game).channel.socket
    player = game.telnet().log_in("Ada").sees("Turn 1").press(".").sees("Turn 2")
    with contextlib.suppress(ConnectionError):
        silent.sendall(b"../abandon\ry")
    reset(silent)
    game.wait_until_asleep()
    player.settle().sees("Turn 2").press(".").sees("Turn 3")
    game.restart()
    assert game.sql("SELECT sequence, ended_at FROM runs") == [(3, None)]


@pytest.mark.parametrize("damage, told, logged", [
    ("UPDATE snapshots SET state = '{' WHERE sequence = 1", "save was damaged", "damaged snapshot"),
    ("UPDATE snapshots SET rules_version = 0", "rules of the game have changed", "login"),
])
def test_a_save_that_needed_help_to_open_says_so(game, damage, told, logged):
    hero(game)
    game.stop()
    game.sql(damage)
    game.start().telnet(size=(160, 40)).log_in("Ada").sees("Turn 1", told)
    assert logged in game.log()


def test_an_unreadable_save_is_kept_and_reported_until_its_player_sets_it_aside(game):
    hero(game)
    game.stop()
    game.sql("UPDATE snapshots SET state = 'noise'")
    game.sql("UPDATE runs SET unbroken = 0")
    player = game.start().telnet(size=(200, 40)).log_in("Ada").in_town().sees("cannot be opened")
    player.command("delve classic").sees("start anew. (x2)")
    assert '"unreadable run" run=1' in game.log() and game.sql("SELECT id FROM runs") == [(1,)]
    player.command("abandon").sees("will be kept").press("y").delve().sees("Turn 0")
    assert game.sql("SELECT state FROM snapshots WHERE run_id = 1") == [("noise",)] * 2
