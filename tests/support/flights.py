"""Flights of Rally Fally: set up by hand, and read from a story."""

import re

from bot.views.words import words
from engine.game import Setup
from engine.rally.game import RallyFally

RALLY = RallyFally()
EVENING = RALLY.built_in("evening")
_OPENINGS = "off closer round near past wrong-castle push fall perch find lucky-fall"


def sights(*paths, pockets=(), option="marked", order=("lamp", "ring"), **starts):
    """Before and after each flight. The lamp is on b1, the ring on a5 and the pearl on f2."""
    layout = {"pockets": pockets, "starts": starts, "orders": dict.fromkeys(starts, order)}
    positions = [RALLY.start(EVENING, Setup(tuple(starts), {"sky": option}, layout))]
    for path in paths:
        positions.append(positions[-1].after(f"fly {path}"))
    return [position.sight() for position in positions]


def flyers(text):
    """Who flew in each line of an English story, in whichever words it is told."""
    facts = dict.fromkeys(("pushed", "treasure", "sign", "count", "total", "cells"), "ANY")
    wordings = {
        re.escape(words("en")(f"rally-told-{kind}", who="WHO", variant=variant, **facts))
        for kind in _OPENINGS.split()
        for variant in range(3)
    }
    who = r"(\w+(?: \([^)]*\))?)"
    pattern = "|".join(each.partition("ANY")[0].replace("WHO", who) for each in sorted(wordings))
    return [found[found.lastindex] for found in re.finditer(f"(?m)^(?:{pattern})", text)]
