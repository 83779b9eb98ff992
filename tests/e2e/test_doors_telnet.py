"""The telnet door, on a socket. tests/net/test_telnet.c has the protocol's finer points."""

import socket

import pytest

from doors import HOST, REFUSE_ALL, EchoServer, parse_facts, wait_until

ASK_TYPE = bytes.fromhex("fffa1801fff0")


@pytest.fixture
def echo(tmp_path):
    with EchoServer(tmp_path) as server:
        yield server


def subnegotiation(payload):
    return b"\xff\xfa" + payload + b"\xff\xf0"


def test_a_silent_client_is_let_in_and_loses_nothing_that_it_typed_ahead(echo):
    client = echo.connect()
    client.send(b"lada\r\nlovelace\r\n")
    facts = client.facts()
    assert (facts["size"], facts["type"], facts["keys"]) == ("80x24", "", "0")
    assert client.until(b"lovelace\r") == b"lada\rlovelace\r"


def test_a_script_that_types_and_hangs_up_is_still_answered(echo):
    client = echo.connect()
    client.send(b"x" * 3000)
    client.channel.shutdown(socket.SHUT_WR)
    assert client.to_end().endswith(b">\r\n" + b"x" * 3000)


def test_a_mud_client_is_known_by_its_answers(echo):
    client = echo.connect()
    client.send(bytes.fromhex("fffd03 fffb18 fffb1f fffd2a"))
    for name in (b"TINTIN++", b"XTERM-256COLOR", b"MTTS 271"):
        client.until(ASK_TYPE)
        client.send(subnegotiation(b"\x18\x00" + name))
    client.send(subnegotiation(b"\x1f\x00\x78\x00\x28") + subnegotiation(b"\x2a\x02UTF-8"))
    # On a busy machine some of these answers may count as late.
    seen = client.facts()
    while (seen["mtts"], seen["utf8"]) != ("271", "1"):
        seen = client.facts("changed")
    assert (seen["type"], seen["size"], seen["keys"]) == ("xterm-256color", "120x40", "0")


def test_a_late_or_absurd_size_arrives_as_a_change(echo):
    client = echo.telnet()
    for size, seen in [("ea60ea60", "400x150"), ("00010001", "1x1"), ("00000000", "80x24"),
                       ("00ffff0018", "255x24")]:
        client.send(subnegotiation(bytes.fromhex("1f" + size)))
        assert client.facts("changed")["size"] == seen


def test_byte_255_is_doubled_on_the_way_out(echo):
    client = echo.telnet()
    client.send(b"a\xff\xffb")
    assert client.until(b"b") == b"a\xff\xffb"


def test_a_megabyte_of_subnegotiation_gives_no_key(tmp_path):
    with EchoServer(tmp_path, input_bytes_per_second=1 << 24) as echo:
        client = echo.telnet()
        client.send(subnegotiation(b"\x18" + b"w" * (1 << 20)) + b"end")
        assert client.until(b"end") == b"end"


def test_a_flood_of_negotiation_waits_while_others_play(echo):
    flooder = echo.telnet()
    flooder.send(b"\xff\xfd\x63" * 10000)
    flooder.until(b"\xff\xfc\x63")
    echo.wait_until_asleep()
    echo.telnet().echoes()
    flooder.channel.shutdown(socket.SHUT_WR)
    answers = b""
    with pytest.raises(ConnectionResetError):  # since most of the flood was never read
        while data := flooder.channel.recv(65536):
            answers += data
    assert len(answers) < 15000


def test_it_listens_on_several_addresses_and_on_ipv6(tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    with EchoServer(tmp_path, telnet=f"{HOST}:0, [::1]:0", trusted="::1/128") as echo:
        port = int(echo.log().split("listening telnet [::1]:")[1].split()[0])
        with socket.create_connection(("::1", port)) as connection:
            connection.sendall(REFUSE_ALL + b"!")
            facts = parse_facts(connection.makefile("rb").read())
        assert (facts["address"], facts["trusted"]) == ("::1", "1")
        assert echo.telnet().opened["trusted"] == "0"


@pytest.mark.parametrize("program", [["inetutils-telnet"], ["busybox", "telnet"]], ids=" ".join)
def test_a_real_client_sends_each_key_and_utf8(echo, program):
    client = echo.terminal([*program, HOST, str(echo.ports["telnet"])])
    facts = client.facts()
    while (facts["size"], facts["type"], facts["keys"]) != ("100x30", "xterm-256color", "1"):
        facts = client.facts("changed")
    wait_until(lambda: client.channel.is_raw() and not client.channel.strips_eighth_bit(),
               "the client to leave line mode")
    # The second byte of Н is telnet's escape character, with the eighth bit set.
    client.send("<цН测\r".encode())
    client.until("<цН测\r".encode())
    client.send(b">!")
    assert client.until(b"<bye>") == b"><bye>"
