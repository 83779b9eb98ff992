"""The campaign on the real server: halls, secrets, and the trip to town and back."""

import subprocess

import pytest

from doors import BUILD, ROOT
from game import Game
from mouse import WHEEL_DOWN, click_on, report
from prepared import adopt, run_beside

IN_TOWN = "Your hero is in town"
PLENTY = 5000


def at_a_safe_place(game, depth=2):
    """A hurt hero with money, something to sell and all that the smith could ask for."""
    run = run_beside("safe_place", depth)
    run["hero"] |= {"health": 11, "purse": PLENTY}
    run["hero"]["pack"]["weapon"] = [{"item": "axe", "value": 9}]
    run["deep"]["pouch"] = [{"item": name, "value": 20} for name in ("bloodmoss", "iron_ore")]
    return adopt(game, game.telnet().register("Ada"), run)


def teleport(player):
    return player.sees("g teleport to town").press("g").sees("Teleport to").press("1").sees(IN_TOWN)


def purse(player):
    return int(player.settle().match(r"Purse +(\d+)")[1])


def crash_once_saved(game):
    """Writes are committed in order, so all that came before a registration is on the disk."""
    game.telnet().register(f"Witness{len(game.sql('SELECT * FROM accounts'))}")
    game.kill()
    game.start()
    return game.telnet().log_in("Ada")


def test_the_menus_take_the_mouse_and_the_arrows_below_and_in_town(game):
    ada = at_a_safe_place(game).press("g").sees("Teleport to")
    click_on(ada, "Teleport to").sees("►1 Teleport to")
    click_on(ada, "Teleport to").sees(IN_TOWN).press("ch").sees("Wield which")
    click_on(ada, "axe").sees("►1").press("\r").sees("You wield the axe")
    ada.command("delve").sees("The portal sets you down").press("g\x1b[B\r").sees(IN_TOWN)


def test_a_hero_teleports_to_town_buys_sells_heals_crafts_and_goes_back(game):
    ada = teleport(at_a_safe_place(game)).command("shop").sees("[Buy]").press("\r")
    cost = int(ada.match(r"You buy .* for (\d+)\.")[1])
    assert purse(ada) == PLENTY - cost

    gain = int(ada.press("d").sees("[Sell]").press("\r").match(r"sell the axe for (\d+)\.")[1])
    assert purse(ada) == PLENTY - cost + gain

    ada.press("d").sees("Healer", "HP 11/30").press("\r").sees("restores 19 health", "HP 30/30")
    healed = purse(ada)
    assert healed < PLENTY - cost + gain
    assert purse(ada.press("\r").sees("You are not hurt")) == healed

    ada.press("d").sees("Smith", "[Craft]").press("\r").sees("The smith makes you")
    ada.press("d").sees("[Give]").press("\r").match(r"bloodmoss x\d+\.")
    left = purse(ada)
    ada.press("i").sees("Backpack", "troll stew")
    ada.command("delve").sees("The portal sets you down on floor 2", "HP 30/30", "g teleport")
    assert purse(ada) == left
    ada.match(r"Treasure +0\b")


def test_in_a_shop_a_click_chooses_and_only_a_second_one_deals(game):
    ada = teleport(at_a_safe_place(game)).command("shop").sees("[Buy]")
    click_on(click_on(ada, "Sell").sees("[Sell]"), "axe")
    click_on(ada.press(report(WHEEL_DOWN, 0, 0)), "axe")
    assert purse(ada) == PLENTY
    gain = int(click_on(click_on(ada, "axe"), "axe").match(r"sell the axe for (\d+)\.")[1])
    assert purse(ada) == PLENTY + gain


def test_the_trip_survives_a_crash_at_each_stage(game):
    teleport(at_a_safe_place(game))
    ada = crash_once_saved(game).sees(IN_TOWN).press("o\r")
    cost = int(ada.match(r"You buy .* for (\d+)\.")[1])
    ada = crash_once_saved(game).sees(IN_TOWN, f"purse {PLENTY - cost}")
    ada.command("delve").sees("The portal sets you down")
    ada = crash_once_saved(game).sees("Floor 2", "g teleport")
    assert purse(ada) == PLENTY - cost


def test_a_hero_in_town_waits_there_while_another_is_played(game):
    ada = teleport(at_a_safe_place(game)).delve("classic")
    ada.command("town").in_town().press("o").sees("Your hero is still in the dungeon")
    ada.command("delve campaign").sees("The portal sets you down on floor 2")


def test_the_gate_offers_only_the_floors_whose_safe_place_the_hero_has(game):
    run = run_beside("safe_place", 6)
    run["deep"]["ledger"][1] |= {"unlocked": True, "layouts": 1}
    ada = teleport(adopt(game, game.telnet().register("Ada"), run))
    ada.press("wwwww").sees("The portal leads to", "Floor 6", "Floor 2").settle()
    assert ada.text().count("Floor ") == 2
    ada.press("s\r").sees("The portal sets you down on floor 2")


def test_a_teleport_goes_to_the_nearest_city_or_else_the_starting_one(game):
    ada = teleport(at_a_safe_place(game, depth=10)).sees("Saltmere")
    ada.command("delve").sees("Floor 10")
    game.stop()
    content = game.own_content()
    for city in content.glob("cities/*.json"):
        if city.stem != "emberford":
            city.unlink()
    game.start()
    teleport(game.telnet().log_in("Ada")).sees("Emberford")


@pytest.mark.parametrize("way, keeper", [
    ("d" * 15 + "wwww", "[Buy]"), ("a" * 15 + "ssss", "[Heal]"), ("d" * 15 + "ssss", "[Craft]")])
def test_walking_into_a_house_opens_its_shop(tmp_path, way, keeper):
    with Game(tmp_path, town__step_buffer=32) as game:
        (game.own_content() / "life/people.json").write_text('{"people": []}')
        game.restart()
        teleport(at_a_safe_place(game)).press(way).sees(keeper)


def test_shops_say_why_they_do_not_serve_a_frozen_hero_or_none(game):
    game.telnet().guest().command("shop healer").sees("The shops serve heroes")
    ada = at_a_safe_place(game).command("town").in_town()
    ada.command("shop").sees("Your hero is still in the dungeon")
    ada.press("ch").sees("axe").press("1").sees("Your hero is frozen")
    ada.command("delve").sees("just as you left it", "bare hands", "Turn 0")


def test_a_run_can_be_abandoned_in_town(game):
    ada = teleport(at_a_safe_place(game)).command("abandon").press("y").sees("RUN ABANDONED")
    ada.press("\r").in_town().command("top campaign").sees("Ada", "abandoned the run")


def test_the_renown_and_title_that_a_deep_run_earns_are_told_in_town(game):
    ada = at_a_safe_place(game, depth=10).command("abandon").press("y").sees("RUN ABANDONED")
    ada.press("\r").in_town().sees("Renown +70.", "Your new title")


def test_hanging_up_at_an_altar_leaves_the_same_blessings_to_choose_from(game):
    ada = adopt(game, game.telnet().register("Ada"), run_beside("blessing", 3))
    ada.press("d").sees("An altar of blessing")
    while "Be blessed" not in ada.settle().text():
        ada.press("d")
    offer = [row for row in ada.rows() if "Be blessed" in row]
    ada.hang_up()
    ada = game.telnet().log_in("Ada").press("g").sees("Be blessed").settle()
    assert [row for row in ada.rows() if "Be blessed" in row] == offer
    ada.press("1").sees("You are blessed with").press("g").sees("nothing to choose")


def test_the_gate_starts_the_default_mode_and_the_others_are_offered(game):
    ada = game.telnet().register("Ada").sees("campaign, endless, daily, classic")
    ada.press("/delve e").sees("/delve [MODE]  endless").press("\t\r").sees("Floor 1")
    ada.command("abandon").press("y").sees("Endless").press("\r").in_town()
    ada.press("wwwww").sees("Floor 1", "f search")
    assert game.sql("SELECT mode FROM runs") == [("endless",), ("campaign",)]


def game_with_a_trip_to_town():
    """A seed, the keys of the careful bot's whole campaign on it, and whether it wins."""
    for seed in range(1, 20):
        bot = subprocess.run([BUILD / "tests/tools/winning_game", str(seed), "etc", "campaign"],
                             cwd=ROOT, capture_output=True)
        assert not bot.stderr
        if b"\ro" in bot.stdout:
            return seed, bot.stdout.strip(), bot.returncode == 0
    raise AssertionError("the bot never goes shopping")


def test_a_bots_whole_campaign_can_be_typed_on_the_keyboard(tmp_path):
    seed, keys, wins = game_with_a_trip_to_town()
    with Game(tmp_path, limits__keys_per_second=100000, limits__input_kb_per_second=1024) as game:
        ada = game.telnet().register("Ada").delve("campaign").command("logout").at_title()
        game.sql("UPDATE runs SET seed = ?", seed)
        game.sql("DELETE FROM snapshots")
        ada.log_in("Ada").press(keys).sees("VICTORY!" if wins else "YOU HAVE DIED")
