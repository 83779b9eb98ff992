"""A city in line mode: walking, talking, the wilds, the satchel and building."""

import re

from bot_games import edit
from game import Game
from typist import typist


def position(text):
    return tuple(map(int, re.search(r"at (\d+), (\d+)\.", text).groups()))


def test_look_gives_directions_that_steps_follow(game):
    ada, bob = typist(game).create("Ada"), typist(game).create("Bob")
    assert "Dungeon Gate (6 north)" in ada.ask("look")
    assert ada.ask("n") == "You step north."
    assert position(ada.ask("west 3")) == (61, 63)
    assert "Players: Ada (1 north, 3 west)." in bob.ask("look")
    assert position(bob.ask("go ada")) == (61, 63)
    assert position(ada.ask("go 64 67")) == (64, 67)
    assert "South: water." in ada.ask("exits")
    assert ada.ask("south") == "The way south is blocked: water."
    assert "Smith: 4 south, 15 east." in ada.ask("places")
    assert "know of no \"moon\"" in ada.ask("go to the moon")
    ada.ask("map")
    assert ada.lines[9][30] == "@" and ada.lines[10][30] == "~"


def test_going_to_the_coach_or_the_gate_uses_it(game):
    ada = typist(game).guest()
    assert "Saltmere: not reached yet." in ada.ask("go coach")
    assert "No coach takes you" in ada.ask("2")
    assert "Floor 1" in ada.ask("go to the gate") and ada.prompt == "HP 30/30, floor 1> "


def test_stop_ends_a_walk_at_once(tmp_path):
    with Game(tmp_path, town__steps_per_second=1, town__step_burst=1) as game:
        ada = typist(game).guest()
        assert "You stand still." in ada.ask("go farm\nstop", "still")
        assert position(ada.ask("look"))[1] < 70


def test_a_conversation_is_answered_by_number_and_its_gifts_are_used(game):
    ada = typist(game).create("Ada")
    gift = re.search(r"(\d)\. Have you anything", ada.ask("talk to the guide"))[1]
    assert ada.prompt == "Your answer: " and "from 1 to" in ada.ask("9")
    assert "Take this cudgel" in ada.ask(gift)
    assert ada.ask("i") == "Your satchel holds: Cudgel and Berries (5)."
    assert "restores 3 health" in ada.ask("look berries")
    assert ada.ask("eat berries") == "You are not hurt."
    assert "5 left on the ground" in ada.ask("drop all berries")
    assert "On the ground: Berries, 5 (here)." in ada.ask("look")
    assert ada.ask("get") == "Into your satchel: Berries (5)."
    assert "nothing like \"sword\"" in ada.ask("use sword")


def peaceful_game(tmp_path):
    """With beasts that never strike first, and blows that need no waiting."""
    game = Game(tmp_path)
    content = game.own_content()
    edit(content / "life/tuning.json", lambda tuning: tuning.update(cooldown_ms=100))
    edit(content / "life/beasts.json", lambda file: file.update(
        beasts=[beast for beast in file["beasts"] if beast["id"] == "hare"]))
    return game


def test_the_wilds_are_hunted_gathered_and_built_on(tmp_path):
    with peaceful_game(tmp_path) as game:
        ada = typist(game).create("Ada")
        assert "No beast is in sight" in ada.ask("attack")
        assert "the town is protected" in ada.ask("build hill")
        assert "in the wilds" in ada.ask("go wilds")
        offers = (ada.ask(f"build hill {side} 1") for side in ("north", "east", "south", "west"))
        assert any("of your" in offer for offer in offers)
        assert ada.ask("no") == "You leave the land as it is."
        ada.ask("again")
        assert "The hill is raised" in ada.ask("yes")
        assert re.search("You hit the hare.*You slay the hare", ada.ask("kill hare"))
        assert "Into your satchel" in ada.ask("explore")
        assert "Beasts slain: 1" in ada.ask("score")


def test_the_town_is_played_in_russian_with_any_endings(game):
    ivan = typist(game)
    assert "«гость»" in ivan.ask("язык ru")
    assert "Добро пожаловать, Иван!" in ivan.ask("создать Иван длинный пароль")
    assert ivan.ask("ю") == "Вы делаете шаг на юг."
    assert "Кузнец Хрольф:" in ivan.ask("поговорить с кузнецом")
    assert ivan.ask("пока") == "Вы прощаетесь."
    assert ivan.ask("смтреть") == "Может быть, «смотреть»?"
    assert "Этаж 1" in ivan.ask("идти к вратам")


def test_a_russian_needs_no_english_word_for_settings_or_the_account(game):
    ivan = typist(game).guest()
    ivan.ask("язык ru")
    assert "«настроить свет»: с полутенью, ровный" in ivan.ask("настройки")
    for line, answer in [("настроить цвета 256 цветов", "Число цветов: 256 цветов"),
                         ("настроить цвета сброс", "Число цветов: авто"),
                         ("настроить цвет жёлтый", "Ваш цвет: жёлтый"),
                         ("настроить совты", "«настроить советы»"),
                         ("настройки учётная запись", "«стереть»"), ("звук выкл", "Звук выключен"),
                         ("назначить wait x обмен", "теперь на клавише x"),
                         ("назначить сброс", "Все клавиши"), ("код новый", "Ваш новый код"),
                         ("ключи убрать 1", "Такого ключа"), ("выгрузить герои", "вне зачёта")]:
        ivan.ask(line, answer)


def test_long_lists_come_a_page_at_a_time(tmp_path):
    with Game(tmp_path, limits__trusted="127.0.0.1") as game:
        everyone = [typist(game).guest() for _ in range(11)]
        for each in everyone:
            each.ask("delve classic")
            each.ask("abandon")
            each.ask("yes")
        last = everyone[-1]
        for command in "who", "top classic":
            assert "That was 1 to 10 of 11" in (page := last.ask(command))
            assert f"{last.name}:" not in page and f"{last.name}," not in page
            assert last.name in last.ask("more")
        assert last.ask("mine").count("abandoned the run") == 1
