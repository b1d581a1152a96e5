"""A handler with its policy: what leads to it, and what the desk does for it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Generic, Literal, TypeVar

from bot.buttons import ButtonData
from bot.desk.request import Later, Request
from bot.posts import Answer
from bot.store.database import Session

_T = TypeVar("_T", covariant=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class action:
    """The decorator."""

    word: str = ""
    buttons: Sequence[type[ButtonData]] = ()
    guards_double_tap: bool = False
    """It costs something, so the second half of a double tap must not do it."""
    in_private: Literal["players", "anyone"] | None = None
    """Who may do it in a private chat that is not on the operator's list."""
    on_private_board: bool = False
    """It takes the place of its buttons' usual handler there."""
    from_any_chat: bool = False
    """Its buttons may be in a chat where their table is not."""
    stores_nobody: bool = False
    """Typing it in the private chat does not count as having opened that."""
    games: Sequence[str] = ()
    """If it needs no table and no game is named: those to choose from."""

    def __call__(self, handler: Callable[[Request, Session], Awaitable[_T]]) -> "Action[_T]":
        """A handler may be run more than once (see `Store.run`), so it changes only the store."""
        return Action(self, handler)


@dataclass(frozen=True)
class Action(Generic[_T]):
    policy: action
    handler: Callable[[Request, Session], Awaitable[_T]]

    def __call__(self, request: Request, db: Session) -> Awaitable[_T]:
        return self.handler(request, db)


AnyAction = Action[Answer | Later]


def actions_in(*modules: ModuleType) -> list[AnyAction]:
    values = (value for module in modules for value in vars(module).values())
    return [value for value in values if isinstance(value, Action)]
