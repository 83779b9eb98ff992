"""What the command line completes, and what the title screen has room to say."""

from admin import admin


def test_tab_completes_a_setting_and_its_value(game):
    player = game.telnet().guest().press("/set ").sees("language, ")
    player.press("ANI\t").sees("/set animation ", "full, reduced, off")
    player.press("x\t\x7fre\t").sees("/set animation reduced")
    player.press("\r").sees("Animation: reduced")
    player.press("/set nonsense o\t\r").sees("no setting")
    player.press("/delve cl\t\r").sees("Floor 1")


def test_a_long_broadcast_is_whole_on_the_title_screen(game):
    player = game.telnet().at_title()
    words = [f"word{number:02}" for number in range(25)]
    admin(game, "broadcast", *words)
    player.sees(*words, "Play as a guest", "Quit")
