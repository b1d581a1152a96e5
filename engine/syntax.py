"""What a phone or a word processor does to a board file."""

import re

_DOUBLE, _SINGLE = '"“”„‟«»″', "'‘’‚‛′"
_ENDS_A_VALUE = r"(?=[ \t]*+(?:[,\]}=#.]|$)|[ \t]++[" + _DOUBLE + _SINGLE + "])"
# Comments and sound strings are matched only to be passed over.
_CURLY = re.compile(
    r'''#.*|"""[\s\S]*?(?:"""|\Z)'''
    rf"""|"[^{_DOUBLE}\n]*+"|'[^{_SINGLE}\n]*+\'"""
    rf"|[{_DOUBLE}](?P<double>.{{0,200}}?)[{_DOUBLE}]{_ENDS_A_VALUE}"
    rf"|[{_SINGLE}](?P<single>.{{0,200}}?)[{_SINGLE}]{_ENDS_A_VALUE}"
    r"|(?P<minus>[−–—])(?=\d)",
    re.MULTILINE,
)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_KINDS = {
    "picture": (b"\xff\xd8\xff", b"\x89PNG", b"GIF87a", b"GIF89a", b"RIFF"),
    "document": (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0"),
}


def kind_of_file(raw: bytes) -> str | None:
    """`picture` or `document` for a file that is one."""
    for kind, beginnings in _KINDS.items():
        if raw.startswith(beginnings):
            return kind
    return "picture" if raw[4:8] == b"ftyp" else None


def straighten(text: str) -> str:
    """Curly quotes round a value, and a dash for a minus, as TOML wants them; no ``` round it."""

    def straight(match: re.Match[str]) -> str:
        if match.lastgroup is None:
            return match[0]
        return "-" if match["minus"] else f'"{match[match.lastgroup]}"'

    return _CURLY.sub(straight, _FENCE.sub("", text))
