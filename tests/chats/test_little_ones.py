"""A little one's seat: pictures in place of words, and help that adapts."""

import re

import pytest

from bot.buttons import Tap
from bot.tables.turns import step_token
from renderers.painter import LITTLE_SIGNS
from tests.support.ahead import Ahead, table_in
from tests.support.races import Racer
from tests.support.running_bot import execute


async def seat_mia(chat, game, role, *people):
    """Ann's phone has no child yet, so she is named after she is seated."""
    await chat.open_lobby(game, "Ann", *people)
    await chat.choose("Ann", "🐣", f"Little one: {role}")
    await chat.say("Ann", f"/{game} name {role} Mia")


async def alone(chat, game, *taps):
    """Mia has Ann's seat, against the computer."""
    await seat_mia(chat, game, {"gingerbread": "Gretel", "rally": "Red"}[game])
    if taps:
        await chat.set_options("Ann", *taps)
    await chat.tap("Ann", "Start")


async def again(chat, game):
    """The same seat once more, which a rematch would change."""
    await chat.open_lobby(game, "Ann")
    await chat.choose("Ann", "🐣", "Mia: Gretel" if game == "gingerbread" else "Mia: Red")
    await chat.tap("Ann", "Start")


def is_sound(data):
    return getattr(Tap.read(data).button, "is_sound", None)


async def play(chat, *, well):
    while not chat.is_over:
        moves = chat.board.moves
        fitting = [m for m in moves if bool(is_sound(chat.board.data(m))) == well]
        await chat.tap("Ann", chat.bot.rng.choice(fitting or moves))


async def test_two_taps_seat_her_and_she_is_remembered(real_chat):
    chat = real_chat
    await seat_mia(chat, "gingerbread", "Hansel")
    assert "Hansel: 🐣 Mia" in chat.board.text
    assert not re.search("Little one|more than one seat", chat.board.text)
    await chat.open_lobby("rally", "Ann")
    await chat.choose("Ann", "🐣", "Mia: Blue")
    assert "Blue: 🐣 Mia" in chat.board.text
    assert "best two moves, and needs one treasure fewer" in chat.board.text


async def test_her_turn_is_one_sentence_and_a_few_pictures(chat, game):
    await alone(chat, game)
    seen = set()
    while not chat.is_over:
        if chat.board.moves != ["🎲 Roll the die"]:
            said, _, told = chat.board.text.partition("\n\n")
            assert re.fullmatch(r"🐣 Mia(, Ann)?, tap the cat( or the fish)?!", said)
            assert not told or "caught" in told
            assert chat.board.labels == [*LITTLE_SIGNS[: len(chat.board.moves)], "More…"]
            seen.add(len(chat.board.moves))
        await chat.tap("Ann", chat.bot.rng.choice(chat.board.moves))
    assert 2 in seen


async def test_she_is_shown_the_best_moves_in_an_order_that_is_no_hint(chat, game):
    await alone(chat, game)
    places = set()
    for _ in range(3):
        while not chat.is_over:
            table = await table_in(chat)
            if len(chat.board.moves) == 2:
                ratings = table.game.rate(table.position.sight())
                worth = {step_token(step): each.worth for step, each in ratings.items()}
                shown = [worth[Tap.read(chat.board.data(m)).button.token] for m in chat.board.moves]
                assert max(shown) == max(worth.values())
                places.add(shown.index(max(shown)))
            await chat.tap("Ann", chat.board.moves[0])
        await again(chat, game)
    assert places == {0, 1}


async def test_the_others_see_that_she_has_help_and_her_parent_is_called(chat):
    await seat_mia(chat, "rally", "Red", "Ben")
    await chat.set_options("Ann", "First")
    await chat.tap("Ann", "Start")
    await chat.tap("Ann", chat.board.moves[0])
    assert "🐣 Mia" in chat.board.text
    await chat.move()
    assert chat.board.alerts == [chat.id_of("Ann")]
    orders = (await table_in(chat)).position.orders
    assert (len(orders["red"]), len(orders["blue"])) == (3, 4)


async def test_the_second_catch_is_the_rule_at_her_table_unless_it_is_turned_off(bot, chat):
    await alone(chat, "gingerbread")
    assert (await table_in(chat)).record.setup.options["caught"] == "back"
    for taps, rule in (([], "back"), (["Caught"], "out")):
        other = await bot.chat()
        await other.open_lobby("gingerbread", "Ann")
        await other.choose("Ann", "🐣", "Mia: Hansel")
        await other.set_options("Ann", *taps)
        await other.tap("Ann", "Start")
        assert (await table_in(other)).record.setup.options["caught"] == rule


async def test_as_she_grows_the_help_fades_to_nothing_and_the_bot_says_so(chat):
    await alone(chat, "rally")
    told = []
    while not any("no more help" in text for text in told):
        assert len(told) < 10
        await play(chat, well=True)
        told.append(chat.board.text)
        await again(chat, "rally")
    assert sum("earned a step" in text for text in told) == 3
    assert ("🐣" in chat.board.text, len(chat.board.moves) > 3) == (False, True)


async def test_losses_bring_more_help_and_a_parents_word_holds(bot, chat):
    await alone(chat, "rally")
    for label in ("adapts", "the most", "much", "some"):
        card = (await chat.choose("Ann", "More", "🐣")).card
        assert "someone else" in (await chat.tap("Ben", label, card)).text
        await chat.tap("Ann", label, card)
    assert len(chat.board.moves) == 3
    for _ in range(3):
        await play(chat, well=True)
        assert "earned" not in chat.board.text
        await again(chat, "rally")
    for label in ("a little", "none"):
        await chat.choose("Ann", "More", "🐣", label)
    execute(bot.path, "UPDATE little_ones SET growth = json_set(growth, '$.usual', 1)")
    for _ in range(12):
        await play(chat, well=False)
        await again(chat, "rally")
        if len(chat.board.moves) == 2:
            return
    raise AssertionError("the help has not risen")


async def test_she_has_her_pictures_ahead_and_in_the_race(chat):
    await seat_mia(chat, "rally", "Green", "Ben")
    await chat.set_options("Ann", "First")
    await chat.tap("Ann", "Start")
    private = await (await Ahead(chat, "Ann").open()).tap("Green")
    assert private.message.moves == list(LITTLE_SIGNS[:2])
    assert "tap the cat or the fish" in (await private.move()).message.text
    run = Racer(chat, "Ann")
    run.message = (await chat.say("Ann", "/rally today Mia")).card
    assert (run.message.moves, (await run.move()).message.moves) == (list(LITTLE_SIGNS[:2]),) * 2


async def test_on_the_text_board_her_choices_have_their_letters(chat):
    await alone(chat, "rally")
    await chat.say("Ann", "/rally text")
    assert len(chat.board.moves) == 2
    assert all(move.rstrip("💥🌀🪔💍👑🐚") in chat.board.text for move in chat.board.moves)


async def test_a_public_card_names_no_child_from_elsewhere_and_serves_only_her_parent(bot):
    home, club = await bot.chat("telegram"), await bot.chat("telegram")
    await seat_mia(home, "rally", "Blue")
    await club.open_lobby("rally", "Ann")
    assert "Mia" not in "".join((await club.tap("Ann", "🐣")).card.labels)
    await home.open_lobby("gingerbread", "Ann")
    card = (await home.tap("Ann", "🐣")).card
    assert "someone else" in (await home.tap("Ben", "Mia", card)).text


async def test_forget_removes_her_help_too(bot, chat):
    await alone(chat, "rally")
    await chat.tap("Ann", "Yes", (await chat.say("Ann", "/rally forget Mia")).card)
    assert execute(bot.path, "SELECT * FROM little_ones") == []
    assert len(chat.board.moves) > 3


@pytest.mark.parametrize("tapper", ["Ann", "Ben"])
async def test_together_is_one_tap_and_lasts_through_a_rematch(chat, tapper):
    await chat.open_lobby("gingerbread", *["Ann", "Ben"][: 1 + (tapper == "Ann")])
    await chat.tap(tapper, "🤝")
    assert "Gretel: Ann\nHansel: Ben\nThe Witch: computer" in chat.board.text
    assert "🤝 Together" not in chat.board.labels
    await chat.tap("Ann", "Start")
    await chat.play_out()
    await chat.tap("Ann", "Rematch")
    seats = (await table_in(chat)).seats
    assert (seats["gretel"].person.name, seats["witch"].level) == ("Ben", "gentle")


async def test_three_cannot_be_two_children(chat):
    lobby = await chat.open_lobby("gingerbread", "Ann", "Ben")
    assert "Only 2" in (await chat.tap("Cleo", "🤝")).text
    await chat.tap("Cleo", "Join as Hansel")
    assert "🤝 Together" in set(lobby.labels) - set(chat.board.labels)


async def test_with_no_head_start_the_most_help_leaves_a_costly_move_out(chat):
    await seat_mia(chat, "gingerbread", "Witch")
    await chat.choose("Ann", "🐣", "adapts")
    assert "never a bad one" in chat.board.text
    await chat.tap("Ann", "Start")
    spared = 0
    for _ in range(4):
        while not chat.is_over:
            table = await table_in(chat)
            if table.position.turn == "witch" and chat.board.moves[0] in LITTLE_SIGNS:
                worths = sorted(r.worth for r in table.game.rate(table.position.sight()).values())
                spared += len(worths) > 1 and len(chat.board.moves) == 1
                assert len(chat.board.moves) == 1 or worths[-1] - worths[-2] < 0.15
            await chat.tap("Ann", chat.board.moves[0])
        await chat.open_lobby("gingerbread", "Ann")
        await chat.choose("Ann", "🐣", "Mia: Witch")
        await chat.tap("Ann", "Start")
    assert spared


async def test_a_little_one_uses_up_no_lesson_of_her_parents(bot, chat):
    await alone(chat, "gingerbread")
    await play(chat, well=False)
    assert execute(bot.path, "SELECT lessons FROM people") == [("",)]


async def test_her_name_stays_where_it_was_given(bot):
    home, club = await bot.chat(), await bot.chat()
    await club.open_lobby("rally", "Ann")
    await club.choose("Ann", "🐣", "Little one: Blue")
    await seat_mia(home, "rally", "Blue")
    await club.tap("Ben", "Join as Green")
    assert "Blue: 🐣 Little one" in club.board.text
    await club.say("Ann", "/rally name Blue Leo")
    await home.tap("Ben", "Join as Green")
    assert "Blue: 🐣 Mia" in home.board.text


async def test_a_name_with_no_role_is_for_the_little_one_who_has_none(chat):
    await seat_mia(chat, "gingerbread", "Hansel")
    await chat.choose("Ann", "🐣", "Little one: Gretel")
    await chat.say("Ann", "/gingerbread name Leo")
    assert "Gretel: 🐣 Leo\nHansel: 🐣 Mia" in chat.board.text


async def test_the_card_asks_for_her_name_while_it_cannot_seat_a_second(chat):
    await chat.open_lobby("rally", "Ann")
    await chat.choose("Ann", "🐣", "Little one: Blue")
    text = (await chat.tap("Ann", "🐣")).card.text
    assert ("name Blue" in text, "Who plays" in text) == (True, False)


async def test_a_child_who_is_seated_by_name_can_become_a_little_one_there(chat):
    await chat.open_lobby("gingerbread", "Ann", "Ben", "Cleo")
    await chat.say("Ann", "/gingerbread name Mia")
    await chat.choose("Ann", "🐣", "Mia: Gretel")
    assert "Gretel: 🐣 Mia" in chat.board.text


async def test_a_parent_who_gave_her_the_seat_joins_beside_her(chat):
    await seat_mia(chat, "gingerbread", "Gretel")
    assert "change your side" not in chat.board.text
    await chat.tap("Ann", "Join as Witch")
    assert "Gretel: 🐣 Mia\nHansel: free\nThe Witch: Ann" in chat.board.text


async def test_two_treasures_leave_no_head_start_to_promise(chat):
    await seat_mia(chat, "rally", "Red")
    await chat.set_options("Ann", "Treasures", "Treasures")
    assert "Mia picks from the best two moves, and never a bad one" in chat.board.text


async def test_the_lobby_says_that_she_has_brought_the_house_rule(chat):
    await seat_mia(chat, "gingerbread", "Hansel", "Ben")
    assert "Caught: back to the start" in chat.board.text


async def test_her_parent_is_told_once_that_she_was_sent_back_or_a_move_taken_back(chat):
    await seat_mia(chat, "gingerbread", "Gretel")
    await chat.tap("Ann", "Start")
    await chat.tap("Ann", chat.board.moves[0])
    await chat.say("Ann", "/gingerbread undo")
    assert "took the last move back" in chat.board.text
    for _ in range(30):
        was_sent_back = False
        while not chat.is_over:
            is_sent_back = bool((await table_in(chat)).position.sent_back)
            assert ("goes back to" in chat.board.text) == (is_sent_back and not was_sent_back)
            if was_sent_back:
                return
            was_sent_back = is_sent_back
            await chat.tap("Ann", chat.board.moves[0])
        await again(chat, "gingerbread")
    raise AssertionError("she is never caught")


async def test_the_score_of_a_series_names_her_once(chat):
    await seat_mia(chat, "rally", "Red", "Ben")
    await chat.tap("Ann", "Start")
    await chat.win("Ann", "Ben", "rally")
    await chat.tap("Ben", "Rematch")
    if "▶ Start" in chat.board.labels:
        await chat.tap("Ann", "Start")
    await chat.win("Ann", "Ben", "rally")
    assert "After 2 games: 🐣 Mia 2." in chat.board.text


async def test_a_lone_childs_second_chance_makes_a_longer_game(chat):
    assert "About 6 turns" in (await chat.open_lobby("gingerbread", "Ann")).text
    await chat.choose("Ann", "🐣", "Little one: Gretel")
    assert "About 8 turns" in chat.board.text


async def test_the_privacy_notice_names_her_help(chat):
    assert "how much help" in (await chat.say("Ann", "/rally privacy")).card.text


async def test_the_lobby_promises_her_a_win_only_at_a_table_of_two(chat):
    await chat.open_lobby("gingerbread", "Ann")
    assert "can beat the gentle computer" in chat.board.text
    await chat.tap("Ben", "Join as Hansel")
    assert ("plays the Witch" in chat.board.text, "can beat" in chat.board.text) == (True, False)
