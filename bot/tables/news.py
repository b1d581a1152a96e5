"""Which of a table's news is still worth telling."""

from bot.tables.model import Table
from bot.tables.state import News, Role

OF_UNDO = ("taken-back", "move-stands")
LAPSED = "undo-lapsed"
OF_ENDING = ("playing-on",)
FELL = "fell-"
_OF_A_TURN = ("covered", "skipped", "waited")


def is_seat_news(news: News, role: Role) -> bool:
    return news.code.startswith("seat-") and news.role == role


def _is_of_a_turn(news: News) -> bool:
    return news.code in _OF_A_TURN or news.code.startswith(FELL)


def drop(table: Table, *codes: str) -> None:
    """The answer to a request holds until the next move, or the next request."""
    table.news = [news for news in table.news if news.code not in codes]


def note_lapse(table: Table) -> None:
    """A request to take back that nobody can answer any more does not just vanish."""
    if table.undo.judge is not None:
        table.undo.judge = None
        table.tell(LAPSED)


def rewind(table: Table) -> None:
    """After a take-back. What was said of the lost turns goes, but seats stay as they are."""
    kept = (n for n in table.news if n.step < table.steps or not _is_of_a_turn(n))
    table.news = [news._replace(step=min(news.step, table.steps)) for news in kept]


def fresh(table: Table) -> list[News]:
    if table.phase == "over":
        return [news for news in table.news if _is_of_a_turn(news) and news.step < table.steps]
    reader, tap = table.waiting_for, table.last_tap
    if reader and reader.id == tap.person_id:
        # They have read it on the board on which they last moved.
        return [news for news in table.news if news.step > tap.step]
    return table.news
