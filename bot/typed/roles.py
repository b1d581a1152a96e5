"""A role in what someone typed, written as the board writes it or as people say it."""

import re

from bot.characters import fold
from bot.tables.state import Role
from bot.typed.reading import Languages, reading
from bot.typed.vocabulary import of_roles, small_words

_AFTER_ROLE = re.compile(r"$|[\s:,=(–—]+(?:-\s+)?")
_QUOTED = re.compile(r"[\"“«](.*)[\"”»]")
_GAP = re.compile(r"\s+")


def role_alone(text: str, roles: tuple[Role, ...], languages: Languages) -> Role | None:
    """`witch` or `as the Witch`."""
    return of_roles(languages, roles).whole(small_words(languages, "as", "filler").skip(text))


def role_and_name(
    text: str, roles: tuple[Role, ...], languages: Languages
) -> tuple[Role | None, str]:
    """`the Witch Mum`, `Red (Cleo)` or `Mum as the Witch`. Little Red is only a name."""
    article, _, after = text.partition(" ")
    if article.casefold() == "the" and (found := role_and_name(after, roles, languages))[0]:
        return found
    known = of_roles(languages, roles)
    if (led := known.lead(text)) and (gap_after := _AFTER_ROLE.match(led[1])):
        may_be_a_name = fold(text.removesuffix(led[1])) in reading(languages).namesakes
        if may_be_a_name and not gap_after[0].strip():
            return _name_and_role(text, roles, languages)
        name = led[1][gap_after.end() :]
        name = name.removesuffix(")") if "(" in gap_after[0] else name
        first, _, others = name.partition(" ")
        return led[0], _unquoted(
            others if others and small_words(languages, "as").whole(first) else name
        )
    return _name_and_role(text, roles, languages)


def _name_and_role(
    text: str, roles: tuple[Role, ...], languages: Languages
) -> tuple[Role | None, str]:
    for gap in _GAP.finditer(text):
        name, rest = text[: gap.start()], text[gap.end() :]
        is_set_apart = (
            rest[0] in "(-–—=" or name[-1] in ",:" or small_words(languages, "as").lead(rest)
        )
        if is_set_apart and (role := role_alone(rest, roles, languages)):
            return role, _unquoted(name.rstrip(",:"))
    return None, _unquoted(text)


def _unquoted(name: str) -> str:
    return match[1] if (match := _QUOTED.fullmatch(name)) else name
