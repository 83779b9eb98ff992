"""`roguehold floor` and `roguehold sim`."""

import collections
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("ROGUEHOLD_BUILD", "build/asan")
CATALOGUE = [line.removeprefix("classic ") for line in
             (ROOT / "tests/e2e/seed_catalogue.txt").read_text().splitlines()
             if line.startswith("classic ")]


def run(*command, status=0):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == status, done.stderr
    return done


def roguehold(*arguments, status=0):
    return run(BUILD / "roguehold", *arguments, status=status)


def floors(*arguments):
    lines = roguehold("floor", "--mode", "classic", "--json", *arguments).stdout.splitlines()
    return [json.loads(line) for line in lines]


def reachable(rows, start):
    found, frontier = {start}, [start]
    for x, y in frontier:
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if cell not in found and rows[cell[1]][cell[0]] not in "# ":
                found.add(cell)
                frontier.append(cell)
    return found


def test_floor_prints_one_object_a_line_on_which_everything_can_be_reached():
    printed = floors("--seed", "1", "--depth", "12", "--count", "60")
    assert len(printed) == 60
    for floor in printed:
        assert set(floor) == {"rows", "rooms", "start", "exit", "monsters", "items", "features"}
        assert [len(row) for row in floor["rows"]] == [59] * 20
        assert [set(room) for room in floor["rooms"]] == [{"x", "y", "w", "h"}] * 9
        found = reachable(floor["rows"], (floor["start"]["x"], floor["start"]["y"]))
        for thing in [floor["exit"], *floor["monsters"], *floor["items"]]:
            assert (thing["x"], thing["y"]) in found
    assert {each["kind"] for floor in printed for each in floor["monsters"] if each["health"]} == {
        "zombie", "vampire", "ghost", "ogre", "snake_mage", "mimic"}
    assert {each["kind"] for floor in printed for each in floor["items"] if each["value"]} == {
        "treasure", "food", "elixir", "scroll", "weapon"}


def deep_floors(mode, depth, count):
    printed = roguehold("floor", "--json", "--mode", mode, "--depth", str(depth),
                        "--count", str(count))
    return [json.loads(line) for line in printed.stdout.splitlines()]


@pytest.mark.parametrize("mode, depth", [("campaign", 21), ("daily", 21), ("endless", 300)])
def test_a_deep_floor_lists_its_features_and_none_blocks_the_way_to_the_hall(mode, depth):
    printed = deep_floors(mode, depth, 60)
    for floor in printed:
        rows = [list(row) for row in floor["rows"]]
        for feature in floor["features"]:
            assert set(feature) == {"kind", "x", "y"}
            assert rows[feature["y"]][feature["x"]] not in "# "
            if feature["kind"] in ("chest", "prop", "resource", "wounded_adventurer"):
                rows[feature["y"]][feature["x"]] = "#"
        found = reachable(rows, (floor["start"]["x"], floor["start"]["y"]))
        assert (floor["exit"]["x"], floor["exit"]["y"]) in found
    assert {each["kind"] for floor in printed for each in floor["features"]} == {
        "safe_place", "secret_passage", "hint", "chest", "prop", "resource", "trap", "adventurer",
        "wounded_adventurer"}


def test_a_classic_floor_has_no_features():
    assert [floor["features"] for floor in floors("--depth", "21", "--count", "9")] == [[]] * 9


def test_count_goes_on_with_the_following_seeds():
    first, second = floors("--seed", "7", "--count", "2")
    assert floors("--seed", "8") == [second] != [first]


def test_floor_without_json_is_a_picture():
    title, *picture = roguehold("floor", "--mode", "classic", "--seed", "3").stdout.splitlines()
    floor, = floors("--seed", "3")
    assert "seed 3, floor 1" in title
    assert picture[floor["start"]["y"]][floor["start"]["x"]] == "@"
    assert picture[floor["exit"]["y"]][floor["exit"]["x"]] == ">"


def test_the_picture_has_the_glyphs_that_a_player_sees():
    theme = json.loads((ROOT / "etc/theme/dungeon.json").read_text())
    _, *picture = roguehold("floor", "--mode", "campaign", "--depth", "10").stdout.splitlines()
    floor, = deep_floors("campaign", 10, 1)
    drawn = {each["kind"]: picture[each["y"]][each["x"]] for each in floor["features"]}
    for kind in "safe_place", "secret_passage":
        assert drawn[kind] == theme[f"feature.{kind}"]["ascii"]


@pytest.mark.parametrize("bot", ["careful", "reckless"])
def test_sim_reports_the_games_of_the_catalogue(bot):
    games = [line.split() for line in CATALOGUE if line.startswith(bot)][2:11]
    arguments = "sim", "--mode", "classic", "--runs", "9", "--seed", "3", "--bot", bot
    report = json.loads(roguehold(*arguments, "--json").stdout)
    deaths = [game for game in games if game[2] == "died"]
    assert (report["runs"], report["wins"]) == (9, 9 - len(deaths))
    assert report["median_depth"] == sorted(int(game[3]) for game in games)[4]
    assert report["deaths_by_depth"] == collections.Counter(game[3] for game in deaths)
    assert +collections.Counter(report["deaths_by_killer"]) == collections.Counter(
        game[4] for game in deaths)


def test_sim_without_json_is_a_table():
    assert re.search(r"^runs +2$", roguehold("sim", "--runs", "2").stdout, re.MULTILINE)


@pytest.mark.parametrize("arguments, cause", [
    ("floor --mode easy", "unknown mode 'easy'; expected one of: "),
    ("floor --mode classic --depth 22", "floors 1 to 21"),
    ("floor --depth 0", "--depth"),
    ("sim --bot lazy", "unknown bot 'lazy'"),
    ("sim --runs 0", "--runs"),
])
def test_wrong_usage_names_its_cause(arguments, cause):
    assert cause in roguehold(*arguments.split(), status=2).stderr


@pytest.fixture
def content(tmp_path):
    shutil.copytree(ROOT / "etc", tmp_path / "etc")
    return tmp_path / "etc/dungeon"


def floor_from(content, status):
    return roguehold("floor", "--set", f"server.content_dir={content.parent}", status=status)


def test_content_saved_on_another_system_reads_like_clean_content(content):
    text = (content / "monsters.json").read_text().replace('"gait": "pace"', '"Gait": "PACE"')
    (content / "monsters.json").unlink()
    (content / "Monsters.JSON").write_text(text, encoding="utf-8-sig", newline="\r\n")
    (content / "monsters.json~").write_text("an editor's backup")
    assert floor_from(content, 0).stdout == roguehold("floor").stdout


@pytest.mark.parametrize("name, text, fault", [
    ("hero.json", '{\n"stats": ,\n}', "hero.json:2:"),
    ("hero.json", '{"stats": 5}', "hero.json: stats: expected an object"),
    ("hero.json", None, "hero.json: the file is missing"),
    ("HERO.json", "{}", "hero.json: another file has this name"),
    ("monster.json", "{}", "monster.json: unknown file"),
])
def test_a_bad_content_file_is_named(content, name, text, fault):
    if text is None:
        (content / name).unlink()
    else:
        (content / name).write_text(text)
    assert f"{content}/{fault}" in floor_from(content, 1).stderr


def test_winning_game_prints_keys_and_says_whether_they_win():
    seeds = {game[2]: game[1] for game in map(str.split, CATALOGUE) if game[0] == "careful"}
    tool = BUILD / "tests/tools/winning_game"
    assert re.fullmatch(r"([wasd.]|[hjke][1-9])+\n", run(tool, seeds["won"]).stdout)
    run(tool, seeds["died"], status=1)
