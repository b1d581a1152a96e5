"""The commands as people type them, and as a platform's menu lists them."""

from bot.games import VIEWS

GAME_NAMES = tuple(VIEWS)
WORDS = (
    *("new", "today", "board", "plan", "rules", "name", "seat", "undo", "skip", "resign", "end"),
    *("text", "games", "stats", "export", "invite", "join", "unlink", "settings", "language"),
    *("zone", "calls", "mute", "forget", "help"),
)
"""What may follow `/GAME`, in the order of the help."""
MAIN_WORDS = ("new", "board", "rules", "today", "end")
"""Help leads with these, and keeps the others behind a button."""
ARGUMENTS = {
    "name": "name",
    "join": "code",
    "language": "language",
    "zone": "place",
    "calls": "place",
    "today": "name",
}
"""The words that read the rest of the line, and what that is called."""
TAKES_FILE = "new"
RACE_LINK = "race"
"""The word of a Play link, `/start race_TOKEN`. Nobody types it."""
_BY_LINK = ("games", "calls")


def read_command(name: str, line: str) -> tuple[str, str] | None:
    """The game and the line for `Desk.command`, if `/name line` is a command of ours."""
    name = name.casefold()
    if name in GAME_NAMES:
        return name, line
    if name == "start" and line.startswith(f"{RACE_LINK}_"):
        return GAME_NAMES[0], line.replace("_", " ", 1)
    if name in ("start", "help"):
        return GAME_NAMES[0], line if line in _BY_LINK else "help"
    return None
