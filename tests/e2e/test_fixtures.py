"""What released versions stored, opened by this one. See "Fixtures" in docs/testing.md."""

import gzip
import json
import re
import subprocess

import pyte
import pytest

from admin import admin
from doors import PATIENCE, ROOT
from game import PASSWORD, PROGRAM, Game
from kept import FIXTURES, command_as, hud, json_lines, write_key
from stored import verify
from test_land import export as export_map
from transfers import full_export
from web import fetch


@pytest.fixture(params=sorted(path.name for path in FIXTURES.iterdir()))
def kept(request):
    return FIXTURES / request.param


@pytest.fixture
def old(tmp_path, kept):
    """Today's server on that version's database, with nothing cleared away for its age."""
    game = Game(tmp_path, accounts__guest_days=36500, replays__keep_days=0)
    game.state.mkdir(mode=0o700)
    (game.state / "roguehold.db").write_bytes(
        gzip.decompress((kept / "roguehold.db.gz").read_bytes()))
    game.facts = read(kept / "facts.json")
    with game:
        yield game


def read(path):
    return json.loads(path.read_text())


def cut_to(new, old):
    """`new` without the fields that `old` lacks, since a later version may add some."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: cut_to(value, old[key]) for key, value in new.items() if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [cut_to(*pair) for pair in zip(new, old)]
    return new


def assert_keeps(new, old):
    assert cut_to(new, old) == old


def steps_on(player):
    turn = player.turn()
    player.press(".").until(lambda: player.turn() > turn)


def test_its_players_log_in_and_resume_exactly(old, kept):
    assert "recovered from the journal" in old.log()
    assert old.sql("PRAGMA integrity_check") == [("ok",)]
    assert old.sql("PRAGMA foreign_key_check") == []
    assert_keeps(full_export(old, "Ada"), read(kept / "export.json"))

    ada = old.client(old.openssh(user="anyone", keys=[write_key(old.directory / "key")]))
    guest = old.telnet().at_title().press(f"c{old.facts['code']}\r")
    for player, name in ((ada, "Ada"), (guest, old.facts["guest"])):
        assert hud(player.sees(name, "Turn ")) == old.facts["huds"][name]
        steps_on(player)
        player.command("abandon").press("y").sees("ABANDONED")
    status, report = verify(old.state)
    assert status == 0 and "runs=5 verified=5 " in report


def test_its_town_and_its_sanctions_are_as_they_were(old, kept):
    old.telnet().log_in("Carol").sees("Ada", "Встретимся у фонтана")
    old.telnet().at_title().press(f"lMallory\r{PASSWORD}\r").sees("selling gold")
    bob = old.telnet().log_in("Bob").sees("53, 52")
    bob.command("say hello").sees("muted").press("b").sees("of your 22 materials")
    for command, entry in (("bans", "203.0.113.0/24"), ("ops", "Ada"), ("reports", "Mallory"),
                           ("audit", "mute Bob")):
        assert entry in admin(old, command)
    assert old.sql("SELECT name, phrase FROM chalk JOIN accounts ON accounts.id = account_id") == [
        ("Ada", "luck")]
    (work,) = full_export(old, "Bob")["works"]

    def heights(city):
        return [row[work["x"]:][:work["width"]]
                for row in city["heights"][work["y"]:][:work["height"]]]

    assert (heights(json.loads(export_map(old, "--built"))) == heights(read(kept / "map.json"))
            != heights(json.loads(export_map(old))))


def health_by_turn(cast):
    """What a terminal that plays the cast shows."""
    header, *events = json_lines(cast)
    screen = pyte.Screen(header["width"], header["height"])
    stream, shown = pyte.Stream(screen), {}
    for text in (text for _, kind, text in events if kind == "o"):
        stream.feed(text)
        top = " ".join("".join(screen.buffer[y][x].data for x in range(20)) for y in range(4))
        if found := re.search(r"HP (\d+/\d+).*Turn (\d+)", top):
            shown[int(found[2])] = found[1]
    return shown


def test_its_scores_stand_and_its_recordings_play_with_no_engine(old, kept):
    old.sql("UPDATE runs SET rules_version = 0")
    for mode, board in old.facts["top"].items():
        assert_keeps(json.loads(fetch(old, f"/api/top?mode={mode}").text), board)
    (short,), (long,) = old.facts["top"]["classic"], old.facts["top"]["campaign"]
    shown = health_by_turn((kept / "run.cast").read_text())
    assert len(shown) > short["turns"] / 2 and len(set(shown.values())) > 1
    assert health_by_turn(fetch(old, f"/runs/{short['run']}.cast").text) == shown

    viewer = old.telnet().at_title().command(f"replay {long['run']}").sees("Floor 1")
    for depth in range(2, long["depth"] + 1):
        viewer.press(f"{depth}\r").sees(f"Floor {depth} ")
    viewer.press("\x1b[F").sees("End of the replay", f"Turn {long['turns']}")
    assert f"Floor {long['depth']}: " in fetch(old, f"/runs/{long['run']}.txt").text
    assert len(fetch(old, "/xlogfile").text.splitlines()) == 3


def test_its_bot_gets_the_same_answers(old, kept):
    answers = command_as(old, "Bob", "bot campaign", (kept / "bot_requests.jsonl").read_text())
    expected = json_lines((kept / "bot_answers.jsonl").read_text())
    for answer in expected:
        answer.pop("message", None)
    assert_keeps(json_lines(answers), expected)


def test_its_export_is_imported_and_played_on(game, kept):
    admin(game, "import", kept / "export.json")
    before, after = read(kept / "export.json"), full_export(game, "Ada")
    for part in ("character", "preferences", "keys", "estate", "open_cities", "login"):
        assert_keeps(after[part], before[part])
    assert_keeps(after["heroes"][0]["state"], before["heroes"][0]["state"])
    assert [run["treasure"] for run in after["runs"]] == [run["treasure"] for run in before["runs"]]
    ada = game.telnet().log_in("Ada")
    assert hud(ada) == read(kept / "facts.json")["huds"]["Ada"]
    steps_on(ada)


def test_its_map_is_a_city_to_walk_in(tmp_path, kept):
    game, city = Game(tmp_path), read(kept / "map.json")
    (game.own_content() / f"cities/{city['id']}.json").write_bytes((kept / "map.json").read_bytes())
    with game:
        assert_keeps(json.loads(export_map(game)), city)
        x, y = city["spawn"]["x"], city["spawn"]["y"]
        game.telnet().guest().sees(f"{x}, {y}").press("d").sees(f"{x + 1}, {y}")


def test_its_config_is_read_with_every_value_in_force(kept):
    config = kept / "roguehold.conf"
    printed = subprocess.run([PROGRAM, "check", "--config", config,
                              f"--set=server.content_dir={ROOT / 'etc'}"],
                             capture_output=True, text=True, timeout=PATIENCE)
    assert printed.returncode == 0, printed.stderr
    numbers = {f"{section}.{key} = {value}"
               for section, body in re.findall(r"^\[(\w+)]$(.*?)(?=^\[|\Z)", config.read_text(),
                                               re.M | re.S)
               for key, value in re.findall(r"^(\w+) = (\d+)$", body, re.M)}
    assert len(numbers) > 50 and numbers - set(printed.stdout.splitlines()) == set()
