"""Turns what a terminal was sent into a PNG.

    screenshot.py --size 80x24 session.raw screen.png
    tmux capture-pane -N -e -p | screenshot.py --capture - screen.png

Needs Debian's python3-pyte, python3-pil and fonts-dejavu-core.
"""

import argparse
import re
import sys
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

FONTS = Path("/usr/share/fonts/truetype/dejavu")
FONT_SIZE, WIDTH, HEIGHT, BASELINE, MARGIN = 16, 10, 20, 15, 10

# The first sixteen colours, by the names that pyte gives them.
HUES = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]
NAMED = dict(zip(HUES + ["bright" + hue for hue in HUES], (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff").split()))

# Fonts leave gaps between these, so they are drawn as shapes.
# Blocks are rectangles in eighths of a cell: left, top, right, bottom.
QUADRANTS = [(0, 0, 4, 4), (4, 0, 8, 4), (0, 4, 4, 8), (4, 4, 8, 8)]
BLOCKS: dict[str, list[tuple[int, int, int, int]]] = {
    "▀": [(0, 0, 8, 4)], "▐": [(4, 0, 8, 8)], "▔": [(0, 0, 8, 1)], "▕": [(7, 0, 8, 8)],
    **{glyph: [(0, 7 - i, 8, 8)] for i, glyph in enumerate("▁▂▃▄▅▆▇█")},
    **{glyph: [(0, 0, i + 1, 8)] for i, glyph in enumerate("▏▎▍▌▋▊▉")},
    **{glyph: [part for i, part in enumerate(QUADRANTS) if bits >> i & 1]
       for glyph, bits in zip("▖▗▘▙▚▛▜▝▞▟", (4, 8, 1, 13, 9, 7, 11, 2, 6, 14))},
}
SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}
# Lines are arms from the middle of a cell, with a thickness.
ARMS = ["lr", "ud", "rd", "ld", "ru", "lu", "udr", "udl", "lrd", "lru", "lrud"]
LINES = {glyph: (arms, thickness)
         for glyphs, thickness in (("─│┌┐└┘├┤┬┴┼", 1), ("─│╭╮╰╯", 1), ("━┃┏┓┗┛┣┫┳┻╋", 3))
         for glyph, arms in zip(glyphs, ARMS)}

LEAVING = re.compile(r"\x1b\[0m\x1b\[2J\x1b\[H\x1b\[\?2004l(?!.*\x1b\[\?1049h).*", re.S)


class Terminal(pyte.Screen):  # type: ignore[misc]
    """pyte's screen, mended where it differs from xterm."""

    def erase_in_display(self, how: int = 0, *args: object, **kwargs: object) -> None:
        """pyte erases in colour only the cells that have been written to."""
        super().erase_in_display(how)
        if how == 2:
            for y in range(self.lines):
                self.buffer[y] = pyte.screens.StaticDefaultDict(self.cursor.attrs)


def spell_out_bright(text: str) -> str:
    """Old versions of pyte show the bright colours as bold, so they are given by value."""
    def rewrite(match: re.Match[str]) -> str:
        codes = match[1].split(";")
        result: list[str] = []
        while codes:
            count = {"5": 3, "2": 5}.get("".join(codes[1:2]), 1) if codes[0] in ("38", "48") else 1
            part, codes = codes[:count], codes[count:]
            if count == 1 and re.fullmatch("(9|10)[0-7]", part[0]):
                value = bytes.fromhex(NAMED["bright" + HUES[int(part[0][-1])]])
                part = ["38" if part[0][0] == "9" else "48", "2", *map(str, value)]
            result += part
        return f"\x1b[{';'.join(result)}m"
    return re.sub(r"\x1b\[([0-9;]*)m", rewrite, text)


def emulate(data: bytes, columns: int, rows: int, capture: bool = False) -> Terminal:
    """What a terminal shows after `data`; if it ends by leaving the game, just before that."""
    text = data.decode("utf-8", "replace")
    if capture:
        text = "\x1b[?25l" + text.removesuffix("\n").replace("\n", "\r\n")
    text = LEAVING.sub("", text)
    terminal = Terminal(columns, rows)
    pyte.Stream(terminal).feed(spell_out_bright(text))
    return terminal


def colour_of(name: str, default: str) -> Colour:
    red, green, blue = bytes.fromhex(default if name == "default" else NAMED.get(name, name))
    return red, green, blue


def blend(back: Colour, front: Colour, share: float) -> Colour:
    red, green, blue = (round(b + (f - b) * share) for b, f in zip(back, front))
    return red, green, blue


def colours_of(cell: pyte.screens.Char) -> tuple[Colour, Colour]:
    front, back = colour_of(cell.fg, "e5e5e5"), colour_of(cell.bg, "080808")
    return (back, front) if cell.reverse else (front, back)


class Picture:
    def __init__(self, columns: int, rows: int, border: Colour) -> None:
        size = (columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN)
        self.image = Image.new("RGB", size, border)
        self.pen = ImageDraw.Draw(self.image)
        self.fonts = [ImageFont.truetype(str(FONTS / name), FONT_SIZE)
                      for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]

    def fill(self, x: int, y: int, box: tuple[int, int, int, int], colour: Colour) -> None:
        """Fills a box, given in pixels within the cell at column x and row y."""
        left, top = MARGIN + x * WIDTH, MARGIN + y * HEIGHT
        self.image.paste(colour, (left + box[0], top + box[1], left + box[2], top + box[3]))

    def lines(self, x: int, y: int, arms: str, thickness: int, colour: Colour) -> None:
        left, top = (WIDTH - thickness) // 2, (HEIGHT - thickness) // 2
        right, bottom = left + thickness, top + thickness
        boxes = {"l": (0, top, right, bottom), "r": (left, top, WIDTH, bottom),
                 "u": (left, 0, right, bottom), "d": (left, top, right, HEIGHT)}
        for arm in arms:
            self.fill(x, y, boxes[arm], colour)

    def glyph(self, x: int, y: int, cell: pyte.screens.Char) -> None:
        front, back = colours_of(cell)
        if cell.data in BLOCKS:
            for left, top, right, bottom in BLOCKS[cell.data]:
                self.fill(x, y, (left * WIDTH // 8, top * HEIGHT // 8,
                                 right * WIDTH // 8, bottom * HEIGHT // 8), front)
        elif cell.data in SHADES:
            self.fill(x, y, (0, 0, WIDTH, HEIGHT), blend(back, front, SHADES[cell.data]))
        elif cell.data in LINES:
            self.lines(x, y, *LINES[cell.data], front)
        else:
            self.pen.text((MARGIN + x * WIDTH, MARGIN + y * HEIGHT + BASELINE), cell.data,
                          front, self.fonts[cell.bold], anchor="ls")
        if cell.underscore:
            self.fill(x, y, (0, BASELINE + 2, WIDTH, BASELINE + 3), front)


def photograph(terminal: Terminal) -> Image.Image:
    cells = [(x, y, terminal.buffer[y][x])
             for y in range(terminal.lines) for x in range(terminal.columns)]
    picture = Picture(terminal.columns, terminal.lines, (8, 8, 8))
    # Every background first, since a glyph may overhang its cell.
    for x, y, cell in cells:
        picture.fill(x, y, (0, 0, WIDTH, HEIGHT), colours_of(cell)[1])
    for x, y, cell in cells:
        picture.glyph(x, y, cell)
    if not terminal.cursor.hidden:
        picture.fill(terminal.cursor.x, terminal.cursor.y, (0, 1, 2, HEIGHT - 1), (255, 255, 255))
    return picture.image


def size_of(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9][0-9]{0,2})x([1-9][0-9]{0,2})", text)
    if not match:
        raise argparse.ArgumentTypeError(f"expected COLUMNSxROWS, such as 80x24, found {text!r}")
    return int(match[1]), int(match[2])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", type=size_of, default=(80, 24), help="the terminal's (80x24)")
    parser.add_argument("--capture", action="store_true", help="the input is from tmux")
    parser.add_argument("input", help="a file, or - for standard input")
    parser.add_argument("output", help="the PNG to write")
    arguments = parser.parse_args()
    columns, rows = arguments.size
    try:
        from_pipe = arguments.input == "-"
        data = sys.stdin.buffer.read() if from_pipe else Path(arguments.input).read_bytes()
        terminal = emulate(data, columns, rows, arguments.capture)
        photograph(terminal).save(arguments.output, "PNG", optimize=True)
    except OSError as error:
        print(f"screenshot.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
