"""Writes a board file that a person can go on editing."""

import json
from typing import Any

from engine.reading import Data


def board_file(data: Data, comment: str) -> str:
    """For our own boards, whose keys need no quotes. Tables come after the plain keys."""
    lines = [f"# {comment}"]
    for key, value in data.items():
        if isinstance(value, list) and value and isinstance(value[0], list):
            lines += ["", f"{key} = [", *(f"  {_inline(each)}," for each in value), "]"]
        elif not isinstance(value, dict):
            lines.append(f"{key} = {_inline(value)}")
    for key, table in data.items():
        if isinstance(table, dict):
            lines += ["", f"[{key}]", *(f"{k} = {_inline(v)}" for k, v in table.items())]
    return "\n".join(lines) + "\n"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{k} = {_inline(v)}" for k, v in value.items()) + " }"
    return json.dumps(value)
