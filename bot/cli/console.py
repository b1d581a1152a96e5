"""Reading, writing and failing, the same way in every subcommand."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from bot.cli.redaction import redact
from bot.games import GAMES
from bot.store.file import UnusableDatabase
from bot.typed.vocabulary import room_names
from bot.views.words import LANGUAGES, words
from engine.faults import Invalid
from engine.game import AnyGame, Board
from engine.reading import MOST_RECORD_BYTES
from engine.record import read_board

if TYPE_CHECKING:
    from rich.progress import Progress

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
BUILT_IN = {name: game for game in GAMES for name in game.board_files()}
say = words("en")


def fail(*lines: str) -> NoReturn:
    typer.echo(redact("\n".join(lines)), err=True)
    raise typer.Exit(1)


def report(findings: Iterable[tuple[bool, str]], tokens: Collection[str] = ()) -> None:
    for is_well, line in findings:
        typer.echo(f"{'ok  ' if is_well else 'MEND'} {redact(line, tokens)}")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Invalid as invalid:
        fail(*say.faults(invalid))
    except UnusableDatabase as error:
        fail(str(error))


def progress_bar() -> "Progress":
    # Imported here, so that a running bot does not carry it.
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True)


def print_json(data: object) -> None:
    typer.echo(json.dumps(data))


def read_file(path: Path) -> bytes:
    """Never more than the readers need to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_RECORD_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")


def load_board(name: str) -> tuple[AnyGame, Board]:
    """A board file, or a built-in board by its name. Raises `Invalid`."""
    if (game := BUILT_IN.get(name.casefold())) and not Path(name).is_file():
        return game, game.built_in(name.casefold())
    return read_board(read_file(Path(name)), GAMES, room_names(LANGUAGES))
