"""Replays, summaries and the xlogfile, on every path that leads to them."""

import json
import shutil
import subprocess
import time
import urllib.error
import urllib.request

import pyte
import pytest

from doors import HOST, PATIENCE, wait_until
from game import ESC, Game
from stored import RELEASE, store_runs, wait_until_filed
from test_accounts import run
from typist import typist

DOWN, HOME, END = ESC + "[B", ESC + "[H", ESC + "[F"


@pytest.fixture(scope="module")
def filed(tmp_path_factory):
    """Run 1 is two chapters and several floors long, and run 2 is short."""
    game = Game(tmp_path_factory.mktemp("filed"))
    store_runs(game.state, actions=520, build=RELEASE)
    store_runs(game.state, actions=30)
    with game:
        wait_until_filed(game)
    return game.state


@pytest.fixture
def game(filed, tmp_path):
    shutil.copytree(filed, tmp_path / "state")
    with Game(tmp_path, replays__step_ms=20) as started:
        yield started


def get(game, path):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(f"http://{HOST}:{game.ports['web']}{path}", timeout=PATIENCE) as answer:
            return answer.status, answer.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()


def xlog(game, query=""):
    lines = get(game, "/xlogfile" + query)[1].split("\n")[:-1]
    return [dict(field.split("=") for field in line.split("\t")) for line in lines]


def stays(game):
    return game.sql("SELECT floor, turns FROM stays WHERE run_id = 1 ORDER BY first_frame")


def test_a_stranger_steers_a_replay_from_the_leaderboard(game):
    last_floor, last_turn = stays(game)[-1]
    viewer = game.telnet().at_title().press("t").sees("Run 1: r replay")
    viewer.press("r ").sees("Paused", "Floor 1", "Run 1: Ada, Campaign")
    viewer.press(HOME + "ddda").sees("Turn 2 ")
    viewer.press("s").sees("Floor 2")
    viewer.press(END).sees("End of the replay", f"Floor {last_floor}", f"Turn {last_turn} ")
    viewer.press("77\r").sees("never on floor 77").press("1\r").sees("Floor 1", "Turn 0 ")
    viewer.press("i").sees("Backpack").press("i\t").sees("Summary of run 1", "Verified")
    viewer.press("\t+++++ ").sees("Replay x32").sees("End of the replay")
    viewer.press("q" + DOWN).sees("Run 2: r replay").press("i").sees("Summary of run 2")


def test_a_player_replays_their_own_run_in_their_own_language_and_size(game):
    bob = game.ssh(size=(120, 40)).register("Bob")
    bob.command("replay").sees("None of your runs has ended")
    bob.delve().press("..").command("replay 3").sees("no finished run 3")
    bob.command("abandon").press("y").sees("ABANDONED")
    wait_until_filed(game)
    bob.command("language ru").command("replay").sees("Конец записи", "Bob", "Ход 2")
    assert bob.rows()[38].rstrip().endswith("100%")


def test_line_mode_tells_a_replay_and_a_summary(game):
    reader = typist(game)
    assert "Run 1: Ada, Campaign" in reader.ask("replay 1")
    assert reader.ask("") and "turn 0," not in reader.prompt
    assert "Floor 2, turn" in reader.ask("floor 2") and "floor 2," in reader.prompt
    assert "room" in reader.ask("look") and "Replay" in reader.prompt
    assert "never on floor 9" in reader.ask("floor 9")
    text = reader.ask("/summary 2")
    assert "Cells walked: " in text and "Verified" in text and "#" not in text
    reader.ask("replay 2")
    reader.ask("play", "end of the replay")


def test_asciinema_plays_an_exported_replay(game, tmp_path):
    status, cast, _ = run(game.guest(), "replay 2 100x30")
    assert status == 0 and get(game, "/runs/2.cast?size=100x30") == (200, cast)
    header, *events = map(json.loads, cast.splitlines())
    assert (header["version"], header["width"], header["height"]) == (2, 100, 30)
    assert [event[0] for event in events] == sorted(event[0] for event in events)
    (tmp_path / "run.cast").write_text(cast)
    played = subprocess.run(
        ["asciinema", "play", "--speed", "1000", tmp_path / "run.cast"], check=True,
        env=game.environment(LC_ALL="C.UTF-8", ASCIINEMA_CONFIG_HOME=str(tmp_path)),
        stdin=subprocess.DEVNULL, capture_output=True, start_new_session=True, timeout=PATIENCE)
    screen = pyte.Screen(100, 30)
    pyte.ByteStream(screen).feed(played.stdout.rpartition(b"\x1b[2J")[0])  # it clears at its end
    [(turns,)] = game.sql("SELECT turns FROM scores WHERE run_id = 2")
    assert all(text in "\n".join(screen.display) for text in ("@", f"Turn {turns}", "100%"))


def test_a_long_cast_marks_every_floor_and_a_damaged_one_fails(game):
    events = map(json.loads, get(game, "/runs/1.cast?lang=ru")[1].splitlines()[1:])
    assert [text for _, code, text in events if code == "m"] == [
        f"Этаж {floor}" for floor, _ in stays(game)]
    game.sql("UPDATE chapters SET frames = substr(frames, 1, 99) WHERE run_id = 2")
    status, _, errors = run(game.guest(), "replay 2")
    assert status == 1 and "damaged" in errors
    game.telnet().at_title().command("replay 2").sees("damaged")


def test_a_summary_tells_the_whole_run(game):
    status, text, _ = run(game.guest(), "summary 1")
    assert status == 0 and get(game, "/runs/1.txt") == (200, text)
    for part in ("Ada turned back on floor", "Seed: 1\n", "Verified", "In hand: ", "\nBackpack\n",
                 "Cells walked", "Floor 2: ", "\nLast messages\n"):
        assert part in text
    assert "@" in text.partition("\nThe last floor\n")[2]
    assert "По этажам" in run(game.guest(), "summary 1 ru")[1]


def test_wrong_requests_are_explained(game):
    for command in ("replay", "replay one", "replay 1 10x10", "summary 1 80x24"):
        assert run(game.guest(), command)[0] == 2
    assert run(game.guest(), "replay 9")[::2] == (
        1, "There is no finished run 9. A run has a replay once it is over.\n")
    paths = ["/runs/9.txt", "/runs/1.gif", "/runs/1.cast?size=999x999", "/xlogfile?after=x"]
    assert [get(game, path)[0] for path in paths] == [404, 404, 400, 400]


def test_a_daily_keeps_its_secrets_on_every_path_until_its_day_ends(game):
    game.telnet().register("Bob").delve("daily").command("abandon").press("y").sees("ABANDONED")
    wait_until_filed(game)
    seed = str(game.sql("SELECT seed FROM runs WHERE id = 3")[0][0] % 2**64)
    assert run(game.guest(), "replay 3")[:2] == (1, "") and get(game, "/runs/3.cast")[0] == 403
    viewer = game.telnet().at_title().command("replay 3").sees("stay hidden").press("\t").settle()
    for text in (viewer.text(), typist(game).ask("replay 3"), get(game, "/runs/3.txt")[1],
                 run(game.guest(), "summary 3")[1]):
        assert "today's daily" in text and seed not in text and "Floor 1" not in text
    assert "seed" not in xlog(game)[2]

    game.sql("UPDATE scores SET closes_at = ? WHERE run_id = 3", int(time.time()))
    assert get(game, "/runs/3.cast")[0] == 200 and seed in get(game, "/runs/3.txt")[1]
    assert xlog(game)[2]["seed"] == seed


def test_replays_outlive_the_rules_and_the_content_but_not_their_retention(game):
    game.stop()
    monsters = game.own_content() / "dungeon/monsters.json"
    monsters.write_text(monsters.read_text().replace('"zombie"', '"ghoul"'))
    game.sql("UPDATE runs SET rules_version = 0")
    game.sql("UPDATE content_sets SET text = 'of an engine that is gone'")
    game.sql("UPDATE replays SET ended_at = ended_at - 3 * 86400 WHERE run_id = 2")
    game.configure(replays__keep_days=2)
    game.start()
    game.telnet().at_title().command("replay 1").press(END).sees("End of the replay", "@")
    wait_until(lambda: get(game, "/runs/2.cast")[0] == 404, "the old replay to go")
    assert all(part in get(game, "/runs/2.txt")[1] for part in ("no longer kept", "Floor 1: "))


def test_viewers_are_limited_and_give_their_places_back(game):
    game.configure(replays__per_address=1)
    game.restart()
    first = game.telnet().at_title().command("summary 1").sees("Summary of run 1")
    second = game.telnet().at_title().command("replay 1").sees("Too many replays")
    first.press("q").at_title()
    second.command("replay 1").sees("Floor 1")


def test_the_xlogfile_lists_runs_as_they_ended_and_no_name_can_break_it(game):
    game.sql("UPDATE scores SET name = ?, outcome = 1, killer = 'ogre' WHERE run_id = 2",
             "x\tpoints=9\nname=Eve")
    first, second = xlog(game)
    assert first.items() >= {"name": "Ada", "death": "quit", "mode": "campaign", "seed": "1",
                             "verdict": "verified", "points": first["treasure"]}.items()
    assert (second["name"], second["death"]) == ("x points_9 name_Eve", "killed by an ogre")
    store_runs(game.state, "classic", count=98, actions=1, build=RELEASE)
    assert [int(line["serial"]) for line in xlog(game)] == list(range(1, 101))
    assert [line["run"] for line in xlog(game, "?after=99")] == ["100"]
    assert get(game, "/xlogfile?after=100") == (200, "")
