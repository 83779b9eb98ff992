"""What a link promises, whichever door it came through."""

import re
import threading

import pytest

from doors import PATIENCE, EchoServer, reset, socket_of

pytestmark = pytest.mark.parametrize("door", ["telnet", "ssh"])
LUMP = 512 * 1024


@pytest.fixture
def echo(tmp_path):
    with EchoServer(tmp_path, input_bytes_per_second=1 << 24) as server:
        yield server


def test_each_spelling_of_enter_is_one_return(echo, door):
    client = echo.enter(door)
    for first, second in [(b"a\r", b"\0"), (b"b\r", b"\n"), (b"c\r\n", b""), (b"d\n", b"")]:
        client.send(first)
        assert client.until(b"\r") == first[:1] + b"\r"
        client.send(second)
    assert client.echoes() == b"still here"


def test_a_paused_link_loses_nothing(echo, door):
    client = echo.enter(door)
    typed = b"0123456789" * 2000 + b"end"
    client.send(b"%" + typed)
    client.until(b"<paused>")
    echo.wait_until_asleep()
    client.channel.settimeout(0)
    with pytest.raises((BlockingIOError, TimeoutError)):
        client.unread += client.channel.recv(1)
    assert client.unread == b""
    client.channel.settimeout(PATIENCE)
    echo.release()
    assert client.until(b"end") == typed


@pytest.mark.parametrize("typed", [0, 20000])
@pytest.mark.parametrize("leave", [reset, lambda connection: connection.close()],
                         ids=["reset", "close"])
def test_a_hang_up_is_noticed_while_paused(echo, door, typed, leave):
    client = echo.enter(door)
    client.send(b"%" + b"x" * typed)
    client.until(b"<paused>")
    leave(socket_of(client))
    echo.wait_for_log("closed end=hang-up")
    echo.wait_until_asleep()


def test_a_pasted_megabyte_arrives_whole(echo, door):
    client = echo.enter(door)
    typed = b"0123456789abcdef" * 65536 + b"$"
    threading.Thread(target=client.send, args=[typed], daemon=True).start()
    assert client.until(b"$") == typed


def test_closing_first_sends_all_that_is_waiting(echo, door):
    client = echo.enter(door)
    client.send(b"#!and more keys")
    assert client.to_end() == b"." * LUMP + b"<bye>"
    client.channel.close()
    echo.wait_for_log("closed end=closed")


def test_closing_does_not_wait_for_ever(tmp_path, door):
    with EchoServer(tmp_path, close_seconds=1) as echo:
        stuck(echo, door).send(b"#!")
        echo.wait_for_log("closed end=closed")


def stuck(echo, door):
    """A client that soon takes no more: over SSH, it leaves its window at zero."""
    if door == "telnet":
        return echo.telnet(receive_buffer=4096)
    return echo.ssh(default_window_size=32768)


def test_a_client_that_stops_reading_is_drawn_few_frames_and_then_dropped(tmp_path, door):
    with EchoServer(tmp_path, stall_seconds=1) as echo:
        stuck(echo, door).send(b"{")
        echo.enter(door).echoes()
        echo.wait_until_asleep()
        echo.wait_for_log("closed end=stalled")
        assert int(re.search(r"end=stalled frames=(\d+)", echo.log())[1]) <= 6


def test_a_slow_reader_stays_and_catches_up(echo, door):
    client = stuck(echo, door)
    client.send(b"{")
    for _ in range(5):
        echo.wait_until_asleep()
        client.until(b"." * 50000)
    echo.wait_until_asleep()
    client.send(b"}")
    echo.wait_until_asleep()
    assert len(client.until(b"<stopped>")) < 200000
    client.echoes()


def test_output_that_piles_up_ends_the_link(echo, door):
    stuck(echo, door).send(b"###")
    echo.wait_for_log("closed end=overflow")


def test_a_reset_in_mid_frame_ends_only_that_link(echo, door):
    bystander = echo.enter(door)
    client = echo.enter(door)
    client.send(b"{")
    client.until(b"." * 50000)
    reset(socket_of(client))
    echo.wait_for_log("closed end=hang-up")
    echo.wait_until_asleep()
    bystander.echoes()
    assert echo.log().count("closed end=") == 1


def test_shutdown_says_goodbye_and_waits_for_nobody_who_has_not_come_in(echo, door):
    client = echo.enter(door)
    echo.connect("ssh").until(b"SSH-2.0-")
    echo.process.terminate()
    assert client.to_end() == b"<bye>"
    assert echo.process.wait(PATIENCE) == 0
