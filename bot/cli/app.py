"""The list of subcommands."""

from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli import boards, doctor, records, run, setup, simulate, upkeep

app = typer.Typer(
    help="Family board games, played by button in Discord and Telegram.",
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback shows local variables, and those hold tokens.
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"gingerbread {version('gingerbread-bot')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    pass


for _command in (
    setup.setup,
    run.run,
    doctor.doctor,
    upkeep.backup,
    upkeep.restore,
    upkeep.init,
    upkeep.forget,
    records.replay,
    records.hint,
    simulate.simulate,
):
    app.command()(_command)

_board = typer.Typer(help="Make, check, draw and export board files.", no_args_is_help=True)
_board.command()(boards.new)
_board.command()(boards.check)
_board.command()(boards.show)
_board.command()(boards.export)
app.add_typer(_board, name="board")
