"""What a phone or a word processor does to a file's text, and why a parser stumbled."""

import codecs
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
_STRING_OR_COMMENT = re.compile(r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#.*""")
_STATEMENT = re.compile(r"""\s*(?:[\w."'-]+\s*=|\[[\w. -]+\]\s*$)""")
_KINDS = {
    "picture": (b"\xff\xd8\xff", b"\x89PNG", b"GIF87a", b"GIF89a", b"RIFF"),
    "document": (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0"),
}
# By how the messages of tomllib and json begin.
_CAUSES = {
    "equals": ("Expected '='", "Invalid statement"),
    "twice": ("Cannot overwrite", "Cannot declare", "Duplicate inline", "Cannot redefine"),
    "backslash": ("Unescaped '\\'", "Invalid \\", "Invalid hex"),
    "bracket": ("Expected ']",),
    "comma": ("Unclosed array", "Unclosed inline table", "Expecting ','"),
    "extra": ("Expected newline", "Extra data"),
    "value": ("Invalid value", "Expecting value"),
}


def kind_of_file(raw: bytes) -> str | None:
    """`picture`, `document` or `other` for a file that is not plain text."""
    for kind, beginnings in _KINDS.items():
        if raw.startswith(beginnings):
            return kind
    if raw[4:8] == b"ftyp":
        return "picture"
    is_wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or raw[:2].count(0) == 1
    return "other" if b"\0" in raw[:100] and not is_wide else None


def straighten(text: str) -> str:
    """Curly quotes round a value, and a dash for a minus, as TOML wants them; no ``` round it."""

    def straight(match: re.Match[str]) -> str:
        if match.lastgroup is None:
            return match[0]
        return "-" if match["minus"] else f'"{match[match.lastgroup]}"'

    return _CURLY.sub(straight, _FENCE.sub("", text))


def diagnose(text: str, error: str) -> tuple[int, str]:
    """The line to look at and a word for what is wrong there. A parser often stops a line later."""
    lines = text.rstrip().split("\n")
    place = re.search(r"line (\d+),? column (\d+)", error)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1]
    column = int(place[2]) - 1 if place else len(line)
    before, after = line[:column], line[column:]
    why = next((why for why, starts in _CAUSES.items() if error.startswith(starts)), "other")
    if why != "backslash" and re.search(f"[{_DOUBLE}']", _STRING_OR_COMMENT.sub("", line)):
        return number, "quote"
    if why not in ("comma", "value"):
        return number, why
    begins_line = before.strip() in ("", "[")
    if begins_line and _STATEMENT.match(line):
        return _line_before(lines, number), "bracket"
    if why == "value":
        is_unclosed = place is None and not line.endswith("=")
        return number, "bracket" if is_unclosed else "bare" if after[:1].isalpha() else "value"
    if not after.strip() or after[0] in "]}":
        return number, "bracket"
    return number if before.strip() else _line_before(lines, number), "comma"


def _line_before(lines: list[str], number: int) -> int:
    filled = (n for n in range(number - 1, 0, -1) if lines[n - 1].strip()[:1] not in ("", "#"))
    return next(filled, number)
