"""Building, the editor, map files and the coach, on the real server."""

import json
import subprocess

from game import ESC, PASSWORD, PROGRAM, Game
from mouse import PRESS, click, on_screen, report
from test_deep import at_a_safe_place, teleport

DRAG = 32
DOWN, RIGHT = f"{ESC}[B", f"{ESC}[C"
HILL, LOOKOUT = (53, 49), (55, 54)
CLIFF = "▒"
SALTMERE_DEPTH = 8


def export(game, *options):
    settings = (f"--set={name}={value}" for name, value in game.settings.items())
    return subprocess.run([PROGRAM, "map", *settings, *options], check=True, capture_output=True,
                          text=True).stdout


def built(game, layer, x, y):
    return json.loads(export(game, "--built"))[layer][y][x]


def to_the_wilds(player):
    """Just outside the town, facing north, so that a new tool points at HILL."""
    return player.command("teleport 53 54").sees("53, 54").press("w").sees("53, 53").press(
        "w").sees("53, 52")


def shows_the_hill(onlooker):
    """From LOOKOUT. The road beside the hill stays level, so its top is the brink of a cliff."""
    column, row = on_screen(onlooker, HILL[0] - LOOKOUT[0], HILL[1] - LOOKOUT[1])
    return lambda: onlooker.screen.buffer[row][column].data == CLIFF


def calm_game(directory, **settings):
    """A server on its own copy of etc/, where no beast gets in the way."""
    game = Game(directory, **settings)
    game.content = game.own_content()
    path = game.content / "life" / "beasts.json"
    beasts = json.loads(path.read_text())
    for beast in beasts["beasts"]:
        beast["count"] = 0
    path.write_text(json.dumps(beasts))
    return game


def operator(game):
    game.telnet().register("Root").hang_up()
    game.configure(accounts__operators="Root")
    game.restart()
    return game.telnet().log_in("Root")


def raise_hill(player):
    return to_the_wilds(player).press("b").sees("Hill, radius 2", "of your 40").press("\r").sees(
        "The hill is raised")


def test_a_hill_is_seen_on_the_other_door_with_the_next_tick_and_outlives_kill_9(tmp_path):
    with calm_game(tmp_path) as game:
        bob = game.ssh(COLORTERM="truecolor").register("Bob").command("animation off")
        bob.command("teleport 55 54").sees("55, 54").settle()
        is_shown = shows_the_hill(bob)
        assert not is_shown()

        raise_hill(game.telnet().register("Ada"))
        bob.until(is_shown)
        game.kill()
        game.start()

        bob = game.ssh(COLORTERM="truecolor").log_in("Bob").settle()
        assert shows_the_hill(bob)()
        game.telnet().log_in("Ada").press("b").sees("Hill, radius 2", "of your 22 materials")


def test_the_chat_shows_whole_above_the_bar(tmp_path):
    with calm_game(tmp_path) as game:
        ada = game.telnet().register("Ada").press("b").sees("1 Hill")
        game.telnet().guest().press("".join(f"/say line {n}\r" for n in range(4)))
        ada.sees("line 0", "line 1", "line 2", "line 3", "1 Hill")


def test_an_export_holds_the_players_own_works_and_open_cities(tmp_path):
    with calm_game(tmp_path) as game:
        raise_hill(game.telnet().register("Ada"))
        game.telnet().register("Bob")
        game.sql("INSERT INTO open_cities SELECT id, 'saltmere' FROM accounts WHERE name = 'Ada'")

        def export_of(name):
            transport = game.transport()
            transport.auth_password(name, PASSWORD)
            channel = transport.open_session()
            channel.exec_command("export")
            return json.load(channel.makefile())

        ada, bob = export_of("Ada"), export_of("Bob")
        (stamp,), = game.sql("SELECT stamp FROM works")
        assert ada["works"] == [{"city": "emberford", "kind": "hill", "value": "0", "stamp": stamp,
                                 "x": HILL[0] - 2, "y": HILL[1] - 2, "width": 5, "height": 5,
                                 "round": True}]
        assert ada["open_cities"] == ["saltmere"]
        assert bob["works"] == bob["open_cities"] == []


def test_the_bar_says_why_a_work_is_refused(game):
    game.telnet().guest().press("b\r").sees("only registered players build")
    ada = game.telnet().register("Ada").command("build").sees("the town is protected").press("\r")
    ada.command("language ru").press("b").sees("Холм, радиус 2: город под защитой").press("b")
    ada.stops_seeing("Холм").press("b").sees("Холм").press("wwwww").sees("Этаж 1")
    assert game.sql("SELECT * FROM works") == []


def test_the_mouse_presses_buttons_and_selects_a_rectangle(tmp_path):
    with calm_game(tmp_path) as game:
        ada = to_the_wilds(game.telnet().register("Ada")).settle()
        column, row = on_screen(ada, -2, -2)
        ada.press("b").sees("3 Pond")
        click(ada, ada.rows()[-3].index("Pond"), 21).sees("Pond, radius 2")
        ada.press(report(PRESS, column, row) + report(DRAG, column + 4, row + 1))
        ada.press(report(PRESS, column + 4, row + 1)[:-1] + "m").sees("Pond, 3x2: 6 cells, for 12")
        click(ada, column, row).sees("The pond is filled. Materials: 12 spent, 28 left")
        assert built(game, "ground", 51, 50) == built(game, "ground", 53, 51) == "~"


def test_a_player_cannot_use_the_editor(game):
    for line in ("edit", "edit save", "rollback Ada"):
        ada = game.telnet().register(f"Ada{len(line)}").command(line).sees("operators can do that")
        assert "Ground" not in ada.text()


def test_an_operator_paints_rolls_back_and_saves_the_map(tmp_path):
    with calm_game(tmp_path) as game:
        root = operator(game)
        path = game.content / "cities" / "emberford.json"
        original = path.read_text()
        raise_hill(game.telnet().register("Ada"))
        root.command("rollback nobody").sees("Nobody is called nobody")
        root.command("rollback ada").sees("Rolled back 1 work of ada")
        assert json.loads(export(game, "--built"))["heights"] == json.loads(original)["heights"]

        raise_hill(game.telnet().register("Bob"))
        column, row = on_screen(root.settle(), 2, 0)
        root.command("edit").sees("1 Ground").press("2e").sees("Pine, radius 0")
        root.press(DOWN + "\r").sees("it would block the arrival point")
        click(root, column, row).press(RIGHT + "\r0")
        root.sees("Saved to emberford.json, with 3 changes")
        root.command("rollback Bob").sees("Bob has built nothing here since the map was last saved")
        saved = path.read_text()
        assert json.loads(saved)["objects"][64][64:68] == "  ^^"
        assert path.with_suffix(".json.old").read_text() == original
        game.kill()
        game.start()
        assert export(game, "--built") == export(game) == saved


def test_when_the_file_changes_what_is_still_valid_is_applied_and_the_rest_reported(tmp_path):
    with calm_game(tmp_path) as game:
        ada = to_the_wilds(game.telnet().register("Ada")).press("b3zz\r").sees("2 spent, 38 left")
        ada.press(RIGHT + "\r").sees("36 left")
        path = game.content / "cities" / "emberford.json"
        city = json.loads(path.read_text())
        city["town"].append({"x": 53, "y": 51, "w": 1, "h": 1})
        path.write_text(json.dumps(city))
        game.restart()
        assert 'left out" city=emberford kind=pond x=53 y=51 account=1 reason=in_town' in game.log()
        assert built(game, "ground", 53, 51) != "~" == built(game, "ground", 54, 51)


def test_every_map_exports_as_its_own_file(tmp_path):
    game = calm_game(tmp_path)
    paths = sorted((game.content / "cities").glob("*.json"))
    assert len(paths) == 3
    for path in paths:
        assert export(game, "--city", path.stem) == path.read_text()


def test_a_city_opens_once_a_hero_reaches_it_and_the_coach_runs_there(game):
    game.telnet().guest().command("coach saltmere").sees("No coach takes you to Saltmere")
    ada = teleport(at_a_safe_place(game, depth=SALTMERE_DEPTH)).sees("Saltmere")
    ada.command("coach Emberford").sees("sets you down in Emberford", "70, 74").hang_up()
    game.restart()
    ada = game.telnet().log_in("Ada").press("w").sees("ready to leave", "not reached yet")
    ada.press("\r").sees("sets you down in Saltmere")
