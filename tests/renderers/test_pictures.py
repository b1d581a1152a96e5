from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from cachetools import LRUCache
from PIL import Image

from engine.record import read_record
from renderers import jpeg, sprites, stage
from renderers.gingerbread.painter import HousePainter
from renderers.gingerbread.plan import lay_out
from renderers.rally.painter import SkyPainter
from tests.renderers.hard_pictures import pictures
from tests.support.hard_cases import HOUSE, RALLY, plain_house, play, winding

EXAMPLES = Path(__file__).parent.parent / "examples"
HOUSES, SKIES = HousePainter(), SkyPainter()
BOTH = pytest.mark.parametrize(
    ("game", "painter"), [(HOUSE, HOUSES), (RALLY, SKIES)], ids=["house", "sky"]
)


def assert_fit_for_a_chat(picture):
    image = Image.open(BytesIO(picture))
    assert (image.format, image.width) == ("JPEG", 1000)
    assert image.height <= 1000
    assert len(picture) <= 125_000


def opening(game, **chosen):
    return play(game, game.board_for("quick", game.roles), 0, most=0, **chosen)[0]


def test_the_hard_cases_fit_a_chat_and_look_as_they_should(golden):
    for name, picture in pictures():
        assert_fit_for_a_chat(picture)
        golden.picture(name, picture)


@pytest.mark.parametrize(("file", "painter"), [("hut-game", HOUSES), ("sky-game", SKIES)])
def test_every_step_of_an_example_game_draws(file, painter):
    record = read_record((EXAMPLES / f"{file}.json").read_bytes(), [HOUSE, RALLY])
    for position in record.positions():
        assert_fit_for_a_chat(painter.picture([position.sight()]))
        assert_fit_for_a_chat(painter.picture([position.abandoned().sight()]))


@BOTH
def test_the_legend_and_a_preview_fit_a_chat(game, painter):
    board = game.board_for("large", game.roles)
    assert_fit_for_a_chat(painter.legend(board))
    assert_fit_for_a_chat(painter.preview(board, game.roles))


@pytest.mark.parametrize(
    "spots",
    [[(0, 0)] * 20, winding(20, 1), [*winding(18, 6), (0, 0), (1e12, -1e12)]],
    ids=["one point", "one column", "twins and a far Finish"],
)
def test_fields_lie_apart_and_in_the_picture_wherever_the_board_puts_them(spots):
    house = plain_house(spots)
    plan = lay_out(house)
    points = list(plan.spots.values())
    assert all(0 < point.real < 1000 and 0 < point.imag < plan.height for point in points)
    assert all(abs(a - b) > plan.field_size for n, a in enumerate(points) for b in points[:n])
    assert_fit_for_a_chat(HOUSES.preview(house, HOUSE.roles))


@BOTH
def test_threads_and_empty_caches_give_the_same_bytes(game, painter):
    turns = [[p.sight()] for p in play(game, game.board_for("quick", game.roles), 1, most=8)]
    expected = [painter.picture(turn) for turn in turns]
    stage.cache.clear()
    sprites.cache.clear()
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(painter.picture, turns)) == expected


def test_each_key_held_changes_the_picture():
    start = opening(HOUSE)
    held = [{child: frozenset([key])} for child in start.children for key in start.house.keys]
    positions = [start, *(replace(start, keys={**start.keys, **keys}) for keys in held)]
    assert len({HOUSES.picture([position]) for position in positions}) == len(positions)


@pytest.mark.parametrize(("sky", "shown"), [("marked", False), ("memory", False), ("open", True)])
def test_pockets_not_yet_found_show_only_in_an_open_sky(sky, shown):
    position = opening(RALLY, sky=sky)
    other = replace(position, pockets=frozenset())
    assert (SKIES.picture([position.sight()]) != SKIES.picture([other.sight()])) == shown


def test_the_caches_count_bytes_and_let_old_boards_go(monkeypatch):
    monkeypatch.setattr(stage, "cache", LRUCache(6_000_000, stage.cache.getsizeof))
    monkeypatch.setattr(sprites, "cache", LRUCache(1_000_000, sprites.cache.getsizeof))
    for columns in (4, 5):
        HOUSES.preview(plain_house(winding(20, columns)), HOUSE.roles)
    assert len(stage.cache) == 1
    assert sum(4 * image.width * image.height for image, _ in sprites.cache.values()) <= 1_000_000


def test_a_large_sprite_is_drawn_in_strips_that_join_without_a_seam():
    sheets = []

    def disc(pen):
        sheets.append(pen.draw.im.size)
        pen.dot(0, 50, "white")

    alpha = np.asarray(sprites.sprite(disc, 600).image)[..., 3]
    assert max(4 * width * height for width, height in sheets) <= 2_000_000
    away = np.hypot(*(np.indices(alpha.shape) - (np.array(alpha.shape)[:, None, None] - 1) / 2))
    assert (alpha[away < 298].min(), alpha[away > 302].max()) == (255, 0)


def test_even_noise_is_kept_within_the_size():
    noise = np.random.default_rng(0).integers(0, 256, (1000, 1000, 3), np.uint8)
    assert_fit_for_a_chat(jpeg.encode(Image.fromarray(noise)))
