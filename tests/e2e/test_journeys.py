"""Exploring, travel, looking and tips, as a player at a terminal meets them."""

import subprocess

from doors import ROOT
from game import ESC, PROGRAM, Game
from mouse import MOVE, click, report
from prepared import adopt, run_beside
from test_storage import PAUSED, full_disk


def alone(game):
    """A registered player on a floor with nobody else on it."""
    run = run_beside("chest")
    run["floor"]["monsters"] = run["floor"]["adventurers"] = []
    run["floor"]["items"] = []
    return adopt(game, game.telnet().register("Ada"), run)


def wounded():
    run = run_beside("chest")
    run["floor"]["monsters"] = []
    run["hero"]["health"] = 4
    run["hero"]["pack"]["food"] = [{"item": "apple", "value": 17}]
    return run


def order(player, key):
    """Gives an order that takes at least one step, and waits for its end."""
    turn = player.turn()
    player.press(key).until(lambda: player.turn() > turn and "any key" not in player.text())
    return player


def hero(player):
    """Where the map shows the hero. The log, below it, may have an @ too."""
    return player.until(lambda: [(row.index("@"), y) for y, row in enumerate(player.rows()[:20])
                                 if "@" in row])[0]


def test_a_newcomer_gets_to_a_fight_by_the_keys_on_the_screen(tmp_path):
    with Game(tmp_path, view__travel_ms=0) as game:
        player = game.ssh().guest().delve().sees("Tip")
        while "Tab" not in player.rows()[-1]:
            order(player.sees("x explore"), "x")
        turn = player.sees("A monster!").turn()
        player.press("l").sees("Chance to hit", "Blows to kill").press(ESC).stops_seeing("Chance")
        assert player.turn() == turn
        order(player, "\t")


def test_a_floor_is_explored_and_left_and_the_steps_are_kept(tmp_path):
    with Game(tmp_path, view__travel_ms=0) as game:
        player = alone(game).command("set tips off").press("n").sees("not found the way down")
        while "nothing left to explore" not in player.text():
            turn = player.turn()
            player.press("x").until(lambda: "nothing left" in player.text() or (
                player.turn() > turn and "any key" not in player.text()))
        player.press("n").sees("one step short", "n go through")
        turn = player.turn()
        game.restart()
        player = game.telnet().log_in("Ada").sees("n go through")
        assert player.turn() == turn > 100
        replayed = subprocess.run([PROGRAM, "verify", f"--set=server.state_dir={game.state}"],
                                  cwd=ROOT, capture_output=True, text=True)
        assert replayed.returncode == 0, replayed.stdout + replayed.stderr
        player.press("n").sees("The Hall")


def test_any_key_stops_a_journey_and_does_nothing_else(tmp_path):
    with Game(tmp_path, view__travel_ms=1000) as game:
        player = alone(game).press("x").sees("any key stops").press("i").sees("You stop.")
        assert "Backpack" not in player.settle().text()


def test_a_journey_keeps_to_the_limit_on_keys_and_can_still_be_stopped(tmp_path):
    with Game(tmp_path, view__travel_ms=0) as game:
        alone(game).command("quit").to_end()
        game.configure(limits__keys_per_second=2, limits__key_burst=3)
        game.restart()
        player = game.telnet().log_in("Ada").press("x").sees("Turn 3", "any key stops")
        assert player.press("i").sees("You stop.").turn() < 8


def test_the_mouse_points_and_travels(game):
    player = alone(game).command("set tips off").settle()
    x, y = hero(player)
    goal = next((x - steps, y) for steps in (2, 1) if player.rows()[y][x - steps] in "·.,")
    player.press(report(MOVE, x + 1, y)).sees("chest", "click go there")
    assert player.turn() == 0
    click(player, *goal).until(lambda: player.turn() == x - goal[0])


def test_a_tip_comes_once_for_an_account_and_names_the_players_own_keys(game):
    player = adopt(game, game.telnet().register("Ada").command("bind food z"), wounded())
    player.sees("z eats food", "z eat to heal").press(ESC).stops_seeing("never heal")
    player.command("quit").to_end()
    game.restart()
    assert "never heal" not in game.telnet().log_in("Ada").sees("LOW HEALTH").settle().text()
    quiet = adopt(game, game.telnet().register("Bob").command("set tips off"), wounded())
    assert "Esc hide" not in quiet.sees("LOW HEALTH").settle().text()


def test_the_mark_of_a_meal_goes_away_by_itself(game):
    player = adopt(game, game.telnet().register("Ada"), wounded()).sees("LOW HEALTH")
    player.press("j1").until(lambda: b"+17" in player.raw)
    assert "LOW HEALTH" not in player.sees("HP 21/30").stops_seeing("+17").text()


def test_a_journey_stops_when_nothing_can_be_saved_and_loses_no_step(tmp_path):
    with Game(tmp_path, view__travel_ms=1000) as game:
        player = alone(game).command("set tips off").press("x").sees("any key stops")
        with full_disk(game):
            player.sees(PAUSED, "You stop while")
        turn = player.stops_seeing(PAUSED).settle().turn()
        assert turn > 0 and "any key" not in player.text()
        player.press(".").sees(f"Turn {turn + 1}")
        game.restart()
        game.telnet().log_in("Ada").sees(f"Turn {turn + 1}")


def test_a_watcher_sees_the_mark_of_a_meal_come_and_go(game):
    player = adopt(game, game.telnet().register("Ada"), wounded())
    watcher = game.telnet().at_title().command("watch Ada").sees("HP 4/30")
    player.press("j1")
    watcher.until(lambda: b"+17" in watcher.raw)
    watcher.sees("HP 21/30").stops_seeing("+17")
