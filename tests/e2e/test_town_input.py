"""The mouse, districts, teleporting, preferences and the help's sheets."""

import select

import pytest

from bot_games import edit
from game import Game
from mouse import MOVE, WHEEL_DOWN, WHEEL_UP, click, on_screen, position, report

MOUSE_MODES = {1000 << 5, 1002 << 5, 1003 << 5, 1006 << 5}  # as pyte numbers private modes


def has_mouse(player):
    return MOUSE_MODES <= player.screen.mode


def lacks_mouse(player):
    return not MOUSE_MODES & player.screen.mode


@pytest.fixture
def empty_town(tmp_path):
    """Not yet started. Only players move in it, and north-east of the spawn point is a mound."""
    def raise_mound(city):
        for y in range(60, 67):
            row = city["heights"][y]
            city["heights"][y] = row[:60] + "444444" + ("6" if y < 64 else "4") * 4 + row[70:]

    game = Game(tmp_path, town__toast_ms=100, view__fade_ms=0)
    content = game.own_content()
    edit(content / "cities/emberford.json", raise_mound)
    edit(content / "life/people.json", lambda people: people.update(people=[]))
    edit(content / "life/beasts.json", lambda beasts: beasts.update(beasts=[]))
    return game


def test_a_click_walks_to_the_tile_under_the_pointer_and_into_the_gate(game, door):
    player = game.enter(door).guest()
    click(player, *on_screen(player, 3, -1)).sees("67, 63")
    click(player.settle(), *on_screen(player, -3, -4)).sees("Floor 1")


def test_a_click_on_a_door_walks_up_to_it_and_it_opens_and_shuts_again(empty_town, door):
    empty_town.configure(town__steps_per_second=3, town__step_burst=1)
    with empty_town as game:
        player = game.enter(door).guest().command("teleport 49 64").sees("49, 64").settle()
        column, row = on_screen(player, 0, -3)

        def door_shows(glyphs):
            return player.until(lambda: player.rows()[row][column:column + 2] == glyphs)

        door_shows("[]")
        click(player, column, row)
        door_shows("''")
        player.sees("49, 61").press("w").sees("49, 60")
        door_shows("[]")


def test_players_walk_through_each_other(game):
    game.telnet().guest().press("d").sees("65, 64")
    game.ssh().guest().press("d").sees("65, 64").press("d").sees("66, 64")


def test_the_history_keeps_its_place_while_lines_arrive(empty_town):
    empty_town.configure(limits__chat_burst=100)
    with empty_town as game:
        reader, speaker, witness = (game.telnet().guest() for _ in range(3))
        speaker.press("".join(f"/say line {n}.\r" for n in range(50)))
        reader.sees("line 49.").press("m").sees("line 35.").press("w").sees("line 15.")
        before = reader.stops_seeing("line 35.").rows()[1:21]
        speaker.command("say news")
        witness.sees("news")
        seen = len(reader.raw)
        reader.press("\x0c").until(lambda: b"[2J" in reader.raw[seen:])
        reader.until(lambda: reader.rows()[-1].strip())
        assert reader.rows()[1:21] == before
        reader.press("ss").sees("news")


def test_the_tile_under_the_pointer_is_highlighted(empty_town, door):
    with empty_town as game:
        player = game.enter(door).guest()
        column, row = on_screen(player, 2, 1)
        plain = player.screen.buffer[row][column]
        player.press(report(MOVE, column, row))
        player.until(lambda: player.screen.buffer[row][column] != plain)
        player.press(report(MOVE, 0, 0)).until(lambda: player.screen.buffer[row][column] == plain)


def test_a_walk_keeps_to_the_speed_limit_and_any_key_stops_it(tmp_path, door):
    with Game(tmp_path, town__steps_per_second=1, town__step_burst=1) as game:
        player, clock = game.enter(door).guest(), game.telnet().guest()
        click(player, *on_screen(player, 4, 0)).sees("65, 64").press("z")
        clock.press("aa").sees("62, 64").press("d").sees("63, 64")
        assert position(player.settle()) == (65, 64)


def test_the_wheel_scrolls_the_chat(game, door):
    player = game.enter(door).guest()
    for number in range(8):
        player.command(f"say line{number}")
    assert "line0" not in player.sees("line7").text()
    player.press(report(WHEEL_UP, 5, 5) * 4).sees("line0").stops_seeing("line7")
    player.press(report(WHEEL_DOWN, 5, 5) * 4).sees("line7")


def test_the_mouse_is_on_over_a_map_alone_and_can_be_turned_off(game, door):
    player = game.enter(door).at_title()
    assert lacks_mouse(player)
    assert has_mouse(player.guest().sees("i satchel"))
    assert lacks_mouse(player.press("?").sees("Help: keys"))
    assert has_mouse(player.press("q").in_town())
    assert has_mouse(player.delve().settle())
    assert has_mouse(player.command("town").in_town())
    assert lacks_mouse(player.command("mouse off").sees("The mouse is off"))
    assert "click" not in player.rows()[-1]
    assert position(click(player, *on_screen(player, 1, 0)).settle().settle()) == (64, 64)


@pytest.mark.parametrize("way", ["quit", "interrupt", "shutdown", "displaced", "idle", "logout"])
def test_every_way_of_leaving_gives_the_mouse_back(tmp_path, door, way):
    with Game(tmp_path, limits__idle_seconds=1 if way == "idle" else 0) as game:
        player = game.enter(door).register("Ada")
        assert has_mouse(player)
        {
            "quit": lambda: player.command("quit"),
            "interrupt": lambda: player.press("\x03"),
            "shutdown": game.restart,
            "displaced": lambda: game.telnet().log_in("Ada"),
            "idle": player.to_end,
            "logout": lambda: player.command("logout"),
        }[way]()
        player.until(lambda: lacks_mouse(player))


def test_the_mouse_answers_no_question(game):
    player = game.telnet().guest().delve().command("town").in_town()
    player.command("abandon").sees("Abandon this hero?")
    click(player.press(report(MOVE, 9, 9)), 9, 9).press("y").sees("RUN ABANDONED")


def test_a_crowded_city_splits_into_districts_that_share_chat(tmp_path):
    with Game(tmp_path, town__district_size=1, town__district_friends=1) as game:
        ada, bob, eve = (game.enter(door).register(name) for door, name in
                         [("telnet", "Ada"), ("ssh", "Bob"), ("telnet", "Eve")])

        def sees_ada(player):
            return any("Ada" in row for row in player.rows()[1:18])

        ada.press("ddd").sees("67, 64").command("say over here")
        assert not sees_ada(bob.sees("Ada: over here"))
        bob.command("join ada").sees("district 1 with Ada, who is at 67, 64")
        bob.until(lambda: sees_ada(bob))
        ada.sees("Bob arrives")
        eve.command("join Ada").sees("which is full").command("join Zed").sees("not online")
        bob.delve().command("join Ada").sees("only in a city")
        eve.command("join Bob").sees("Bob is not in this city")
        bob.command("town").in_town().command("join Ada").sees("in the same district")


def test_teleport_goes_to_a_free_cell_in_town_and_is_saved(game, door):
    player = game.enter(door).register("Ada")
    for where, answer in [("64 59", "not free"), ("1 1", "in the wilds"), ("-1 5", "off the map"),
                          ("999999999999 1", "Usage: /teleport X Y")]:
        assert position(player.command(f"teleport {where}").sees(answer)) == (64, 64)
    player.command("teleport 66, 62").sees("66, 62")
    game.restart()
    game.enter(door).log_in("Ada").sees("66, 62")


def test_a_view_that_is_chosen_in_the_dungeon_is_confirmed_in_words(game):
    game.telnet().guest().delve().command("view iso").sees("shown in the isometric view")


def test_preferences_are_kept_with_the_account(game):
    player = game.telnet().register("Ada").command("sound loud").sees("Usage: /sound")
    for line in ["view iso", "animation reduced", "camera jump", "sound 35", "sound off",
                 "mouse off"]:
        player.command(line)
    player.press("++-").settle()
    game.restart()
    player = game.ssh().log_in("Ada")
    for line, answer in [("zoom", "zoom is 1"), ("animation", "is reduced"), ("camera", "jumps"),
                         ("sound", "Sound is off"), ("sound on", "volume 35"), ("mouse", "is off")]:
        player.command(line).sees(answer)
    assert game.sql("SELECT json_extract(preferences, '$.view') FROM characters") == [("iso",)]


def test_a_terminal_that_cannot_show_the_isometric_view_is_told_why(game):
    player = game.telnet(term="ansi").guest().press("v").sees("needs 256 colours", "@")
    player.press("+").sees("Only the isometric view zooms")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_help_shows_every_row_whole_at_80_by_24(game, language):
    player = game.telnet().guest().command(f"language {language}").press("?")
    total = int(player.match(r" 1 (?:of|из) (\d+) ")[1])
    sheets = ""
    for number in range(1, total + 1):
        player.match(rf" {number} (of|из) {total} ")
        sheets += player.settle().text()
        player.press(" ")
    player.match(rf" 1 (of|из) {total} ")
    assert "…" not in sheets
    assert all(row in sheets for row in ("Ctrl-L", "+ =", "/mouse off", "/delve", "/quit"))


def picture(player):
    player.settle()
    return {(x, y): player.screen.buffer[y][x] for y in range(2, 30) for x in range(20, 80)}


@pytest.mark.parametrize("cell", ["67, 62", "62, 65"], ids=["raised", "level"])
def test_an_isometric_click_lands_on_the_tile_drawn_under_the_pointer(empty_town, door, cell):
    """The tile is found on the screen by the feet of someone who stands there, and then leaves."""
    with empty_town as game:
        bob = game.telnet().register("Bob").command(f"teleport {cell}").sees(cell)
        player = game.enter(door, size=(100, 40)).guest().command("animation off").press("v")
        occupied = picture(player.sees("v flat", "Bob"))
        bob.command("quit")
        vacant = picture(player.stops_seeing("Bob"))
        changed = [spot for spot in vacant if vacant[spot] != occupied[spot]]
        row = max(y for _, y in changed)
        feet = [x for x, y in changed if y == row]
        click(player, feet[len(feet) // 2], row).sees(cell)
        assert cell in player.settle().rows()[0]


def test_the_gauges_show_but_never_make_a_still_screen_send(empty_town):
    empty_town.configure(town__steps_per_second=2, town__step_burst=1, town__held_key_ms=1000)
    with empty_town as game:
        clock = game.telnet().guest().command("teleport 36 64").sees("36, 64")
        player = game.telnet().guest().command("animation off").command("debug")
        player.match(r"\d+ ms[\s\S]*\d+ frames/s +\d+ bytes/frame +tick \d+")
        player.settle()
        clock.press("dddd").sees("40, 64")
        assert not select.select([player.channel.socket], [], [], 0)[0]


def test_a_flood_of_motion_is_answered_with_few_frames(empty_town):
    empty_town.configure(terminal__motion_ms=1000)
    with empty_town as game:
        player = game.telnet().guest().command("animation off").settle()
        player.raw.clear()
        player.press("".join(report(MOVE, 10 + step % 47, 9) for step in range(4000)))
        assert len(player.press("d").sees("65, 64").raw) < 1000
