"""What real clients do, in line mode."""

import re
import threading

import pytest

from doors import reset, wait_until
from game import ESC, PASSWORD, Game
from typist import Typist, typist
from web import WebSocket

HOSTILE = "a\x07b\x1b[2Jc\u009bd\u202ee\tf {name} `/look` %s"


@pytest.fixture
def game(tmp_path):
    with Game(tmp_path, limits__chat_burst=100, limits__input_kb_per_second=16384) as started:
        yield started


@pytest.fixture(params=["telnet", "ssh", "web"])
def ada(request, game):
    if request.param == "telnet":
        return typist(game).create("Ada")
    if request.param == "ssh":
        channel = game.guest().open_session()
        channel.invoke_shell()
    else:
        channel = WebSocket(game)
        channel.hello(columns=80, rows=24, lines=True)
    player = Typist(channel)
    player.answer("Roguehold")
    return player.create("Ada")


def heard(game, listener, speaker, *pieces):
    """Sends each piece as a read of its own, and returns all that Ada is then heard to say."""
    for piece in pieces:
        speaker.channel.sendall(piece)
        game.wait_until_asleep()
    speaker.send("say over\r\n")
    return re.findall(r"Ada: (.*?) ?(?:HP \d.*?> )?(?=Ada: )", listener.answer("Ada: over"))


def test_lines_are_ended_edited_and_cleaned_as_on_a_screen(game, ada):
    bob = typist(game).create("Bob")
    for pieces, said in [
        ([b"say 1\r\0say 2\r", b"\0say 3\r", b"\nsay 4\rsay 5\n"], list("12345")),
        ([b"say \xd1\x8f\x7fb\r", b"say \xd1\x8f\x08c\r"], ["b", "c"]),
        ([b"say \xd1", b"\x86e\xcc\x81\r"], ["цé"]),
        ([f"say a{ESC}[99;5w{ESC}]0;wasd\x07b\r".encode()], ["ab"]),
    ]:
        assert heard(game, bob, ada, *pieces) == said


def test_a_players_text_stays_text(game, ada):
    bob = typist(game).create("Bob")
    bob.raw.clear()
    bob.taken = 0
    ada.channel.sendall(f"say {HOSTILE}".encode() + b"\x80\r\n")
    bob.answer("{name} `/look` %s")
    assert not re.search("[\x07\x1b\u009b\u202e\t]", bob.unread() + bob.raw.decode(errors="ignore"))


def test_a_whole_session_in_the_first_packet_with_no_negotiation_loses_nothing(game):
    player = Typist(game.connect().channel)
    player.send(f"create Ada {PASSWORD}\nlook\nnorth\nn\nsay hi\nwho\ndelve\nwait\nwait\nscore\n"
                "help\nquit\n")
    text = player.to_end()
    assert all(part in text for part in ("Welcome, Ada", "Ada: hi", "floor 1", "Goodbye"))
    assert b"\x1b" not in player.raw
    game.telnet().log_in("Ada").sees("Turn 2").command("town").sees("64, 62")


def test_look_alike_and_empty_names_are_refused_with_the_reason(game):
    typist(game).create("Alice")
    other = typist(game)
    assert "taken" in other.ask(f"create alice {PASSWORD}")
    assert "alphabet" in other.ask(f"create \u0410lice {PASSWORD}")
    assert game.sql("SELECT name FROM accounts") == [("Alice",)]


def test_a_flood_without_enter_is_refused_and_the_player_stays(game):
    player = typist(game).create("Ada")
    typing = threading.Thread(target=player.send, args=["say " + "x" * 2**17 + "\nsay hi\n"])
    typing.start()
    assert "xxx" not in player.answer("was ignored", "Ada: hi")
    typing.join()


def test_a_reset_at_any_prompt_ends_only_that_session_and_changes_nothing(game):
    bystander = typist(game).create("Bob")
    for lines in (["create"], ["guest", "delve", "abandon"], ["guest", "delve", "eat"],
                  ["guest", "top"], ["guest", "watch"]):
        player = typist(game)
        for line in lines:
            player.ask(line)
        reset(player.send("go wilds\r\n" if lines[-1] == "top" else "hal").channel)
    wait_until(lambda: "1 player online" in bystander.ask("who"), "the sessions to end")
    assert game.sql("SELECT * FROM scores") == []
    game.wait_until_asleep()


def test_a_second_login_takes_over_and_the_late_close_changes_nothing(game):
    first = typist(game).create("Ada")
    first.ask("delve")
    second = typist(game)
    second.ask(f"connect Ada {PASSWORD}", "floor 1")
    first.to_end()
    first.channel.close()
    second.ask("wait")
    game.telnet().log_in("Ada").sees("Turn 1")
    assert game.sql("SELECT count(*) FROM runs") == [(1,)]
