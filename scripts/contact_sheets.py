"""Lays the frames that the tour of screens saved out on sheets, to be looked at.

    mkdir frames && ROGUEHOLD_FRAMES=frames build/asan/tests/session/test_screens
    contact_sheets.py frames sheets [WORD...]

With words, it takes only the frames whose names hold one of them.
"""

import argparse
import functools
import struct
from collections import defaultdict
from pathlib import Path

import pyte
from PIL import Image, ImageDraw

from screenshot import HEIGHT, MARGIN, WIDTH, Picture

ACROSS, DOWN, CAPTION = 4, 4, 14
FRAME_WIDTH = 640  # pixels, before --zoom
BOLD, UNDERLINE = 1, 4


@functools.cache
def stamp() -> Picture:
    return Picture(1, 1, (0, 0, 0))


@functools.cache
def tile(glyph: int, front: int, back: int, attributes: int) -> Image.Image:
    cell = pyte.screens.Char(chr(glyph or 32), f"{front & 0xffffff:06x}", f"{back:06x}",
                             bold=bool(attributes & BOLD), underscore=bool(attributes & UNDERLINE))
    stamp().fill(0, 0, (0, 0, WIDTH, HEIGHT), (back >> 16, back >> 8 & 255, back & 255))
    stamp().glyph(0, 0, cell)
    return stamp().image.crop((MARGIN, MARGIN, MARGIN + WIDTH, MARGIN + HEIGHT))


def size_of(frame: Path) -> tuple[int, int]:
    columns, rows = frame.name.split(".")[2].split("x")
    return int(columns), int(rows)


def develop(frame: Path) -> Image.Image:
    columns, rows = size_of(frame)
    cells = list(struct.iter_unpack("4I", frame.read_bytes()))
    blank = cells[-1]
    image = tile(32, *blank[1:]).resize((columns * WIDTH, rows * HEIGHT), Image.NEAREST)
    for i, cell in enumerate(cells):
        if cell != blank or cell[0] != 32:
            image.paste(tile(*cell), (i % columns * WIDTH, i // columns * HEIGHT))
    return image


def lay_out(frames: list[Path], across: int, width: int) -> Image.Image:
    columns, rows = size_of(frames[0])
    height = width * rows * HEIGHT // (columns * WIDTH)
    step = (width + 4, height + CAPTION)
    sheet = Image.new("RGB", (across * step[0], -(-len(frames) // across) * step[1]), "#555")
    for i, frame in enumerate(frames):
        x, y = i % across * step[0], i // across * step[1]
        ImageDraw.Draw(sheet).text((x + 2, y + 1), frame.name, "white")
        sheet.paste(develop(frame).resize((width, height), Image.BOX), (x, y + CAPTION))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--zoom", type=int, choices=(1, 2, 4), default=1,
                        help="makes the frames that much larger, and fewer to a sheet")
    parser.add_argument("frames", type=Path)
    parser.add_argument("sheets", type=Path)
    parser.add_argument("words", nargs="*", default=[""])
    arguments = parser.parse_args()
    by_size: dict[tuple[int, int], list[Path]] = defaultdict(list)
    for frame in sorted(arguments.frames.iterdir()):
        if any(word in frame.name for word in arguments.words):
            by_size[size_of(frame)].append(frame)
    arguments.sheets.mkdir(parents=True, exist_ok=True)
    across = ACROSS // arguments.zoom
    count = across * (DOWN // arguments.zoom)
    for (columns, rows), frames in sorted(by_size.items()):
        for first in range(0, len(frames), count):
            sheet = lay_out(frames[first:first + count], across, FRAME_WIDTH * arguments.zoom)
            sheet.save(arguments.sheets / f"{columns}x{rows}-{first // count + 1:02}.png",
                       compress_level=1)


if __name__ == "__main__":
    main()
