"""What a button carries, in at most 64 bytes: `b1:VERB:TABLE:ARGUMENT…`.

A running game goes on from the board already posted, so a button's fields keep their order; a
new one goes last, with a default. What cannot be read gets a pointer to the current board.
"""

import re
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError

from engine.game import Level
from engine.little import MOST_HELP, NO_HELP

SettingPage = Literal["pace", "quiet", "mornings", "admins"]
Setting = Literal["language", "mute"] | SettingPage
ZoneCard = Literal["settings", "calls"]
"""The card from which a zone is chosen, and which then comes back."""
_DATA = re.compile(r"([bc])1:([a-z-]+):([0-9]{1,15})((?::[A-Za-z0-9_/+-]*){0,5})")
_BY_VERB: dict[str, type["ButtonData"]] = {}


class ButtonData(BaseModel):
    model_config = ConfigDict(frozen=True)
    verb: ClassVar[str]
    needs_table: ClassVar[bool] = True

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "verb" in vars(cls):
            _BY_VERB[cls.verb] = cls


@dataclass(frozen=True, slots=True)
class Tap:
    button: ButtonData
    table_id: int = 0
    on_card: bool = False
    """The button is on a reply, not on a board."""

    @property
    def data(self) -> str:
        values = (v for v in vars(self.button).values() if v is not None)
        args = (str(int(value) if isinstance(value, bool) else value) for value in values)
        return ":".join(
            ("c1" if self.on_card else "b1", self.button.verb, str(self.table_id), *args)
        )

    @classmethod
    def read(cls, data: str) -> Self | None:
        """None for anything that no button of ours carries."""
        match = _DATA.fullmatch(data) if len(data) <= 64 else None
        kind = _BY_VERB.get(match[2]) if match else None
        if match is None or kind is None or (kind.needs_table and not int(match[3])):
            return None
        args = dict(zip(kind.model_fields, match[4].split(":")[1:], strict=False))
        try:
            return cls(kind.model_validate(args), int(match[3]), match[1] == "c")
        except ValidationError:
            return None


class ChatButton(ButtonData):
    """It belongs to no table."""

    needs_table = False


class GameButton(ChatButton):
    """It belongs to no table, but to one game's command."""

    game: str


class TurnButton(ButtonData):
    """It belongs to one turn."""

    counter: NonNegativeInt


# Lobby


class NewButton(GameButton):
    verb = "new"


class ThreadButton(GameButton):
    """A table of one's own, though a lobby has a seat free."""

    verb = "thread"


class SitButton(ButtonData):
    """In a channel: any free seat of a lobby in one of its threads."""

    verb = "sit"


class OptionsButton(ButtonData):
    verb = "options"
    page: Literal["main", "computer", "seats"]


class OptionButton(ButtonData):
    verb = "choose"
    name: str
    value: str


class StartButton(ButtonData):
    verb = "start"


class RematchButton(ButtonData):
    verb = "rematch"


class MenuButton(ButtonData):
    """Brings the board back, at its first page."""

    verb = "menu"
    name: Literal["main"]
    counter: NonNegativeInt


# Seats


class JoinButton(ButtonData):
    verb = "join"
    role: str


class LeaveButton(ButtonData):
    verb = "leave"
    role: str


class ComputerButton(ButtonData):
    verb = "computer"
    role: str
    level: Level | Literal["none"]


class LobbyComputerButton(ComputerButton):
    """On a lobby's card, which may still be there when the game has begun."""

    verb = "lobby-computer"


class LobbyLeaveButton(ButtonData):
    verb = "lobby-leave"
    role: str


class ExtraSeatButton(ButtonData):
    verb = "extra-seat"
    role: str


class SwapButton(ButtonData):
    verb = "swap"
    role: str
    """The seat that is wanted, so that a second tap does not swap back."""


class LevelsButton(ButtonData):
    verb = "levels"
    role: str


class OfferButton(ButtonData):
    verb = "offer"
    role: str
    offered: bool


class SeatsButton(ButtonData):
    verb = "seats"


class FreeSeatButton(ButtonData):
    verb = "free-seat"
    role: str
    person_id: NonNegativeInt
    """Who sat there, so that a late tap does not unseat the next person."""


class LetInButton(ButtonData):
    verb = "let-in"
    person_id: NonNegativeInt
    """Who asked for the computer's seat, so that a late tap does not let the next person in."""
    agree: bool


class AskResignButton(ButtonData):
    verb = "ask-resign"


# Little ones


class LittleOnesButton(ButtonData):
    verb = "little-ones"


class LittleSeatButton(ButtonData):
    verb = "little-seat"
    role: str
    child_id: NonNegativeInt
    """0 for one who has no name yet."""


class LittleHelpButton(ButtonData):
    verb = "little-help"
    role: str
    by_hand: Annotated[int, Field(ge=NO_HELP, le=MOST_HELP)] | None = None


class TogetherButton(ButtonData):
    verb = "together"


# Turns


class MoveButton(TurnButton):
    verb = "move"
    token: str
    is_sound: bool | None = None
    """Of a little one's choice, if it tells anything about her."""


class PagesButton(TurnButton):
    verb = "pages"
    page: NonNegativeInt | None = None


class HintButton(TurnButton):
    verb = "hint"
    open_page: NonNegativeInt | None = None
    """Of the board that it is on. With none, that board may have other letters than a hint's."""


# Moving ahead

AHEAD_LINK = "move-ahead"
"""Where the button has to be a link to the private chat: `/start move-ahead_TABLE`."""


class AheadButton(ButtonData):
    verb = "ahead"
    role: str | None = None


class AheadMoveButton(TurnButton):
    verb = "ahead-move"
    token: str
    role: str
    stamp: str
    is_sound: bool | None = None


class AheadPagesButton(ButtonData):
    verb = "ahead-pages"
    role: str
    stamp: str
    page: NonNegativeInt | None = None


class AheadBackButton(ButtonData):
    verb = "ahead-back"
    role: str
    stamp: str


class StandInButton(ButtonData):
    verb = "stand-in"
    wanted: bool
    role: str | None = None


# The board


class MoreButton(ButtonData):
    verb = "more"


class MapButton(ButtonData):
    verb = "map"
    page: NonNegativeInt


class TextButton(ButtonData):
    verb = "text"
    as_text: bool


# Undo and absence


class UndoButton(ButtonData):
    verb = "undo"


class JudgeButton(TurnButton):
    verb = "judge"
    agree: bool


class CoverButton(TurnButton):
    verb = "cover"


# Ending and results


class AskEndButton(ButtonData):
    verb = "ask-end"


class EndButton(ButtonData):
    verb = "end"


class AgreeEndButton(ButtonData):
    verb = "agree-end"


class PlayOnButton(ButtonData):
    verb = "play-on"


class TakeWinButton(ButtonData):
    verb = "take-win"


class AgainstComputerButton(ButtonData):
    verb = "against-computer"


class ReplayButton(ButtonData):
    verb = "replay"


class StatsButton(GameButton):
    verb = "stats"
    everywhere: bool
    """The whole server or group, and not only this chat."""
    page: NonNegativeInt | None = None
    """Of the list of everyone, where that takes more than one message."""


# Help, settings and privacy


class HelpButton(GameButton):
    verb = "help"
    others: bool
    """The commands that help does not lead with."""


class RulesButton(GameButton):
    verb = "rules"


class CommandButton(GameButton):
    """Stands for a typed command whose game or file had to be asked about."""

    verb = "command"
    word: str
    token: str | None = None
    """The token of what the command came with."""


class CloseButton(ChatButton):
    verb = "close"


class SettingsButton(GameButton):
    verb = "settings"
    page: SettingPage | None = None


class SetButton(GameButton):
    verb = "set"
    name: Setting
    value: str


class LanguageButton(ChatButton):
    verb = "language"
    code: str
    is_own: bool | None = None


class LanguagesButton(ChatButton):
    verb = "languages"
    is_own: bool = False


class ZonesButton(GameButton):
    verb = "zones"
    back: ZoneCard | None = None


class ZoneButton(ChatButton):
    verb = "zone"
    zone: str
    game: str | None = None
    back: ZoneCard | None = None


class NoZoneButton(ChatButton):
    verb = "no-zone"


class CallsButton(GameButton):
    verb = "calls"
    in_private: bool
    zone: str | None = None


class OwnQuietButton(GameButton):
    verb = "own-quiet"
    hours: str


class ForgetButton(ChatButton):
    verb = "forget"
    person_id: NonNegativeInt
    child_id: NonNegativeInt | None = None
