"""What the race's buttons carry. A run's moves, pages and hint have the buttons of any table."""

from datetime import date

from pydantic import NonNegativeInt

from bot.buttons import ButtonData, GameButton, TurnButton


class TodayButton(GameButton):
    verb = "today"


class RaceButton(GameButton):
    verb = "race"
    day: date


class RaceReplayButton(GameButton):
    verb = "race-replay"
    day: date


class PlaceButton(GameButton):
    verb = "race-place"
    day: date


class ShareButton(ButtonData):
    verb = "share"


class TryAgainButton(TurnButton):
    verb = "try-again"


class ReviewButton(ButtonData):
    verb = "review"


class RunAsButton(ButtonData):
    verb = "run-as"
    run_id: NonNegativeInt
    """A run of the wanted player, or 0."""
    player_id: NonNegativeInt | None = None


class EnterButton(ButtonData):
    """Has a child's run count in a chat."""

    verb = "enter"
    chat_id: NonNegativeInt


class RacersButton(GameButton):
    verb = "racers"
    page: NonNegativeInt


class BarButton(GameButton):
    verb = "bar"
    person_id: NonNegativeInt


class UnbarButton(GameButton):
    verb = "unbar"
    bar_id: NonNegativeInt
