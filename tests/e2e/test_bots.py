"""The bot protocol, with no server and over SSH."""

import json
import re
import subprocess
import sys

import pytest

from doors import PATIENCE, ROOT, wait_until
from game import PASSWORD, PROGRAM, Game
from test_accounts import as_account, run

EXAMPLE = [sys.executable, ROOT / "scripts/example_bot.py"]
RESULT = re.compile(r"(\w+) on floor (\d+) with (\d+) gold after (\d+) turns; seed (\d+)\n")
WAIT = '{"action":"wait"}\n'


class Bot:
    def __init__(self, transport, arguments="classic"):
        self.channel = transport.open_session(timeout=PATIENCE)
        self.channel.settimeout(PATIENCE)
        self.channel.exec_command(f"bot {arguments}")
        self.lines = self.channel.makefile("rb")
        self.hello = self.read()
        self.state = self.read() if self.hello["type"] == "hello" else None

    def read(self):
        return json.loads(self.lines.readline())

    def send(self, action, **fields):
        self.channel.sendall(json.dumps({"action": action, **fields}) + "\n")
        return self.read()

    def leave(self):
        """Ends the input, and returns the exit status and what was still to read."""
        self.channel.shutdown_write()
        rest = [json.loads(line) for line in self.lines]
        return self.channel.recv_exit_status(), rest


def offline(text, *options):
    result = subprocess.run([PROGRAM, "bot", *options], input=text, capture_output=True, text=True,
                            timeout=PATIENCE)
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()]


def play_example(*command, **options):
    result = subprocess.run([*EXAMPLE, *command], capture_output=True, text=True,
                            timeout=5 * PATIENCE, **options)
    assert result.returncode == 0, result.stderr
    return RESULT.fullmatch(result.stdout)


def test_the_example_bot_gets_some_floors_down_with_no_server():
    result = play_example(PROGRAM, "bot", "--mode=campaign", "--seed=3")
    assert int(result[2]) >= 3 and int(result[3]) > 0 and result[5] == "3"


def test_the_example_bot_plays_the_same_game_over_ssh_and_ranks_apart(game):
    served = play_example(*game.openssh(user="guest"), "bot", "classic", env=game.environment())
    assert served[0] == play_example(PROGRAM, "bot", "--mode=classic", f"--seed={served[5]}")[0]
    [score] = json.loads(run(game.guest(), "top classic --bots --json")[1])
    assert (score["mode"], score["treasure"]) == ("bot:classic", int(served[3]))
    assert run(game.guest(), "top classic --json")[1] == "[]\n"
    board = game.telnet().at_title().command("top classic").sees("No run has ended")
    board.press("b").sees(", bots", score["name"]).press("b").sees("No run has ended")


@pytest.mark.parametrize("mode", ["classic", "campaign", "endless", "daily"])
def test_each_line_gets_one_answer_and_a_bad_one_costs_no_turn(mode):
    lines = ["nonsense", "", "x" * 5000, '{"action":"use","kind":"food","slot":0}',
             '{"action":"look"}', WAIT.strip(), '{"action":"abandon"}', WAIT]
    seed = str(2**64 - 59)
    status, (hello, first, *errors, looked, waited, end) = offline(
        "\r\n".join(lines), "--mode", mode, "--seed", seed)
    assert (status, hello["version"], hello["mode"]) == (0, 1, mode)
    assert [each["error"] for each in errors] == ["bad_json", "bad_json", "too_long", "refused"]
    assert looked == first and waited["turn"] == 1
    assert (end["type"], end["outcome"], end["seed"]) == ("end", "abandoned", seed)
    assert seed not in json.dumps([hello, first, errors, waited])


def test_a_strangers_bot_comes_back_by_its_code_even_after_a_crash(game):
    bot = Bot(game.guest())
    assert bot.hello["name"].startswith("Bot") and not bot.hello["resumed"]
    bot.send("wait")
    state = bot.send("look")
    wait_until(lambda: game.sql("SELECT 1 FROM journal"), "the journal")
    game.kill()
    game.start()
    back = Bot(game.guest(), f"--protocol=1 --mode classic --code {bot.hello['code']}")
    assert back.state == state and state["turn"] == 1
    assert (back.hello["run"], back.hello["resumed"], back.hello["code"]) == (1, True, None)


def test_a_bot_never_plays_its_owners_hero_and_a_second_one_takes_over(game):
    person = game.telnet().register("Alice").delve("classic")
    first = Bot(as_account(game, "Alice"))
    assert first.hello["name"] == "Alice" and first.send("wait")["turn"] == 1
    second = Bot(as_account(game, "Alice"))
    assert first.read().items() >= {"error": "displaced", "fatal": True}.items()
    assert first.channel.recv_exit_status() == 1 and second.state["turn"] == 1
    assert second.send("abandon")["rank"] == 1 and second.channel.recv_exit_status() == 0
    assert person.settle().turn() == 0
    assert game.sql("SELECT mode, ended_at IS NULL FROM runs") == [("classic", 1),
                                                                   ("bot:classic", 0)]


def test_lines_sent_ahead_of_the_rate_are_all_answered_before_the_end(tmp_path):
    with Game(tmp_path, bots__line_burst=2, bots__lines_per_second=100) as game:
        bot = Bot(game.guest())
        bot.channel.sendall('{"action":"look"}\n' * 40 + "junk\n" + WAIT.strip())
        status, answers = bot.leave()
        assert status == 0 and [each.get("turn") for each in answers] == [0] * 40 + [None, 1]
        assert Bot(game.guest(), f"classic --code {bot.hello['code']}").state["turn"] == 1


def test_a_script_whose_answers_outgrow_the_ssh_window_is_played_to_its_end(game):
    transport = game.guest()
    transport.default_window_size = 32768
    bot = Bot(transport)
    bot.channel.sendall(('{"action":"look"}'.ljust(999) + "\n") * 100)
    status, answers = bot.leave()
    assert (status, len(answers)) == (0, 100)


def test_a_bot_that_is_turned_away_is_told_why(tmp_path):
    with Game(tmp_path, bots__connections=1, bots__idle_seconds=1) as game:
        for arguments, error in [("daily", "closed_mode"), ("bot:classic", "unknown_mode"),
                                 ("--protocol 2", "unknown_version"),
                                 ("--code AAAA-AAAA-AAAA", "no_account")]:
            bot = Bot(game.guest(), arguments)
            assert (bot.hello["error"], bot.hello["fatal"]) == (error, True)
            assert bot.channel.recv_exit_status() == 1
        assert run(game.guest(), "bot classic --seed 1")[0] == 2
        assert game.sql("SELECT count(*) FROM dailies") == [(0,)]
        waiting = game.guest()
        sleeper = Bot(game.guest())
        sleeper.channel.sendall('{"action":"look"}\n')
        assert Bot(waiting).hello["error"] == "crowded"
        assert [json.loads(line).get("error") for line in sleeper.lines] == [None, "idle"]
        assert Bot(game.guest()).state["turn"] == 0


def test_erasing_an_account_ends_its_bot_first(game):
    person = game.telnet().register("Alice")
    bot = Bot(as_account(game, "Alice"))
    bot.send("wait")
    person.command("erase").press(f"Alice\r{PASSWORD}\r").at_title()
    assert bot.read()["error"] == "dismissed" and bot.channel.recv_exit_status() == 1
    game.wait_for_log("account erased")
    assert game.sql("SELECT * FROM runs") == [] and "error" not in game.log()


def test_ctrl_c_gets_a_person_at_a_terminal_out_of_the_protocol(game):
    person = game.client([*game.openssh("-t", user="guest"), "bot"])
    person.until(lambda: b'"marked"' in person.raw)
    person.press('{"action":"fly"}\r').sees("bad_value").press("\x03").to_end()
