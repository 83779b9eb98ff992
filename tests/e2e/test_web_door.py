"""The web door's requests and limits, over plain sockets."""

import contextlib
import gzip
import re
import resource
import select
import shutil

import pytest

from doors import HOST, ROOT, wait_until
from game import Game
from web import WebSocket, fetch, request, web_player

OTHER = "127.0.0.2"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Game(tmp_path_factory.mktemp("site")) as started:
        yield started


def answer_to(game, data, **options):
    stream = game.connect("web", **options)
    with contextlib.suppress(ConnectionError):
        stream.send(data)
        stream.to_end()
    return stream.unread.decode()


def test_every_answer_forbids_other_hosts_and_guessing_at_its_type(site):
    for path in "/", "/healthz", "/nothing", "/static/x/site.css", "/socket":
        headers = fetch(site, path).headers
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none';") and headers["X-Content-Type-Options"]
        assert all(source in ("'none'", "'self'") or (path, rule.split()[0]) == ("/", "style-src")
                   for rule in policy.split(";") for source in rule.split()[1:])


def test_head_has_the_length_of_get_and_no_body_before_the_next_answer(site):
    both = answer_to(site, request("/nothing", "HEAD")
                     + request("/healthz", headers={"Connection": "close"}))
    head, health, body = both.split("\r\n\r\n")
    assert f"Content-Length: {len(fetch(site, '/nothing').body)}\r\n" in head + "\r\n"
    assert health.startswith("HTTP/1.1 200") and body == "ok\n"


@pytest.mark.parametrize("path, wanted, language", [
    ("/nothing", "", "en"),
    ("/nothing", "ru-RU,ru;q=0.9,en;q=0.8", "ru"),
    ("/nothing", "de, en;q=0.5, RU ; q=0.7", "ru"),
    ("/nothing", "ru;q=0, ,;=,*", "en"),
    ("/nothing?x&lang=ru", "en", "ru"),
    ("/nothing?lang=xx", "ru", "ru"),
])
def test_the_language_is_the_one_asked_for(site, path, wanted, language):
    page = fetch(site, path, headers={"Accept-Language": wanted})
    assert page.status == 404 and f'<html lang="{language}">' in page.text
    assert {"en": "nothing at this address", "ru": "ничего нет"}[language] in page.text


def test_a_file_is_kept_for_good_only_under_its_version(site):
    path = re.search(r'/static/\w+/site\.css', fetch(site, "/").text)[0]
    packed = fetch(site, path, headers={"Accept-Encoding": "br, gzip"})
    assert gzip.decompress(packed.body) == (ROOT / "etc/web/site.css").read_bytes()
    assert "immutable" in packed.headers["Cache-Control"]
    stale = fetch(site, "/static/old/site.css", headers={"Accept-Encoding": "gzip;q=0"})
    assert stale.headers["Cache-Control"] == "no-cache" and ":root" in stale.text
    known = fetch(site, path, headers={"If-None-Match": stale.headers["ETag"]})
    assert (known.status, known.body) == (304, b"")


@pytest.mark.parametrize("data, status", [
    (request("/static/x/../roguehold.conf"), 404),
    (request("/static/x/..%2froguehold.conf"), 404),
    (request("/static/"), 404),
    (request("/healthz%00.txt"), 400),
    (request("/healthz?lang=%00"), 400),
    (request("/healthz?" + "a=1&" * 40), 400),
    (request("/healthz", "POST", {"Content-Length": 1}) + b"x", 405),
    (request("/healthz", "POST", {"Content-Length": 5000}), 413),
    (request("/healthz", "HEAD", {"Content-Length": 42}) + request("/healthz"), 400),
    (request("/healthz", headers={"Cookie": "x" * 17000}), 400),
    (request("/socket"), 426),
    (b"SSH-2.0-OpenSSH\r\n\r\n", 400),
], ids=range(12))
def test_a_bad_request_gets_its_status(site, data, status):
    stream = site.connect("web")
    stream.send(data)
    assert int(stream.until(b"\r\n").split()[1]) == status


@pytest.mark.parametrize("start", [
    b"GET /", request("/", headers={"Transfer-Encoding": "chunked"})], ids=["line", "chunk"])
def test_a_request_without_an_end_is_cut_long_before_its_time_is_up(tmp_path, start):
    with Game(tmp_path, web__request_seconds=600) as game, pytest.raises(ConnectionError):
        stream = game.connect("web")
        stream.send(start)
        for _ in range(1000):
            stream.send(b"1" * 65536)


def test_a_request_that_trickles_an_idle_connection_and_a_silent_socket_end(tmp_path):
    with Game(tmp_path, web__request_seconds=1) as game:
        idle, silent, slow = game.connect("web"), WebSocket(game), game.connect("web")
        idle.send(request("/healthz"))
        slow.send(b"GET / HTTP/1.1\r\nCookie: ")

        def is_cut():
            with contextlib.suppress(ConnectionError):
                slow.send(b"x")
            return select.select([slow.channel], [], [], 0.05)[0]

        wait_until(is_cut, "the deadline")
        assert idle.to_end().endswith(b"ok\n") and silent.closing_code() == 1008


def test_a_client_that_takes_no_answers_loses_its_place(tmp_path):
    with Game(tmp_path, limits__stall_seconds=1, limits__connections=1) as game:
        deaf = game.connect("web", receive_buffer=1024)
        deaf.send(request("/static/x/play.css") * 100)
        assert fetch(game, "/healthz").status == 503
        wait_until(lambda: fetch(game, "/healthz").status == 200, "the place")


def test_requests_are_limited_by_address_unless_it_is_trusted(tmp_path):
    with Game(tmp_path, web__requests_per_second=1, web__request_burst=3,
              limits__trusted=OTHER) as game:
        assert [fetch(game, "/healthz").status for _ in range(3)] == [200] * 3
        refusal = wait_until(lambda: (got := fetch(game, "/")).status == 429 and got, "a refusal")
        assert refusal.headers["Retry-After"] and "Too many requests" in refusal.text
        assert {fetch(game, "/healthz", source=OTHER).status for _ in range(20)} == {200}
        game.wait_for_log(f"refused door=web address={HOST} reason=too_many_requests")


@pytest.mark.parametrize("limit, words, is_by_address", [
    ("connections", "The server is full", False),
    ("connections_per_address", "Too many connections from your address", True),
    ("strangers", "Too many people are logging in", False),
    ("strangers_per_address", "have not logged in yet", True),
])
def test_all_doors_share_the_limits_on_connections(tmp_path, limit, words, is_by_address):
    with Game(tmp_path, **{f"limits__{limit}": 3}) as game:
        game.telnet().at_title()
        silent = game.connect("web")
        player = web_player(game).at_title()
        refusal = fetch(game, "/healthz")
        assert refusal.status == 503 and words in refusal.text
        assert words.encode() in game.connect("telnet").to_end()
        assert fetch(game, "/healthz", source=OTHER).status == (200 if is_by_address else 503)
        player.guest() if limit.startswith("strangers") else silent.channel.close()
        wait_until(lambda: fetch(game, "/healthz").status == 200, "a place")


def test_running_out_of_descriptors_does_not_spin(game):
    limits = resource.prlimit(game.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(game.process.pid, resource.RLIMIT_NOFILE, (3, limits[1]))
    waiting = game.connect("web")
    game.wait_for_log('"cannot accept" door=web')
    game.wait_until_asleep()
    resource.prlimit(game.process.pid, resource.RLIMIT_NOFILE, limits)
    waiting.send(request("/healthz"))
    waiting.until(b"ok\n")


@pytest.mark.parametrize("gone, named", [("web/vendor", "vendor/xterm.mjs"), ("web", "play.js")])
def test_without_xterm_the_page_says_what_is_missing_and_all_else_works(tmp_path, gone, named):
    game = Game(tmp_path)
    shutil.rmtree(game.own_content() / gone, ignore_errors=True)
    with game:
        page = fetch(game, "/")
        assert page.status == 200 and "<script" not in page.text
        assert all(words in page.text for words in (named, "xterm.js", "make xterm"))
        web_player(game).guest()
