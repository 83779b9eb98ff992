"""Bans, mutes, reserved names and the rights of guests, as players meet them."""

import json
import re

from admin import admin
from game import PASSWORD, Game, Player
from test_accounts import as_account, run
from test_bots import Bot
from typist import typist
from web import fetch, web_player

TOLD = r"banned until \d{4}-\d\d-\d\d \d\d:\d\d UTC\. Reason: cheating"


def test_a_ban_ends_an_accounts_sessions_and_bots_and_holds_on_every_way_in(game):
    bob = web_player(game).register("Bob").delve()
    bot = Bot(as_account(game, "Bob"))
    assert "Bob ssh 127.0.0.1 bot" in admin(game, "who")
    assert "2 connections ended" in admin(game, "ban", "bob", "2d", "cheating")
    assert re.search(TOLD, bob.to_end().decode())
    assert bot.channel.recv_exit_status() == 1 and b"banned" in bot.channel.recv_stderr(200)
    game.restart()
    assert re.search(TOLD, typist(game).send(f"connect Bob {PASSWORD}\r\n").to_end())
    assert re.search(TOLD, game.ssh(transport=as_account(game, "Bob")).to_end().decode())
    for command in ("export", "bot", "who"):
        status, output, complaint = run(as_account(game, "Bob"), command)
        assert (status, output) == (1, "") and re.search(TOLD, complaint)
    assert re.match(r"Bob: banned until .*, by shell:.* Reason: cheating", admin(game, "bans"))
    admin(game, "unban", "Bob")
    assert "no ban on Bob" in admin(game, "unban", "Bob", status=1)
    game.telnet().log_in("Bob").sees("Floor 1")


def test_a_banned_guest_cannot_come_back_by_key_or_by_code(game):
    key = game.directory / "key"
    game.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    guest = game.client(game.openssh(keys=[key])).guest()
    admin(game, "ban", guest.name)
    guest.sees("banned until further notice")
    game.client(game.openssh(keys=[key])).sees("banned until further notice")
    assert "banned" in run(game.guest(), f"bot --code {guest.code}")[2]
    assert "banned" in typist(game).send(f"resume {guest.code}\r\n").to_end()


def test_a_ban_on_a_range_ends_its_connections_and_shuts_every_door(game):
    near, far = typist(game, source="127.0.0.70").guest(), typist(game, source="127.0.1.1").guest()
    away = web_player(game, source="127.0.0.2").guest()
    away.hang_up()
    title = game.ssh().at_title()
    answer = admin(game, "ban", "127.0.0.77/24", "1h", "cheating")
    assert "127.0.0.0/24 is banned" in answer and "3 connections ended" in answer
    assert re.search(TOLD, near.to_end()) and re.search(TOLD, title.to_end().decode())
    assert "1 connection." in admin(game, "who")
    admin(game, "ban", "::/0")
    assert far.name in far.ask("who")
    game.restart()
    assert re.search(TOLD, Player(game.connect().channel, (80, 24)).to_end().decode())
    assert re.search(TOLD, game.run(game.openssh("-oLogLevel=INFO")).stderr.decode())
    for path in ("/", "/socket", "/api/top"):
        page = fetch(game, path)
        assert page.status == 403 and re.search(TOLD, page.text)
    assert fetch(game, "/healthz", source="127.0.1.1").status == 200
    admin(game, "unban", "127.0.0.0/24")
    typist(game).guest()


def test_a_crowd_is_sent_away_in_slices_and_all_of_it_is_counted(tmp_path):
    with Game(tmp_path, town__slice_viewers=2) as game:
        spared = typist(game, source="127.0.1.1").guest()
        for order, told in (("kick", "kicked you"), ("ban", "banned until")):
            crowd = [typist(game, source=f"127.0.0.{host}") for host in range(2, 7)]
            assert "5 connections ended" in admin(game, order, "127.0.0.0/24")
            assert all(told in each.to_end() for each in crowd)
        assert spared.name in spared.ask("who")


def test_a_ban_meets_the_real_address_behind_a_proxy(tmp_path):
    with Game(tmp_path, proxy__protocol_from="127.0.0.5",
              proxy__forwarded_from="127.0.0.6") as game:
        admin(game, "ban", "2001:DB8:0:1::9/64", "1h", "cheating")
        caller = game.connect(source="127.0.0.5").channel
        caller.sendall(b"PROXY TCP6 2001:db8:0:1::7 ::1 4000 23\r\n")
        assert re.search(TOLD, Player(caller, (80, 24)).to_end().decode())
        for address, status in (("2001:db8:0:1::7", 403), ("2001:db8:0:2::7", 200)):
            assert fetch(game, "/healthz", headers={"X-Forwarded-For": address},
                         source="127.0.0.6").status == status


def test_a_mute_stops_all_talk_and_says_so(game):
    ada, bob = typist(game).create("Ada"), typist(game).create("Bob")
    admin(game, "mute", "Bob", "30m", "shouting")
    bob.answer("You are muted until", "Reason: shouting")
    for line in ("say zap", "chat zap", "me zap", "tell Ada zap", "tell Nobody zap"):
        assert "You are muted" in bob.ask(line)
    assert "Bob: muted until" in admin(game, "mutes")
    admin(game, "unmute", "Bob")
    bob.ask("say sorry", "no longer muted")
    assert "zap" not in ada.answer("Bob: sorry")


def test_the_servers_name_shows_and_reserved_names_are_refused(tmp_path):
    with Game(tmp_path, server__name="Mo & <Co>", accounts__reserved_names="admin, gm*") as game:
        game.telnet().sees("Mo & <Co>: a Roguehold server")
        visitor = typist(game)
        assert "Mo & <Co>" in visitor.title
        assert "· Mo &amp; &lt;Co&gt;</title>" in fetch(game, "/nowhere").text
        for name in ("Adm1n", "GM_Bob"):
            assert "reserved" in typist(game).ask(f"create {name} {PASSWORD}")
        admin(game, "adduser", "Admin", PASSWORD)
        visitor.ask(f"connect admin {PASSWORD}", "Welcome")


def test_each_right_can_be_kept_from_guests_who_are_told_what_to_do(tmp_path):
    rights = ("chat", "tell", "report", "delve", "chalk", "watch", "bots")
    with Game(tmp_path, **{f"guests__{right}": "no" for right in rights}) as game:
        game.telnet().register("Ada").delve()
        game.telnet().at_title().press("w").sees("may watch here. Log in, or register.")
        assert "Guests may not run bots" in Bot(game.guest()).hello["message"]
        guest = typist(game).guest()
        for line in ("say hi", "chat hi", "tell Ada hi", "report Ada", "delve", "chalk",
                     "watch Ada"):
            assert re.search("(Guests may not|Only registered).* changes that", guest.ask(line))
        admin(game, "registration", "close")
        assert "Ask an operator for an account" in guest.ask("say hi")
        admin(game, "registration", "open")
        guest.ask(f"create Bob {PASSWORD}", "registered")
        guest.ask("say hi", "Bob: hi")


def test_guests_can_be_left_off_the_leaderboards(tmp_path):
    with Game(tmp_path, guests__ranked="no") as game:
        guest = game.telnet().guest().delve().sees("not ranked")
        for player in (guest, game.telnet().register("Ada").delve()):
            player.command("abandon").press("y").sees("ABANDONED")
        board = json.loads(run(game.guest(), "top classic --json")[1])
        assert [row["name"] for row in board] == ["Ada"]
