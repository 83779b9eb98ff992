"""MUD clients against the whole game. tests/net/test_telnet_mud.c has the finer points."""

import http.client
import io
import re
import shutil
import socket
import string
import time
import wave

import pytest

from doors import HOST, PATIENCE, wait_until
from game import ECHO, PASSWORD, Game, Player, Telnet
from mudlet import GMCP, MCCP2, Mudlet, parse_status

TINTIN = shutil.which("tt++") or "/usr/games/tt++"
SOUNDS = "https://example.org/sounds"
WAYS = {"n": "north", "e": "east", "s": "south", "w": "west"}


@pytest.fixture
def game(tmp_path):
    with Game(tmp_path, mud__sounds_url=SOUNDS, mud__compressed_connections=1,
              server__name="Deep Hold", mud__port=23) as server:
        yield server


def arrives(game, name, **options):
    client = Mudlet(game, **options)
    client.ask(f"create {name} {PASSWORD}", "Welcome, ")
    return client


def test_a_crawler_gets_the_status_without_answering_anything_else(game):
    arrives(game, "Ada")
    crawler = game.connect()
    crawler.until(b"\xff\xfb\x46")
    crawler.send(b"\xff\xfd\x46")
    crawler.until(b"\xff\xfa\x46")
    status = parse_status(crawler.until(b"\xff\xf0")[:-2])
    assert (status["NAME"], status["PLAYERS"], status["PORT"]) == ("Deep Hold", "1", "23")
    assert 0 <= time.time() - int(status["UPTIME"]) < 10 * PATIENCE and "CONTACT" not in status


def test_mudlet_gets_lines_with_marked_prompts_and_hides_only_its_password(game):
    ada = Mudlet(game)
    assert "Roguehold" in ada.title and not re.search(r"\x1b(?!\[[\d;]*m)", ada.title)
    assert ada.mark == "EOR" and ECHO not in ada.on
    ada.ask("create Ada", "Password")
    assert ECHO in ada.on
    ada.ask(PASSWORD, "assword")
    assert ECHO in ada.on
    ada.ask(PASSWORD, "Welcome, ")
    assert ECHO not in ada.on
    assert Mudlet(game, takes=()).mark == "GA"


def test_compression_is_rationed_and_ends_before_the_connection(game):
    first, second = arrives(game, "Ada"), arrives(game, "Bob")
    assert first.inflater and MCCP2 in second.on and not second.inflater
    first.socket.sendall(b"quit\r\n")
    while first.read():
        pass
    assert first.streams_ended == 1 and first.messages[-1][0] == "Core.Goodbye"
    assert Mudlet(game).inflater


def test_state_is_sent_when_it_changes_and_exits_lead_where_they_say(game):
    ada = arrives(game, "Ada")
    assert ada.told("Char.Vitals") == [{"hp": 30, "maxhp": 30}]
    assert [room["area"] for room in ada.told("Room.Info")] == ["Emberford"]
    ada.messages.clear()
    ada.ask("who", "Ada")
    assert [name for name, _ in ada.messages if not name.startswith("Client.Media")] == []

    ada.ask("delve classic")
    room = ada.until(lambda: ada.told("Room.Info"))[-1]
    assert room["area"] == "Floor 1" and ada.told("Char.Status")[-1]["mode"] == "classic"
    assert ada.told("Char.Vitals")[-1].keys() == {"hp", "maxhp", "agility", "strength", "gold"}
    way, number = next(iter(room["exits"].items()))
    ada.ask(WAYS[way])
    assert ada.told("Room.Info")[-1]["num"] == number


def test_chat_goes_to_those_who_ask_for_it_and_stays_text(game):
    ada, bob = arrives(game, "Ada"), arrives(game, "Bob")
    ada.gmcp("Core.Supports.Add", ["Comm.Channel 1"])
    ada.sync()
    bob.ask('tell Ada "}, я \\ `x`', "Ada")
    line = ada.until(lambda: ada.told("Comm.Channel.Text"))[0]
    assert (line["channel"], line["talker"]) == ("tell", "Bob")
    assert line["text"].endswith('"}, я \\ `x`') and bob.told("Comm.Channel.Text") == []


def test_sounds_have_the_players_volume_and_stop_when_turned_off(game):
    ada, bob = arrives(game, "Ada"), arrives(game, "Bob", takes=(GMCP,))
    assert ada.told("Client.Media.Default") == [{"url": SOUNDS + "/"}]
    ada.ask("sound 30")
    bob.ask("tell Ada one", "one")
    ada.answer("one")
    assert {"name": "call.wav", "type": "sound", "volume": 30} in ada.told("Client.Media.Play")

    ada.ask("sound off")
    assert ada.messages[-1] == ("Client.Media.Stop", {})
    bob.ask("tell Ada two", "two")
    assert "\a" not in ada.answer("two") and ada.messages[-1][0] == "Client.Media.Stop"


def test_footsteps_leave_room_for_a_sound_that_matters_more(game):
    game.configure(terminal__sounds_per_second=2)
    game.restart()
    ada, bob = arrives(game, "Ada"), arrives(game, "Bob")
    for way in ["east", "west"] * 2:
        ada.ask(way)
    bob.ask("tell Ada hush", "hush")
    ada.answer("hush")
    assert {sound["name"] for sound in ada.told("Client.Media.Play")} == {"step.wav", "call.wav"}


def test_the_web_door_serves_each_sound(game):
    web = http.client.HTTPConnection(HOST, game.ports["web"], timeout=PATIENCE)
    game.clients.callback(web.close)
    web.request("GET", "/sounds/call.wav")
    answer = web.getresponse()
    with wave.open(io.BytesIO(answer.read())) as sound:
        samples = memoryview(sound.readframes(sound.getnframes())).cast("h")
        assert (answer.headers["Content-Type"], sound.getframerate()) == ("audio/wav", 22050)
    # Its first note is 880 Hz, alone for 130 ms; the whole lasts 550 ms and dies away.
    assert sum(a < 0 <= b for a, b in zip(samples[:2205], samples[1:])) in (87, 88)
    assert len(samples) in range(12120, 12130) and abs(samples[-1]) < 9 and max(samples) > 9000
    web.request("GET", "/sounds/none.wav")
    assert web.getresponse().status == 404


def test_a_fault_in_a_sound_names_its_place(tmp_path):
    assert "must begin with http" in Game(tmp_path, mud__sounds_url="example.org").fault()
    game = Game(tmp_path)
    (game.own_content() / "sounds.json").write_text('{"blow": [{"wave": "saw"}]}')
    assert "sounds.json: blow[0].wave: expected" in game.fault()


def test_a_late_answer_brings_the_full_screen(game):
    late = Player(Telnet(game.connect().channel, (80, 24), "xterm"), (80, 24))
    wait_until(lambda: b"Roguehold" in late.channel.socket.recv(65536, socket.MSG_PEEK),
               "line mode's title")
    late.guest()


def test_the_dungeon_is_heard(game):
    ada = arrives(game, "Ada")
    ada.ask("delve classic")
    below = {"blow.wav", "miss.wav", "hurt.wav", "pick_up.wav", "treasure.wav"}
    for command in ["explore", "attack"] * 100:
        ada.ask(command)
        if below & {sound["name"] for sound in ada.told("Client.Media.Play")}:
            return
    pytest.fail(f"nothing was heard: {ada.messages[-10:]}")


def test_a_real_telnet_goes_to_line_mode_and_back(game):
    player = game.client(["inetutils-telnet", HOST, str(game.ports["telnet"])]).guest()
    player.command("mode line")
    wait_until(lambda: not player.channel.is_raw(), "the client to edit lines itself")
    player.press("say привет\r").sees(f"{player.name}: привет").press("mode screen\r").in_town()
    wait_until(player.channel.is_raw, "the client to send each key")


TINTIN_SCRIPT = r"""#config {charset} {UTF-8}
#config {screen reader} {$reader}
#event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
#event {IAC SB GMCP Char.Vitals IAC SE} {#line log {$seen} {vitals %0}}
#event {IAC SB GMCP Room.Info IAC SE} {#line log {$seen} {room %0}}
#session game $host $port
"""


@pytest.mark.parametrize("reader", ["off", "on"])
def test_tintin_plays_with_mtts_mccp2_and_gmcp(game, tmp_path, reader):
    seen, script = tmp_path / "seen", tmp_path / "play.tin"
    script.write_text(string.Template(TINTIN_SCRIPT).substitute(
        reader=reader, seen=seen, host=HOST, port=game.ports["telnet"]))
    player = game.client([TINTIN, "-G", script], LANG="C.UTF-8")
    player.sees("Roguehold", "guest").press(f"create Ada {PASSWORD}\r").sees("Welcome, Ada")

    # By its MTTS, a screen reader gets no colour.
    coloured = any(cell.fg not in ("default", "white") for y, row in enumerate(player.rows())
                   if "Welcome, Ada" in row for cell in player.screen.buffer[y].values())
    assert coloured == (reader == "off"), player.text()

    player.press("say привет\r").sees("Ada: привет").press("delve classic\r")
    wait_until(lambda: "{Floor 1}" in seen.read_text(), "the dungeon's Room.Info")
    assert "{hp}{30}" in seen.read_text()
    player.press("#config {debug telnet} on\rquit\r").sees("COMPRESSION END", "DIED")
