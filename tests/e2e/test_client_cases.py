"""What real clients do, against the whole game and through every door."""

import re
import threading
import time

import pytest

from doors import reset, socket_of
from game import ESC, PASSWORD, Game, Player
from web import web_player

HOSTILE = "a\x07b\x1b[2Jc\u009bd\u202ee\tf"


@pytest.fixture(params=["telnet", "ssh", "web"])
def door(request):
    return request.param


def enter_by(game, door, **options):
    """A browser has no terminal type to report."""
    return web_player(game) if door == "web" else game.enter(door, **options)


def in_pieces(game, player, *pieces):
    """Sends each piece as a read of its own: the server has slept before the next is sent."""
    for piece in pieces:
        player.press(piece)
        game.wait_until_asleep()
    return player


def position(player):
    return player.settle().match(r"(\d+, \d+)")[1]


@pytest.fixture
def patient_game(tmp_path):
    """Waits long for the rest of an escape sequence, so that a busy machine cannot split one."""
    with Game(tmp_path, terminal__escape_ms=2000) as game:
        yield game


@pytest.mark.parametrize("size", ["fffa1f00ffff0018fff0", "fffa1f00ff0018fff0"])
def test_byte_255_in_a_window_size_is_a_width_and_no_key(game, size):
    player = game.telnet().guest()
    player.screen.resize(24, 255)
    player.press(bytes.fromhex(size) + b"w")
    player.until(lambda: player.rows()[0][246:].strip() == "64, 63")


def test_an_absurd_size_is_clamped_and_none_is_80_by_24(game, door):
    player = enter_by(game, door).guest().resize(60000, 60000)
    player.until(lambda: "64, 64" in player.rows()[0][390:400] and "wasd" in player.rows()[149])
    player.resize(0, 0)
    player.until(lambda: "64, 64" in player.rows()[0][70:] and "wasd" in player.rows()[23])


def test_a_window_too_small_gets_a_notice_and_spends_no_turn(game, door):
    player = enter_by(game, door).guest().delve().press("i").sees("Backpack")
    player.resize(1, 1).resize(40, 10).sees("too small (40x10)")
    in_pieces(game, player, "\r..").resize(80, 24).sees("Backpack")
    player.press(ESC).stops_seeing("Backpack").sees("Turn 0")


def test_a_first_size_that_comes_late_repaints(game):
    player = Player(game.connect().channel, (120, 40))
    player.until(lambda: b"Roguehold" in player.raw)
    player.press(bytes.fromhex("fffb1f fffa1f00780028fff0"))
    player.until(lambda: "q quit" in player.rows()[39])


@pytest.mark.parametrize("enter", [["\r\0"], ["\r", "\0"], ["\r", "\n"], ["\r\n"], ["\r"], ["\n"]])
def test_each_spelling_of_enter_is_one_enter(game, door, enter):
    player = enter_by(game, door).guest()
    in_pieces(game, player, *enter, "hi", *enter, "d").sees(f"{player.name}: hi", "65, 64")


def test_a_split_or_endless_subnegotiation_is_no_key(game):
    player = game.telnet().guest()
    in_pieces(game, player, b"\xff", b"\xfa\x18\x00w", b"\xff", b"\xf0")
    player.press(b"\xff\xfa\x18" + b"w" * 100_000 + b"\xff\xf0d")
    assert position(player) == "65, 64"


def test_a_whole_login_typed_ahead_loses_nothing(game, door):
    keys = f"rAda\r\n{PASSWORD}\r\n{PASSWORD}\r\n/delve classic\r\n../town\r\n/say done\r\n"
    player = enter_by(game, door)
    player.press(keys).sees("Ada: done").command("delve classic").sees("Turn 2")


@pytest.mark.parametrize("pieces, expected", [
    ([ESC, "[D"], "63, 64"),
    ([ESC + "[", "D"], "63, 64"),
    ([ESC + "OA"], "64, 63"),
    ([ESC + "[99;5w", ESC + "[1;2;3s", ESC + "]0;wasd\x07", ESC + "[<0;1;1d"], "64, 64"),
    (["ц"], "64, 63"),
    ([b"\xd1", b"\x8b"], "64, 65"),
    (["D"], "65, 64"),
    ([ESC + "[200~wwww" + ESC + "[201~"], "64, 64"),
])
def test_a_key_sequence_is_one_move_or_none(patient_game, door, pieces, expected):
    player = enter_by(patient_game, door).guest()
    assert position(in_pieces(patient_game, player, *pieces)) == expected


def test_a_lone_escape_backs_out(game, door):
    enter_by(game, door).guest().press("?").sees("Help").press(ESC).stops_seeing("Help")


@pytest.mark.parametrize("typed, shown", [
    ("ц".encode(), "ц"),
    (b"\xd1\x8f\x7fb", "b"),
    (b"\xd1\x8f\x08b", "b"),
    (b"e\xcc\x81", "é"),
    (b"a\x80b", "a\ufffd?b"),
])
def test_typed_text_is_edited_by_character(game, door, typed, shown):
    player = enter_by(game, door).register("Ada")
    player.press(b"\r" + typed + b"\r").match(rf"Ada: {shown} *\n")


def test_wide_text_leaves_borders_whole(game, door):
    player = enter_by(game, door).register("Ada")
    player.command("say x" + "测" * 90).press("m").sees("Messages", "测", "Esc close")
    assert all(player.screen.buffer[y][79].data == "│" for y in range(1, 22))


def test_a_players_text_stays_text_on_screens_and_in_the_log(game, door):
    listener = game.telnet().register("Bob")
    transport = game.transport()
    transport.auth_password(HOSTILE + "\nforged", "anything", fallback=False)
    options = {"transport": transport} if door == "ssh" else {}
    speaker = enter_by(game, door, term=HOSTILE, **options)
    speaker.register("Ada")
    listener.sees("Ada arrives").raw.clear()
    speaker.press(f"\r{ESC}[200~{HOSTILE}\nline {{name}} `x` %s{ESC}[201~\r")
    listener.sees("line {name} `x` %s")
    assert not re.search(b"\x07|\x1b\\[2J|\xc2\x9b|\xe2\x80\xae|\t", listener.raw)
    assert all(line.startswith("time=") and line.isprintable() for line in game.log().splitlines())


def test_an_unfamiliar_terminal_gets_colour(game, door):
    player = enter_by(game, door, term="xterm-ghostty").guest()
    assert len({cell.bg for cell in player.screen.buffer[3].values()}) > 2


@pytest.mark.parametrize("how", ["quit", "ctrl-c", "takeover", "shutdown"])
def test_leaving_gives_the_terminal_back(game, door, how):
    player = enter_by(game, door).register("Ada").delve()
    {"quit": lambda: player.command("quit"), "ctrl-c": lambda: player.press("\x03"),
     "takeover": lambda: game.telnet().log_in("Ada"), "shutdown": game.stop}[how]()
    assert_restored(player)


def assert_restored(player):
    tail = player.to_end()[-400:]
    for sequence in (b"[0m", b"[?25h", b"[?1049l", b"[?2004l", b"[?7h"):
        assert b"\x1b" + sequence in tail


def test_a_stranger_who_does_not_log_in_is_shown_out(tmp_path, door):
    with Game(tmp_path, limits__login_seconds=1) as game:
        player = enter_by(game, door)
        assert_restored(player)
        assert b"too long to log in" in player.raw


@pytest.fixture
def forgetful_game(tmp_path):
    """It does not wait for a browser that was cut off, and so a cut is a hang-up on every door."""
    with Game(tmp_path, web__resume_seconds=0) as game:
        yield game


def test_a_reset_on_any_screen_ends_only_that_session(forgetful_game, door):
    game = forgetful_game
    bystander = game.telnet().guest()
    screens = ["", "lAd", "t", "g", "g?", "g/who\r", "g/top\r", "g\rhal", "g/delve\ri",
               "g/delve\r/abandon\r", "g/delve\r/abandon\ry", "rAda\rsecret1\rsecret1\r"]
    for keys in screens:
        player = enter_by(game, door).press(keys + "\x0c")
        player.until(lambda: len(player.raw) > 1000)
        reset(socket_of(player) if door == "ssh" else player.channel.socket)
    bystander.command("who").sees("1 player online")
    game.wait_until_asleep()


def test_a_reader_that_stalls_troubles_nobody_and_then_catches_up(tmp_path, door):
    with Game(tmp_path, limits__chat_burst=1000, town__tick_ms=20) as game:
        if door == "ssh":
            transport = game.guest(default_window_size=32768)
            slow = game.ssh(transport=transport, size=(200, 60)).register("Slow")
        elif door == "web":
            slow = web_player(game, receive_buffer=2048, size=(200, 60)).register("Slow")
        else:
            slow = game.telnet(receive_buffer=2048, size=(200, 60)).register("Slow")
        busy = game.telnet().register("Busy")
        for i in range(25):
            slow.press("\x0c")
            busy.command(f"say line {i}").sees(f"Busy: line {i}")
        before = len(slow.raw)
        slow.sees("Busy: line 24")
        assert len(slow.raw) - before < 400_000, "it was sent the frames that it missed"


def test_a_megabyte_without_enter_is_capped_and_the_player_stays(tmp_path, door):
    with Game(tmp_path, limits__input_kb_per_second=16384) as game:
        player = enter_by(game, door).register("Ada")
        # The web door reads in smaller pieces, and a whole one takes too long under ASan.
        flood = "x" * (2**16 if door == "web" else 2**20)
        typing = threading.Thread(target=player.press, args=[f"\r{flood}\rd"])
        typing.start()
        player.sees("65, 64")
        typing.join()
        assert "".join(player.rows()[19:23]).count("x") == 200


def test_a_held_key_is_paced_and_none_is_lost(tmp_path, door):
    with Game(tmp_path, limits__keys_per_second=10, limits__key_burst=1) as game:
        player = enter_by(game, door).guest().delve()
        started = time.monotonic()
        player.press("." * 6).sees("Turn 6")
        assert time.monotonic() - started >= 0.45, "the keys were not held to ten a second"


@pytest.mark.parametrize("prompt", ["h", "j", "/abandon\r", "/town"])
def test_hanging_up_at_a_prompt_changes_nothing(forgetful_game, door, prompt):
    game = forgetful_game
    player = enter_by(game, door).register("Ada").command("set tips off").delve()
    before = player.settle().rows()[:20]
    in_pieces(game, player, prompt).hang_up()
    game.wait_for_log("logout")
    assert enter_by(game, door).log_in("Ada").settle().rows()[:20] == before
