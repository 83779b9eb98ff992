#!/usr/bin/python3
"""Shows a picture as someone with red-green colour blindness sees it.

    colour_sight.py screen.png compared.png

Writes the picture, and beside it the same for a deuteranope and for a protanope.
"""

import argparse
import functools
import math
import sys

from PIL import Image

Colour = tuple[int, int, int]
Vector = tuple[float, ...]

# For linear RGB, at full severity: Machado, Oliveira and Fernandes (2009),
# "A Physiologically-based Model for Simulation of Color Vision Deficiency".
SIGHTS = {
    "deuteranopia": ((0.367322, 0.860646, -0.227968),
                     (0.280085, 0.672501, 0.047413),
                     (-0.011820, 0.042940, 0.968881)),
    "protanopia": ((0.152286, 1.052583, -0.204868),
                   (0.114503, 0.786281, 0.099216),
                   (-0.003882, -0.048116, 1.051998)),
}

# From linear RGB to CIE XYZ, as shares of white's.
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def transform(matrix: tuple[Vector, ...], colour: Colour) -> Vector:
    light = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4
             for part in colour]
    return tuple(min(1.0, max(0.0, sum(a * b for a, b in zip(row, light)))) for row in matrix)


@functools.cache
def seen(colour: Colour, sight: str) -> Colour:
    red, green, blue = (
        round(255 * (12.92 * part if part <= 0.0031308 else 1.055 * part ** (1 / 2.4) - 0.055))
        for part in transform(SIGHTS[sight], colour))
    return red, green, blue


def lab(colour: Colour) -> Vector:
    x, y, z = (part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116
               for part in transform(TO_XYZ, colour))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one: Colour, other: Colour) -> float:
    """CIE76, for whichever of the two sights tells them apart less well."""
    return min(math.dist(lab(seen(one, sight)), lab(seen(other, sight))) for sight in SIGHTS)


def compare(picture: Image.Image) -> Image.Image:
    result = Image.new("RGB", (picture.width * (1 + len(SIGHTS)), picture.height))
    result.paste(picture)
    data = picture.convert("RGB").tobytes()
    for place, sight in enumerate(SIGHTS, 1):
        pixels = zip(data[0::3], data[1::3], data[2::3])
        changed = b"".join(bytes(seen(pixel, sight)) for pixel in pixels)
        result.paste(Image.frombytes("RGB", picture.size, changed), (place * picture.width, 0))
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("picture")
    parser.add_argument("output")
    options = parser.parse_args()
    compare(Image.open(options.picture)).save(options.output)
    return 0


if __name__ == "__main__":
    sys.exit(main())
