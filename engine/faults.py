"""What can be wrong with a file or a step, as data, so that any language can say it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

_LONGEST_QUOTE = 60
_MOST_FAULTS = 200


@dataclass(frozen=True, slots=True)
class Fault:
    code: str
    facts: Mapping[str, str | int]


def fault(code: str, **facts: object) -> Fault:
    return Fault(code, {name: _quote(value) for name, value in facts.items()})


def _quote(value: object) -> str | int:
    if type(value) is int and abs(value) < 10**9:
        return value
    text = "".join(char if char.isprintable() else "?" for char in str(value)[: _LONGEST_QUOTE + 1])
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def as_written(value: object) -> str:
    """A file's value as the file spells it: `null`, not `None`. Text has no quotes of its own."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def likely(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is probably a misspelling of."""
    matches = get_close_matches(word[:_LONGEST_QUOTE].casefold(), list(known), n=1, cutoff=0.7)
    return matches[0] if matches else None


class Invalid(Exception):
    """A board or a record that cannot be used, with every reason found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults[:_MOST_FAULTS])
        self.faults = faults[:_MOST_FAULTS]


def refuse(faults: Iterable[Fault]) -> None:
    """Raise `Invalid` if there is any fault, naming each once."""
    distinct: dict[str, Fault] = {}
    for each in faults:
        distinct.setdefault(repr(each), each)
        if len(distinct) == _MOST_FAULTS:
            break
    if distinct:
        raise Invalid(*distinct.values())


class BadStep(Exception):
    """A step that cannot be played."""

    code = "step-bad"


class MalformedStep(BadStep):
    """Text that is no step of this game on this board."""

    code = "step-malformed"


class UnknownCard(MalformedStep):
    code = "step-unknown-card"


class IllegalStep(BadStep):
    """A well-formed step that the rules do not allow in this position."""

    code = "step-illegal"
