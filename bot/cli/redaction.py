"""Keeps tokens and a proxy's password out of what is printed."""

import re
from collections.abc import Iterable
from urllib.parse import quote

_LOGIN = re.compile(r"(?<=://)[^/@\s]+@")


def redact(text: str, tokens: Iterable[str], patterns: Iterable[str] = ()) -> str:
    for token in tokens:
        text = text.replace(token, "[token]").replace(quote(token), "[token]")
    for pattern in patterns:
        text = re.sub(pattern, r"\1[token]", text)
    return _LOGIN.sub("", text)
