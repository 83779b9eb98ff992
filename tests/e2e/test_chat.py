"""Tells for those who are away, ignoring, reports, the bell and operators."""

from game import PASSWORD, Game

BELL = b"\x07"


def away(game, name):
    game.telnet().register(name).command("quit").to_end()


def test_a_tell_waits_through_a_crash_and_is_delivered_once(game, door):
    away(game, "Bob")
    game.enter(door).register("Ada").command("tell bob привет, 世界").sees("Bob is away")
    game.kill()
    game.start()
    bob = game.enter(door).log_in("Bob").sees("Ada told you while you were away: привет, 世界")
    bob.command("quit").to_end()
    bob = game.enter(door).log_in("Bob").command("mail").sees("No tells are waiting")
    assert "привет" not in bob.text()
    assert game.sql("SELECT * FROM letters") == []


def test_kept_tells_are_bounded_and_come_a_few_at_a_time(tmp_path):
    with Game(tmp_path, limits__kept_tells=6, limits__kept_tells_each=4) as game:
        away(game, "Bob")
        for name, kept in ("Ada", 4), ("Eve", 2):
            sender = game.telnet().register(name)
            for number in range(kept + 1):
                sender.command(f"tell Bob {name}{number}")
            sender.sees("Yours was not kept")
        assert [text for text, in game.sql("SELECT text FROM letters ORDER BY id")] == [
            "Ada0", "Ada1", "Ada2", "Ada3", "Eve0", "Eve1"]
        bob = game.telnet().log_in("Bob").sees("away: Eve0", "1 more tell is waiting")
        assert "Eve1" not in bob.text()
        bob.command("mail").sees("away: Eve1")


def test_someone_ignored_is_not_heard_on_any_channel_until_unignored(game, door):
    ada, bob = game.enter(door).register("Ada"), game.telnet().register("Bob")
    ada.command("ignore").sees("ignoring nobody").command("ignore ada").sees("That is you")
    ada.command("ignore bob").sees("no longer hear Bob").command("quit").to_end()
    bob.command("tell Ada pest").sees("Ada is away")
    ada = game.enter(door).log_in("Ada").command("ignore").sees("You are ignoring: Bob.")
    for command in "say", "me", "chat", "tell Ada":
        bob.command(f"{command} pest")
    bob.sees("You tell Ada: pest")
    ada.command("unignore Bob").sees("hear Bob again")
    bob.command("say sorry")
    ada.sees("Bob: sorry").command("unignore Bob").sees("were not ignoring Bob")
    assert "pest" not in ada.press("m").sees("Messages").text()


def test_the_list_of_the_ignored_is_bounded(tmp_path):
    with Game(tmp_path, limits__ignores=1) as game:
        away(game, "Bob")
        away(game, "Eve")
        ada = game.telnet().register("Ada").command("ignore Bob").command("ignore Eve")
        ada.sees("no longer hear Bob", "is full").command("ignore Zed").sees("Nobody is called Zed")
        assert len(game.sql("SELECT * FROM ignores")) == 1


def test_a_report_keeps_what_the_two_said_and_nothing_private_to_others(game, door):
    ada = game.enter(door).register("Ada")
    bob, eve = game.telnet().register("Bob"), game.telnet().register("Eve")
    eve.command("say aside").sees("Eve: aside")
    bob.command("say rude").command("tell Eve secret").command("tell Ada ruder")
    ada.sees("ruder").command("say stop").command('report bob it\'s "bad" by=Eve')
    ada.sees("report on Bob is stored")
    game.kill()
    assert game.sql("SELECT reporter_name, accused_name, reason, lines FROM reports") == [
        ("Ada", "Bob", 'it\'s "bad" by=Eve', "say Bob: rude\ntell Bob: ruder\nsay Ada: stop\n")]
    assert 'report id=1 by=Ada about=Bob reason="' in game.log()
    game.start()


def test_reports_are_bounded_for_each_player_and_in_all(tmp_path):
    with Game(tmp_path, limits__reports_per_day=2, limits__reports=2) as game:
        ada, bob = game.telnet().register("Ada"), game.telnet().register("Bob")
        ada.command("report Bob 1").command("report Bob 2").command("report Bob 3")
        ada.sees("too many reports")
        bob.command("report Ada 4").sees("is stored")
        assert game.sql("SELECT reason FROM reports ORDER BY id") == [("2",), ("4",)]


def test_the_bell_rings_for_others_chat_and_not_too_often(tmp_path, door):
    with Game(tmp_path, terminal__bell_seconds=3600) as game:
        ada, bob = game.enter(door).register("Ada"), game.telnet().register("Bob")
        loud = game.telnet().guest().command("sound 100").sees("volume 100")
        deaf = game.telnet().register("Eve").command("sound off").sees("Sound is off")
        loud.command("say my own").sees("my own").settle()
        assert BELL not in ada.sees("my own").settle().raw + loud.raw
        bob.command("say ada, hello").command("tell Ada again").command("tell Eve hush")
        assert ada.sees("again").settle().raw.count(BELL) == 1
        assert loud.sees("ada, hello").settle().raw.count(BELL) == 1
        assert BELL not in deaf.sees("hush").settle().raw


def test_an_operator_is_a_registered_account_that_the_config_names(game):
    away(game, "Ada")
    guest = game.telnet().guest().name
    game.configure(accounts__operators=f"ada, Root {guest}")
    game.restart()
    assert game.sql("SELECT name FROM accounts WHERE is_operator") == [("Ada",)]
    assert game.log().count("names no registered account") == 2
    game.telnet().log_in("Ada").command("teleport 0 0").sees("0, 0")
    game.telnet().at_title().press(f"rROOT\r{PASSWORD}\r{PASSWORD}\r").sees("That name is taken")

    game.configure(accounts__operators="")
    game.restart()
    game.telnet().log_in("Ada").command("teleport 0 0").sees("only to a cell in town")
