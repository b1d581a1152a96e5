"""`replay` and `hint`: commands that read a game's record."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import AsJson, explained, print_json, read_file, say
from bot.cli.pictures import write_picture
from bot.games import GAMES, VIEWS
from bot.views.pictures import record_sights
from engine.game import Position
from engine.record import Record, describe, read_record

RecordFile = Annotated[Path, typer.Argument(help="A game record (JSON).", metavar="RECORD")]


def _replayed(path: Path) -> tuple[Record, list[Position]]:
    with explained():
        record = read_record(read_file(path), GAMES)
        positions = list(record.positions())
    # A game that its steps finish did not end early, whatever the file says.
    return record if positions[-1].turn else replace(record, ended_early=None), positions


def _as_left(record: Record, positions: list[Position]) -> Position:
    return positions[-1].abandoned() if record.ended_early else positions[-1]


def replay(
    file: RecordFile,
    as_json: AsJson = False,
    image: Annotated[Path | None, typer.Option(help="Write the last picture (JPEG).")] = None,
    gif: Annotated[Path | None, typer.Option(help="Write an animation of the game.")] = None,
) -> None:
    """Print a recorded game, or draw it."""
    record, positions = _replayed(file)
    view = VIEWS[record.game.name]
    if image:
        write_picture(image, view.painter.picture(record_sights(record)))
    if gif:
        write_picture(gif, view.painter.animation(record.sights()))
    if as_json:
        *earlier, last = map(describe, positions)
        ending = record.ended_early.describe() if record.ended_early else {}
        for line in (*earlier, last | ending):
            print_json(line)
    elif not (image or gif):
        _tell(record, positions)


def _tell(record: Record, positions: list[Position]) -> None:
    view, last, ended = VIEWS[record.game.name], _as_left(record, positions), record.ended_early
    on_board = f" on “{record.board.name}”" if record.board.name else ""
    typer.echo(f"{say(f'{record.game.name}-title')}{on_board}\n")
    for number, (step, position) in enumerate(zip(record.moves, positions[1:], strict=True), 1):
        if told := view.tell(say, position.sight(), say.role):
            typer.echo(f"{number:>4}  {step:<12}  {told}")
    typer.echo("\n".join(["", *view.text_board(say, last.sight()), ""]))
    if ended:
        typer.echo(say(f"ended-{ended.why}"))
    if seats := ended.winners if ended else last.winners:
        winners = say.listing([say.role(seat) for seat in seats])
        typer.echo(say.sentence("ended-won", who=winners, count=len(seats)))
    elif last.turn:
        typer.echo(f"The game is not over: {say.role(last.turn)} is next.")
    elif not ended:
        typer.echo(say("ended-drawn"))


def hint(file: RecordFile, as_json: AsJson = False) -> None:
    """Say what the fierce computer would do at the end of a record, and why."""
    record, positions = _replayed(file)
    view, last = VIEWS[record.game.name], _as_left(record, positions)
    if last.turn is None:
        move, text = None, "There is no choice: the game is over."
    elif last.by_chance:
        move, text = None, "There is no choice yet: the die has to be rolled first."
    else:
        advice = record.game.advise(last.sight())
        move, text = advice.step, view.reason(say, advice)
    if as_json:
        print_json({"move": move, "turn": last.turn, "reason": text})
    else:
        typer.echo(say("hint", move=move, why=text) if move else text)
