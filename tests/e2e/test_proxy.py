"""The PROXY protocol on sockets, and HAProxy itself. tests/net/ has the header's finer points."""

import contextlib
import shutil
import socket
import ssl
import struct
import subprocess

import paramiko
import pytest

from doors import HOST, PATIENCE, REFUSE_ALL, ROOT, Stream
from game import Game
from typist import Typist

PROXY = "127.0.0.2"
HAPROXY = shutil.which("haproxy") or "/usr/sbin/haproxy"
V2 = b"\r\n\r\n\0\r\nQUIT\n"


def v1(address):
    return f"PROXY TCP4 {address} 127.0.0.1 4000 23\r\n".encode()


def v2(address):
    block = socket.inet_pton(socket.AF_INET6, address) + bytes(20)
    return V2 + b"\x21\x21" + struct.pack(">H", len(block)) + block


def relayed(game, header, door="telnet"):
    client = game.connect(door, source=PROXY)
    client.send(header)
    return client


def plays(channel):
    channel.sendall(REFUSE_ALL)
    player = Typist(channel)
    player.answer("Roguehold")
    return player.guest().name


def ends_unanswered(client):
    with contextlib.suppress(ConnectionResetError):
        return client.to_end() == b""
    return client.unread == b""


@pytest.fixture
def game(tmp_path):
    with Game(tmp_path, proxy__protocol_from=PROXY, proxy__header_seconds=2, proxy__queue=4,
              limits__connections_per_address=2) as server:
        yield server


def test_the_log_has_the_address_that_the_header_names(game):
    for header, address in [(v1("192.0.2.7"), "192.0.2.7"), (v2("2001:db8::7"), "2001:db8::7"),
                            (b"PROXY UNKNOWN\r\n", PROXY), (V2 + b"\x20\0\0\0", PROXY)]:
        name = plays(relayed(game, header).channel)
        game.wait_for_log(f"login name={name} door=telnet address={address}")


def test_limits_count_the_client_and_not_the_proxy(game):
    for address in ["192.0.2.7", "192.0.2.7", "192.0.2.8"]:
        plays(relayed(game, v1(address)).channel)
    relayed(game, v1("192.0.2.7")).to_end()
    game.wait_for_log("refused door=telnet address=192.0.2.7 reason=address_full")


def test_a_header_from_anyone_else_is_only_typing(game):
    client = game.connect()
    client.send(REFUSE_ALL + v1("192.0.2.7") + b"guest\r\n")
    client.until(b"Welcome, ")
    game.wait_for_log(f"door=telnet address={HOST}")
    assert "192.0.2.7" not in game.log()


def test_a_listed_proxy_gets_nothing_without_a_whole_header_in_time(game):
    assert ends_unanswered(relayed(game, b"guest\r\n"))
    waiting = [relayed(game, b"PROXY TCP4 1") for _ in range(5)]
    plays(game.connect().channel)
    assert all(map(ends_unanswered, waiting))
    for reason in ("no_header", "queue_full", "too_slow"):
        game.wait_for_log(f'"bad PROXY header" door=telnet proxy={PROXY} reason={reason}')
    relayed(game, b"PROXY")  # The server stops cleanly with this one waiting.


def status_of(client, *headers):
    lines = ["GET /healthz HTTP/1.1", "Host: localhost", *headers, "\r\n"]
    client.send("\r\n".join(lines).encode())
    client.until(b"HTTP/1.1 ")
    return int(client.until(b" "))


def test_the_web_door_takes_a_header_too(game):
    assert ends_unanswered(relayed(game, b"GET / HTTP/1.1\r\n\r\n", "web"))
    for address, status in [("192.0.2.7", 200), ("192.0.2.7", 200), ("192.0.2.7", 503),
                            ("192.0.2.8", 200)]:
        assert status_of(relayed(game, v1(address), "web")) == status
    game.wait_for_log("refused door=web address=192.0.2.7 reason=address_full")
    relayed(game, b"PROXY", "web")


def test_forwarded_for_is_believed_from_listed_proxies_alone(tmp_path):
    with Game(tmp_path, proxy__forwarded_from=PROXY, limits__connections_per_address=1) as game:
        def ask(source, *entries):
            return status_of(game.connect("web", source=source),
                             *(f"x-forwarded-for: {entry}" for entry in entries))

        assert [ask(PROXY, f"192.0.2.{n}") for n in (7, 8, 9)] == [200] * 3
        assert ask(PROXY, "192.0.2.1", "192.0.2.2, 192.0.2.7") == 503
        game.wait_for_log("refused door=web address=192.0.2.7 reason=address_full")
        assert ask(PROXY, "unknown") == 400
        assert ask("127.0.0.3", "192.0.2.7") == 200


@contextlib.contextmanager
def haproxy(game, directory):
    """Runs the example as it is, on sockets that are already listening. Gives a way to call it."""
    pem = directory / "roguehold.pem"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                    "/CN=localhost", "-keyout", pem, "-out", pem], check=True, capture_output=True)
    fronts = {name: game.clients.enter_context(socket.create_server((HOST, 0)))
              for name in ("TELNETS", "HTTPS", "SSH")}
    settings = {f"PUBLIC_{name}": f"fd@{front.fileno()}" for name, front in fronts.items()}
    settings |= {f"DOOR_{door.upper()}": f"{HOST}:{port}" for door, port in game.ports.items()}
    process = subprocess.Popen([HAPROXY, "-db", "-n", "20", "-f", ROOT / "etc/haproxy.cfg"],
                               env=game.environment(CERTIFICATE=str(pem), **settings),
                               pass_fds=[front.fileno() for front in fronts.values()])

    def call(name, source):
        connection = socket.create_connection(fronts[name].getsockname(), PATIENCE, (source, 0))
        if name != "SSH":
            context = ssl.create_default_context(cafile=pem)
            connection = context.wrap_socket(connection, server_hostname="localhost")
        return game.clients.enter_context(connection)

    try:
        yield call
    finally:
        process.kill()
        process.wait()


def test_haproxy_with_the_example_shows_the_real_address_on_every_door(game, tmp_path):
    with haproxy(game, tmp_path) as call:
        name = plays(call("TELNETS", "127.0.0.7"))
        game.wait_for_log(f"login name={name} door=telnet address=127.0.0.7")

        with paramiko.Transport(call("SSH", "127.0.0.8")) as transport:
            transport.start_client(timeout=PATIENCE)
            transport.auth_none("guest")
            name = game.ssh(transport=transport).guest().name
        game.wait_for_log(f"login name={name} door=ssh address=127.0.0.8")

        assert [status_of(Stream(call("HTTPS", "127.0.0.9"))) for _ in range(3)] == [200, 200, 503]
        game.wait_for_log("refused door=web address=127.0.0.9")
