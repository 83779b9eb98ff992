"""Leaderboards and players' pages, at every door."""

import json
import time
from urllib.parse import quote

import pytest

from faked import DAY, WON, fake_scores, score
from game import PASSWORD, Game
from stored import store_runs, wait_until_filed
from test_exec import run
from typist import typist
from web import fetch

HOSTILE = '<b id="x">&\'"</b>'


@pytest.fixture(scope="module")
def annals(tmp_path_factory):
    """Ada's is the best of all time, Bob's are today's, and 60 small ones of Cy's are old."""
    if (left := DAY - time.time() % DAY) < 120:
        time.sleep(left + 1)  # so that today stays today
    with Game(tmp_path_factory.mktemp("annals")) as game:
        fake_scores(game, [
            score("Ada", 900, floor=21, outcome=WON, days_ago=40),
            score("Bob", 700, floor=9, killer="ghost"),
            score("Bob", 600, floor=8, killer="ghost", verdict=4),
            score("Bob", 500, floor=2),
            score("Bob", 5000, mode="bot:campaign"),
            score(HOSTILE, 1, mode="classic", killer=HOSTILE),
            *(score("Cy", 60 - i, days_ago=40) for i in range(60)),
        ])
        yield game


def api(game, path):
    response = fetch(game, "/api/" + path)
    assert (response.status, response.getheader("Content-Type")) == (200, "application/json")
    return json.loads(response.text)


@pytest.mark.parametrize("query, flags, best", [
    ("", "", [900, 700, 600]),
    ("span=month", "--month", [700, 600, 500]),
    ("span=TODAY&best=1", "today best", [700]),
    ("span=yesterday", "--yesterday", []),
    ("best=true", "--best", [900, 700, 60]),
    ("bots=1", "--bots", [5000]),
    ("mode=Classic", "classic", [1]),
])
def test_the_web_and_ssh_give_the_same_boards(annals, query, flags, best):
    rows = api(annals, "top?" + query)
    assert [(row["rank"], row["treasure"]) for row in rows[:3]] == list(enumerate(best, 1))
    assert json.loads(run(annals.guest(), f"top {flags} --json")[1]) == rows


def test_ssh_refuses_a_board_of_bots_that_cannot_be(annals):
    status, text, error = run(annals.guest(), "top daily --bots")
    assert (status, text) == (1, "") and "Bots do not play" in error


def test_json_pages_go_on_from_a_run(annals):
    first = api(annals, "top?mode=campaign")
    assert first[0].items() >= {"name": "Ada", "depth": 21, "verdict": "verified"}.items()
    rest = api(annals, f"top?after={first[-1]['run']}")
    assert [row["rank"] for row in first + rest] == list(range(1, 65))
    assert api(annals, f"top?before={rest[0]['run']}&limit=2") == first[-2:]
    assert fetch(annals, "/api/top").getheader("X-Total-Count") == "64"


def test_a_players_json_leaves_their_bots_out_of_the_totals(annals):
    bob = api(annals, "players/bOB")
    assert (bob["name"], bob["runs"], bob["totals"]["treasure"]) == ("Bob", 3, 1800)
    assert bob["killers"] == [{"killer": "ghost", "count": 2}, {"killer": "ogre", "count": 1}]
    assert bob["depths"] == [0, 1, 0, 0, 0, 0, 0, 1, 1]
    assert [mode["mode"] for mode in bob["modes"]] == ["campaign", "bot:campaign"]
    assert [rank["among_players"] for rank in bob["modes"][0]["ranks"].values()] == [2, 1, 1]
    assert [recent["treasure"] for recent in bob["recent"]] == [500, 600, 700]


@pytest.mark.parametrize("path, status, cause", [
    ("top?mode=chess", 400, "The modes are: classic, campaign"),
    ("top?span=year", 400, "all, month, today or yesterday"),
    ("top?best=perhaps", 400, "1 or 0"),
    ("top?limit=51", 400, "from 1 to 50"),
    ("top?after=1&before=2", 400, "just one of"),
    ("top?after=99999999999999999999999", 400, "number"),
    ("top?after=999", 404, "no finished run 999"),
    ("top?season=2", 404, "present one is season 1"),
    ("top?mode=daily&bots=1", 400, "Bots do not play"),
    ("top?mode=%ff%1b", 400, "The modes are"),
    ("players/Nobody", 404, "No player is called Nobody"),
    ("players/" + "%D1%8F" * 200, 404, "No player"),
    ("players/", 400, "Name a player"),
    ("runs/999", 404, "no finished run 999"),
    ("runs/-1", 404, "by its number"),
])
def test_a_bad_request_is_told_why(annals, path, status, cause):
    page, answer = fetch(annals, "/" + path), fetch(annals, "/api/" + path)
    assert page.status == answer.status == status
    assert cause in page.text and cause in json.loads(answer.text)["error"]


def test_the_panel_turns_to_every_board_and_to_a_players_page(annals):
    viewer = annals.telnet().at_title().press("t").sees("[All time]", "Ada ✓", "Bob !", "of 64")
    viewer.press("o").sees("Top players: Campaign", "1-3 of 3")
    viewer.press("t").sees("this month", "1-1 of 1")
    viewer.press("p").sees("3 runs: 0 wins, 3 deaths", "Commonest killers", "Campaign, bots")
    viewer.match(r"Treasure +1800 +Ghost +2")
    viewer.press("\t").sees("Recent runs", "slain by a ghost")
    viewer.press("\x1b").sees("Top players: Campaign, this month")
    viewer.command("top сегодня боты").sees("Campaign, bots, today", "5000")
    viewer.command("player nemo").sees("No player is called nemo")


def test_line_mode_tells_boards_and_players(annals):
    guest = typist(annals).guest()
    assert "1. Ada: 900 gold, floor 21, won the game. Run 1, verified." in guest.ask("top")
    assert "11. Cy: 54 gold" in guest.ask("more")
    assert "1. Bob: 700 gold" in guest.ask("month")
    assert "600 gold" not in guest.ask("best")
    page = guest.ask("player bob")
    assert "2 of all time, 1 this month and 1 today" in page and "ghost (2) and ogre (1)" in page
    assert "No finished runs yet" in guest.ask("player")


def test_a_new_season_starts_empty_and_the_last_stays_readable(game):
    ada = game.telnet().register("Ada")
    fake_scores(game, [score("Cy", 100 - i) for i in range(40)] + [score("Ada", 1)])
    ada.command("top").sees("Your best run has rank 41").press("f").sees("41-41 of 41")
    game.sql("INSERT INTO seasons VALUES (2, 0)")
    ada.command("top").sees("Campaign, season 2", "No run has ended")
    ada.press("n").sees("Campaign, season 1", "That season you had rank 41")
    assert api(game, "top") == [] and len(api(game, "top?season=1")) == 41
    assert run(game.guest(), "top --season 3")[0] == 1


def test_hostile_text_stays_text_on_every_page(annals, browser):
    for path in ("/top?mode=classic", "/runs/6", "/players/" + quote(HOSTILE, safe=""),
                 "/top?mode=" + quote(HOSTILE), "/players/?name=x" + quote(HOSTILE)):
        browser.open(annals, path).shows(HOSTILE)
        assert browser.run("return document.querySelector('#x')") is None


def test_a_browser_reads_the_leaderboard_after_playing(tmp_path, browser):
    store_runs(tmp_path / "state", bot="reckless")
    with Game(tmp_path) as game:
        browser.open(game).sees("Roguehold").press(f"rZoe\r{PASSWORD}\r{PASSWORD}\r").sees("HP")
        browser.press("/delve\r").sees("Floor 1").press("/abandon\ry").sees("ABANDONED")
        wait_until_filed(game)
        browser.window(390, 760, is_phone=True)
        browser.open(game, "/top?lang=ru").shows("Рекорды: Кампания").shows("Zoe")
        for link, text in (".name", "Последние походы"), (".who a", "Путь вниз"):
            assert browser.run("return document.querySelector('.chart rect').getBBox().height") > 9
            assert browser.run("return document.documentElement.scrollWidth") <= 390
            browser.run(f"document.querySelector('{link}').click()")
            browser.shows(text)
        played = api(game, "runs/1")
        assert played["replay"] == "ready" and played["floors"][-1]["turns"] == played["turns"]
        browser.shows(played["seed"])
        assert fetch(game, "/runs/1.txt").status == 200


def test_todays_daily_keeps_its_secrets_on_the_web(game):
    game.telnet().register("Ada").delve("daily").command("abandon").press("y").sees("ABANDONED")
    wait_until_filed(game)
    sealed = api(game, "runs/1")
    assert (sealed["replay"], sealed["seed"], sealed["floors"]) == ("sealed", None, [])
    page = fetch(game, "/runs/1").text
    assert "stay hidden" in page and "Seed:" not in page and "<svg" not in page
    assert [row["name"] for row in api(game, "top?mode=daily")] == ["Ada"]
