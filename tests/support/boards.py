"""Boards for tests: the examples, variations of them, and generated ones."""

import json
import tomllib
from pathlib import Path

from hypothesis import assume
from hypothesis import strategies as st

from engine.faults import Invalid
from engine.gingerbread.board import COLOURS
from engine.gingerbread.game import GingerbreadHouse
from engine.rally.game import RallyFally

EXAMPLES = Path(__file__).parents[1] / "examples"
HUT = (EXAMPLES / "hut.toml").read_bytes()
SKY = (EXAMPLES / "small-sky.toml").read_bytes()


def hut(**changes):
    return tomllib.loads(HUT.decode()) | changes


def sky(**changes):
    return tomllib.loads(SKY.decode()) | changes


def tall_file(name):
    """`cottage-two` or `manor` in an earlier layout, with an attic. Stored games still have it."""
    return (EXAMPLES.parent / "fixtures" / f"tall-{name}.toml").read_text(encoding="utf-8")


def tall_house(name):
    return GingerbreadHouse().parse_board(tomllib.loads(tall_file(name)), strict=True)


def wide_sky(**changes):
    castles = {"lamp": "a1", "ring": "a12", "crown": "l12", "pearl": "l1"}
    return sky(size=[12, 12], starts=["f6", "g7", "f7", "g6"], castles=castles, **changes)


def as_toml(data):
    def value(each):
        if isinstance(each, dict):
            return "{" + ", ".join(f"{json.dumps(k)} = {value(v)}" for k, v in each.items()) + "}"
        if isinstance(each, list):
            return "[" + ", ".join(map(value, each)) + "]"
        return json.dumps(each, ensure_ascii=False)

    return "".join(f"{key} = {value(each)}\n" for key, each in data.items()).encode()


def star_house(size):
    """Every field has a broom and joins the first one, so every roll has many destinations."""
    names = [f"f{number}" for number in range(size)]
    fields = {n: {"colour": COLOURS[i % 3], "at": [i % 15, i // 15]} for i, n in enumerate(names)}
    return hut(
        colours=list(COLOURS[:3]),
        fields=fields,
        paths=[["f0", name] for name in names[1:]],
        arrows=[],
        keys=names[1:4],
        brooms=names,
        start={"gretel": "f0", "hansel": "f5", "witch": "f6"},
        finish={"door": "f7", "colours": list(COLOURS[:3]), "at": [16, 0]},
    )


def _parsed(game, data):
    try:
        return game.parse_board(data, strict=True)
    except Invalid:
        assume(False)


@st.composite
def houses(draw):
    rng = draw(st.randoms(use_true_random=True))
    colours = list(COLOURS[: rng.randint(3, 5)])
    inside = [f"f{number}" for number in range(rng.randint(2 * len(colours), 14))]
    lane = [f"lane{number}" for number in range(rng.randint(0, 3))]
    paint = colours * 2 + rng.choices(colours, k=20)
    fields = {n: {"colour": paint[i], "at": [i % 5, i // 5]} for i, n in enumerate(inside + lane)}
    rng.shuffle(inside)
    cut = rng.randrange(len(inside))
    data = hut(
        colours=colours,
        fields=fields,
        paths=[inside[cut:], *(rng.sample(inside, 2) for _ in range(rng.randint(0, 4)))],
        arrows=[[inside[-1], *inside[: cut + 1]], [inside[0], *lane]],
        keys=rng.sample(inside, 3),
        brooms=rng.choices(inside + lane, k=rng.randint(0, 3)),
        start=dict(zip(("gretel", "hansel", "witch"), rng.sample(inside, 3), strict=True)),
        finish={"door": (inside + lane)[-1], "colours": rng.sample(colours, 3), "at": [6, 6]},
    )
    return _parsed(GingerbreadHouse(), data)


@st.composite
def skies(draw):
    rng = draw(st.randoms(use_true_random=True))
    columns, rows = rng.randint(4, 7), rng.randint(4, 7)
    cells = rng.sample([f"{c}{r + 1}" for c in "abcdefg"[:columns] for r in range(rows)], 8)
    data = sky(
        size=[columns, rows],
        starts=cells[:4],
        castles=dict(zip(("lamp", "ring", "crown", "pearl"), cells[4:], strict=True)),
        cards=["U", *rng.sample(["UU", "UR", "UL", "UUL", "UUR", "URD", "UUU", "UURR", "UD"], 4)],
        pockets=rng.randint(0, 4),
    )
    return _parsed(RallyFally(), data)


BOARDS = {"gingerbread": houses(), "rally": skies()}
CALM_SKY = as_toml(sky(pockets=0))
