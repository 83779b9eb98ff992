"""/metrics and /healthz: who may read them, and that each figure follows its cause."""

import contextlib
import re
import socket
import sqlite3
import time

from prometheus_client.parser import text_string_to_metric_families

from doors import HOST, PATIENCE, ROOT, wait_until
from game import PASSWORD, Game
from test_bots import Bot
from test_proxy import PROXY, relayed, v1
from typist import typist
from web import fetch, request, web_player


def figure(game, name, **labels):
    """The sum of the samples that have those labels. There must be some."""
    name = name if name.startswith("process_") else f"roguehold_{name}"
    values = [sample.value
              for family in text_string_to_metric_families(fetch(game, "/metrics").text)
              for sample in family.samples
              if sample.name == name and labels.items() <= sample.labels.items()]
    assert values, (name, labels)
    return sum(values)


def reaches(game, name, value, **labels):
    wait_until(lambda: figure(game, name, **labels) == value, f"{name} {labels} at {value}")


@contextlib.contextmanager
def grows(game, *names, **labels):
    before = {name: figure(game, name, **labels) for name in names}
    yield
    for name in names:
        wait_until(lambda: figure(game, name, **labels) > before[name], f"more of {name}")


def test_the_page_parses_and_the_manual_lists_every_family(game):
    answer = fetch(game, "/metrics")
    assert answer.getheader("Content-Type").startswith("text/plain; version=0.0.4")
    for family in text_string_to_metric_families(answer.text):
        assert family.documentation and family.samples
        if family.type == "histogram":
            *buckets, _, count = [sample.value for sample in family.samples]
            assert buckets == sorted(buckets) and buckets[-1] == count
    served = {name.removeprefix("roguehold_") for name in re.findall(r"# TYPE (\w+)", answer.text)}
    table = (ROOT / "docs/monitoring.md").read_text().split("| Metric |")[1].split("\n\n")[0]
    assert served == {name for row in table.splitlines()[2:]
                      for name in re.findall(r"`(\w+)", row.split("|")[1])}
    assert figure(game, "build_info") == 1
    assert 0 <= time.time() - figure(game, "process_start_time_seconds") < 10 * PATIENCE
    assert 1e6 < figure(game, "process_resident_memory_bytes") < figure(
        game, "process_virtual_memory_bytes")
    assert figure(game, "connection_slots") < figure(game, "process_max_fds")


def test_players_are_counted_by_door_and_place_until_they_leave(game):
    for door, enter in [("telnet", game.telnet), ("ssh", game.ssh),
                        ("web", lambda: web_player(game))]:
        with grows(game, "admissions_total", "received_bytes_total", "sent_bytes_total", door=door):
            player = enter().at_title()
            reaches(game, "visitors", 1, door=door, place="title")
            reaches(game, "connections", 1, door=door)
        player.guest()
        assert figure(game, "players", door=door, place="town") == 1
        assert figure(game, "visitors") == 0
        player.delve()
        assert figure(game, "players", door=door, place="dungeon") == figure(game, "players") == 1
        player.command("quit").to_end()
        player.hang_up()
        reaches(game, "players", 0)
        reaches(game, "connections", 0)


def test_a_bot_is_counted_apart(game):
    bot = Bot(game.guest())
    assert [figure(game, name) for name in ("bots", "players", "visitors")] == [1, 0, 0]
    bot.leave()
    reaches(game, "bots", 0)


def test_play_moves_the_times_and_the_counts_of_runs(game):
    with grows(game, "process_open_fds", "process_cpu_seconds_total", "connection_slots_used",
               "strangers", "web_requests_total"):
        player = game.telnet().at_title()
    with grows(game, "tick_seconds_sum", "key_latency_seconds_sum", "loop_lag_seconds_sum",
               "commit_seconds_sum"):
        player.register("Ada").press("d").sees("65, 64")
    player.delve()
    keys = figure(game, "key_latency_seconds_count")
    player.press(".").sees("Turn 1")
    assert figure(game, "key_latency_seconds_count") == keys + 1
    watcher = game.telnet().register("Bob").command("watch Ada")
    reaches(game, "players", 1, place="watching")
    watcher.hang_up()
    player.command("town").in_town().delve()
    assert (figure(game, "runs_begun_total"), figure(game, "runs_ended_total")) == (1, 0)
    player.command("abandon").press("y")
    reaches(game, "runs_ended_total", 1, outcome="abandoned")


def test_refusals_are_counted_by_reason_even_when_not_logged(tmp_path):
    with Game(tmp_path, proxy__protocol_from=PROXY, accounts__guests="no") as game:
        for _ in range(40):
            fetch(game, "/", "POST")
        assert figure(game, "refusals_total", door="web", reason="bad_method") == 40
        assert figure(game, "refusals_total") == 40 > game.log().count("bad_method")
        for reason, line in [("unknown_name", "connect Nobody secret"), ("closed", "guest")]:
            with grows(game, "account_refusals_total", reason=reason):
                typist(game).ask(line)
        waiting = relayed(game, b"PROXY")
        reaches(game, "queue_depth", 1, queue="proxy_headers")
        with grows(game, "bad_proxy_headers_total"):
            waiting.send(b" nonsense\r\n")


def test_a_database_that_cannot_be_written_shows_and_is_unhealthy(game):
    player = game.telnet().register("Ada").delve()
    assert (fetch(game, "/healthz").status, figure(game, "store_state", state="paused")) == (200, 0)
    with contextlib.closing(sqlite3.connect(game.state / "roguehold.db", PATIENCE)) as database:
        with grows(game, "commit_failures_total"):
            database.execute("BEGIN IMMEDIATE")
            player.press(".").sees("Play is paused")
        health = fetch(game, "/healthz")
        assert (health.status, health.text) == (503, "paused\n")
        assert figure(game, "store_state", state="paused") == figure(game, "store_state") == 1
        assert figure(game, "queue_depth", queue="writer") > 0
        with grows(game, "queue_depth", queue="reader"):
            player.hang_up()
            game.wait_for_log("logout")
            game.telnet().at_title().press(f"lAda\r{PASSWORD}\r")
    reaches(game, "queue_depth", 0)
    assert fetch(game, "/healthz").text == "ok\n"


def test_a_server_that_is_stopping_is_not_healthy(game):
    player = game.telnet().register("Ada").delve()
    with contextlib.closing(sqlite3.connect(game.state / "roguehold.db", PATIENCE)) as database:
        database.execute("BEGIN IMMEDIATE")
        player.press(".").sees("Turn 1")
        game.process.terminate()
        game.wait_for_log("stopping")
        with contextlib.suppress(ConnectionError):
            assert fetch(game, "/healthz").status == 503
        assert game.process.poll() is None
    assert game.process.wait(PATIENCE) == 0


def test_those_who_wait_for_a_handshake_or_a_hasher_are_counted(tmp_path):
    with Game(tmp_path, limits__handshakes_per_second=1, limits__login_free_failures=0) as game:
        with grows(game, "queue_depth", queue="handshakes"):
            for _ in range(30):
                game.connect("ssh").send(b"SSH-2.0-test\r\n")
        game.telnet().register("Ada")
        with grows(game, "queue_depth", queue="hashers"):
            game.connect().send(b"connect Ada mistaken\r\n" * 5)


def test_runs_that_wait_for_verification_are_counted(game):
    game.telnet().register("Ada").delve().command("abandon").press("y")
    wait_until(lambda: game.sql("SELECT 1 FROM scores WHERE verdict != 0"), "a verdict")
    reaches(game, "queue_depth", 0, queue="verification")
    game.sql("CREATE TRIGGER stay BEFORE DELETE ON unfiled_runs BEGIN SELECT RAISE(IGNORE); END")
    game.sql("INSERT INTO unfiled_runs SELECT run_id FROM scores")
    assert figure(game, "queue_depth", queue="verification") == 1


def test_only_loopback_and_listed_addresses_may_read_it_whatever_is_in_front(tmp_path):
    listed, unlisted = "127.0.0.3", HOST
    with Game(tmp_path, proxy__protocol_from=PROXY, proxy__forwarded_from=listed,
              metrics__allow_from="192.0.2.0/28") as game:
        for address, status in [("192.0.2.7", b"200"), ("192.0.2.77", b"403"), (HOST, b"200")]:
            client = relayed(game, v1(address) + request("/metrics"), "web")
            client.until(b"HTTP/1.1 ")
            assert client.until(b" ").strip() == status, address
        game.wait_for_log("refused door=web address=192.0.2.77 reason=not_allowed")
        for source, header, value, status in [
            (listed, "X-Forwarded-For", "192.0.2.7", 200),
            (listed, "X-Forwarded-For", "::1", 200),
            (listed, "X-Forwarded-For", "192.0.2.77", 403),
            (listed, "X-Forwarded-For", "127.0.0.1, 192.0.2.77", 403),
            (listed, "X-Forwarded-For", "192.0.2.77, 127.0.0.1", 403),
            (listed, "X-Forwarded-For", "", 403),
            (listed, "X-Real-IP", "192.0.2.77", 403),
            (unlisted, "X-Forwarded-For", "192.0.2.77", 403),
            (unlisted, "x-forwarded-for", "127.0.0.1", 403),
            (unlisted, "Forwarded", "for=192.0.2.77", 403),
            (unlisted, "Via", "1.1 front", 403),
        ]:
            answer = fetch(game, "/metrics", headers={header: value}, source=source)
            assert answer.status == status, (source, header, value)
            assert ("roguehold_players" in answer.text) == (status == 200)
        assert fetch(game, "/healthz", headers={"X-Forwarded-For": "192.0.2.77"}).status == 200


def test_a_scraper_may_leave_before_its_answer(game):
    for _ in range(20):
        with socket.create_connection((HOST, game.ports["web"])) as client:
            client.sendall(request("/metrics"))
    reaches(game, "connection_slots_used", 1)
