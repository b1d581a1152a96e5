"""Every reason for a hint, held against what the rules' own steps make of the position."""

import re
from dataclasses import replace
from importlib import resources
from random import Random

from bot.games import VIEWS
from bot.views.words import LANGUAGES, words
from engine.gingerbread.board import FINISH, WITCH
from engine.rally.board import CARPETS
from tests.support.flights import EVENING, RALLY
from tests.support.hard_cases import HOUSE
from tests.support.unseen_boards import random_house

SMALL = random_house(1, fields=20, brooms=1, shortcuts=3)
LATE = 1000


def played(game, board, seats, games, **chosen):
    """Each position of some of clever's games in which a seat is to move."""
    rng = Random(0)
    for _ in range(games):
        position = game.start(board, game.deal(board, seats, chosen, rng))
        while position.turn:
            if position.by_chance:
                position = position.after(rng.choice(position.legal()))
            else:
                yield position
                position = position.after(game.choose(position.sight(), "clever", rng))


def check_every_reason(game, positions, holds):
    given = {}
    for position in positions:
        advice = game.advise(position.sight())
        assert holds(advice, position), (advice, position)
        given[advice.reason] = advice
    source = (resources.files("bot") / "locales" / "en" / f"{game.name}.ftl").read_text()
    assert set(given) == set(re.findall(rf"{game.name}-why-([a-z-]+) =", source))
    for advice in given.values():
        for language in LANGUAGES:
            said = VIEWS[game.name].reason(words(language), advice)
            assert not re.search("seat|{|treasure|gretel|hansel", said), "a fact is unworded"


def following(position):
    return [position.after(step) for step in position.legal()]


def turn_ends(position):
    """Wherever the turn that is being played can end."""
    for after in following(position):
        yield from turn_ends(after) if after.turns == position.turns else [after]


def catching_rolls(position, child):
    """Were the Witch to roll now."""
    rolled = following(replace(position, turn=WITCH, winners=()))
    return sum(any(child in end.trail[-1].caught for end in following(roll)) for roll in rolled)


def cornering_rolls(position, child):
    """The counts of the child's rolls that leave it to the Witch, after any turn of the other."""
    if position.turn != child:
        assert position.turn not in (None, WITCH), "the child does get its turn"
        return {count for end in turn_ends(position) for count in cornering_rolls(end, child)}

    def is_lost(end):
        return child in end.trail[-1].caught or (end.in_house(child) and catching_rolls(end, child))

    return {sum(all(map(is_lost, turn_ends(roll))) for roll in following(position))}


def holds_in_the_house(advice, before):
    after, seat, house = before.after(advice.step), before.turn, before.house
    here, there, facts = before.places[seat], after.places[seat], advice.facts
    hunted = [child for child in after.children if after.in_house(child)]
    faces = len(house.colours)
    match advice.reason:
        case "escape":
            return there == FINISH
        case "catch":
            return seat == WITCH and len(hunted) < sum(map(before.in_house, before.children))
        case "send-back":
            return seat == WITCH and before.sent_back is None and after.sent_back in hunted
        case "only":
            return len(before.legal()) == 1
        case "key":
            return after.keys[seat] > before.keys[seat]
        case "broom":
            return after.turn == seat and "stay" in after.legal()
        case "way-out":
            was, now = (house.distances(at, witch=False)[house.door] for at in (here, there))
            return after.has_all_keys(seat) and now < was
        case "safe":
            return seat in hunted and catching_rolls(after, seat) == 0
        case "risk":
            return facts == {"rolls": catching_rolls(after, seat) or None, "faces": faces}
        case "threat":
            counts = cornering_rolls(after, facts["seat"])
            return (seat, counts, faces) == (WITCH, {facts["rolls"] or None}, facts["faces"])
        case "guard":
            needed = [set(house.keys) - after.keys[child] or {house.door} for child in hunted]
            away = house.distances(there, witch=True)
            return seat == WITCH and min(away[goal] for goals in needed for goal in goals) <= 2
    return (advice.reason, advice.step) == ("best", HOUSE.choose(before, "fierce", Random(0)))


def test_every_reason_in_the_house_is_given_and_true():
    positions = [
        *played(HOUSE, SMALL, HOUSE.roles, 10, ending="all"),
        *played(HOUSE, SMALL, HOUSE.roles, 5, keys="shared", first="hansel"),
        *played(HOUSE, SMALL, HOUSE.roles, 10, caught="back"),
        *played(HOUSE, HOUSE.built_in("manor"), HOUSE.lineup(()), 4),
    ]
    check_every_reason(HOUSE, positions, holds_in_the_house)


def holds_in_the_sky(advice, position):
    """What the flight gains is held against the real sky, and the rest against the one on show."""
    before, seat, facts = position.sight().imagine(), position.turn, advice.facts
    after, really, wanted = before.after(advice.step), position.after(advice.step), before.wanted
    if facts.get("treasure", wanted(seat)) != wanted(seat):
        return False

    def gain(carpet):
        castle = before.sky.castles[wanted(carpet)]
        was, now = (
            abs(cell.column - castle.column) + abs(cell.row - castle.row)
            for cell in (before.places[carpet], after.places[carpet])
        )
        return was - now

    def collects(later):
        return (seat, wanted(seat)) in later.last.finds

    is_best = advice.step == RALLY.choose(position.sight(), "fierce", Random(0))
    is_in_reach = any(map(collects, following(before)))
    match advice.reason:
        case "win":
            return really.winners == (seat,)
        case "treasure":
            return collects(really)
        case "only":
            return len(position.legal()) == 1
        case "later":
            return is_best and is_in_reach and not collects(after)
        case _ if is_in_reach:
            return False
        case "next-turn":
            return any(map(collects, following(replace(after, turn=seat))))
        case "push":
            pushed = facts["seat"]
            return pushed in [push.seat for push in after.last.pushes] and gain(pushed) < 0
        case "closer":
            return is_best and gain(seat) > 0
    return advice.reason == "best" and is_best


def test_every_reason_in_the_sky_is_given_and_true():
    positions = [
        *played(RALLY, EVENING, CARPETS, 5, sky="open"),
        *played(RALLY, EVENING, CARPETS[:2], 1, sky="marked"),
        *played(RALLY, EVENING, CARPETS[:3], 1, sky="memory"),
    ]
    check_every_reason(RALLY, positions, holds_in_the_sky)


def test_a_hint_is_the_same_wherever_the_hidden_pockets_lie():
    for position in played(RALLY, EVENING, CARPETS[:2], 1):
        elsewhere = replace(position, pockets=position.found)
        assert RALLY.advise(position.sight()) == RALLY.advise(elsewhere.sight())


def test_a_long_game_gets_the_same_hints_though_the_computer_loses_patience():
    for game, board, games in ((RALLY, EVENING, 2), (HOUSE, SMALL, 5)):
        strayed = 0
        for position in played(game, board, game.lineup(()), games):
            sight = position.sight()
            advice, late = game.advise(sight), replace(sight, turns=LATE + sight.turns)
            assert game.advise(late) == advice
            step = sight.legal()[0]
            assert game.regret(late, step) == game.regret(sight, step), "in a race's review too"
            strayed += game.choose(late, "fierce", Random(0)) != advice.step
        assert strayed


def test_a_hint_takes_the_treasure_that_fierce_leaves_for_next_to_nothing():
    taken_anyway = 0
    for position in played(RALLY, EVENING, CARPETS[:2], 8):
        sight = position.sight()
        fierce = position.after(RALLY.choose(sight, "fierce", Random(0)))
        is_left = fierce.collected[sight.turn] == sight.collected[sight.turn]
        taken_anyway += is_left and RALLY.advise(sight).reason == "treasure"
    assert taken_anyway >= 2
