"""Scores are verified by replaying their runs: by the server, and by `roguehold verify`."""

import pytest

from doors import wait_until
from game import Game
from stored import RELEASE, store_runs, verify, wait_until_filed

PENDING, VERIFIED, RULES_CHANGED, INTERRUPTED, MISMATCH = range(5)


def verdicts(game):
    return [verdict for verdict, in game.sql("SELECT verdict FROM scores ORDER BY run_id")]


def test_a_thousand_simulated_runs_pass(tmp_path):
    for seed, mode in enumerate(["classic", "campaign", "endless", "daily"]):
        store_runs(tmp_path, mode, "reckless", 1000 * seed, 240, build=RELEASE)
        store_runs(tmp_path, mode, "careful", 1000 * seed, 10, build=RELEASE)
    assert verify(tmp_path, build=RELEASE) == (
        0, "runs=1000 verified=1000 rules_changed=0 interrupted=0 mismatch=0\n")


def test_a_run_is_verified_when_it_ends_even_after_a_crash_in_the_middle(game):
    game.telnet().register("Ada").delve("campaign").press("....").sees("Turn 4")
    wait_until(lambda: game.sql("SELECT 1 FROM journal"), "the moves to be saved")
    game.kill()
    game.start()
    ada = game.telnet().log_in("Ada").press("..").settle()
    ada.command("abandon").press("y").sees("ABANDONED")
    wait_until_filed(game)
    assert verdicts(game) == [VERIFIED]
    assert verify(game.state, "1")[0] == 0


def test_a_start_catches_up_and_tells_a_change_of_rules_from_a_mismatch(tmp_path):
    game = Game(tmp_path)
    store_runs(game.state, count=20, actions=3)
    game.sql("UPDATE runs SET rules_version = 0 WHERE id = 1")
    game.sql("UPDATE scores SET turns = 99 WHERE run_id = 2")
    with game:
        wait_until_filed(game)
        assert verdicts(game) == [RULES_CHANGED, MISMATCH] + [VERIFIED] * 18
        game.wait_for_log('does not match its replay" run=2 cause="turns is 99 in the score')
        status, text = verify(game.state, "1")
        assert status == 0 and "run 1: rules_changed: it began under version 0" in text


@pytest.mark.parametrize("change, cause", [
    ("scores SET treasure = 9000 WHERE run_id = 2", "treasure is 9000 in the score"),
    ("history SET actions = x'020108' WHERE run_id = 2", "action 0 is impossible"),
    ("runs SET seed = 12345 WHERE id = 2", "action"),
    ("history SET state_hash = 'f' WHERE run_id = 2", "does not match its hash"),
])
def test_verify_fails_on_tampering_and_marks_the_score(tmp_path, change, cause):
    game = Game(tmp_path)
    store_runs(game.state, count=3, actions=12)
    game.sql(f"UPDATE {change}")
    status, text = verify(game.state)
    assert status == 1 and text.startswith("run 2: mismatch: ") and cause in text
    assert verdicts(game) == [VERIFIED, MISMATCH, VERIFIED]


def test_verify_says_what_it_cannot_find(tmp_path):
    status, text = verify(tmp_path)
    assert status == 1 and "there is no database" in text and not list(tmp_path.iterdir())
    store_runs(tmp_path, actions=1)
    assert verify(tmp_path, "2") == (1, "roguehold: run 2 does not exist, or is not over\n")
    assert verify(tmp_path, "one")[0] == verify(tmp_path, "1", "2")[0] == 2
