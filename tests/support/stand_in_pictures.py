"""Pictures that take no time to draw, for every test that is not marked `real_pictures`."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import partial
from io import BytesIO

from PIL import Image

from bot.games import VIEWS

Image.new("L", (8, 8)).save(_dot := BytesIO(), "JPEG")
_A_DOT = _dot.getvalue()


def _picture(kind, *subjects):
    """A JPEG that is the same just when what it was to show is."""
    return _A_DOT + f"{kind} {hash(_frozen([each for each in subjects if each]))}".encode()


def _frozen(value):
    if is_dataclass(value):
        return _frozen([getattr(value, field.name) for field in fields(value) if field.compare])
    if isinstance(value, Mapping):
        return frozenset(value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def install(patch):
    patch.setattr("bot.cups.views.podium", partial(_picture, "podium"))
    for view in VIEWS.values():
        for kind in ("picture", "little_picture", "opening", "preview"):
            patch.setattr(view.painter, kind, partial(_picture, kind))
