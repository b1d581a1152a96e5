"""What an item of the outbox is about. It is stored as its `kind` and its fields in JSON."""

from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

_BY_KIND: dict[str, type["Payload"]] = {}


class Payload(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: ClassVar[str] = ""
    effort: ClassVar[Literal["quick", "slow", "film"]] = "quick"
    """What is slow to make holds up nothing quick. Films have a line of their own."""
    is_file: ClassVar[bool] = False
    """Asking for it again points to the one that is there."""
    at_time_of_day: ClassVar[bool] = False
    """Its time is by the wall clock, however that is set, rather than the end of a wait."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "kind" in vars(cls):
            _BY_KIND[cls.kind] = cls

    @property
    def detail(self) -> str:
        return self.model_dump_json(exclude_defaults=True).removeprefix("{}")


def type_of(kind: str) -> type[Payload]:
    """The bare `Payload`, for a kind whose way of playing is no longer installed."""
    return _BY_KIND.get(kind, Payload)


def read(kind: str, detail: str) -> Payload:
    """What cannot be read is dropped, rather than holding up all that follows it in its chat."""
    try:
        return type_of(kind).model_validate_json(detail or "{}")
    except ValidationError:
        return Payload()


def kinds_at_time_of_day() -> list[str]:
    return [kind for kind, payload in _BY_KIND.items() if payload.at_time_of_day]


class Board(Payload):
    kind = "board"


class Call(Payload):
    kind = "call"
    chat_id: int
    """Where the board is."""


class Tidy(Payload):
    kind = "tidy"
    message: str


class Notice(Payload):
    kind = "notice"
    code: str
    about: str = ""
    """A game, or for the hello a language."""


class Export(Payload):
    kind = "export"
    is_file = True


class Replay(Payload):
    kind = "replay"
    effort = "film"
    is_file = True
    steps: tuple[int, int] | None = None
    """From and until. None for the whole game."""
    role: str = ""
    """For whom the stretch is."""
