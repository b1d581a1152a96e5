"""Unicode's normal forms, in a time that a pile of accents cannot stretch."""

import re
import unicodedata
from functools import partial
from itertools import groupby
from typing import Literal

# Nothing below U+0300 is a combining mark, or begins with one once it is taken apart.
_LONG_RUN = re.compile("[^\0-\u02ff]{64,}")


def normalize(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    """The same as `unicodedata.normalize`, which needs quadratic time for marks out of order."""
    apart: Literal["NFD", "NFKD"] = "NFKD" if "K" in form else "NFD"

    def in_order(run: re.Match[str]) -> str:
        parts = "".join(map(partial(unicodedata.normalize, apart), run[0]))  # noqa: TID251
        groups = groupby(parts, lambda char: unicodedata.combining(char) > 0)
        return "".join("".join(sorted(chars, key=unicodedata.combining)) for _, chars in groups)

    return unicodedata.normalize(form, _LONG_RUN.sub(in_order, text))  # noqa: TID251
