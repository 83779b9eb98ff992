"""The commands that SSH runs in place of the game."""

import json

import pytest

from test_accounts import run


def test_top_lists_finished_runs_as_text_and_as_json(game):
    assert run(game.guest(), "top --json") == (0, "[]\n", "")
    player = game.telnet().register("Alice").command("delve classic").sees("Floor 1")
    player.command("abandon").press("y").sees("ABANDONED")
    status, text, _ = run(game.guest(), "TOP Classic")
    heading, row = text.splitlines()
    assert status == 0 and heading.split()[:3] == ["Rank", "Name", "Treasure"]
    assert row.split()[:4] == ["1", "Alice", "0", "1"] and row.endswith("abandoned the run")
    [score] = json.loads(run(game.guest(), "top --json classic")[1])
    assert score.items() >= {"rank": 1, "name": "Alice", "treasure": 0, "depth": 1, "turns": 0,
                             "mode": "classic", "outcome": "abandoned", "killer": None}.items()
    assert run(game.guest(), "top campaign --json")[1] == "[]\n"


def test_who_says_where_everyone_is(game):
    assert run(game.guest(), "who --json") == (0, "[]\n", "")
    players = [game.telnet().register(name) for name in ("Alice", "Борис")]
    players[1].command("delve classic").sees("Floor 1")
    alice, boris = json.loads(run(game.guest(), "who --json")[1])
    assert (alice["name"], alice["mode"], alice["guest"]) == ("Alice", None, False)
    assert alice["city"] and alice["depth"] is None
    assert (boris["name"], boris["mode"], boris["depth"]) == ("Борис", "classic", 1)
    lines = run(game.guest(), "who")[1].splitlines()
    assert [line.split()[0] for line in lines] == ["Alice", "Борис"] and "floor 1" in lines[1]


def test_help_explains_every_command_or_one(game):
    status, text, _ = run(game.guest(), "help")
    assert status == 0 and all(f"\n{name} [" in text for name in ("top", "who", "export", "help"))
    assert "exec." not in text
    assert run(game.guest(), "export --help") == run(game.guest(), "help export")


@pytest.mark.parametrize("command, status, complaint", [
    ("top nowhere", 1, "campaign"),
    ("top classic daily", 2, "Usage: top"),
    ("top --jsonish", 2, "Usage: top"),
    ("help me", 2, "top, who"),
    ("export", 1, "needs your account"),
    ("who --all", 2, "Usage"),
    ("ls /", 2, "no shell"),
])
def test_a_wrong_command_says_why_on_standard_error(game, command, status, complaint):
    result = run(game.guest(), command)
    assert result[:2] == (status, "") and complaint in result[2]
