"""How much of a turn a phone shows at once. `benchmarks/phone.py` measures the outcome."""

from textwrap import wrap

from bot.posts import plain

# In pixels, of a screen of 390 by 720 with the chat's own bars.
_MESSAGE, _PICTURE_WIDTH, _ROW, _LINE = 613, 358, 46, 17.5
_LETTERS_A_LINE = 41
_UNSEEN = str.maketrans("", "", "\u2066\u2068\u2069\u200f")


def lines_on_a_phone(text: str) -> int:
    lines = plain(text).translate(_UNSEEN).split("\n")
    return sum(len(wrap(line, _LETTERS_A_LINE)) for line in lines)


def room_for_lines(picture_height: float, rows: int) -> int:
    """`picture_height` is a share of the picture's width."""
    return int((_MESSAGE - _PICTURE_WIDTH * picture_height - _ROW * rows) // _LINE)
