"""Points and clicks in the top-down view."""

import re

from game import ESC

PRESS, MOVE, WHEEL_UP, WHEEL_DOWN = 0, 35, 64, 65


def report(button, column, row):
    return f"{ESC}[<{button};{column + 1};{row + 1}M"


def on_screen(player, east, south):
    """Where the top-down view draws the cell that lies so far from the player."""
    row = player.until(lambda: [y for y, text in enumerate(player.rows()) if "@" in text])[0]
    return player.rows()[row].index("@") + 2 * east, row + south


def click(player, column, row):
    return player.press(report(PRESS, column, row) + report(PRESS, column, row)[:-1] + "m")


def click_on(player, text):
    row = player.until(lambda: [y for y, line in enumerate(player.rows()) if text in line])[0]
    return click(player, player.rows()[row].index(text), row)


def position(player):
    return tuple(map(int, re.search(r"(\d+), (\d+)", player.rows()[0]).groups()))


def far_off(player, glyph):
    """Waits for such a glyph on the map, four steps or more from the player, and says where."""
    def find():
        x, y = on_screen(player, 0, 0)
        spots = [(abs(column - x) // 2 + abs(row - y), column, row)
                 for row in range(1, 18) for column in range(x % 2, 60, 2)
                 if player.screen.buffer[row][column].data == glyph]
        return min((spot for spot in spots if spot[0] >= 4), default=None)
    return player.until(find)[1:]
