"""The commands as people type them, and as a platform's menu lists them."""

import re

from bot.buttons import AHEAD_LINK
from bot.characters import as_meant
from bot.games import VIEWS
from bot.tables.links import codes_in
from bot.typed.reading import ENGLISH, Languages
from bot.typed.vocabulary import of_commands, of_games, small_words, trim
from engine.faults import likely

GAME_NAMES = tuple(VIEWS)
ANY_GAME = ""
"""In place of a game that was not named. The desk works it out, or asks."""
WORDS = [
    *("new", "board", "ahead", "rules", "name", "seat", "undo", "skip", "resign", "end", "text"),
    *("games", "stats", "export", "invite", "join", "unlink", "settings", "language", "zone"),
    *("calls", "mute", "forget", "help"),
]
"""What may follow `/GAME`, in the order of the help. Each is also a command by itself."""
PRIVACY = "privacy"
"""A command by itself only."""
MAIN_WORDS = ["new", "board", "rules", "end"]
"""Help leads with these, and keeps the others behind a button."""
MENU_WORDS = ["new", "board", "rules", "undo", "settings", "help", PRIVACY]
"""For a menu of one-word commands, after the games."""
SUBCOMMANDS = [
    *("new", "board", "rules", "name", "games", "stats", "join", "settings", "zone", "forget"),
    "help",
]
"""For a platform that has only its menu. There help has a button for each other word."""
CHAT_WORDS = ("games", "join", "settings", "language", "zone", "calls", "mute", "forget", "help")
"""These do the same whichever game is named."""
ARGUMENTS = {
    "name": "name",
    "join": "code",
    "language": "language",
    "zone": "place",
    "calls": "place",
    "forget": "name",
}
"""The words that read the rest of the line, and what that is called."""
LINKS = [AHEAD_LINK]
"""The words of links, `/start WORD_REST`. Nobody types them."""
TAKES_FILE = "new"
START = "start"
"""`new`, or the Start button if the person is in a lobby."""
ASK_END = "ask-end"
"""What `/end` means: one stray tap sends it, so it asks first."""
STRAY_FILE = "stray-file"
"""The word for a file that came with no command."""

_BY_LINK = ("games", "calls")
_LONGEST_LINE = 600
_SLASHED = re.compile(r"[\s\"“„«'`*]*[/／] ?(\w[\w-]*)(.*)", re.DOTALL)
_INVITATION = re.compile(rf"/(?:{'|'.join(GAME_NAMES)})(?:@\w+)? join(?::\d+>)?(.*)", re.IGNORECASE)


def add_word(word: str, argument: str = "") -> None:
    """For a way of playing, whose word stands in every menu."""
    WORDS.insert(1, word)
    SUBCOMMANDS.insert(1, word)
    MAIN_WORDS.insert(3, word)
    MENU_WORDS.insert(3, word)
    ARGUMENTS.update({word: argument} if argument else {})


def written() -> re.Pattern[str]:
    """A command in a message of ours, which an adapter may turn into one that can be tapped."""
    return re.compile(
        rf"(?<![\w/])/(?P<game>{'|'.join(GAME_NAMES)}) (?P<word>{'|'.join(WORDS)})\b"
        rf"(?P<rest>(?:{'|'.join(f'(?<={word})' for word in ARGUMENTS)})"
        r" [^”»\n\u2069]+(?=[”»\u2069]|$))?",
        re.MULTILINE,
    )


def _typed() -> tuple[str, ...]:
    return (*WORDS, PRIVACY, START)


def read_message(
    text: str, languages: Languages, *, is_for_us: bool = False
) -> tuple[str, str] | None:
    """The game and the line for `Desk.command`, if a message holds a command of ours.

    `is_for_us` if it names the bot or nobody else could be meant. Then it needs no slash.
    """
    text = as_meant(text)
    if match := _SLASHED.match(text):
        quoted = text.lstrip()[0] not in "/／"
        line = match[2].rstrip(" .\"”»'`*") if quoted else match[2]
        found = read_command(match[1], line, languages) or read_invitation(text)
        return found or (_read_loosely(match[1] + line, languages) if is_for_us else None)
    return read_invitation(text) or (_read_talk(text, languages) if is_for_us else None)


def is_slashed(text: str) -> bool:
    return _SLASHED.match(text) is not None


def read_invitation(text: str) -> tuple[str, str] | None:
    """An invitation that was pasted or forwarded, with whatever stands around it."""
    match = _INVITATION.search(text)
    return (ANY_GAME, f"join {match[1]}") if match and codes_in(match[1]) else None


def read_command(name: str, line: str, languages: Languages) -> tuple[str, str] | None:
    """The game and the line for `Desk.command`, if `/name line` is a command of ours."""
    name, line = name.casefold(), line.strip()
    if name == START and line.startswith(tuple(f"{word}_" for word in (*LINKS, "join"))):
        return GAME_NAMES[0], line.replace("_", " ", 1)
    if name in (START, "help"):
        return GAME_NAMES[0], line if line in _BY_LINK else "help"
    text = " ".join(f"{name} {line}"[:_LONGEST_LINE].split())
    if led := of_games(languages).lead(text):
        game, rest = led
        if not rest.startswith(("_", "-")):
            # A nickname, such as /ginger, may be another bot's command.
            is_ours = (
                name.startswith(game)
                or not name.isascii()
                or read_line(rest, languages)[0] in _typed()
            )
            return (game, trim(rest)) if is_ours else None
        word, rest = read_line(rest[1:], languages)
        return (game, _in_one_word(word, rest)) if word in _typed() else None
    for game in GAME_NAMES:
        if name.startswith(game) and name.removeprefix(game) in WORDS:
            return game, _in_one_word(name.removeprefix(game), line)
    if (meant := likely(name, GAME_NAMES)) and line.partition(" ")[0].casefold() in MAIN_WORDS:
        return meant, line
    # Other bots have /play and /stop, and /mute with a name after it.
    is_ours = name in (*WORDS, PRIVACY) or not of_commands(ENGLISH, _typed()).whole(name)
    is_word = not name.isascii() or of_commands(languages, _typed()).whole(name)
    return _read_short(text, languages) if is_ours and is_word else None


def read_line(line: str, languages: Languages) -> tuple[str, str]:
    """The word that a line begins with, by its name in `WORDS` if we know it, and the rest.

    The word is empty if there is none.
    """
    line = " ".join(as_meant(line[:_LONGEST_LINE]).split())
    first, _, rest = line.partition(" ")
    if first in (ASK_END, STRAY_FILE) or (first in LINKS and rest):
        return first, rest
    while not (led := of_commands(languages, _typed()).lead(line)):
        if not (filler := small_words(languages, "polite", "filler").lead(line)):
            word, _, rest = trim(line).partition(" ")
            return word.strip(",.:;!?").casefold() if any(map(str.isalnum, line)) else "", rest
        line = filler[1]
    word, rest = led[0], small_words(languages, "polite").drop_last(trim(led[1]))
    # `stop reminders` and `end my turn` must not end a game unasked.
    is_doubtful = word == "end" and small_words(languages, "whole-game").skip(rest)
    return ASK_END if is_doubtful else word, rest


def before_a_name(text: str, languages: Languages) -> str:
    """`/new with` is `/new`, where a person's name follows."""
    return small_words(languages, "with").drop_last(text)


def is_new(command: tuple[str, str], languages: Languages) -> bool:
    return read_line(command[1], languages)[0] == "new"


def _read_short(text: str, languages: Languages) -> tuple[str, str] | None:
    """`undo`, `join CODE` or `new rally game`, and nothing that goes on about something else."""
    word, rest = read_line(text, languages)
    if word not in _typed():
        return None
    game, left = ANY_GAME, small_words(languages, "filler").skip(rest)
    if word not in ("name", "zone", "calls", "forget") and (led := of_games(languages).lead(left)):
        game, rest = led[0], trim(led[1])
        left = small_words(languages, "filler").skip(rest)
    # A second word of ours adds nothing: `start a new game`, `undo my turn`.
    is_all_read = not any(map(str.isalnum, of_commands(languages, _typed()).skip(left)))
    if word in ARGUMENTS or is_all_read or read_line(left, languages)[0] == word:
        return game, _in_one_word(word, rest)
    return None


def _read_loosely(text: str, languages: Languages) -> tuple[str, str]:
    """A command that can only be ours is answered, even if that is to say that we lack it."""
    if led := of_games(languages).lead(text):
        return led[0], trim(led[1])
    return _read_short(text, languages) or (ANY_GAME, _in_one_word(*read_line(text, languages)))


def _read_talk(text: str, languages: Languages) -> tuple[str, str] | None:
    """With no slash, all of it must be a command: `today is Sunday` opens no run."""
    text = " ".join(text[:_LONGEST_LINE].split())
    if len(text) <= len("ABCD - 2345.") and any(map(str.isdigit, text)) and codes_in(text):
        return ANY_GAME, f"join {text}"
    named = of_games(languages).lead(small_words(languages, "polite", "filler").skip(text))
    if named and read_line(named[1], languages)[0] in ("", *_typed()):
        return named[0], trim(named[1])
    found = _read_short(text, languages)
    word, rest = read_line(found[1], languages) if found else ("", "")
    is_talk = (
        ARGUMENTS.get(word) == "name"
        or word == "calls"
        or (word == "zone" and len(rest.split()) > 1)
    )
    return None if rest and is_talk else found


def _in_one_word(word: str, rest: str) -> str:
    return f"{ASK_END if word == 'end' else word} {rest}".strip()
