"""Times position-to-bytes beside python-chess with CairoSVG at 1000 px, in one run.

Usage: python -m benchmarks.pictures [CUSTOM_BOARDS]
"""

import json
import resource
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from statistics import median, quantiles
from typing import Any

import cairosvg
import chess
import chess.svg

from bot.views.pictures import recent_sights
from engine.game import AnyGame, is_choice
from engine.record import MOST_STEPS
from renderers import sprites, stage
from renderers.gingerbread.painter import HousePainter
from renderers.painter import Painter
from renderers.rally.painter import SkyPainter
from tests.support.hard_cases import HOUSE, RALLY, endless, play

_PAINTERS: dict[AnyGame, Painter[Any, Any]] = {HOUSE: HousePainter(), RALLY: SkyPainter()}
_TURNS = 150


def _peer_picture() -> bytes:
    board = chess.Board()
    move = board.push_san("e4")
    return cairosvg.svg2png(chess.svg.board(board, lastmove=move, size=1000).encode())


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def peer_seconds() -> float:
    """The median time of one picture by the peer."""
    return median(_seconds(_peer_picture) for _ in range(9))


def _choices(game: AnyGame, board: Any) -> list[Any]:
    """What chats are sent: each real choice, with all that happened since the mover's last."""
    games = (play(game, board, seed, most=100) for seed in range(40))
    turns = (each[: n + 1] for each in games for n, p in enumerate(each) if is_choice(p))
    return [recent_sights(turn, len(game.roles)) for turn in islice(turns, _TURNS)]


def _first_seconds(picture: Callable[[], bytes]) -> float:
    stage.cache.clear()
    sprites.cache.clear()
    return _seconds(picture)


def _two_thread_gain(work: Callable[[Any], object], items: Sequence[Any]) -> float:
    """The fastest of nine tries each way, since other processes may hold a core."""
    with ThreadPoolExecutor(2) as pool:
        tries = [
            [_seconds(lambda run=run: list(run(work, items))) for run in (map, pool.map)]
            for _ in range(9)
        ]
    return min(one for one, _ in tries) / min(two for _, two in tries)


def _turn_table() -> None:
    print("| Board | Peer | Turn | Faster | p95 | Largest | First | First ÷ peer | Two threads |")
    print("|---" * 9 + "|")
    for game, painter in _PAINTERS.items():
        picture = painter.picture
        for name in game.board_files():
            turns = _choices(game, game.built_in(name))
            first = median(_first_seconds(partial(picture, turns[0])) for _ in range(3))
            largest = max(len(picture(turn)) for turn in turns)
            # In turns with the peer, so that both meet the same load.
            times, peers = [], []
            for number, turn in enumerate(turns):
                times.append(_seconds(partial(picture, turn)))
                peers += [_seconds(_peer_picture)] if number % 15 == 0 else []
            usual, slow, peer = median(times), quantiles(times, n=20)[-1], median(peers)
            print(
                f"| {name} | {peer * 1e3:.0f} ms | {usual * 1e3:.1f} ms | {peer / usual:.0f}× "
                f"| {slow * 1e3:.1f} ms | {largest / 1e3:.0f} kB | {first * 1e3:.0f} ms "
                f"| {first / peer:.1f} | {_two_thread_gain(picture, turns[:20]):.1f}× |"
            )


def _animation_table() -> None:
    print("\n| Animation | Steps | Time | Size |\n|---|---|---|---|")
    for game, painter in _PAINTERS.items():
        board = game.board_for("large", game.roles)
        for positions in (play(game, board, 1, most=80), endless(game, board, MOST_STEPS)):
            shown = [position.sight() for position in positions]
            start = time.perf_counter()
            size = len(painter.animation(shown))
            seconds = time.perf_counter() - start
            print(f"| {game.name} | {len(shown) - 1} | {seconds:.1f} s | {size / 1e6:.2f} MB |")


def _watch_table() -> None:
    print(
        "\n| Watch, six moves | Median | Slowest | Slowest ÷ peer | Largest |\n" + "|---" * 5 + "|"
    )
    for game, painter in _PAINTERS.items():
        for name in game.board_files():
            times, sizes, peer = [], [], peer_seconds()
            for seed in range(10):
                positions = play(game, game.built_in(name), seed, most=40)
                moves = [n for n, p in enumerate(positions) if not p.by_chance][3:10] or [0]
                sights = [p.sight() for p in positions[moves[0] : moves[-1] + 1]]
                painter.picture(sights[:1])
                start = time.perf_counter()
                sizes.append(len(painter.animation(sights)))
                times.append(time.perf_counter() - start)
            print(
                f"| {name} | {median(times):.2f} s | {max(times):.2f} s | {max(times) / peer:.1f} "
                f"| {max(sizes) / 1e3:.0f} kB |"
            )


def _cache_line(boards: int) -> None:
    most = 0.0
    for number in range(boards):
        game, painter = list(_PAINTERS.items())[number % 2]
        data = json.loads(game.board_for("large", game.roles).source) | {"name": f"No. {number}"}
        if game == HOUSE:
            # A different pitch asks for sprites of a different size.
            data["finish"]["at"][0] += number / 100
        painter.preview(game.parse_board(data, strict=False), game.roles)
        most = max(most, stage.cache.currsize + sprites.cache.currsize)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
    print(f"\n{boards} custom boards: caches at most {most / 1e6:.1f} MB, process {peak:.0f} MB")


if __name__ == "__main__":
    print(f"The peer's picture is {len(_peer_picture()) / 1e3:.0f} kB.\n")
    _turn_table()
    _watch_table()
    _animation_table()
    _cache_line(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
