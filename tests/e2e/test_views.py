"""What the town's two views send a real client: the picture, the fade, and silence."""

import json
import select
import socket
import time

import pytest

from doors import PATIENCE
from game import ESC, Game


def picture(player):
    return [[player.screen.buffer[y][x] for x in range(player.screen.columns)]
            for y in range(1, player.screen.lines - 1)]


def in_isometric(player):
    return player.guest().press("v").sees("w↗ a↖ s↙ d↘")


def colour_of(player, text):
    row = next(y for y, line in enumerate(player.rows()) if text in line)
    return player.screen.buffer[row][player.rows()[row].index(text)].fg


def test_a_panned_picture_is_the_one_that_a_repaint_gives(tmp_path, door):
    with Game(tmp_path, view__kb_per_second=100000) as game:
        player = in_isometric(game.enter(door)).command("animation off").sees("Animation is off")
        player.command("teleport 64 62").sees("64, 62")
        for x in range(65, 73):
            player.press("d").sees(f"{x}, 62")
        assert f"{ESC}[r".encode() in player.raw
        panned = picture(player.settle())
        seen = len(player.raw)
        player.press("\x0c").until(lambda: b"[2J" in player.raw[seen:])
        cells = zip(sum(panned, []), sum(picture(player.settle()), []))
        # Townspeople walk on meanwhile.
        assert sum((a.data, a.bg) != (b.data, b.bg) for a, b in cells) < 200


def test_a_click_on_the_gates_light_walks_into_the_gate(game, door):
    player = in_isometric(game.enter(door)).settle()

    def is_violet(cell):
        red, green, blue = bytes.fromhex(cell.bg)
        return blue > 110 and green < 40 and red > 40

    lit = player.until(lambda: [(x, y + 1) for y, row in enumerate(picture(player)[:12])
                                for x, cell in enumerate(row) if is_violet(cell)])
    x, y = lit[len(lit) // 2]
    player.press(f"{ESC}[<0;{x + 1};{y + 1}M{ESC}[<0;{x + 1};{y + 1}m").sees("Floor 1")


def test_a_new_screen_has_its_text_at_once_and_then_brightens(tmp_path, door):
    with Game(tmp_path, view__fade_ms=2000) as game:
        player = game.enter(door).guest()
        dim = colour_of(player, "wasd")
        player.until(lambda: colour_of(player, "wasd") == "ffd787")
        assert sum(bytes.fromhex(dim)) < sum(bytes.fromhex("ffd787"))


def test_with_animation_off_a_new_screen_does_not_fade(tmp_path):
    with Game(tmp_path, view__fade_ms=2000) as game:
        player = game.ssh().guest().command("animation off").sees("Animation is off")
        assert colour_of(player.settle(), "wasd") == "ffd787", "the fade under way went on"
        player.delve().command("town").in_town()
        assert colour_of(player, "wasd") == "ffd787"


def still_town(directory, **settings):
    """Not yet started. Its people keep to their first stops."""
    game = Game(directory, view__water_ms=50, view__chat_ms=100, town__toast_ms=100, **settings)
    path = game.own_content() / "life" / "people.json"
    content = json.loads(path.read_text())
    for patrol in (patrol for person in content["people"] for patrol in person["patrols"]):
        del patrol["route"][1:]
    path.write_text(json.dumps(content))
    return game


def test_all_players_share_one_allowance_of_animation(tmp_path):
    """It is worth five frames a second. Each player alone would take twenty."""
    with still_town(tmp_path, view__settle_ms=60000, view__kilocells_per_second=10) as game:
        players = [in_isometric(game.telnet()) for _ in range(4)]
        frames = {player.settle().channel.socket: 0 for player in players}
        for ready in select.select(frames, [], [], 0)[0]:
            ready.recv(1 << 20)
        start = time.monotonic()
        while min(frames.values()) < 3:
            assert time.monotonic() < start + PATIENCE, f"someone is starved: {frames.values()}"
            for ready in select.select(frames, [], [], 1)[0]:
                frames[ready] += bool(ready.recv(1 << 20))
        assert sum(frames.values()) <= len(players) + 6 * (time.monotonic() - start)


def test_water_moves_by_itself_and_then_the_screen_sends_nothing(tmp_path):
    game = still_town(tmp_path, view__settle_ms=1500)
    with game:
        player = in_isometric(game.ssh(COLORTERM="truecolor")).settle()
        for _ in range(3):
            before = picture(player)
            player.until(lambda: picture(player) != before)
        player.channel.settimeout(0.6)
        with pytest.raises(socket.timeout):
            for _ in range(200):
                assert player.channel.recv(65536)


def test_a_slow_link_gets_fewer_isometric_frames_and_no_backlog(tmp_path):
    with Game(tmp_path, view__kb_per_second=100000) as game:
        slow = in_isometric(game.telnet(receive_buffer=2048, size=(160, 50)))
        watcher = game.telnet().guest()
        before = len(slow.raw)
        for _ in range(30):
            slow.press("\x0cda")
            watcher.settle()
        slow.press("d").command("say here")
        watcher.sees(f"{slow.name}: here")
        slow.sees("65, 64", f"{slow.name}: here")
        assert slow.raw[before:].count(b"[2J") < 10, "it was sent the frames that it missed"


def test_a_link_that_cannot_keep_up_shows_as_lagging_until_it_does(tmp_path):
    with Game(tmp_path, view__kb_per_second=100000) as game:
        slow = in_isometric(game.telnet(receive_buffer=2048, size=(160, 50)))
        watcher = game.telnet().guest()
        slow.settle()
        deadline = time.monotonic() + PATIENCE
        while b"lagging" not in slow.raw:
            assert time.monotonic() < deadline, "it never showed"
            for _ in range(40):
                slow.press("\x0c")
                watcher.settle()
            slow.settle()
        while "lagging" in slow.settle().rows()[0]:
            assert time.monotonic() < deadline + PATIENCE, "it never went"
        slow.match(r"● \d+ ms")
