from dataclasses import replace
from io import BytesIO
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.views.pictures import recent_sights
from engine.gingerbread.board import FINISH, GRETEL, HANSEL, WITCH
from renderers.gingerbread import backdrop, scene, things
from renderers.gingerbread.crowding import place
from renderers.gingerbread.marks import marks
from renderers.gingerbread.painter import HousePainter
from renderers.gingerbread.plan import BAND, lay_out
from renderers.sprites import paste
from renderers.stage import stage_for
from tests.support.boards import tall_house
from tests.support.hard_cases import HOUSE, plain_house, play, winding

PAINTER = HousePainter()
BOARDS = {
    "quick": lambda: HOUSE.built_in("cottage-two"),
    "large": lambda: HOUSE.built_in("manor-two"),
    "tall": lambda: tall_house("cottage-two"),
    "dense": lambda: plain_house(winding(120, 12)),
}


def start(house=None):
    return play(HOUSE, house or BOARDS["quick"](), 0, most=0)[0]


def pixels(picture):
    return np.asarray(Image.open(BytesIO(picture)), np.int16)


def huddles(house, count):
    """Turns with the pieces, the keys' fields and the brooms as close together as they can be."""
    rng, indoors = Random(0), [field for field in house.fields if field not in house.lane]
    for _ in range(count):
        middle = rng.choice([*house.keys, *rng.sample(indoors, 3)])
        near = [field for field in house.distances(middle, witch=True) if field in indoors][:5]
        witch = near.pop(rng.randrange(len(near)))
        held = [frozenset(rng.sample(house.keys, rng.randint(0, 3))) for _ in range(2)]
        positions = [
            replace(
                start(house),
                places={GRETEL: rng.choice(near), HANSEL: rng.choice(near), WITCH: witch},
                keys={GRETEL: held[0], HANSEL: held[1]},
                brooms=tuple(rng.choices(near, k=3)),
                turn=rng.choice(HOUSE.roles),
            )
        ]
        for _ in range(rng.choice((1, 2, 3, 5))):
            if positions[-1].turn:
                legal = positions[-1].legal()
                close = [step for step in legal if step.partition(" ")[2] in near]
                positions.append(positions[-1].after(rng.choice(close or legal)))
        yield positions


def share_covered(image, each):
    """How much of a thing, or of a figure's face, is not to be seen in the finished picture."""
    stamps = each.stamps()
    corner = stamps[0].corner
    left, top = round(corner.real), round(corner.imag)
    alone = Image.new("RGB", stamps[0].image.size)
    paste(alone, stamps, left, top)
    solid = np.asarray(stamps[0].image)[..., 3] == 255
    if each.thing.kind.startswith("piece"):
        size = each.radius * things.FIGURE
        ys, xs = np.indices(solid.shape)
        solid &= abs(xs + 1j * ys + corner - each.centre + size * 0.06j) < size * 0.19
    shown = image.crop((left, top, left + alone.width, top + alone.height))
    return (np.abs(np.asarray(shown, int) - np.asarray(alone)).max(axis=2) > 30)[solid].mean()


@pytest.mark.parametrize("board", BOARDS)
def test_no_mark_covers_another_mark_or_a_face(board):
    house, kinds = BOARDS[board](), set()
    stage = stage_for(house, backdrop.at_dusk)
    for count, positions in enumerate(huddles(house, 25)):
        position, moves = positions[-1], scene.moves_in(positions)
        lettered, numbered = marks(position)
        signed = numbered[:15] if count % 2 and numbered else lettered
        shown = [mark.step for mark in signed]
        image = stage.show(scene.turn(stage.plan, position, moves, shown=shown))
        placed = place(stage.plan, things.on_fields(position, moves, signed))
        signs = [each.thing.kind.split()[0] for each in placed]
        for kind, each in zip(signs, placed, strict=True):
            # The tip of a long thing may lie under its neighbour.
            most = 0.12 if kind in ("key", "spare", "broom", "finish") else 0
            assert share_covered(image, each) <= most, (kind, each.field, position.places)
        assert signs.count("letter") == len(signed)
        kinds.update(signs)
    assert kinds >= {"piece", "letter", "key", "broom", "warning", "chip"}


def test_a_flight_leaves_the_fields_and_the_other_brooms_to_be_seen():
    house = HOUSE.built_in("cottage")
    position = next(each for each in play(HOUSE, house, 0) if each.may_fly)
    lettered, numbered = marks(position)
    taken = {*position.places.values(), *position.brooms, *house.keys}
    far = [mark for mark in numbered if mark.field not in taken][-3:]
    bare, plan = pixels(PAINTER.opening(position)), lay_out(house)

    def covered(*shown):
        picture = pixels(PAINTER.picture([replace(position, trail=position.trail[-1:])], shown))
        changed = abs(picture.astype(int) - bare).max(axis=2) > 60
        spots = {m: (round(plan.spots[m.field].imag), round(plan.spots[m.field].real)) for m in far}
        return [
            m
            for m, (y, x) in spots.items()
            if changed[y - 20 : y + 20, x - 20 : x + 20].mean() > 0.4
        ]

    assert (covered(), covered(far[1].step)) == ([], [far[1]])
    lying = things.on_fields(position, marks=lettered)
    assert all("broom" in [thing.kind for thing in lying[field]] for field in position.brooms)


def test_the_choices_and_the_ways_to_them_are_the_bright_part():
    begun = replace(start(tall_house("manor")), brooms=())
    position = max(map(begun.after, begun.legal()), key=lambda p: len(p.legal()))
    house, plan = position.house, lay_out(position.house)
    light = pixels(PAINTER.picture([position])).max(axis=2)

    def is_bright(spot, reach):
        x, y = round(spot.real), round(spot.imag)
        return (light[y - reach : y + reach, x - reach : x + reach] > 215).mean() > 0.4

    chosen = {mark.field for mark in marks(position)[0]}
    free = house.fields.keys() - {*position.places.values(), *house.keys}
    assert {field for field in free if is_bright(plan.spots[field], 24)} == chosen & free != set()
    routes = [house.route(position.places[GRETEL], field, position.rolled) for field in chosen]
    lit = {pair for route in routes for pair in pairwise(route)}
    far = [(a, b) for a, b in house.paths if {a, b} <= free - chosen]
    middles = {pair: (plan.spots[pair[0]] + plan.spots[pair[1]]) / 2 for pair in far}
    walked = {pair for pair in far if pair in lit or pair[::-1] in lit}
    assert {pair for pair in far if is_bright(middles[pair], 8)} == walked != set()


def differ_at(one, other, spot):
    """In the house, which a raised band has moved down."""
    height = lay_out(BOARDS["quick"]()).height
    x, y = round(spot.real), round(spot.imag)
    change = np.abs(one[-height:] - other[-height:])[y - 45 : y + 45, x - 45 : x + 45]
    return (change.max(axis=2) > 80).sum() > 200


def test_a_key_is_gone_once_nobody_in_the_house_needs_it():
    begun = replace(start(), brooms=())
    key, spots = begun.house.keys[0], lay_out(begun.house).spots
    far = sorted(begun.house.fields, key=lambda field: abs(spots[field] - spots[key]))[-3:]
    begun = replace(begun, places=dict(zip(HOUSE.roles, far, strict=True)))
    one = replace(begun, keys={GRETEL: frozenset([key]), HANSEL: frozenset()})
    both = replace(begun, keys=dict.fromkeys(begun.children, frozenset([key])))
    caught = replace(one, places={**one.places, HANSEL: None})
    bare = np.asarray(stage_for(begun.house, backdrop.at_dusk).backdrop, np.int16)
    pictures = [pixels(PAINTER.picture([each])) for each in (begun, one, both, caught)]
    assert [differ_at(each, bare, spots[key]) for each in pictures] == [True, True, False, False]


def test_a_lobby_shows_only_those_who_will_play():
    house = BOARDS["quick"]()
    everyone, two = (pixels(PAINTER.preview(house, s)) for s in (HOUSE.roles, (GRETEL, WITCH)))
    spots = lay_out(house).spots
    assert differ_at(everyone, two, spots[house.start[HANSEL]])
    assert not differ_at(everyone, two, spots[house.start[WITCH]])


def test_every_move_since_the_movers_last_choice_leaves_a_trail():
    games = (play(HOUSE, BOARDS["quick"](), seed, most=7) for seed in range(200))
    positions = next(
        game
        for game in games
        if [move.kind for move in scene.moves_in(game)] == ["go"] * 3
        and len(game[1].legal()) > 1
        and game[-1].turn == GRETEL
        and set(game[0].places.values()).isdisjoint(game[-1].places.values())
    )
    sights = recent_sights(positions, 3)
    assert [move.seat for move in scene.moves_in(sights)] == [GRETEL, HANSEL, WITCH]
    shown = [pixels(PAINTER.picture(sights[first:])) for first in (0, 2, 4)]
    spots = lay_out(sights[0].house).spots
    assert differ_at(shown[0], shown[1], spots[positions[0].places[GRETEL]])
    assert differ_at(shown[1], shown[2], spots[positions[0].places[HANSEL]])


@pytest.mark.parametrize(
    "is_moment",
    [lambda move: move.took_key, lambda move: move.caught, lambda move: move.target == FINISH],
    ids=["key", "capture", "escape"],
)
def test_a_moment_gets_a_scene_above_the_house(is_moment):
    begun, rng, found = start(), Random(0), False
    house = begun.house
    leaving = replace(
        begun,
        first_escape_wins=False,
        keys={GRETEL: frozenset(house.keys), HANSEL: frozenset()},
        places={**begun.places, GRETEL: house.door},
    )
    while not found:
        position = leaving
        while position.turn and not found:
            position = position.after(rng.choice(position.legal()))
            found = position.turn and position.trail and is_moment(position.trail[-1])
    plain, grand = (pixels(PAINTER.picture([p])) for p in (replace(position, trail=()), position))
    assert len(plain) < len(grand) <= 1000
    assert grand[:BAND, 400:].mean() > plain[:BAND, 400:].mean() + 40


def test_the_film_carries_a_child_back_to_her_start():
    games = (play(HOUSE, BOARDS["quick"](), seed, caught="back") for seed in range(50))
    before, after = next(
        (a, b) for game in games for a, b in pairwise(game) if b.sent_back and not a.sent_back
    )
    out = replace(before, two_catches=False)
    films = ([before, after], [out, out.after(f"go {after.trail[-1].target}")])
    back, caged = (Image.open(BytesIO(PAINTER.animation(each))).n_frames for each in films)
    assert back >= caged + 4


@pytest.mark.parametrize("columns", [2, 3, 4, 12, 16, 24, 49])
def test_a_winding_track_uses_the_room_that_there_is(columns):
    house = plain_house(winding(49, columns))
    plan = lay_out(house)
    assert plan.pitch >= 95
    assert all(abs(plan.spots[a] - plan.spots[b]) < plan.pitch * 1.5 for a, b in house.paths)
