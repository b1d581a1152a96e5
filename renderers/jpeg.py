"""Encodes a picture within the size that chats load at once."""

import os
from bisect import bisect_left
from io import BytesIO
from typing import BinaryIO

from PIL import Image

MOST_BYTES = 125_000
_DETAIL_COST, _COARSEST_FLAT = 0.45, 7


def _table(step: float) -> list[int]:
    """Flatter than JPEG's own table, which suits photographs and makes outlines ring.

    A block's mean colour stays fine at any step, so that skies show no bands.
    """
    steps = [step * (1 + _DETAIL_COST * (u + v)) for u in range(8) for v in range(8)]
    return [min(255, round(each)) for each in (min(step, _COARSEST_FLAT), *steps[1:])]


# From finest to coarsest. Colour is kept at full resolution for as long as that pays.
_GRADES = [
    *((_table(step), "4:4:4") for step in (3, 4, 5, 6, 7, 8)),
    *((_table(5.5 * 1.06**n), "4:2:0") for n in range(20)),
    *((_table(step), "4:2:0") for step in (20, 26, 36, 60, 120, 255)),
]


def encode(image: Image.Image, grade: int = 0) -> bytes:
    """At `grade`, or at a coarser one if it does not fit."""
    while len(data := _encode(image, grade)) > MOST_BYTES and grade < len(_GRADES) - 1:
        # A grade saves 2 to 3 in 100, so this all but always fits at the second try.
        grade = min(grade + 1 + int(45 * (1 - MOST_BYTES / len(data))), len(_GRADES) - 1)
    return data


def grade_for(still: Image.Image, share: float) -> int:
    """The finest grade at which a still board leaves all but its share of the bytes to a turn."""
    most = MOST_BYTES * share
    return bisect_left(range(len(_GRADES) - 1), True, key=lambda n: len(_encode(still, n)) <= most)


def _encode(image: Image.Image, grade: int) -> bytes:
    table, subsampling = _GRADES[grade]
    with _scratch() as file:
        image.save(file, "JPEG", qtables=[table, table], subsampling=subsampling)
        file.seek(0)
        return file.read()


def _scratch() -> BinaryIO:
    """Pillow lets go of the GIL only while it encodes to a file descriptor."""
    try:
        return os.fdopen(os.memfd_create("picture"), "w+b")
    except (AttributeError, OSError):
        return BytesIO()
