"""Reloads, with the server under ASan: anything left dangling ends it, and fails the test."""

import contextlib
import json
import re
import shutil
import signal
import socket
import sqlite3
import subprocess

import pytest

from doors import BUILD, PATIENCE, ROOT, wait_until
from game import ESC, PROGRAM, Game
from stored import store_runs, wait_until_filed
from test_land import LOOKOUT, raise_hill, shows_the_hill
from test_life import stand_still, talk_to
from typist import typist
from web import fetch, request, web_player


class Reloadable(Game):
    """A server with a config and content of its own."""

    def __init__(self, directory, **settings):
        super().__init__(directory, **settings)
        self.etc = self.own_content()
        with self.editing("life/people.json") as people:
            stand_still(people)
        with self.editing("life/beasts.json") as beasts:
            beasts["beasts"] = []
        self.config = self.etc / "own.conf"
        self.config.write_text("")
        self.command.append(f"--config={self.config}")

    def ask(self):
        command = [PROGRAM, "admin", f"--set=server.state_dir={self.state}", "reload"]
        return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, text=True)

    def reload(self, status=0):
        command = self.ask()
        said = command.communicate(timeout=PATIENCE)[0]
        assert command.returncode == status, said + self.log()
        return said

    def hang_up(self):
        """Returns the log's line."""
        outcomes = re.compile(r'msg="?reload(?:ed| refused).*')
        before = len(outcomes.findall(self.log()))
        self.process.send_signal(signal.SIGHUP)
        return wait_until(lambda: outcomes.findall(self.log())[before:], "the reload")[0]

    @contextlib.contextmanager
    def editing(self, name):
        path = self.etc / name
        document = json.loads(path.read_text())
        yield document
        path.write_text(json.dumps(document))

    def replace(self, name, old, new):
        path = self.etc / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def change_everything(self, number):
        for name in ["life/tuning.json", "dialogues/guide.json", "theme/town.json", "sounds.json",
                     "dungeon/hero.json", "lang/en/reload.json"]:
            with self.editing(name) as document:
                document["comment"] = f"edition {number}"
        with self.editing("cities/emberford.json") as city:
            city["comment"] = f"edition {number}"
        (self.etc / "motd.txt").write_text(f"Edition {number}")
        (self.etc / "web/edition.css").write_text(f"/* {number} */")
        self.config.write_text(f"server.name = Hold {number}\nview.pixels = {9000 + number}\n")


@pytest.fixture
def server(tmp_path):
    with Reloadable(tmp_path) as started:
        yield started


def test_it_says_what_changed_and_what_needs_a_restart(server):
    assert "Nothing in force has changed" in server.reload()
    server.config.write_text("[accounts]\nguests = no\nhash_workers = 2\nhash_passes = 9\n")
    with server.editing("cities/saltmere.json") as city:
        city["id"] = "saltmarsh"
    (server.etc / "motd.txt").write_text("Hello")
    restart = "Needs a restart: accounts.hash_workers, cities/"
    # accounts.hash_passes is held by --set.
    assert server.reload().splitlines() == ["Reloaded. Changed: accounts.guests, motd.txt", restart]
    assert server.reload().splitlines()[1:] == [restart]


def test_settings_that_were_copied_take_effect(server):
    ada = server.telnet().guest()
    server.config.write_text("town.health = 25\nlimits.connections = 1\n")
    assert 'changed="limits.connections, town.health"' in server.hang_up()
    ada.sees("HP 25/25")
    assert b"full" in server.telnet().to_end()
    server.config.write_text("limits.idle_seconds = 1\n")
    server.reload()
    ada.to_end()
    server.wait_for_log("reason=idle")


def test_the_log_level_and_the_other_rules_of_operators_take_effect(server):
    guest = typist(server).guest()
    server.config.write_text("log.level = warn\nmetrics.allow_from = 192.0.2.1\nguests.chat = no\n"
                             "proxy.forwarded_from = 127.0.0.1\naccounts.reserved_names = Eve\n")
    server.reload()
    assert fetch(server, "/metrics", headers={"X-Forwarded-For": "192.0.2.1"}).status == 200
    assert fetch(server, "/metrics", headers={"X-Forwarded-For": "192.0.2.2"}).status == 403
    assert "Guests may not" in guest.ask("say hi")
    assert "reserved" in typist(server).ask("create Eve long enough")
    typist(server).create("Unlogged")
    server.config.write_text("")
    server.reload()
    typist(server).create("Logged")
    server.wait_for_log("name=Logged")
    assert "name=Unlogged" not in server.log()


def test_memory_does_not_grow_with_reloads(tmp_path):
    """Each edition has a file of 2 MB, and ASan is told to keep nothing that was freed."""
    def reload_and_weigh(numbers):
        for number in numbers:
            server.change_everything(number)
            (server.etc / "web/ballast.png").write_bytes(bytes([number]) * 2_000_000)
            server.reload()
        server.reload()  # the last edition is freed before this one begins
        with open(f"/proc/{server.process.pid}/status") as status:
            return int(re.search(r"RssAnon:\s+(\d+) kB", status.read())[1])

    forgetful = ("env", "ASAN_OPTIONS=quarantine_size_mb=0:thread_local_quarantine_size_kb=0")
    weight = 5 if BUILD.name == "tsan" else 1  # ThreadSanitizer keeps more bytes about each byte
    with Reloadable(tmp_path, prefix=forgetful) as server:
        typist(server).guest()
        before = reload_and_weigh(range(2))
        assert reload_and_weigh(range(2, 6)) - before < 5000 * weight


def test_an_edited_map_is_taken_with_what_players_have_built(server):
    raise_hill(server.telnet().register("Ada")).command("quit").to_end()
    onlooker = server.ssh(COLORTERM="truecolor").register("Bob").command("animation off")
    with server.editing("cities/emberford.json") as city:
        city["spawn"]["x"] = 62
        row = city["objects"][64]
        tree = next(glyph for glyph, name in city["legend"]["objects"].items() if name == "tree")
        city["objects"][64] = row[:64] + tree + row[65:]
    assert server.reload() == "Reloaded. Changed: cities/\n"
    onlooker.sees("62, 64").command("teleport {} {}".format(*LOOKOUT)).sees("55, 54").settle()
    onlooker.until(shows_the_hill(onlooker))
    assert "Nothing in force has changed" in server.reload()


def test_a_living_hero_keeps_its_rules_and_a_new_one_gets_the_new(server):
    ada = server.telnet().register("Ada").delve()
    server.replace("dungeon/hero.json", '"max_health": 30', '"max_health": 44')
    assert "dungeon/" in server.reload()
    assert server.sql("SELECT count(*) FROM content_sets") == [(2,)]
    bob = server.telnet().register("Bob").delve().sees("HP 44/44")
    ada.press(".").sees("Turn 1", "/30")
    bob.press(".").sees("Turn 1")
    watcher = server.telnet().at_title().command("watch Ada").sees("Turn 1", "/30")
    ada.command("quit").to_end()  # and with her goes the old content
    watcher.stops_seeing("Turn 1").press("\x0c")
    server.telnet().log_in("Ada")
    watcher.sees("Turn 1", "/30")
    server.restart()
    server.telnet().log_in("Ada").sees("Turn 1", "/30")
    server.telnet().log_in("Bob").sees("Turn 1", "/44")


@pytest.mark.parametrize("name, text, complaint", [
    ("own.conf", "[town]\nhealth = 25\ntick_ms = fast\n", "own.conf:3: town.tick_ms: expected"),
    ("own.conf", "limits.trusted = nowhere\n", "own.conf:1: limits.trusted"),
    ("life/people.json", "{\n,}", "people.json:2:1"),
    ("motd.xx.txt", "Hello", 'motd.xx.txt: there is no language "xx"'),
])
def test_a_bad_reload_changes_nothing(server, name, text, complaint):
    ada = server.telnet().guest()
    server.config.write_text("town.health = 25\n")
    server.replace("dungeon/hero.json", '"max_health": 30', '"max_health": 44')
    (server.etc / "motd.txt").write_text("Too soon")
    (server.etc / name).write_text(text)
    assert complaint in server.reload(status=1)
    ada.command("motd").sees("no message today", "HP 30/30").delve().sees("HP 30/30")
    assert server.sql("SELECT count(*) FROM content_sets") == [(1,)]


def test_the_message_of_the_day_is_shown_in_each_language_and_mode(server):
    waiting = server.telnet().at_title()
    (server.etc / "motd.txt").write_text("# unseen\nFeast {tonight}\n\nBring `food`\n")
    (server.etc / "MOTD.RU.TXT").write_text("Сегодня пир\r\n", "utf-16")
    server.reload()
    waiting.sees("Feast {tonight}").guest().command("motd").sees("Feast {tonight}", "Bring `food`")
    assert "unseen" not in waiting.text()
    waiting.command("language ru").command("motd").sees("Сегодня пир")
    assert "Bring" in typist(server).guest().ask("motd")
    server.telnet().register("Ada").delve().command("logout").log_in("Ada").sees("Floor 1", "Feast")


def test_only_an_operator_reloads_in_the_game(tmp_path):
    with Reloadable(tmp_path) as server:
        server.telnet().register("Ada")
        server.config.write_text("accounts.operators = Ada\n")
        server.restart()
        (server.etc / "motd.txt").write_text("Hello")
        server.telnet().guest().command("reload").settle()
        server.telnet().log_in("Ada").command("reload").sees("Changed: motd.txt")
        assert server.log().count("msg=reloaded") == 1


def test_players_on_every_kind_of_screen_play_on(tmp_path):
    store_runs(tmp_path / "state", actions=200)
    with Reloadable(tmp_path) as server:
        wait_until_filed(server)
        hero = server.ssh().register("Hero").delve()
        form = server.telnet().at_title().press("lHer").sees("Her")
        talker = talk_to(server.telnet().guest(), "guide")
        typed = typist(server).guest()
        typed.ask("talk guide")
        rebound = server.telnet().register("Keys").command("bind wait z").settle()
        screens = [server.telnet().at_title(), web_player(server).guest(), rebound, hero,
                   server.telnet().at_title().command("watch Hero").sees("Floor 1")]
        for line in ["view iso", "top", "who", "help", "settings", "replay 1", "summary 1",
                     "satchel", "build", "language ru", "watch Hero"]:
            screens.append(server.telnet().guest().command(line))
        bot = server.guest().open_session()
        bot.settimeout(PATIENCE)
        bot.exec_command("bot --mode classic")
        replies = bot.makefile()
        json.loads(replies.readline())

        for number in range(3):
            server.change_everything(number)
            if number == 1:
                shutil.move(server.etc / "lang/ru", server.etc / "lang/be")
            assert "life/, dialogues/, lang/, theme/, sounds.json, web/" in server.reload()
            for player in screens:
                player.press("\x0c.d ")
            bot.sendall(b'{"action": "wait"}\n')
            json.loads(replies.readline())
            typed.ask("who", "Hero")

        talker.sees("has just been updated")
        form.press("o").sees("Hero")
        for player in screens:
            player.press(ESC).press(b"\x0c")
            drawn = len(player.raw)
            player.until(lambda: len(player.raw) > drawn)
        rebound.command("motd").sees("Edition 2")


def test_new_words_reach_those_who_are_playing(server):
    players = [server.telnet().guest(), server.telnet().guest().command("bind wait z").settle()]
    typed = typist(server).guest()
    server.replace("lang/en/reload.json", "There is no message today.", "All is quiet.")
    server.reload()
    for player in players:
        player.command("motd").sees("All is quiet.")
    assert "All is quiet." in typed.ask("motd")


def test_a_file_on_its_way_to_a_browser_arrives_whole(server):
    body = b"/* old */\n" * 800_000
    (server.etc / "web/large.css").write_bytes(body)
    server.reload()
    path = re.search(r'href="([^"]*)site\.css', fetch(server, "/").text)[1] + "large.css"
    slow = server.connect("web", receive_buffer=4096).channel
    slow.settimeout(PATIENCE)
    slow.sendall(request("/" + path.lstrip("./"), headers={"Connection": "close"}))
    slow.recv(1, socket.MSG_PEEK)
    (server.etc / "web/large.css").write_bytes(b"/* new */")
    server.reload()
    server.reload()
    assert slow.makefile("rb").read().endswith(body)


def test_reloads_at_once_are_all_answered(server):
    (server.etc / "motd.txt").write_text("Hello")
    commands = [server.ask() for _ in range(3)]
    server.process.send_signal(signal.SIGHUP)
    for command in commands:
        assert "Reloaded" in command.communicate(timeout=PATIENCE)[0]
    assert server.log().count("changed=motd.txt") == 1


def test_a_reload_during_the_shutdown_is_refused(server):
    ada = server.telnet().register("Ada").delve()
    server.change_everything(1)
    with contextlib.closing(sqlite3.connect(server.state / "roguehold.db", PATIENCE)) as lock:
        lock.execute("BEGIN IMMEDIATE")  # keeps the server from finishing
        ada.press(".").sees("Turn 1")
        server.process.send_signal(signal.SIGHUP)
        server.process.terminate()
        server.wait_for_log("stopping")
        server.process.send_signal(signal.SIGHUP)
    assert server.process.wait(PATIENCE) == 0
    assert "reload refused" in server.log() and "msg=reloaded" not in server.log()
    server.start().telnet().log_in("Ada").sees("Turn 1")


def test_again_does_not_repeat_a_line_that_has_since_come_to_mean_again(server):
    ada = typist(server).create("Ada")
    ada.ask("encore")
    with server.editing("lang/en/lines_commands.json") as messages:
        messages["command"]["again"]["words"] += " encore"
    server.reload()
    ada.ask("again", "nothing to repeat")
