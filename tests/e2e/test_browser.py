"""The game in headless Chromium."""

import io
import re

import pytest
from PIL import Image
from selenium.webdriver.common.keys import Keys

from doors import wait_until
from game import PASSWORD, Game
from web import Line

HOSTILE = "<img src=//other.test/ onerror=document.title=1>\"'&amp;"

# Chromium has no graphics card here. This hides the name of what stands in for one.
PRETEND_GRAPHICS_CARD = "WebGL2RenderingContext.prototype.getExtension = () => null;"
NOTE_SOUNDS = """window.played = [];
const connect = AudioNode.prototype.connect;
AudioBufferSourceNode.prototype.connect = function (gain) {
    played.push([this.buffer.duration, gain.gain.value]);
    return connect.call(this, gain);
};"""


def before_page(browser, script):
    browser.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})
    return browser


def as_guest(browser, game, **options):
    return browser.open(game, **options).sees("q quit").press("g").sees("HP 30/30", "64, 64")


def beside_player(browser, east):
    row, text = next((y, text) for y, text in enumerate(browser.rows()) if "@" in text)
    return browser.cell(text.index("@") + 2 * east, row)


def fills_its_box(browser):
    columns, rows = browser.terminal("[terminal.cols, terminal.rows]")
    box, drawn = (browser.find(selector).size for selector in ("#screen", ".xterm-screen"))
    return (columns >= 80 and rows >= 24 and "help" in browser.rows()[-1]
            and 0 <= box["width"] - drawn["width"] <= drawn["width"] / columns + 1
            and 0 <= box["height"] - drawn["height"] <= drawn["height"] / rows + 1)


def test_a_player_registers_clicks_delves_and_leaves(game, browser):
    browser.open(game).sees("q quit").press(f"rAda\r{PASSWORD}\r{PASSWORD}\r").sees("HP 30/30")
    wait_until(lambda: re.fullmatch(r"\d+ ms", browser.find("#status").text), "the indicator")
    browser.click(beside_player(browser, 3)).sees("67, 64")
    browser.press("/delve classic\r").sees("Floor 1", "Turn 0").press("..").sees("Turn 2")
    for size in (700, 400), (1500, 800):
        browser.window(*size).until(lambda: fills_its_box(browser))
    browser.press("/quit\r").shows("This session has ended").sees("saved")
    browser.press("\r").is_in_state("online").sees("q quit")


def test_after_a_cut_the_session_goes_on_and_no_key_is_lost_or_doubled(game, browser):
    with Line(game) as line:
        as_guest(browser, game, port=line.port)
        other = game.telnet().guest()
        line.loses_output = True
        browser.press("\rarrived\r\rhalf")
        other.sees(": arrived")
        line.cut()
        browser.shows("Connection lost").press(f" a line\r?{Keys.ESCAPE}dd")
        line.mend()
        browser.is_in_state("online").sees(": half a line", "66, 64")
        assert browser.text().count(": arrived") == 1 and "logout" not in game.log()


def test_keys_typed_while_the_socket_closes_wait_for_the_next(game, browser):
    before_page(browser, "WebSocket = class extends WebSocket {"
                         " constructor(url) { super(url); window.socket = this; } };")
    as_guest(browser, game).run(
        "window.tell = socket.onclose; socket.onclose = null; socket.close(4001)")
    browser.press("dd").run("tell({code: 1006})")
    browser.sees("66, 64")


def test_a_reload_keeps_the_session_and_the_mouse_and_may_change_the_language(game, browser):
    as_guest(browser, game).press("\rhalf").sees("half")
    browser.driver.refresh()
    browser.sees("HP 30/30", "half").press("\r").sees(": half")
    browser.click(beside_player(browser, 2)).sees("66, 64")
    browser.open(game, "/?lang=ru").sees("66, 64").shows("Играть")


def test_keys_for_a_session_that_is_gone_reach_no_other(tmp_path, browser):
    with Game(tmp_path, web__resume_seconds=0) as game, Line(game) as line:
        as_guest(browser, game, port=line.port)
        line.cut()
        browser.is_in_state("away").press("g")
        line.mend()
        browser.shows("The session is over").find("#again").click()
        browser.is_in_state("online").sees("q quit").press("l").sees("Name")
        assert game.sql("SELECT count(*) FROM accounts") == [(1,)]


def test_the_loading_screen_stays_until_the_game_answers(game, browser):
    before_page(browser, "WebSocket = class extends WebSocket {"
                         " constructor(url) { super(window.isLet ? url : url + '-not'); } };")
    browser.open(game).shows("The game does not answer").run("window.isLet = true")
    browser.sees("q quit").until(lambda: not browser.find(".curtain").is_displayed())


def test_hostile_text_stays_text(game, browser):
    as_guest(browser, game)
    game.telnet().guest().command(f"say {HOSTILE}")
    browser.sees(HOSTILE).shows(HOSTILE)
    for path in "/", f"/{HOSTILE}", f"/?{HOSTILE}={HOSTILE}&lang={HOSTILE}":
        browser.open(game, path)
        assert browser.run("return document.querySelector('[onerror]')") is None
        assert "Roguehold" in browser.driver.title


def test_a_phone_plays_by_touch_and_types_through_its_own_keyboard(game, browser):
    browser.window(360, 700, is_phone=True).open(game).tap("[data-offer=g]").sees("HP 30/30")
    browser.until(lambda: fills_its_box(browser))
    browser.tap("[data-key=right]").until(lambda: "64, 64" not in browser.text())
    browser.tap("[data-key=command]").press(f"x{Keys.BACKSPACE * 2}/")
    for word in "say hel", "say helo", "say hello":
        browser.driver.execute_cdp_cmd("Input.imeSetComposition", {
            "text": word, "selectionStart": len(word), "selectionEnd": len(word)})
    browser.sees("/say hello").tap("[data-key=enter]").sees(": hello")
    browser.window(740, 340, is_phone=True).until(lambda: fills_its_box(browser))
    east = int(re.search(r"(\d+), 64", browser.text())[1])
    browser.tap(beside_player(browser, -3)).sees(f"{east - 3}, 64")
    browser.tap("[data-offer='/delve']").sees("Turn 0").tap("[data-key=wait]").sees("Turn 1")
    browser.tap("[data-key=command]").press("bind wait u").tap("[data-key=enter]")
    browser.tap("[data-key=wait]").sees("Turn 2")


@pytest.mark.parametrize("has_webgl", [False, True])
def test_half_blocks_have_no_seams(game, browser, has_webgl):
    before_page(browser, PRETEND_GRAPHICS_CARD if has_webgl else "").open(game).sees("q quit")
    if has_webgl and not browser.run("return !!new OffscreenCanvas(1, 1).getContext('webgl2')"):
        pytest.skip("this Chromium has no WebGL")
    browser.find(".xterm-screen canvas" if has_webgl else ".xterm-rows")
    browser.until(lambda: fills_its_box(browser))
    game.stop()
    browser.is_in_state("ended").terminal(
        r"terminal.write('\x1b[H\x1b[38;2;255;0;0;48;2;0;0;255m"
        r"▄▄▄▄▄▄\r\n██▀▀██\r\n██▄▄██\r\n▀▀▀▀▀▀')")
    left, right, bottom = browser.cell(0, 0), browser.cell(5, 0), browser.cell(0, 3)
    top, bottom = int(left["y"]) + 2, int(bottom["y"]) - 2
    across, down = range(int(left["x"]), int(right["x"])), range(top, bottom)

    def is_solid():
        picture = Image.open(io.BytesIO(browser.driver.get_screenshot_as_png())).convert("RGB")
        band = range(top, int(browser.cell(0, 1)["y"]) - 2)
        points = [(x, y) for x in across for y in band] + [(across[0], y) for y in down]
        return {picture.getpixel(point) for point in points} == {(255, 0, 0)}

    wait_until(is_solid, "a block of one colour")


def test_a_cue_is_played_at_the_players_volume(game, browser):
    as_guest(before_page(browser, NOTE_SOUNDS), game).press("/sound 40\r")
    seconds, gain = wait_until(lambda: browser.press("da").run("return played.pop()"), "a step")
    assert seconds > 0 and gain == pytest.approx(0.4)


def test_a_screen_reader_gets_line_mode(game, browser):
    browser.open(game, "/?lines=1").sees("create NAME").press("guest\r").sees("Emberford")
    wait_until(lambda: "Emberford" in browser.find(".xterm-accessibility-tree").get_attribute(
        "textContent"), "the text for a screen reader")
