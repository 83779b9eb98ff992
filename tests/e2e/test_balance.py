"""The catalogue of seeds, and what thousands of the bots' games say of the rules.

The same seeds always give the same games, so nothing here depends on luck. These play on the
optimised build: the sanitizers see the same code in the catalogue and in the unit tests.
"""

import json
import os
import subprocess

import pytest

from doors import BUILD, ROOT

GAMES = int(os.environ.get("ROGUEHOLD_GAMES", 300))  # `make test-balance` plays 1,000
CATALOGUE = (ROOT / "tests/e2e/seed_catalogue.txt").read_text()

# All that a game needs, which is quicker to build than the whole server.
GAME_SOURCES = [
    "tests/tools/seed_catalogue.c", "src/domain/dungeon/**/*.c", "src/bot/*.c",
    "src/data/**/content*.c", "src/data/runs/run_json*.c",
    "src/data/json/reader*.c",
    "src/data/json/document*.c", "src/data/json/draft.c", "src/base/*.c",
]


def output(*command):
    return subprocess.check_output(command, cwd=ROOT, text=True, timeout=600)


def sim(mode, bot, runs):
    report = json.loads(output("build/roguehold", "sim", "--mode", mode, "--bot", bot,
                               "--runs", str(runs), "--json"))
    assert report["runs"] == runs and report["abandoned"] == 0
    return report


def test_gcc_plays_the_catalogue_of_seeds():
    """docs/balance.md says how to renew the catalogue after a deliberate change."""
    assert output(BUILD / "tests/tools/seed_catalogue") == CATALOGUE


def test_clang_plays_the_catalogue_of_seeds(tmp_path):
    sources = [path for pattern in GAME_SOURCES for path in sorted(ROOT.glob(pattern))]
    names = output("make", "-s", "--no-print-directory", "print-LIBRARIES").split()
    names.remove("wslay")  # pkg-config does not know it, and only the web door needs it
    output("clang", "-std=c11", "-D_GNU_SOURCE", "-O2", "-Iinclude", "-Isrc", *sources,
           *output("pkg-config", "--cflags", "--libs", *names).split(), "-o", tmp_path / "games")
    assert output(tmp_path / "games") == CATALOGUE


@pytest.mark.parametrize("mode", ["classic", "campaign"])
def test_care_wins_sometimes_and_deaths_have_many_causes(mode):
    careful = sim(mode, "careful", GAMES)
    assert 0.15 <= careful["wins"] / GAMES <= 0.4
    depths, killers = careful["deaths_by_depth"], careful["deaths_by_killer"]
    assert len(depths) >= 19 and max(depths.values()) < careful["deaths"] * 0.2
    assert max(killers.values()) < careful["deaths"] * 0.4
    assert sim(mode, "reckless", GAMES)["wins"] / GAMES < 0.02


def test_endless_always_ends_in_death():
    report = sim("endless", "careful", GAMES // 10)
    assert report["deaths"] == GAMES // 10 and max(map(int, report["deaths_by_depth"])) > 21


def test_no_trick_pays():
    careful, looper, runner, martyr = (sim("campaign", bot, GAMES // 10) for bot in
                                       ("careful", "looper", "hit_and_run", "martyr"))
    assert looper["mean_treasure"] <= careful["mean_treasure"]
    assert runner["wins"] <= careful["wins"] + GAMES // 100
    assert martyr["mean_treasure"] < careful["mean_treasure"]
