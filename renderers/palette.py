"""The colours that both games share."""

from PIL.ImageColor import getrgb

Paint = str
"""`#rrggbb`, or `#rrggbbaa`."""

INK = "#3d2218"
NIGHT = "#1b1746"
WHITE = "#ffffff"
CREAM = "#fff6e0"
GOLD = "#ffcb2e"
AMBER = "#e8961a"
SKIN = "#ffd9b5"
BLUSH = "#ffa595"
PINK = "#ff8fb8"
MINT = "#7fdcc0"
RED = "#e5303a"
ORANGE = "#ff8a1c"
YELLOW = "#ffdd33"
GREEN = "#27a84a"
BLUE = "#2483ee"
PURPLE = "#8a3fcf"
SWEETS = (RED, YELLOW, MINT, PINK, BLUE, ORANGE)


def mix(paint: Paint, other: Paint, share: float) -> Paint:
    pairs = zip(getrgb(paint)[:3], getrgb(other)[:3], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs) + paint[7:]


def lighter(paint: Paint, share: float = 0.35) -> Paint:
    return mix(paint, WHITE, share)


def darker(paint: Paint, share: float = 0.25) -> Paint:
    return mix(paint, "#2a1030", share)
