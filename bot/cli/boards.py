"""`board new`, `board check`, `board show` and `board export`."""

from pathlib import Path
from random import randrange
from typing import Annotated

import typer

from bot.cli.console import (
    BUILT_IN,
    AsJson,
    explained,
    fail,
    load_board,
    print_json,
    progress_bar,
    say,
)
from bot.cli.pictures import write_picture
from bot.games import RACES, VIEWS
from engine.faults import Invalid

BoardFile = Annotated[str, typer.Argument(help="A board file (TOML), or a built-in board's name.")]


def new(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(RACES)}.")],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same board.")] = None,
) -> None:
    """Print a fresh board that is fair for two. It takes up to half a minute."""
    name = game.strip().casefold()
    if name not in RACES:
        fail(f"There is no board maker for “{game}”. There is one for: {', '.join(RACES)}.")
    with progress_bar() as progress:
        task = progress.add_task("Making", total=1)
        made = VIEWS[name].game.make_board(
            randrange(1_000_000) if seed is None else seed,
            lambda share: progress.update(task, completed=share),
        )
    typer.echo(made, nl=False)


def check(file: BoardFile, as_json: AsJson = False) -> None:
    """Name every fault of a board file. Exits with 1 if there is any."""
    try:
        game, board = load_board(file)
    except Invalid as invalid:
        messages = say.faults(invalid)
        if as_json:
            pairs = zip(invalid.faults, messages, strict=True)
            print_json(
                {"valid": False, "faults": [{"code": f.code, "message": m} for f, m in pairs]}
            )
        else:
            typer.echo("\n".join(messages))
        raise typer.Exit(1) from None
    if as_json:
        print_json({"valid": True, "faults": [], "game": game.name, "name": board.name})
    else:
        quoted = f"“{board.name}”" if board.name else "This"
        typer.echo(f"{quoted} is a valid board for {say(f'{game.name}-title')}.")


def show(
    file: BoardFile,
    image: Annotated[Path | None, typer.Option(help="Write the picture (JPEG) here.")] = None,
) -> None:
    """Draw a board, or without --image describe it in words."""
    with explained():
        game, board = load_board(file)
    if image:
        write_picture(image, VIEWS[game.name].painter.preview(board, game.roles))
    else:
        typer.echo("\n".join(VIEWS[game.name].text_map(say, board)))


def export(name: Annotated[str, typer.Argument(help=f"One of: {', '.join(BUILT_IN)}.")]) -> None:
    """Print a built-in board, to start your own from."""
    name = name.strip().casefold()
    if name not in BUILT_IN:
        fail(f"There is no built-in board “{name}”. There are: {', '.join(BUILT_IN)}.")
    typer.echo(BUILT_IN[name].board_files()[name], nl=False)
