"""What a game must say for itself to be played in a chat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic

from bot.posts import Tone
from bot.views.words import Words
from engine.game import Advice, BoardT, Game, Seat, SightT, Step
from renderers.painter import Painter, RacePainter

Who = Callable[[Seat], str]
"""A seat as a story names it: "Gretel (Ann)" the first time, and then "Gretel"."""


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    step: Step
    tone: Tone = ""


@dataclass(frozen=True, slots=True)
class Page:
    label: str
    choices: list[Choice]


class GameView(ABC, Generic[BoardT, SightT]):
    """Its words are in `locales/*/NAME.ftl`. It only ever gets what the seats may see."""

    game: Game[BoardT, SightT]
    painter: Painter[BoardT, SightT]
    race_painter: RacePainter[SightT] | None = None
    picture_height: float = 1
    """At most, as a share of its width. A lower picture leaves more room for the story."""
    has_all_pages_at_hand = False
    """The first page has a button for each other, and not just "Somewhere else…"."""

    @abstractmethod
    def tell(self, say: Words, sight: SightT, who: Who) -> str:
        """What the step that led here did. Empty if there is nothing to tell."""

    @abstractmethod
    def prompt(self, say: Words, sight: SightT, shown: Collection[Step] = ()) -> str:
        """What the player to move has to decide. `shown` is as for `Painter.picture`."""

    @abstractmethod
    def choices(self, say: Words, sight: SightT) -> list[Choice]:
        """The first page: the steps that are one tap away, twenty at most."""

    def pages(self, say: Words, sight: SightT) -> list[Page]:
        """Every other legal step. Fifteen to a page leave room for the other buttons."""
        return []

    @abstractmethod
    def text_board(self, say: Words, sight: SightT, shown: Collection[Step] = ()) -> list[str]:
        """What the picture shows of the position, in lines."""

    @abstractmethod
    def text_map(self, say: Words, board: BoardT) -> list[str]:
        """What the picture shows of the board itself, in lines."""

    @abstractmethod
    def reason(self, say: Words, advice: Advice) -> str: ...

    def goes_without_saying(self, sight: SightT) -> bool:
        """Whether the telling of the next step makes that of this one needless."""
        return False

    def is_decisive(self, sight: SightT) -> bool:
        """Whether the step that led here is told even in a story that is cut."""
        return False

    def sign(self, say: Words, sight: SightT) -> str:
        """An emoji for the step that led here, if it is worth one and gives no route away."""
        return ""

    def is_upset(self, sight: SightT) -> bool:
        """Whether the step that led here is told even on a little one's turn."""
        return False

    def lessons(self, say: Words, sight: SightT, since: Sequence[SightT]) -> list[str]:
        """What a newcomer who is to move may wonder at, the most pressing first.

        `since` has a sight after their last move and after each later step. Each name has a
        sentence, `NAME-lesson-…`, which a person is told once.
        """
        return []

    def rules_facts(self, say: Words, board: BoardT | None) -> dict[str, str]:
        """What the message `NAME-rules` may say of a table's own board, or with no table."""
        return {}

    def sum_up(self, say: Words, sights: Sequence[SightT], who: Who) -> list[str]:
        """Many steps in a short line a seat, with nothing left out that decides the game.

        `sights` has one for before the steps and one after each. They begin with a turn, and a
        heading says how many turns they cover. Without this, a long story is cut.
        """
        return []

    def highlights(self, say: Words, sights: Sequence[SightT]) -> list[str]:
        """What was worth remembering in a game that has been won, the best first."""
        return []

    def why_better(self, say: Words, sight: SightT, advice: Advice, chosen: Step) -> str:
        """For a race's review, where a reason that also fits the chosen step explains nothing."""
        return self.reason(say, advice)

    def label(self, say: Words, sight: SightT, step: Step) -> str:
        """A step as its button has it."""
        paged = (choice for page in self.pages(say, sight) for choice in page.choices)
        choices = (*self.choices(say, sight), *paged)
        return next((choice.label for choice in choices if choice.step == step), step)
