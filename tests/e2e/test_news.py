"""Deaths, boss kills and wins, as other players hear of them."""

from game import Game
from prepared import run_beside
from test_lines_dungeon import standing_in
from typist import typist


def listener(game, name, *commands):
    player = typist(game).create(name)
    for line in commands:
        player.ask(line)
    return player


def slay_the_boss(hero):
    answer = hero.ask("down")
    while "The seals break" not in answer:
        answer = hero.ask("dodge" if "where you stand, in" in answer else "attack")


def die(hero):
    hero.ask("down")
    while "YOU HAVE DIED" not in hero.ask("wait"):
        pass


def has_heard_of_ada(player):
    player.ask("say anything?")
    return b"Ada has slain" in player.raw or b"Ada was slain by" in player.raw


def test_a_boss_kill_reaches_those_who_want_it_in_their_language(game):
    ada = standing_in(game, run_beside("boss", 5))
    deaf, cross = listener(game, "Deaf", "set news off"), listener(game, "Cross", "ignore Ada")
    delver = game.telnet().register("Bob").delve().command("language ru").sees("Этаж 1")
    slay_the_boss(ada)
    delver.match(r"Ada побеждает .* на этаже 5!")
    assert not any(map(has_heard_of_ada, (deaf, cross, ada)))


def test_a_shallow_death_is_told_only_to_those_who_asked_for_all(tmp_path):
    with Game(tmp_path, news__notable_floor=6) as game:
        ada = standing_in(game, run_beside("boss", 5), health=1)
        usual, eager = listener(game, "Bob"), listener(game, "Cy", "set news all")
        die(ada)
        eager.answer("Ada was slain by", "on floor 5")
        assert not has_heard_of_ada(usual) and not has_heard_of_ada(listener(game, "Late"))
