"""A player's export, and its import on a second server. test_import.c has the damaged files."""

import json
import re

import pytest

from admin import admin
from doors import fingerprint, make_key, wait_until
from game import Game
from prepared import adopt, run_beside
from transfers import abandon, full_export, own_export, second_server, take_in, verify
from typist import typist
from web import fetch

TOLD = "came from another server"


@pytest.fixture
def other(tmp_path):
    with second_server(tmp_path) as started:
        yield started


def states(document):
    return [(hero["state"], hero["content"]) for hero in document["heroes"]]


def test_an_imported_player_resumes_the_same_floor_and_hero_unranked(game, other, tmp_path):
    ada = abandon(game.telnet().register("Ада")).command("set zoom 2").command("bind wait z")
    ada.delve("campaign").press("zzz").sees("Turn 3")
    key = fingerprint(make_key(tmp_path / "key"))
    game.sql("INSERT INTO ssh_keys VALUES (?, 1, 5, 'laptop')", key)
    sent = full_export(game, "ада")
    assert game.sql("SELECT ranked FROM runs") == [(1,), (1,)]
    assert "1 finished run, 1 living hero, 1 SSH key" in take_in(other, sent)

    arrived = full_export(other, "Ада")
    for run in (*sent["runs"], *sent["heroes"]):
        run["ranked"] = False
    assert arrived == sent
    there = other.telnet().log_in("Ада").sees("Floor 1", "Turn 3", TOLD)
    for player in (ada, there):
        player.press("zz").sees("Turn 5")
    assert states(full_export(other, "Ада")) == states(full_export(game, "Ада"))

    there.command("abandon").sees("y ").press("y").sees("ABANDONED")
    assert "runs=2 verified=0" in (said := verify(other)) and "imported=2" in said
    for mode in ("classic", "campaign"):
        assert json.loads(fetch(other, f"/api/top?mode={mode}").text) == []
    assert len(fetch(other, "/xlogfile").text.splitlines()) == 1
    assert "neither ranked nor verified" in fetch(other, "/runs/1.txt").text


@pytest.mark.parametrize("place", ["hall", "town"])
def test_a_hero_comes_across_wherever_it_is_and_keeps_its_content(game, tmp_path, place):
    ada = game.telnet().register("Ada")
    if place == "hall":
        adopt(game, ada, run_beside("boss", 3)).press("d").sees("Turn 1")
    else:
        adopt(game, ada, run_beside("safe_place", 2)).sees("g teleport").press("g")
        ada.sees("Teleport to").press("1").sees("wasd walk")
    game.telnet().register("Witness")
    game.kill()
    sent = full_export(game, "Ada")
    game.start()
    assert sent == full_export(game, "Ada")

    other = second_server(tmp_path)
    path = other.own_content() / "dungeon/hero.json"
    path.write_text(re.sub(r'("max_health": )\d+', r"\g<1>44", path.read_text(), count=1))
    take_in(other, sent)
    with other:
        there = other.telnet().log_in("Ada").sees(TOLD)
        assert states(full_export(other, "Ada")) == states(sent)
        assert len(other.sql("SELECT hash FROM content_sets")) == 2
        if place == "town":
            there.sees("wasd walk").command("delve")
        there.sees("Floor 3" if place == "hall" else "Floor 2")


def test_a_name_clash_has_two_ways_out_and_nothing_is_ever_doubled(game, other):
    ada = abandon(game.telnet().register("Ada"))
    first = full_export(game, "Ada")
    abandon(ada).delve()
    second = own_export(game, "Ada", "--heroes")
    there = other.telnet().register("ADA", "another password").delve()
    assert "--as NAME" in take_in(other, first, status=1)
    assert "is online" in take_in(other, first, "--into", "ada", status=1)
    there.command("logout").at_title()
    assert "1 finished run" in take_in(other, first, "--into", "ada")
    assert "imported already, as ADA" in take_in(other, first, "--as", "Ada2", status=1)
    assert "/abandon" in take_in(other, second, "--into", "ada", status=1)
    there.log_in("ADA", "another password").command("abandon").sees("y ").press("y")
    there.sees("ABANDONED").command("logout").at_title()
    assert "Left out 1 run" in take_in(other, second, "--into", "ada")
    assert other.sql("SELECT imported, count(*) FROM runs GROUP BY 1") == [(0, 1), (1, 3)]


def test_a_players_own_file_gets_a_resume_code_and_gives_nothing_away(game, other):
    ada = game.telnet().register("Ada").delve("daily").command("town").in_town().delve()
    ada.command("logout").at_title()
    daily, classic = (seed % 2**64 for seed, in game.sql("SELECT seed FROM runs ORDER BY id"))
    plain = own_export(game, "Ada")
    assert not any(secret in json.dumps(plain) for secret in (str(daily), str(classic), "argon"))
    said = take_in(other, plain, "--as", "Plain")
    assert "Left out 2 living heroes" in said
    code = said.split("resume code ")[1][:14]
    assert "Plain" in typist(other).ask(f"resume {code}", "Plain")

    take_in(other, full_export(game, "Ada"))
    for server in (game, other):
        text = json.dumps(own_export(server, "Ada", "--heroes"))
        assert str(classic) in text and str(daily) not in text


def test_a_copy_on_the_same_server_unranks_the_run_that_it_gives_away(game):
    game.telnet().register("Ada").delve()
    take_in(game, full_export(game, "Ada"), "--as", "Twin")
    assert game.sql("SELECT ranked FROM runs") == [(0,), (0,)]


def test_an_import_grants_nothing(game, tmp_path):
    game.telnet().register("Ada")
    game.sql("INSERT INTO ssh_keys VALUES ('SHA256:abc', 1, 5, '')")
    game.sql("UPDATE accounts SET is_operator = 1")
    game.configure(accounts__operators="Ada, Boss")
    game.restart()
    sent = full_export(game, "Ada")
    assert "reserved" in take_in(game, sent | {"name": "BOSS"}, status=1)
    assert "reserved" in take_in(game, sent | {"name": "Admin"}, status=1)
    assert "cannot be a name" in take_in(game, sent | {"name": "<b>x</b>"}, status=1)
    assert "unknown key" in take_in(game, sent | {"name": "Eve", "is_operator": True}, status=1)
    assert "Left out 1 SSH key" in take_in(game, sent | {"name": "Eve"})
    assert game.sql("SELECT name, is_operator FROM accounts") == [("Ada", 1), ("Eve", 0)]
    assert game.sql("SELECT account_id FROM ssh_keys") == [(1,)]


def test_an_estate_is_shown_to_the_operator_who_may_leave_it_out(game):
    game.telnet().register("Ada")
    estate = {"wounds": 0, "materials": 77, "renown": 9000, "slain": 0, "memories": [],
              "satchel": [{"slot": 0, "good": "berries", "count": 3}]}
    sent = full_export(game, "Ada") | {"estate": estate, "open_cities": ["saltmere"]}
    said = take_in(game, sent | {"name": "Rich"})
    assert "9000 renown, 77 building materials, and 3 things" in said
    assert "renown" not in take_in(game, sent | {"name": "Poor"}, "--no-estate")
    rich, poor = full_export(game, "Rich"), full_export(game, "Poor")
    assert (rich["estate"], rich["open_cities"]) == (estate, ["saltmere"])
    assert (poor["estate"], poor["open_cities"]) == (None, [])


def test_a_running_server_stores_a_long_career_in_parts_and_can_finish_one_that_was_cut(game):
    def commits():
        return int(re.search(r"commit_seconds_count (\d+)", fetch(game, "/metrics").text)[1])

    abandon(game.telnet().register("Ada")).command("logout").at_title()
    sent = full_export(game, "Ada") | {"name": "Old"}
    sent["runs"] = [sent["runs"][0] | {"seed": str(seed)} for seed in range(1, 951)]
    game.sql("CREATE TRIGGER cut BEFORE INSERT ON runs WHEN new.seed = 250"
             " BEGIN SELECT RAISE(ABORT, 'cut'); END")
    assert "again with --into Old" in take_in(game, sent, status=1)
    game.sql("DROP TRIGGER cut")
    before = commits()
    assert "750 finished runs" in take_in(game, sent, "--into", "Old")
    assert commits() - before >= 8
    assert game.sql("SELECT seed FROM runs WHERE imported ORDER BY id") == [
        (seed,) for seed in range(1, 951)]
    assert "imported already" in take_in(game, sent, "--into", "Old", status=1)


def shout(value):
    if isinstance(value, dict):
        return {key.upper(): shout(each) for key, each in value.items()}
    return [shout(each) for each in value] if isinstance(value, list) else value


def test_a_file_as_people_save_it_reads_like_the_clean_one(game, other):
    abandon(game.telnet().register("Ада")).command("set zoom 2").delve("campaign")
    text = admin(game, "export", "Ада")
    take_in(other, text.encode())

    def arrived():
        document = full_export(other, "Ада")
        for run in (*document["runs"], *document["heroes"]):
            del run["run"]
            run.pop("content", None)
        for table in ("scores", "runs", "imports", "accounts"):
            other.sql(f"DELETE FROM {table}")
        return document

    clean = arrived()
    for saved in (text.replace("\n", " \r\n").encode("utf-8-sig"), text.encode("utf-16"),
                  json.dumps(shout(json.loads(text))).encode(),
                  text.replace('"campaign"', '"Campaign"').replace('"Ада"', '" Ада "').encode()):
        take_in(other, saved)
        assert arrived() == clean
    assert "a player.json:" in take_in(other, text[:5000].encode(), status=1)
    assert other.sql("SELECT * FROM accounts") == []


def test_a_link_gives_the_file_to_a_player_on_telnet_while_they_stay(tmp_path):
    with Game(tmp_path, web__url="https://game.test/") as game:
        ada = game.telnet().register("Ada").delve().command("export")
        path = ada.match(r"https://game\.test(/export/\S+)")[1]
        got = fetch(game, path)
        assert "attachment" in got.headers["Content-Disposition"]
        assert json.loads(got.text) == own_export(game, "Ada")
        assert fetch(game, path[:-1] + "U").status == fetch(game, "/export/1-").status == 404
        assert game.sql("SELECT ranked FROM runs") == [(1,)]

        ada.command("export heroes").sees("ranked.").settle()
        assert fetch(game, path).status == 404
        path = ada.match(r"(?s).*game\.test(/export/\S+)")[1]
        assert "state" in json.loads(fetch(game, path).text)["heroes"][0]
        assert game.sql("SELECT ranked FROM runs") == [(0,)]
        ada.command("logout").at_title()
        assert fetch(game, path).status == 404


def test_without_a_web_door_the_file_is_printed(tmp_path):
    with Game(tmp_path, web__listen="") as game:
        ada = game.telnet().register("Ада").delve().command("export").sees("/export text")
        on_screen = ada.command("export heroes text").to_end()
        in_lines = game.connect()
        in_lines.send("connect Ада correct horse\r\nexport text heroes\r\n".encode())
        for raw in (on_screen, in_lines.to_end()):
            assert json.loads(raw[raw.rindex(b"\n{"):]) == own_export(game, "Ада", "--heroes")


def test_a_browser_saves_the_file(game, browser, tmp_path):
    browser.open(game, "/").sees("q quit")
    browser.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                   {"behavior": "allow", "downloadPath": str(tmp_path)})
    browser.press("g").sees("HP 30/30").press("/export\r").sees("saving your file")
    saved = tmp_path / "roguehold-export.json"
    wait_until(saved.exists, "the download")
    assert json.loads(saved.read_text())["guest"]
