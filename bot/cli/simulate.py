"""`simulate`: seeded games between computer players."""

import os
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.console import AsJson, explained, fail, load_board, print_json, progress_bar
from bot.games import VIEWS
from engine import simulation
from engine.game import LEVELS, SIZES, AnyGame, Level, Seat


def simulate(
    board: Annotated[
        str, typer.Argument(help="A board file, a built-in board, or a game for its quick board.")
    ] = next(iter(VIEWS)),
    seat: Annotated[
        list[str] | None, typer.Option(help="ROLE or ROLE=LEVEL; repeat it for more seats.")
    ] = None,
    level: Annotated[str, typer.Option(help="The level of seats that name none.")] = "fierce",
    option: Annotated[list[str] | None, typer.Option(help="NAME=VALUE, as in a lobby.")] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 200,
    seed: int = 1,
    workers: Annotated[int, typer.Option(min=1, max=256)] = os.cpu_count() or 1,
    as_json: AsJson = False,
) -> None:
    """Play computer against computer, to see whether a board is fair."""
    with explained():
        game, chosen_board = (VIEWS[board].game, None) if board in VIEWS else load_board(board)
    levels = _levels(game, _pairs(seat), level.casefold())
    chosen, choices = _pairs(option), game.choices(list(levels))
    for name, value in chosen.items():
        if value not in {**game.options, **choices}.get(name, ()):
            known = "; ".join(f"{n}={'|'.join(v)}" for n, v in {**game.options, **choices}.items())
            fail(f"There is no option {name}={value}. There are: {known}.")
    chosen_board = chosen_board or game.board_for(SIZES[0], levels)
    with progress_bar() as progress:
        task = progress.add_task("Playing", total=games)
        report = simulation.simulate(
            game,
            chosen_board,
            levels,
            chosen,
            games=games,
            seed=seed,
            workers=workers,
            progress=lambda: progress.advance(task),
        )
    if as_json:
        print_json({"board": chosen_board.name, "levels": levels, "seed": seed, **asdict(report)})
    else:
        _print(chosen_board.name, levels, report)


def _pairs(texts: list[str] | None) -> dict[str, str]:
    parts = (text.casefold().partition("=") for text in texts or ())
    return {name.strip(): value.strip() for name, _, value in parts}


def _levels(game: AnyGame, given: dict[Seat, str], default: str) -> dict[Seat, Level]:
    if unknown := [role for role in given if role not in game.roles]:
        fail(f"There is no seat “{unknown[0]}”. There are: {', '.join(game.roles)}.")
    levels: dict[Seat, Level] = {}
    for role in game.lineup(given):
        wanted = given.get(role) or default
        if wanted not in LEVELS:
            fail(f"There is no level “{wanted}”. There are: {', '.join(LEVELS)}.")
        levels[role] = wanted
    return levels


def _print(name: str, levels: dict[Seat, Level], report: simulation.Report) -> None:
    from rich.console import Console
    from rich.table import Table

    typer.echo(f"{report.games} games" + (f" on “{name}”" if name else ""))
    table = Table("Side", "Wins", "95% interval", "Taps a game")
    for side in report.sides:
        seats = " + ".join(f"{seat} ({levels[seat]})" for seat in side.seats)
        taps = " + ".join(f"{report.taps[seat]:.1f}" for seat in side.seats)
        table.add_row(seats, f"{side.share:.1%}", f"{side.low:.1%} to {side.high:.1%}", taps)
    table.add_section()
    for number, side in enumerate(report.by_order, 1):
        interval = f"{side.low:.1%} to {side.high:.1%}"
        table.add_row(f"no. {number} in order of play", f"{side.share:.1%}", interval)
    Console().print(table)
    typer.echo(f"Turns: median {report.median_turns:g}, 95% within {report.p95_turns:g}.")
    if report.drawn:
        typer.echo(f"{report.drawn} games were drawn.")
    if report.unfinished:
        typer.echo(f"{report.unfinished} games stalled and were cut off.")
