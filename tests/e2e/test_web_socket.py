"""The game over a WebSocket, and how a session is resumed, without a browser."""

import contextlib
import struct

import pytest

from doors import wait_until
from game import Game
from web import BINARY, CLOSE, PING, PONG, TEXT, WebSocket, frame, web_player

NOTHING_TO_RESUME = 4000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Game(tmp_path_factory.mktemp("site"), web__origins="https://friend.test/") as started:
        yield started


def resume(game, player, **changes):
    """Gives the player a new socket, and returns its welcome."""
    old = player.channel
    player.channel = WebSocket(game)
    return player.channel.hello(**{"token": old.welcome["token"], "seen": old.seen, **changes})


def test_a_player_meets_those_of_other_doors_and_is_seen_out(game):
    player = web_player(game).register("Ada")
    assert "Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in player.channel.greeting
    game.telnet().guest().command("say привет")
    player.sees("привет").resize(120, 40).until(lambda: "wasd walk" in player.rows()[39])
    assert b"saved" in player.command("quit").to_end() and player.channel.code == 1000
    assert "door=web" in game.log()


@pytest.mark.parametrize("origin, status", [
    ("http://game.test", 101), ("https://GAME.test", 101), ("https://friend.test", 101),
    ("http://game.test:81", 403), ("http://game.test.other.test", 403), ("null", 403),
    ("https://friend.tes", 403), ("", 403)])
def test_only_our_pages_and_listed_ones_may_connect(site, origin, status):
    assert WebSocket(site, {"Origin": origin}).status == status


@pytest.mark.parametrize("data, code", [
    (frame(BINARY, b"w" * 4097)[:100], 1009),
    (frame(BINARY, b"w" * 1000, False) + frame(0, b"w" * 3100)[:100], 1009),
    (b"\x82\x01w", 1002),
    (frame(TEXT, b"\xff"), 1007),
    (frame(TEXT, b"Link.Size {"), 1008),
    (frame(TEXT, b"Link.Size " + b"[" * 1900), 1008),
    (frame(TEXT, b"Link.Hello {}"), 1008),
    (frame(TEXT, b'Link.Ping {"seen": 99999999}'), 1008),
], ids=range(8))
def test_a_bad_frame_ends_the_session_for_good(site, data, code):
    player = web_player(site).at_title()
    player.channel.stream.send(data)
    assert player.channel.closing_code() == code
    assert resume(site, player) is None


def test_keys_before_the_hello_are_refused(site):
    channel = WebSocket(site)
    channel.sendall(b"g")
    assert channel.closing_code() == 1008


def test_pings_fragments_absurd_sizes_and_unknown_packages_are_borne(site):
    player = web_player(site).at_title()
    player.channel.say("Link.Size", columns=2**40, rows="many")
    player.channel.say("Link.Size", columns=-1, rows=0)
    player.channel.say("Future.Thing")
    player.channel.stream.send(frame(BINARY, b"rA", False) + frame(PING, b"hi"))
    wait_until(lambda: player.channel.read_frame() == (PONG, b"hi"), "the pong")
    player.channel.stream.send(frame(0, b"da\x0c"))
    player.sees("Name", "Ada")


@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_new_socket_goes_on_from_the_very_byte_in_both_directions(game, is_noticed):
    player = web_player(game).guest().press("\rhalf a").sees("half a")
    lost = player.channel
    lost.sendall(b" li")
    missed = lost.recv(0)
    if is_noticed:
        lost.close()
    welcome = resume(game, player, seen=lost.seen - len(missed))
    assert welcome["taken"] == len("g\rhalf a li") and welcome["token"] == lost.welcome["token"]
    before = len(player.raw)
    player.press("ne\r").sees(f"{player.name}: half a line")
    assert player.raw[before:].startswith(missed) and "logout" not in game.log()


def test_what_happens_while_a_player_is_away_is_shown_on_their_return(game):
    player = web_player(game).guest()
    player.hang_up()
    game.telnet().guest().command("say meanwhile").sees(": meanwhile")
    game.wait_until_asleep()
    assert resume(game, player)
    player.sees("meanwhile")


@pytest.mark.parametrize("lie", [{"token": "0" * 32}, {"token": ""}, {"seen": 10**9}])
def test_a_wrong_token_or_count_gets_nothing_and_disturbs_nobody(site, lie):
    player = web_player(site).at_title()
    own = player.channel
    assert resume(site, player, **lie) is None and player.channel.code == NOTHING_TO_RESUME
    player.channel = own
    player.guest()


def test_a_session_waits_only_so_long_and_only_so_many_wait(tmp_path):
    with Game(tmp_path, web__resume_seconds=1, web__resumable=1) as game:
        first, second = web_player(game).guest(), web_player(game).guest()
        first.hang_up()
        game.wait_until_asleep()
        second.hang_up()
        game.wait_for_log("reason=hang-up", 2)
        assert game.log().index(f"logout name={second.name}") < game.log().index(
            f"logout name={first.name}")
        assert resume(game, first) is None


def test_a_client_that_says_goodbye_is_not_waited_for(tmp_path):
    with Game(tmp_path, web__resume_seconds=3600) as game:
        web_player(game).guest().channel.stream.send(frame(CLOSE, struct.pack(">H", 1000)))
        game.wait_for_log("reason=hang-up")


def test_logging_in_elsewhere_ends_a_session_that_waits(game):
    player = web_player(game).register("Ada")
    player.hang_up()
    game.telnet().log_in("Ada")
    assert resume(game, player) is None


def test_a_client_that_confirms_nothing_gets_one_window_of_output_and_is_cut(tmp_path):
    with Game(tmp_path, limits__stall_seconds=1) as game:
        channel = web_player(game, (200, 60)).guest().channel
        channel.confirms = False
        channel.say("Link.Ping", seen=channel.seen)
        confirmed = channel.seen
        with contextlib.suppress(ConnectionError):
            while channel.sendall(b"\x0c") or channel.recv(0):
                assert channel.seen - confirmed <= 128 * 1024
        game.wait_for_log("reason=stalled")


def test_stopping_says_goodbye_and_does_not_wait_for_those_who_are_away(tmp_path):
    with Game(tmp_path, limits__close_seconds=60, storage__shutdown_seconds=600) as game:
        present = web_player(game).guest()
        web_player(game).guest().hang_up()
        WebSocket(game), game.connect("web")
        game.stop()
        assert b"saved" in present.to_end() and present.channel.code == 1000
