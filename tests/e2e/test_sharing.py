"""No client takes the loop from the others. `make bench` measures how well."""

import fcntl
import os
import re
import select
import subprocess
import time

from doors import PATIENCE, ROOT
from game import Game


def test_a_session_past_its_allowance_loses_no_key(tmp_path, door):
    with Game(tmp_path, limits__work_us_per_second=100, limits__spare_work_percent=10) as game:
        players = [game.enter(door).guest() for _ in range(3)]
        for player in players:
            player.press("/" + "ab\x7f" * 150 + "\x15" + "xy\x7f" * 30 + "~")
        for player in players:
            player.sees("x" * 30 + "~")


def test_sessions_past_their_allowance_get_only_a_share_of_the_loop(tmp_path):
    with Game(tmp_path, limits__work_us_per_second=100, limits__spare_work_percent=10,
              limits__output_kb_per_second=1000000) as game:
        player = game.telnet((200, 60)).guest()
        began, used = time.monotonic(), game.cpu_seconds()
        while time.monotonic() - began < 1.5:
            player.press("\x0c")
            drawn = b""
            while b"\x1b[2J" not in drawn:
                drawn += player.channel.recv(1 << 20)
        assert game.cpu_seconds() - used < 0.25 * (time.monotonic() - began)


def test_the_largest_window_is_drawn_whole_in_pieces(tmp_path):
    with Game(tmp_path, limits__output_kb=64) as game:
        player = game.telnet((400, 150)).guest()
        player.press("/").until(lambda: "/" in player.rows()[-1])
        assert len(player.raw) > 64 * 1024 // 8


def test_a_log_that_nobody_reads_does_not_stop_the_server(tmp_path):
    game = Game(tmp_path)
    reader, writer = os.pipe()
    room = fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)

    def read_until(text):
        log = ""
        while text not in log:
            assert select.select([reader], [], [], PATIENCE)[0], log
            log += os.read(reader, 65536).decode()
        return log

    with subprocess.Popen(game.command, stderr=writer, cwd=ROOT) as server, game.clients:
        game.clients.callback(server.kill)
        game.ports = {"telnet": int(re.search(r"telnet \S+:(\d+)", read_until(" ready"))[1])}
        os.write(writer, b"." * (room - 1) + b"\n")
        game.telnet().guest()
        assert os.get_blocking(writer), "the pipe's other users are left as they were"
        assert "login" not in read_until("\n")
        game.telnet().guest()
        assert "log entries were lost" in read_until("login name=")
    os.close(reader)
    os.close(writer)
