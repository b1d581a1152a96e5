"""Keeps tokens and a proxy's password out of what is printed."""

import re
from collections.abc import Iterable
from urllib.parse import quote

TOKEN_SHAPES = {
    "discord": re.compile(r"[\w-]{20,}\.[\w-]{5,8}\.[\w-]{20,}", re.ASCII),
    "telegram": re.compile(r"\d{3,}:[\w-]{20,}", re.ASCII),
}
_LOGIN = re.compile(r"(?<=://)(?!USER:PASSWORD@)[^/@\s]+@")


def redact(text: str, tokens: Iterable[str] = (), patterns: Iterable[str] = ()) -> str:
    for token in tokens:
        text = text.replace(token, "[token]").replace(quote(token), "[token]")
    for pattern in patterns:
        text = re.sub(pattern, r"\1[token]", text)
    # One that was pasted into another setting is not among those that we know.
    for shape in TOKEN_SHAPES.values():
        text = shape.sub("[token]", text)
    return _LOGIN.sub("", text)
