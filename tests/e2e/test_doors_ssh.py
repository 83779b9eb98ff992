"""The SSH channel, and the guards around libssh."""

import contextlib
import re
import socket
import time
from pathlib import Path

import paramiko
import pytest

from doors import HOST, EchoServer, Stream, message, parse_facts, shell, wait_until

IGNORE, KEXINIT, GLOBAL_REQUEST, CHANNEL_DATA, CHANNEL_CLOSE = 2, 20, 80, 94, 97


@pytest.fixture
def echo(tmp_path):
    with EchoServer(tmp_path) as server:
        yield server


def stop_reading(transport):
    """paramiko's thread reads at most one more packet, and then idles until it is closed."""
    def idle():
        while transport.active:
            time.sleep(0.01)
        raise EOFError

    transport.packetizer.read_message = idle


def left_unread(echo, transport):
    """The bytes that the server, once at rest, has left in its socket."""
    echo.wait_until_asleep()
    ends = (echo.ports["ssh"], transport.sock.getsockname()[1])
    row = re.search(r":%04X \w+:%04X \w+ \w+:(\w+)" % ends, Path("/proc/net/tcp").read_text())
    return int(row[1], 16)


def test_openssh_reports_its_terminal_its_locale_and_each_resize(echo):
    command = echo.openssh("-oSendEnv=LANG LC_* COLORTERM")
    client = echo.terminal(command, LANG="en_GB.UTF-8", LC_MESSAGES="ru_RU", COLORTERM="truecolor")
    facts = client.facts()
    assert [facts[name] for name in ("type", "colorterm", "language", "ctype")] == [
        "xterm-256color", "truecolor", "ru_RU", "en_GB.UTF-8"]
    client.channel.resize(132, 43)
    assert client.facts("changed")["size"] == "132x43"


def test_sizes_have_the_same_clamp_as_over_telnet(echo):
    client = shell(echo.guest(), width=0, height=0)
    assert client.opened["size"] == "80x24"
    for size, seen in [(60000, "400x150"), (1, "1x1"), (2**32 - 1, "400x150")]:
        client.channel.resize_pty(size, size)
        assert client.facts("changed")["size"] == seen


def test_a_peers_strings_are_clean_and_short(echo):
    nasty = "a\x07\x1b[2J\u009b\n" + "я" * 100
    transport = echo.transport()
    transport.auth_interactive(nasty, lambda *_: [])
    channel = transport.open_session()
    channel.get_pty(term=nasty)
    channel.set_environment_variable("LANG", nasty)
    channel.exec_command(nasty)
    facts = Stream(channel).facts()
    for name in ("user", "type", "language", "command"):
        assert re.fullmatch(r"a\[2[Jj] я+", facts[name])
    assert len(facts["type"].encode()) < 48


def test_a_command_has_its_own_status_and_standard_error(echo):
    run = echo.run([*echo.openssh(), "fail"])
    assert (run.returncode, run.stderr) == (1, b"<failed>")
    assert parse_facts(run.stdout)["keys"] == "0"


def test_a_command_reads_its_input_unchanged_to_the_end(echo):
    run = echo.run([*echo.openssh(), "cat"], input=b"one\r\ntwo\n\xff")
    assert run.returncode == 0 and run.stdout.endswith(b">\r\none\r\ntwo\n\xff<end>")


@pytest.mark.parametrize("client", ["openssh", "dropbear", "plink"])
def test_a_long_answer_arrives_whole_before_the_close(echo, client):
    run = echo.run([*getattr(echo, client)(), "lump"])
    assert run.returncode == 0 and run.stdout.endswith(b">\r\n" + b"." * 512 * 1024)


def test_a_clients_close_is_followed_by_a_packet_that_wakes_dropbear(echo):
    transport = echo.guest()
    read, kinds = transport.packetizer.read_message, []

    def note_kind():
        kind, body = read()
        kinds.append(kind)
        return kind, body

    transport.packetizer.read_message = note_kind
    channel = transport.open_session()
    channel.exec_command("cat")
    channel.shutdown_write()
    wait_until(lambda: not transport.active, "the server's hang-up")
    assert kinds[-2:] == [CHANNEL_CLOSE, IGNORE]


def test_there_is_one_channel_and_no_forwarding(echo):
    transport = echo.guest()
    client = shell(transport)
    with pytest.raises(paramiko.ChannelException):
        transport.open_session()
    with pytest.raises(paramiko.ChannelException):
        transport.open_channel("direct-tcpip", (HOST, echo.ports["telnet"]), (HOST, 1))
    with pytest.raises((paramiko.SSHException, EOFError)):
        transport.request_port_forward(HOST, 0)
    client.echoes()


@pytest.mark.parametrize("ask", [lambda channel: channel.invoke_subsystem("sftp"),
                                 lambda channel: channel.exec_command("x" * 256)],
                         ids=["subsystem", "long command"])
def test_what_cannot_be_served_is_refused(echo, ask):
    channel = echo.guest().open_session()
    with pytest.raises((paramiko.SSHException, EOFError)):
        ask(channel)
    assert channel.recv(100) == b""


def test_no_channel_opens_before_authentication(echo):
    with pytest.raises((paramiko.SSHException, EOFError)):
        echo.transport().open_session(timeout=5)
    echo.ssh().echoes()


def test_a_tiny_packet_size_does_not_hang_the_server(echo):
    transport = echo.guest()
    transport._sanitize_packet_size = lambda size: 10
    # libssh 0.10 must refuse the shell; later versions can serve it.
    with contextlib.suppress(paramiko.SSHException, EOFError, OSError):
        shell(transport)
    echo.ssh().echoes()


def test_a_full_socket_with_a_huge_window_holds_few_frames(tmp_path):
    with EchoServer(tmp_path, stall_seconds=1) as echo:
        client = echo.ssh(default_window_size=2**31)
        stop_reading(client.channel.get_transport())
        client.send(b"{")
        echo.wait_for_log("closed end=stalled")
        assert int(re.search(r"frames=(\d+)", echo.log())[1]) < 64


def test_keepalives_from_a_client_that_does_not_read_are_not_read_either(tmp_path):
    with EchoServer(tmp_path, input_bytes_per_second=1 << 24) as echo:
        transport = echo.ssh().channel.get_transport()
        transport.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
        stop_reading(transport)
        sent = 0
        while left_unread(echo, transport) == 0:
            assert sent < 20000
            for _ in range(1000):
                transport._send_message(message(GLOBAL_REQUEST, "keepalive@openssh.com", True))
                sent += 1


def test_a_flood_of_ignored_packets_waits_while_others_play(echo):
    flooder = echo.ssh()
    began = time.monotonic()
    for _ in range(512):
        flooder.channel.get_transport()._send_message(message(IGNORE, ""))
    flooder.send(b"behind the flood")
    echo.ssh().echoes()
    flooder.until(b"behind the flood")
    # 256 are a burst, up to 80 come in the last read, and the rest go at 128 a second.
    assert time.monotonic() - began > 1


def test_input_beyond_the_window_is_left_in_the_socket(tmp_path):
    with EchoServer(tmp_path, input_bytes_per_second=1 << 24) as echo:
        client = echo.ssh()
        client.send(b"%")
        client.until(b"<paused>")
        transport = client.channel.get_transport()
        transport.sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
        for _ in range(4):
            transport._send_message(
                message(CHANNEL_DATA, client.channel.remote_chanid, b"x" * 30000))
        assert left_unread(echo, transport) > 10000
        echo.release()
        client.until(b"x" * 120000)


def test_a_rekey_in_mid_stream_loses_nothing(echo):
    run = echo.run([*echo.openssh("-oRekeyLimit=300K", "-v"), "lump"])
    assert run.returncode == 0 and run.stdout.endswith(b">\r\n" + b"." * 512 * 1024)
    assert run.stderr.count(b"SSH2_MSG_NEWKEYS received") > 1


def test_rekeys_come_out_of_the_budget_for_handshakes(tmp_path):
    with EchoServer(tmp_path, handshakes_per_second=4, input_bytes_per_second=1 << 24) as echo:
        began = time.monotonic()
        client = echo.ssh()
        for _ in range(6):
            client.channel.get_transport().renegotiate_keys()
        client.echoes()
        # Of seven exchanges, two are a burst.
        assert time.monotonic() - began > 1.2


def test_a_rekey_that_is_never_finished_ends_the_link(tmp_path):
    with EchoServer(tmp_path, handshake_seconds=2) as echo:
        transport = echo.ssh().channel.get_transport()
        transport._handler_table = {**transport._handler_table, KEXINIT: lambda *_: None}
        transport._send_kex_init()
        echo.wait_for_log("closed end=stalled")


def test_little_is_written_into_a_rekey_of_libsshs_own_that_gets_no_answer(tmp_path):
    with EchoServer(tmp_path, stall_seconds=1) as echo:
        client = echo.ssh(default_window_size=2**26)
        client.send(b"^")
        client.until(b"<hastened>")
        transport = client.channel.get_transport()
        transport.renegotiate_keys()
        transport._handler_table = {**transport._handler_table, KEXINIT: lambda *_: None}
        client.send(b"{")
        echo.wait_for_log("closed end=stalled")
        assert int(re.search(r"frames=(\d+)", echo.log())[1]) <= 8


def test_something_that_is_not_ssh_is_dropped(echo):
    client = echo.connect("ssh")
    client.send(b"GET / HTTP/1.1\r\n\r\n")
    with contextlib.suppress(ConnectionResetError):
        client.to_end()
    echo.ssh().echoes()
