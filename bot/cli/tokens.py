"""Tokens as people paste them, and what they paste in a token's place."""

import re

from bot.cli.redaction import TOKEN_SHAPES

QUOTES = "\"'`“”„‘’«»"
# Web pages hide these in what is copied.
UNSEEN = re.compile("[\u200b-\u200f\u2060\ufeff]")
_WRAPPINGS = (
    r"(?:.*[/\s<])?(?:bot)?<?(\d+:[\w-]+)>?(?:/\w*)?",  # in a URL, or after BotFather's words
    r"(?:authorization:\s*)?bot\s+<?([\w-]+\.[\w.-]+)",  # as in Discord's header
)
_MISTAKES = {
    "discord": (
        (r"\d{17,20}", "the Application ID"),
        (r"[0-9a-f]{64}", "the Public Key"),
        (r"[\w-]{32}", "the Client Secret"),
    ),
    "telegram": (
        (r"(?i)(@|.*t\.me/)?\w+bot", "the bot's name"),
        (r"[0-9a-f]{32}", "an api_hash"),
        (r"\d+:?|:?[\w-]{35}", "half of a token, which has a number, a colon and 35 more signs"),
    ),
}


def unquoted(value: str) -> str:
    """`docker --env-file` and `set` on Windows keep the quotes, and a comment after them."""
    value = UNSEEN.sub("", value).strip()
    if value.startswith(tuple(QUOTES)):
        value = re.sub(rf"(?<=[{QUOTES}])\s+#[^{QUOTES}]*$", "", value)
    return value.strip(f"{QUOTES} \t")


def tidy(pasted: str) -> str:
    token = re.sub(r"(?i)^\w+_token\s*=", "", unquoted(pasted)).strip(f"{QUOTES}<>[](){{}},; ")
    for wrapping in _WRAPPINGS:
        if found := re.fullmatch(wrapping, token, re.IGNORECASE | re.ASCII):
            return found[1]
    return token


def checked(pasted: str | None) -> str | None:
    token = tidy(pasted or "")
    if not token.isascii() or not token.isprintable() or " " in token:
        raise ValueError("a token has no spaces or special letters; copy it again")
    return token or None


def platform_of(token: str) -> str | None:
    return next((name for name, shape in TOKEN_SHAPES.items() if shape.fullmatch(token)), None)


def mistaken_for(platform: str, token: str) -> str | None:
    """What a rejected token seems to be instead."""
    if (other := platform_of(token)) and other != platform:
        return f"a {other.capitalize()} token, which belongs in {other.upper()}_TOKEN"
    mistakes = _MISTAKES.get(platform, ())
    return next((what for shape, what in mistakes if re.fullmatch(shape, token)), None)
