"""Settings and keys, on the screen and in words."""

import itertools
import json
import re
import sqlite3
import sys

import pytest
from doors import ROOT
from game import PASSWORD, Game
from typist import typist

sys.path.insert(0, str(ROOT / "scripts"))

from colour_sight import difference  # noqa: E402 (must follow the line above)

DOWN, RIGHT, END, DELETE = "\x1b[B", "\x1b[C", "\x1b[F", "\x1b[3~"


def position(player):
    return tuple(map(int, re.search(r"(\d+), (\d+) *$", player.settle().rows()[0]).groups()))


def go_to(player, wanted):
    """Goes down the tab to the row of that setting."""
    name = player.match(r"/set (\w+) ")[1]
    while name != wanted:
        name = player.press(DOWN).match(rf"/set (?!{name} )(\w+) ")[1]
    return player


def test_a_guests_choices_on_the_screen_come_back_on_another_terminal(game):
    player = game.ssh(COLORTERM="truecolor").guest().press(",").sees("Settings", "[auto]", "│")
    go_to(player, "charset").press(RIGHT * 2).sees("[ASCII]").stops_seeing("│")
    go_to(player, "depth").press(RIGHT + "\t").sees("[Play]")
    player.command("set volume 35").sees("Volume: 35.")
    game.restart()
    again = game.telnet().at_title().press(f"c{player.code}\r").in_town()
    again.raw.clear()
    again.press("\x0c,").sees("[ASCII]", "[16 colours]")
    assert again.raw.isascii() and b"38;5;" not in again.raw
    go_to(again, "charset").press(DELETE).sees("│")
    again.command("set volume").sees("Volume: 35.")
    again.command("logout").at_title().until(lambda: b"38;5;" in again.raw)


def test_display_beats_the_account_for_one_connection(game):
    player = game.ssh().register("Ada").command("set charset unicode").command("display ascii")
    player.press(",").sees("[Unicode]", "+--").hang_up()
    player = game.ssh(term="vt100").log_in("Ada").press(",").sees("[Unicode]", "│")
    player.command("display ascii").command("display auto").press(",").sees("[Unicode]", "│")


def test_set_explains_itself_in_line_mode(game):
    ada = typist(game).create("Ada")
    for line, answer in [("settings", "Palette: standard."), ("set", "charset, depth"),
                         ("set pallete", "Did you mean"), ("set volume 101", "0..100"),
                         ("set sound loud", "off, on"), ("set Palette ColorBlind", "colour-blind"),
                         ("set palette default", "standard"), ("set color red", "red"),
                         ("settings account", "sshkeys"), ("bind", "wait (wait a turn)"),
                         ("set language Русский", "Язык"), ("set звук выкл", "Звук:"),
                         ("set language auto", "Language:")]:
        assert answer in ada.ask(line)


def test_preferences_from_before_the_table_are_kept_and_exported(tmp_path):
    (tmp_path / "state").mkdir(mode=0o700)
    old = sqlite3.connect(tmp_path / "state/roguehold.db")
    old.executescript("".join(path.read_text() for path in sorted(ROOT.glob("db/00*.sql"))) + """
        PRAGMA application_id = 0x52676864; PRAGMA user_version = 9;
        INSERT INTO accounts (name, name_key, password_hash, created_at, seen_at)
            VALUES ('Ada', 'ada', 'x', 1, 1), ('Bob', 'bob', 'x', 1, 1);
        INSERT INTO characters VALUES (1, 'ru', '', '', 0, 0, 0, '', 0, 1, -2, 1, 0, 0, 35, 0),
                                      (2, '', '', '', 0, 0, 0, '', 0, 0, 0, 0, 1, 1, 70, 1);""")
    old.close()
    with Game(tmp_path) as game:
        rows = game.sql("SELECT preferences FROM characters ORDER BY account_id")
        assert [json.loads(text) for text, in rows] == [
            {"view": "iso", "zoom": -2, "animation": "reduced", "camera": "jump", "sound": "off",
             "volume": 35, "mouse": "off"}, {}]
        game.ssh().register("Cyd", "secret1").command("set zoom 2").command("bind wait z").settle()
        game.restart()
        transport = game.transport()
        transport.auth_password("Cyd", "secret1")
        channel = transport.open_session()
        channel.exec_command("export")
        export = json.load(channel.makefile())
        assert (export["preferences"]["zoom"], export["preferences"]["depth"]) == (2, "auto")
        assert export["keys"] == "wait=z"


def test_a_key_changed_on_the_screen_works_and_is_shown_everywhere(game):
    player = game.telnet().register("Ada").command("settings keys").press(DOWN + "\r")
    player.sees("Press the new key").press("/").sees("keeps its meaning")
    player.press("\rР").sees("is in use", "Wield a weapon").press("\r").sees("is now on h")
    game.restart()
    player = game.ssh().log_in("Ada").sees("whsd walk")
    assert position(player.press("aH")) == (63, 64)
    player.command("set language ru").sees("whsd идти").command("set language en")
    player.press("?").match(r"h ← +go west")
    player.delve().press("i").sees("a wield").command("logout").at_title()
    player.guest().command("logout").log_in("Ada")
    player.command("bind").press(END + "\r").sees("Put every key back").press("\r")
    player.sees("as usual again").command("town").sees("wasd walk")


def test_bind_explains_conflicts_and_refusals(game):
    ada = typist(game).create("Ada")
    for line, answer in [("bind north e", "bind north e swap"), ("bind north", 'north): "w"'),
                         ("bind north у swap", '"Read a scroll" is now on'),
                         ("bind nrth x", "Did you mean"), ("bind back q", "keeps its key"),
                         ("bind wait up", "keeps its meaning"), ("bind wait f13", "Name one key"),
                         ("bind wait Ctrl-X", "Ctrl-X"), ("bind wait default", "is now on"),
                         ("bind reset", "as usual")]:
        assert answer.replace('"', "") in ada.ask(line).replace('"', "")


def test_actions_and_modes_have_russian_names_and_their_ids_work_too(game):
    ada = game.telnet().register("Ada").command("language ru").command("logout")
    ada.sees("Roguehold").press(f"lAda\r{PASSWORD}\r").sees("кампания, вечный спуск, поход дня")
    ada.command("bind север e").sees("/bind север e обмен")
    ada.command("bind north e").sees("(x2)").command("bind ждатб z").sees("/bind ждать")
    ada.command("top поход дня").sees("Поход дня").press("/delve end").sees("]  endless")
    ada.press("\x15/delve Веч\t\r").sees("Этаж 1")
    assert game.sql("SELECT mode FROM runs") == [("endless",)]
    words = json.loads((ROOT / "etc/lang/ru/settings.json").read_text())["bind"]["word"]
    assert len(set(words.values())) == len(words)


def test_walking_with_a_key_of_the_satchel_drops_nothing(game):
    player = game.telnet().guest().command("bind south x swap").press("i")
    player.sees("s drop all", "waxd choose")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_row_and_its_help_is_whole_at_80_by_24(game, language):
    player = game.telnet().guest().command(f"language {language}").press(",")
    words = [json.loads(path.read_text()) for path in ROOT.glob(f"etc/lang/{language}/*.json")]
    unseen = {name for file in words for name in file.get("setting", {})}
    tab = player.match(r"\[\w+\]")[0]
    while unseen:
        # The command comes after the help, so the help is whole if that is on the screen.
        first = name = player.match(r"/set (\w+) ")[1]
        while name in unseen:
            unseen.remove(name)
            assert "…" not in player.text()
            name = player.press(DOWN).match(rf"/set (?!{name} )(\w+) ")[1]
        assert name == first
        player.press("\t").stops_seeing(tab)
        tab = player.match(r"\[[\w ]+\]")[0]
    north, reset = {"en": ("north", "reset"), "ru": ("север", "сброс")}[language]
    player.command("bind").sees(f"/bind {north}")
    assert "…" not in player.text()
    assert "…" not in player.press(END).sees(f"/bind {reset}").text()


def test_the_colour_blind_palette_keeps_grass_and_water_apart(game):
    player = game.telnet().guest().command("set depth true").command("set palette colourblind")
    player.sees("Palette: colour-blind").settle()
    cells = [player.screen.buffer[y][x] for y in range(1, 18) for x in range(60)]
    grass, water = (next(tuple(bytes.fromhex(cell.bg)) for cell in cells if cell.data in glyphs)
                    for glyphs in ("♣&", "~"))
    assert difference(grass, water) > 40


def bars(player):
    """The colours of the three health bars that the settings screen shows as a sample."""
    player.press(",").sees("12/30", "Esc close")
    y, row = next((y, row) for y, row in enumerate(player.rows()) if "12/30" in row)
    start = row.index("30/30") - 1
    return [tuple(bytes.fromhex(player.screen.buffer[y][start + 9 * i].bg)) for i in range(3)]


@pytest.mark.parametrize("depth", ["256", "true"])
def test_the_colour_blind_palette_parts_what_dichromats_confuse(game, depth):
    player = game.telnet().guest().command(f"set depth {depth}")
    healthy, _, dying = bars(player)
    usual = difference(healthy, dying)
    player.command("set palette colourblind").sees("Palette: colour-blind")
    changed = bars(player)
    assert difference(changed[0], changed[2]) > max(30, 2 * usual)
    assert all(difference(*pair) > 12 for pair in itertools.combinations(changed, 2))


def test_the_language_of_one_who_logs_out_does_not_replace_that_of_the_next(game):
    player = typist(game).create("Bob")
    for line in "language en", "logout":
        player.ask(line)
    player.create("Ada")
    for line in "language ru", "logout":
        player.ask(line)
    assert "Welcome back" in player.ask(f"connect Bob {PASSWORD}", "Bob")
