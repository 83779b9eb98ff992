"""The dungeon in line mode, up to a whole campaign."""

import re
import subprocess
import threading

from bot_games import edit
from doors import BUILD, ROOT
from game import PASSWORD, Game
from prepared import adopt, replace_snapshot, run_beside
from typist import typist

FAST = {"limits__keys_per_second": 100000, "limits__input_kb_per_second": 1024,
        "limits__work_us_per_second": 1000000}


def between_logins(game, change):
    ada = typist(game).create("Ada")
    for line in "set tips off", "delve campaign", "logout":
        ada.ask(line)
    change()
    ada.arrival = ada.ask(f"connect Ada {PASSWORD}")
    return ada


def on_seed(game, seed):
    return between_logins(game, lambda: (game.sql("UPDATE runs SET seed = ?", seed),
                                         game.sql("DELETE FROM snapshots")))


def standing_in(game, run, health=200, strength=40, **hero):
    run["hero"] |= {"health": health, **hero}
    run["hero"]["stats"] |= {"max_health": 220, "strength": strength}
    return between_logins(game, lambda: replace_snapshot(game, run))


def test_a_boss_is_sized_up_dodged_and_slain(game):
    ada = standing_in(game, run_beside("boss", 5), strength=20)
    assert "the door to the hall (1 east)" in ada.arrival
    boss = re.search(r"The ([\w ]+), hunting: 8 east", answer := ada.ask("down"))[1]
    assert re.search(r"You hit \d+% of the time", ada.ask("look boss"))
    assert "sealed" in ada.ask("west")
    story = ""
    while "The seals break" not in answer:
        story += (answer := ada.ask("dodge" if "where you stand, in" in answer else "attack"))
    assert "Safe ground is" in story and "You are clear of the" in story
    assert f"You slay the {boss}!" in story and "strikes you" not in story


def test_attack_pauses_when_the_next_rounds_could_kill(game):
    ada = standing_in(game, run_beside("boss", 5), health=12, strength=1)
    answer = ada.ask("down")
    while "You pause" not in answer:
        assert "YOU HAVE DIED" not in answer
        answer = ada.ask("dodge" if "where you stand, in" in answer else "attack")
    while "YOU HAVE DIED" not in answer:
        answer = ada.ask("wait")
    assert re.search(r"Ada was slain by .* on floor 5\..*rank 1 on the Campaign", answer)
    assert ada.prompt == "HP 30/30, Emberford> "


def test_a_hero_shops_by_name_and_number_and_takes_the_portal_back(game):
    run = run_beside("safe_place", 2)
    run["hero"]["pack"]["weapon"] = [{"item": name, "value": 9} for name in ("axe", "club")]
    run["deep"]["pouch"] = [{"item": "bloodmoss", "value": 20}]
    ada = standing_in(game, run, purse=5000)
    assert "1. Teleport to the town of Emberford." in ada.arrival
    assert "1. Axe: damage" in ada.ask("wield") and "You wield the club." in ada.ask("2")
    assert "Your hero is here" in ada.ask("1")
    price = int(re.search(r"1\. Bread: [^.]*\. (\d+) gold", ada.ask("buy"))[1])
    assert ada.ask("1") == f"You buy a loaf of bread for {price}."
    assert "You sell the axe" in ada.ask("sell axe") and "no \"axe\"" in ada.ask("sell axe")
    assert "restores 20 health, for" in ada.ask("shop healer") and "20 health" in ada.ask("heal")
    assert "makes you a bowl of troll stew" in ada.ask("craft stew")
    assert "bloodmoss (16)" in ada.ask("give blood")
    assert "Food: bread and troll stew." in ada.ask("inventory")
    assert ada.ask("go gate").count("Floor 2: The Cellars.") == 1
    assert "sets you down on floor 2" in ada.ask("portal 2")


def test_the_wounded_are_tended_only_by_number(game):
    run = run_beside("wounded_adventurer", 3)
    run["hero"]["pack"]["food"] = [{"item": "apple", "value": 5}]
    ada = standing_in(game, run)
    for line in "tend", "choose 3", "east":
        assert re.search(r"1\. Feed and tend \w+\. Costs the apple.* 2\. Kill", ada.ask(line))
    assert "eats the apple, rallies" in ada.ask("1")
    assert ada.ask("1") == "There is nothing to choose here."


def test_go_and_a_direction_leaves_by_that_door_and_the_way_back_is_known(game):
    run = run_beside("hint", 1)
    run["floor"]["monsters"] = []
    ada = standing_in(game, run)
    size = re.search(r"a room, \d+ paces by \d+", ada.arrival)[0]
    answer = ada.ask("go " + re.search(r"unexplored (\w+) door", ada.arrival)[1])
    while not re.search("in a (long )?room", answer):
        way = re.search(r"(\w+) (\(unexplored|into a room)", ada.ask("exits"))[1]
        answer = ada.ask(f"go {way}")
    assert size not in answer and re.search(r"(?<!unexplored) \w+ door \(1 ", answer)


def next_line(ada, answer):
    if ", hunting" in ada.ask("threats") or "sealed way" in ada.ask("things"):
        return "attack"
    return "explore" if "no way there" in answer or "not found" in ada.ask("exits") else "down"


def test_a_player_who_reads_only_the_prose_gets_to_the_end(tmp_path):
    game = Game(tmp_path, **FAST)
    content = game.own_content()
    edit(content / "dungeon/hero.json", lambda hero: hero["stats"].update(
        max_health=5000, strength=200, agility=40))
    edit(content / "dungeon/modes.json", lambda modes: next(
        mode for mode in modes["modes"] if mode["id"] == "campaign").update(last_floor=3))
    with game:
        ada = on_seed(game, 1)
        answer = ""
        for _ in range(300):
            answer = ada.ask(next_line(ada, answer))
            if "VICTORY!" in answer:
                break
        assert "has conquered all 3 floors" in answer


def winning_campaign():
    """A seed on which the careful bot shops and wins (22, as the content is), and its lines."""
    for seed in range(22, 60):
        bot = subprocess.run(
            [BUILD / "tests/tools/winning_game", str(seed), "etc", "campaign", "lines"],
            cwd=ROOT, capture_output=True, text=True)
        assert not bot.stderr
        if bot.returncode == 0 and "\nportal " in bot.stdout:
            return seed, bot.stdout
    raise AssertionError("the bot never wins")


def test_the_whole_campaign_is_won_in_typed_lines(tmp_path):
    seed, lines = winning_campaign()
    with Game(tmp_path, **FAST) as game:
        ada = on_seed(game, seed)
        paste = threading.Thread(target=ada.send, args=[lines + "top\nquit\n"])
        paste.start()
        text = ada.to_end()
        paste.join()
    assert "Ada has conquered all 21 floors" in text and re.search(r"1\. Ada: .*won the game", text)
    assert not re.search(r"\{\?\}|\b(event|lines)\.\w", text) and b"\x1b" not in ada.raw


def test_the_operator_says_when_attack_pauses(tmp_path):
    with Game(tmp_path, lines__rounds_in_hand=0) as game:
        ada = standing_in(game, run_beside("boss", 5), health=12, strength=1)
        answer = ada.ask("down")
        while "YOU HAVE DIED" not in answer:
            assert "You pause" not in (answer := ada.ask("attack"))


def test_the_operator_says_how_much_is_told(tmp_path):
    with Game(tmp_path, lines__sight=40, lines__listed=1) as game:
        ada = typist(game).guest()
        assert re.search(r"Townspeople: [^(]*\([^)]*\) and \d+ more", ada.ask("look"))
        wide = ada.ask("exits")
        game.configure(lines__sight=4)
        game.restart()
        assert typist(game).guest().ask("exits") != wide


def test_the_way_down_stops_once_for_an_altar_that_is_unused(game):
    adopt(game, game.telnet().register("Ada"), run_beside("blessing", 3)).command("quit").to_end()
    ada = typist(game)
    ada.ask("connect Ada correct horse", "floor 3")
    assert "altar of blessing" in ada.ask("down")
    assert "blessing altar is unused" in ada.ask("down")
    assert "Be blessed" in ada.ask("explore")
    assert "blessing altar is unused" in ada.ask("down")
    assert "floor 4" in ada.ask("down")


def test_a_title_that_a_run_earns_is_told_after_its_last_event(game):
    run = run_beside("safe_place", 10)
    adopt(game, game.telnet().register("Ada"), run).command("quit").to_end()
    ada = typist(game)
    ada.ask("connect Ada correct horse", "floor 10")
    ada.ask("abandon")
    told = ada.ask("yes", "Your new title")
    assert told.index("You abandon the run.") < told.index("Renown +70") < told.index("new title")
