"""Listening, and the limits on connections."""

import re
import resource
import socket
import stat
import time
from pathlib import Path

import pytest

from doors import HOST, REFUSE_ALL, EchoServer, fingerprint, make_key, wait_until

NEIGHBOUR = "127.0.0.2"


def refusal(echo, **options):
    client = echo.connect(**options)
    client.send(REFUSE_ALL)
    return client.to_end()


def test_a_port_in_use_is_a_fault_that_names_the_setting(tmp_path):
    with socket.create_server((HOST, 0)) as taken:
        address = f"{HOST}:{taken.getsockname()[1]}"
        said = EchoServer(tmp_path, ssh=address).fault()
    assert f"ssh.listen: cannot listen on {address}: Address already in use" in said
    assert "listening" not in said


def test_an_empty_list_turns_a_door_off(tmp_path):
    with EchoServer(tmp_path, ssh="") as echo:
        assert list(echo.ports) == ["telnet"]
        assert not (tmp_path / "host_key").exists()


def test_the_host_key_is_made_once_and_kept_private(tmp_path):
    keys = []
    for _ in range(2):
        with EchoServer(tmp_path) as echo:
            keys.append(echo.transport().get_remote_server_key())
    assert keys[0] == keys[1] and keys[0].get_name() == "ssh-ed25519"
    assert stat.S_IMODE((tmp_path / "host_key").stat().st_mode) == 0o600
    assert [path.name for path in tmp_path.glob("host_key*")] == ["host_key"]


def test_an_operator_may_bring_a_host_key(tmp_path):
    before = fingerprint(make_key(tmp_path / "host_key"))
    with EchoServer(tmp_path) as echo:
        assert echo.run([*echo.plink(), "top"]).returncode == 0
    assert fingerprint(tmp_path / "host_key") == before


@pytest.mark.parametrize("length", [0, 200])
def test_a_damaged_host_key_is_a_fault_and_is_left_alone(tmp_path, length):
    path = make_key(tmp_path / "host_key")
    damaged = path.read_bytes()[:length]
    path.write_bytes(damaged)
    assert f"{path}: the SSH host key is damaged" in EchoServer(tmp_path).fault()
    assert path.read_bytes() == damaged


def test_a_host_key_that_cannot_be_written_is_a_fault(tmp_path):
    said = EchoServer(tmp_path, host_key=tmp_path / "missing/key").fault()
    assert "missing/key: cannot create the SSH host key: No such file" in said


def test_a_full_server_refuses_in_words_on_both_doors_until_someone_leaves(tmp_path):
    with EchoServer(tmp_path, connections=1, trusted=HOST) as echo:
        first = echo.telnet()
        assert refusal(echo) == b"<notice full>\r\n"
        assert b"<notice full>" in echo.run(echo.openssh()).stderr
        assert b"<notice full>" in echo.run(echo.plink()).stderr
        assert f"refused door=ssh address={HOST} reason=full" in echo.log()
        first.channel.close()
        echo.wait_for_log("closed")
        echo.telnet().echoes()


def test_one_address_cannot_take_every_place_unless_it_is_trusted(tmp_path):
    with EchoServer(tmp_path, connections_per_address=1, trusted=f"{NEIGHBOUR}/31") as echo:
        echo.ssh()
        assert refusal(echo) == b"<notice address_full>\r\n"
        for _ in range(3):
            assert echo.telnet(source=NEIGHBOUR).opened["trusted"] == "1"


def test_logging_in_makes_room_for_another_stranger(tmp_path):
    with EchoServer(tmp_path, strangers=2, strangers_per_address=1) as echo:
        first = echo.telnet()
        assert refusal(echo) == b"<notice address_strangers_full>\r\n"
        echo.telnet(source=NEIGHBOUR)
        assert refusal(echo, source="127.0.0.3") == b"<notice strangers_full>\r\n"
        first.send(b"++")
        first.until(b"<logged in><logged in>")
        echo.telnet().echoes()
        assert refusal(echo, source="127.0.0.3") == b"<notice strangers_full>\r\n"


def test_the_defaults_let_in_hundreds_from_one_address(tmp_path):
    with EchoServer(tmp_path) as echo:
        clients = [echo.connect() for _ in range(300)]
        assert all(client.facts()["door"] == "telnet" for client in clients)


def test_refusals_are_logged_at_a_bounded_rate(tmp_path):
    with EchoServer(tmp_path, connections=1) as echo:
        echo.telnet()
        began = time.monotonic()
        for _ in range(200):
            assert refusal(echo) == b"<notice full>\r\n"
        assert 20 <= echo.log().count("refused") <= 21 + 2 * (time.monotonic() - began)


def test_a_crowd_waits_for_its_handshakes_and_is_told(tmp_path):
    with EchoServer(tmp_path, handshakes_per_second=1, handshake_queue=2) as echo:
        crowd = [echo.connect("ssh") for _ in range(8)]
        assert crowd[0].until(b"\r\n") == b"SSH-2.0-Roguehold\r\n"
        assert b"<notice queue_full>" in crowd[-1].to_end()
        assert crowd[1].until(b"SSH-2.0-Roguehold\r\n").startswith(b"<notice waiting>\r\n")
        echo.telnet().echoes()


@pytest.mark.parametrize("client", ["openssh", "dropbear", "plink"])
def test_a_real_client_that_had_to_wait_gets_in(tmp_path, client):
    with EchoServer(tmp_path, handshakes_per_second=1) as echo:
        command = [*getattr(echo, client)(), "top"]
        echo.connect("ssh").until(b"SSH-2.0-")
        assert b"command=top" in echo.run(command).stdout


def test_the_file_limit_is_raised_to_fit(tmp_path):
    with EchoServer(tmp_path, prefix=["prlimit", "--nofile=64:1000"], connections=500) as echo:
        assert resource.prlimit(echo.process.pid, resource.RLIMIT_NOFILE)[0] > 500
        assert "warn" not in echo.log()


def test_a_low_file_limit_is_reported_and_kept_to(tmp_path):
    with EchoServer(tmp_path, prefix=["prlimit", "--nofile=64:163"]) as echo:
        room = int(re.search(r"files=163 holds=(\d+)", echo.log())[1])
        for _ in range(room):
            echo.telnet()
        assert refusal(echo) == b"<notice full>\r\n"


def test_running_out_of_descriptors_does_not_spin(tmp_path):
    with EchoServer(tmp_path) as echo:
        player = echo.telnet()
        player.echoes()
        limit = resource.prlimit(echo.process.pid, resource.RLIMIT_NOFILE)
        resource.prlimit(echo.process.pid, resource.RLIMIT_NOFILE, (3, limit[1]))
        waiting = echo.connect()
        echo.wait_for_log("Too many open files")
        echo.wait_until_asleep()
        player.echoes()
        resource.prlimit(echo.process.pid, resource.RLIMIT_NOFILE, limit)
        assert waiting.facts()["door"] == "telnet"
        assert echo.log().count("Too many open files") == 1


def test_a_quiet_connection_has_a_keepalive_timer(tmp_path):
    with EchoServer(tmp_path) as echo:
        ends = (echo.ports["telnet"], echo.telnet().channel.getsockname()[1])
        # In the kernel's table: both ends, the state, the queues, and timer 02, the keepalive.
        row = r":%04X \w+:%04X \w+ \S+ 02:" % ends
        table = Path("/proc/net/tcp")
        assert wait_until(lambda: re.search(row, table.read_text()), "a keepalive")


def test_only_so_many_windows_are_large_at_once(tmp_path):
    def resized(stream, columns, rows):
        stream.channel.resize_pty(columns, rows)
        return stream.facts("changed")["size"]

    with EchoServer(tmp_path, large_windows=1) as echo:
        first, second = echo.ssh(), echo.ssh()
        assert resized(first, 400, 150) == "400x150"
        assert resized(second, 400, 150) == "240x70"
        assert resized(first, 399, 150) == "399x150"
        assert resized(first, 80, 25) == "80x25"
        assert resized(second, 400, 149) == "400x149"
        second.channel.get_transport().close()
        echo.wait_for_log("closed")
        assert resized(first, 400, 150) == "400x150"
