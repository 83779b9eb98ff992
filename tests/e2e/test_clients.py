"""The five real clients, each on a pseudo-terminal, play the real game."""

import pytest

from doors import HOST, make_key, wait_until
from game import PASSWORD

CLIENTS = {
    "openssh": lambda game: game.openssh(),
    "dbclient": lambda game: game.dropbear(),
    "plink": lambda game: game.plink("-t"),
    "inetutils": lambda game: ["inetutils-telnet", HOST, str(game.ports["telnet"])],
    "busybox": lambda game: ["busybox", "telnet", HOST, str(game.ports["telnet"])],
}


def start(game, command, **environment):
    player = game.client(command, **environment)
    player.sees("q quit")
    wait_until(player.channel.is_raw, "the client to take keys one at a time")
    return player


@pytest.mark.parametrize("client", CLIENTS)
def test_a_stranger_plays_with(game, client):
    player = start(game, CLIENTS[client](game)).guest()
    player.press("\x1b[C").sees("65, 64")
    player.press("\rпривет, town\r").sees(f"{player.name}: привет, town")
    player.delve().sees("Floor 1", "Turn 0", "HP 30/30")
    player.press(".").sees("Turn 1")
    player.command("quit")
    assert b"Your game is saved" in player.to_end()
    assert not player.screen.cursor.hidden


def test_registering_over_ssh_links_the_key_that_was_offered(game, tmp_path):
    key = make_key(tmp_path / "key")
    first = start(game, game.openssh(keys=[key])).register("Ada")
    first.command("quit").to_end()
    other = make_key(tmp_path / "other")
    game.client(game.openssh(user="anyone", keys=[other, key])).sees("Welcome back, Ada")


def test_a_guest_comes_back_by_the_key_they_offered(game, tmp_path):
    key = make_key(tmp_path / "key")
    first = start(game, game.openssh(keys=[key])).guest().delve()
    first.press(".").sees("Turn 1").hang_up()
    game.client(game.openssh(keys=[key])).sees(first.name, "Turn 1")


def test_a_key_can_be_linked_after_logging_in(game, tmp_path):
    game.telnet().register("Ada").hang_up()
    key = make_key(tmp_path / "key")
    first = start(game, game.openssh(keys=[key])).log_in("Ada")
    first.command("key").sees("key is linked").hang_up()
    game.client(game.openssh(keys=[key])).sees("Welcome back, Ada")


def test_a_local_user_name_that_is_an_account_still_gets_the_title_screen(game):
    game.telnet().register("ada", PASSWORD)
    start(game, game.openssh(user="ada")).at_title()


def test_the_language_comes_from_lang_over_ssh(game):
    player = game.client(game.openssh("-oSendEnv=LANG"), LANG="ru_RU.UTF-8")
    player.sees("Играть гостем")
