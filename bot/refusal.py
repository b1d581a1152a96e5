"""Saying no."""

from collections.abc import Callable
from typing import ParamSpec

_P = ParamSpec("_P")


class Refusal(Exception):
    """An action that is not allowed. `code` names the message that says why.

    It rolls the transaction back, so nothing of a refused action is stored.
    """

    def __init__(self, code: str, **facts: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts


def passes(check: Callable[_P, object], *args: _P.args, **options: _P.kwargs) -> bool:
    """So that a button is offered by the very rule that would refuse it."""
    try:
        check(*args, **options)
    except Refusal:
        return False
    return True
