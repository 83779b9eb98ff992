"""Changing the password, managing SSH keys and deleting the account."""

import subprocess

from doors import fingerprint, make_key
from game import PASSWORD, Game
from mouse import click_on
from typist import typist


def public(key):
    return key.with_suffix(".pub").read_text().strip()


def test_a_new_password_needs_the_old_one_and_replaces_it(game):
    player = game.ssh().register("Ada").command("password").sees("Current password")
    player.press("guessing\rfresh words\rfresh words\r").sees("Wrong password")
    player.press(f"{PASSWORD}\rabc\r").sees("too short")
    player.press("fresh words\rother words\r").sees("do not match")
    player.press("fresh words\rfresh words\r").sees("password is changed")
    assert b"fresh" not in player.raw and "fresh" not in game.log()
    game.kill()
    game.start()
    game.ssh().at_title().press(f"lAda\r{PASSWORD}\r").sees("Wrong password")
    game.ssh().log_in("Ada", "fresh words")


def test_guessing_the_old_password_counts_as_failed_logins(tmp_path):
    with Game(tmp_path, limits__login_tries=2) as game:
        player = game.ssh().register("Ada").command("password")
        player.press("guessing\rfresh words\rfresh words\r" * 2)
        assert b"Too many failed logins" in player.to_end()
        assert game.log().count("login failed") == 2


def test_a_pasted_key_logs_in_until_it_is_removed(game, tmp_path):
    key = tmp_path / "rsa"
    subprocess.run(["ssh-keygen", "-qt", "rsa", "-b", "2048", "-N", "", "-C", "ada@home",
                    "-f", key], check=True)
    player = game.telnet().register("Ada").command("sshkeys").sees("0 of at most 16").press("\r")
    player.press(key.read_text()).sees("private key").press("\x15" + public(key)[:200] + "\r")
    player.sees("damaged").press(public(key) + "\r").sees("1 ada@home", fingerprint(key))
    player = game.client(game.openssh(keys=[key])).sees("Welcome back, Ada")
    player.command("sshkeys").sees("1 ada@home").press("\r").sees("Remove key 1?").press("\r")
    player.sees("0 of at most 16")
    game.client(game.openssh(keys=[key])).at_title()


def test_the_offered_key_is_linked_from_the_list(game, tmp_path):
    game.telnet().register("Ada").hang_up()
    key = make_key(tmp_path / "key")
    player = game.client(game.openssh(keys=[key])).log_in("Ada").command("sshkeys")
    player.sees("Link this key").press("s\r").sees("1 of at most", fingerprint(key))
    assert "Link this key" not in player.text()


def test_the_list_of_keys_takes_the_mouse_but_leaves_it_for_pasting(game, tmp_path):
    key = make_key(tmp_path / "key")
    player = game.telnet().register("Ada").command("sshkeys").sees("0 of at most 16")
    sent = len(player.raw)
    click_on(player, "Add a public key").until(lambda: b"\x1b[?1000l" in player.raw[sent:])
    player.press(public(key) + "\r").sees("1 of at most 16")
    click_on(player, "Add a public key")
    for _ in range(2):
        click_on(player, fingerprint(key))
    click_on(player.sees("Remove key 1?"), fingerprint(key)).stops_seeing("Remove key 1?")
    assert "1 of at most 16" in player.settle().text()


def test_keys_in_line_mode_have_a_limit_and_cannot_be_taken_from_others(tmp_path):
    first, second, third = (make_key(tmp_path / name) for name in "abc")
    with Game(tmp_path, accounts__ssh_keys=2) as game:
        ada, bob = typist(game).create("Ada"), typist(game).create("Bob")
        assert fingerprint(first) in ada.ask(f"sshkeys add {public(first)}")
        assert "2 of at most 2" in ada.ask(f"sshkeys add 256 {fingerprint(second)} work")
        assert "Remove one first" in ada.ask(f"sshkeys add {public(third)}")
        assert "Another account" in bob.ask(f"sshkeys add {public(first)}")
        mislabelled = public(third).replace("ssh-ed25519", "ssh-rsa")
        for text, answer in [("hello", "not a public key"), ("SHA256:abc", "damaged"),
                             ("ssh-ed25519", "damaged"), (mislabelled, "damaged")]:
            assert answer in bob.ask(f"sshkeys add {text}")
        assert "no such key" in bob.ask("sshkeys remove 1")
        assert "1 of at most 2" in ada.ask("sshkeys remove 2")


def test_deleting_an_account_keeps_its_scores_and_nothing_else(game):
    bob = game.telnet().register("Bob")
    ada = game.ssh().register("Ada").command("bind wait z").command("ignore Bob").delve()
    ada.command("abandon").press("y").sees("turned back").press("\r")
    bob.command("ignore Ada").sees("no longer hear")
    ada.delve("campaign").press("zz").sees("Turn 2").command("erase").sees("finished runs")
    ada.press("Bob\r").sees("not your name").press("\x15ada\rguessing\r").sees("Wrong password")
    ada.press(PASSWORD + "\r").sees("account is deleted").at_title()
    bob.sees("1 online").command("tell Ada hello").sees("Nobody is called Ada")
    assert game.sql("SELECT name, account_id FROM scores") == [("Ada", None)]
    assert game.sql("SELECT count(*) FROM runs WHERE ended_at IS NULL") == [(0,)]
    assert game.sql("SELECT * FROM keymaps") + game.sql("SELECT * FROM ignores") == []
    assert game.sql("PRAGMA foreign_key_check") == [] and "error" not in game.log()
    game.kill()
    game.start()
    game.ssh().at_title().press(f"lAda\r{PASSWORD}\r").sees("Nobody has that name")
    game.ssh().register("Ada").delve("campaign").sees("Turn 0")


def test_a_guest_confirms_by_name_alone(game):
    guest = game.telnet().guest()
    guest.command("password").sees("Guests have no password")
    guest.command("erase").press(guest.name + "\r").sees("account is deleted")
    guest.press(f"c{guest.code}\r").sees("No guest has that code")


def test_line_mode_changes_the_password_and_deletes_with_input_hidden(game):
    hides, shows = b"\xff\xfb\x01", b"\xff\xfc\x01"
    ada = typist(game).create("Ada")
    ada.ask("password")
    assert "Current password" in ada.prompt and ada.raw.rfind(hides) > ada.raw.rfind(shows)
    ada.ask(PASSWORD)
    ada.ask("fresh words")
    assert "password is changed" in ada.ask("fresh words")
    assert "finished runs" in ada.ask("erase")
    ada.ask("Ada")
    assert "account is deleted" in ada.ask("fresh words")
    assert b"fresh" not in ada.raw
    assert game.sql("SELECT * FROM accounts") == []
