"""Moving ahead: the private board, and what becomes of its moves."""

import json
import re
import shutil
from pathlib import Path

import pytest

from bot.buttons import Tap
from bot.characters import length
from bot.games import VIEWS
from bot.tables.turns import step_token
from engine.game import is_choice
from tests.support.ahead import Ahead, move_ahead, table_in
from tests.support.boards import CALM_SKY
from tests.support.messages import Message
from tests.support.running_bot import RunningBot, execute

FIXTURE = Path(__file__).parents[1] / "fixtures" / "plans-in-schema-7"


async def start(chat, *people, file=CALM_SKY):
    return await chat.start_game("rally", *people or ("Ann", "Ben"), file=file, taps=["First"])


async def fly_past(chat):
    """A flight that pushes nobody."""
    await chat.tap(chat.mover, next(m for m in chat.board.moves if re.search("[↑→↓←]$", m)))


async def drifted(chat):
    """Ben moves ahead, and Ann flies after him until she can push him off his way."""
    await start(chat)
    while (
        not (push := next((m for m in chat.board.moves if "💥" in m), None)) or chat.mover != "Ann"
    ):
        await fly_past(chat)
    await move_ahead(chat, "Ben")
    return push


async def test_four_turns_are_played_now_and_made_as_they_come(real_chat):
    chat = real_chat
    before = await start(chat, file=None)
    ben, chosen = await Ahead(chat, "Ben").open(), []
    for turn in range(1, 5):
        assert f"ahead, {turn} of 4" in ben.message.text
        label = next(m for m in ben.message.moves if re.search("[↑→↓←]$", m))
        chosen.append(Tap.read(ben.message.data(label)).button.token)
        await ben.tap(label)
    assert (ben.message.moves, "all four turns" in ben.message.text) == ([], True)
    assert "Blue has moved ahead" in chat.board.text
    assert (chat.board.id, chat.board.moves) == (before.id, before.moves)
    assert not [message for message in chat.history if "moving ahead, " in message.text]
    await chat.bot.restart(hours_later=1)
    await fly_past(chat)
    assert (chat.mover, "Blue (Ben, moved ahead)" in chat.board.text) == ("Ann", True)
    assert step_token((await table_in(chat)).record.moves[1]) == chosen[0]


async def test_on_telegram_the_way_there_and_back_is_one_tap_each(bot):
    chat = await bot.chat("telegram", place=-1001234567890)
    await start(chat)
    ben = await Ahead(chat, "Ben").open()
    assert ben.message.data("To the game") == f"https://t.me/c/1234567890/{chat.board.id}"
    typed = (await chat.say("Ben", "/rally ahead")).card
    assert (typed.file, typed.buttons[0][1]) == (None, chat.board.data("⏩"))
    assert "next four turns" in (await ben.tap("Play for me")).message.text
    assert ben.message.labels == ["To the game"]


@pytest.mark.parametrize("table", ["1", "2", "x", "9" * 40, "１"])
async def test_a_link_tells_a_stranger_nothing(bot, table):
    await start(await bot.chat("telegram"))
    private = await bot.chat("telegram", place=7099)
    private.ids["Eve"] = 7099
    assert "Only the players" in (await private.say("Eve", f"/start move-ahead_{table}")).text


async def test_nobody_moves_ahead_for_another(chat):
    await start(chat)
    ben = await Ahead(chat, "Ben").open()
    for label in (ben.message.moves[0], "Play for me"):
        assert "someone else’s" in (await chat.tap("Ann", label, ben.message)).text
        assert (await chat.tap("Eve", label, ben.message)).card is None
    assert "Blue" not in chat.board.text


async def test_on_turn_the_first_tap_is_the_move_itself(chat):
    await start(chat)
    ann = await Ahead(chat, "Ann").open()
    assert (ann.message.moves, "right now" in ann.message.text) == (chat.board.moves, True)
    await ann.move()
    assert (chat.mover, "ahead, 1 of 4" in ann.message.text) == ("Ben", True)


async def test_the_private_board_shows_the_computers_answer_and_the_seat_that_is_next(chat):
    await start(chat, "Ann", "Ben", "Ann")
    await chat.stand_in("Ben")
    ann = await (await Ahead(chat, "Ann").open()).move()
    assert "Green (Ann), it’s your turn right now" in ann.message.text
    assert ann.message.moves == chat.board.moves


@pytest.mark.parametrize("line", ["/ahead", "/rally ahead", "/rally plan"])
async def test_the_word_in_private_opens_the_groups_game_in_ones_own_language(bot, line):
    chat = await bot.chat("telegram")
    await start(chat)
    await chat.say("Ann", "/rally language ru")
    private = await bot.chat("telegram", place=chat.id_of("Ben"))
    assert "moving ahead, 1 of 4" in (await private.say("Ben", line)).card.text


async def test_a_second_or_late_tap_chooses_nothing(chat, game):
    await chat.start_game(game, "Ann", "Ben")
    player = await Ahead(chat, chat.other()).open()
    first = player.message
    second = (await player.tap(first.moves[0])).message
    for label in first.moves[:2]:
        again = (await chat.tap(player.person, label, first)).card
        assert (again.text, again.rows) == (second.text, second.rows)


async def test_a_carpets_move_can_be_changed_once_for_each_tap(chat):
    await start(chat)
    ben = await Ahead(chat, "Ben").open()
    first = ben.message
    assert "↩ Change" not in first.labels
    second = (await ben.move()).message
    third = (await ben.move()).message
    assert (await ben.tap("Change")).message.moves == second.moves
    assert (await chat.tap("Ben", "Change", third)).card.moves == second.moves
    assert (await ben.tap("Change")).message.moves == first.moves
    assert "moved ahead" not in chat.board.text


@pytest.mark.real_pictures
@pytest.mark.parametrize("taps", [[], ["Pockets", "Pockets"]], ids=["marked", "memory"])
async def test_the_private_board_knows_no_hidden_pocket(tmp_path, taps):
    async def boards(name, pockets):
        async with RunningBot(tmp_path / name) as bot:
            chat = await bot.chat()
            await chat.start_game("rally", "Ann", "Ben", taps=["First", *taps])
            hide = "UPDATE tables SET record = json_set(record, '$.setup.pockets', json(?))"
            await bot.restart(meanwhile=lambda: execute(bot.path, hide, json.dumps(pockets)))
            ben, seen = await Ahead(chat, "Ben").open(), []
            while ben.message.moves:
                shown = (await ben.move()).message
                seen.append((shown.text, shown.rows, shown.file, shown.alt))
            return seen

    everywhere = [str(cell) for cell in VIEWS["rally"].game.built_in("evening").pocket_cells]
    calm = await boards("none", [])
    assert (len({picture for *_, picture, _ in calm}), await boards("all", everywhere)) == (4, calm)


async def test_a_player_who_is_away_has_a_stand_in_and_is_told_why(bot, chat):
    push = await drifted(chat)
    await bot.wait(seconds=600)
    await chat.tap("Ann", push)
    assert "Blue was pushed or fell off course, so the computer took over." in chat.board.text
    turns = 1
    while chat.mover == "Ann":
        await fly_past(chat)
        turns += 1
    assert (turns, chat.board.alerts) == (5, [chat.id_of("Ben")])
    assert re.search(r"Blue \(the computer played\): 4 turns, got pushed once", chat.board.text)
    assert "off course" in chat.board.text


@pytest.mark.parametrize("stays", [True, False])
async def test_a_player_at_the_phone_chooses_again_and_holds_nobody_up_for_long(bot, chat, stays):
    await chat.tap("Ann", await drifted(chat))
    assert (chat.board.alerts, "choose again" in chat.board.text) == ([chat.id_of("Ben")], True)
    await (fly_past(chat) if stays else bot.wait(seconds=181))
    assert (chat.mover, "computer" in chat.board.text) == ("Ann", not stays)


async def test_a_button_for_a_later_turn_is_dead_once_the_moves_have_fallen(chat):
    await chat.start_game("gingerbread", "Ann", "Ben")
    for _ in range(200):
        if chat.is_over:
            await chat.tap("Ann", "Rematch")
        player = await Ahead(chat, chat.other()).open()
        if player.message.moves and (await player.move()).message.moves:
            await chat.move()
            if (table := await table_in(chat)).hold and table.hold.why == "fall":
                break
        else:
            await chat.move()
    stamp = Tap.read(player.message.data(player.message.moves[0])).button.stamp
    assert table.hold.why == "fall"
    fresh = (await player.move()).message
    assert Tap.read(fresh.data(fresh.moves[0])).button.stamp != stamp
    assert (await table_in(chat)).steps == table.steps


async def test_a_push_that_is_taken_back_leaves_nothing_to_the_computer(bot, chat):
    await chat.tap("Ann", await drifted(chat))
    await chat.say("Ann", "/rally undo")
    await chat.tap("Ben", "Take it back")
    await bot.wait(seconds=600)
    await fly_past(chat)
    assert (chat.mover, "computer" in chat.board.text) == ("Ben", False)


async def test_play_for_me_takes_four_turns_and_can_be_called_off(chat):
    await start(chat, file=None)
    assert "next four turns" in (await chat.stand_in("Ben")).text
    assert "computer plays for Blue" in chat.board.text
    for _ in range(4):
        await fly_past(chat)
        assert chat.mover == "Ann"
    await fly_past(chat)
    assert chat.board.alerts == [chat.id_of("Ben")]
    await fly_past(chat)
    await chat.stand_in("Ben")
    await (await Ahead(chat, "Ben").open()).tap("myself")
    await fly_past(chat)
    assert chat.mover == "Ben"


async def test_both_ways_to_go_are_offered_at_the_start_and_after_ones_move(chat):
    board = await chat.start_game("gingerbread", "Ann", "Ben")
    assert "Ben, off for a while?" in board.text
    await chat.hand_over()
    assert "Ann, off for a while?" in chat.board.text
    assert {"⏩ Move ahead", "🤖 Play for me"} <= set(chat.board.labels)
    await chat.tap("Ann", "Play for me")
    assert ("computer plays for Gretel" in chat.board.text, "off for" in chat.board.text) == (
        True,
        False,
    )


async def test_each_seat_of_a_phone_has_its_own(chat):
    await start(chat, "Ann", "Ben", "Ben")
    await chat.stand_in("Ben", "Green")
    assert chat.board.text.count("computer plays for Green") == 1
    assert "Blue" not in chat.board.text
    ben = await move_ahead(chat, "Ben")
    assert "Blue (Ben) has moved ahead" in ben.message.text
    await (await ben.tap("Green")).move()
    assert "Blue and Green have moved ahead" in chat.board.text


async def test_it_ends_when_the_seat_changes_hands(chat, game):
    await chat.start_game(game, "Ann", "Ben", taps=["First"] * (game == "rally"))
    await move_ahead(chat, "Ben")
    await chat.choose("Ben", "More", "Seats", "Hand over")
    await chat.tap("Cleo", "Join as")
    assert "moved ahead" not in chat.board.text
    await chat.hand_over()
    table = await table_in(chat)
    assert not [step for step in table.ahead_steps if is_choice(table.positions[step])]
    assert not table.stand_in_steps


async def test_the_lobby_turns_it_off_also_for_the_rematch(chat):
    await chat.start_game("rally", "Ann", "Ben", taps=["Move ahead"])
    await chat.win("Ann", "Ben", "rally")
    await chat.tap("Ben", "Rematch")
    assert not re.search("⏩|🤖", "".join(chat.board.labels) + chat.board.text)
    assert "at its turn" in (await chat.say("Ann", "/rally ahead")).text


async def test_it_works_at_a_linked_table_and_on_the_text_board(bot):
    host, guest = await bot.chat("discord"), await bot.chat("telegram")
    await host.open_lobby("rally", "Ann", file=CALM_SKY)
    code = re.search(r"join (\S+)", (await host.say("Ann", "/rally invite")).text)[1]
    await guest.say("Oma", f"/rally join {code}")
    await guest.tap("Oma", "Join as Blue")
    await host.set_options("Ann", "First")
    await host.tap("Ann", "Start")
    await guest.say("Oma", "/rally text")
    oma = await (await Ahead(guest, "Oma").open()).move()
    assert (oma.message.file, "Castles:" in oma.message.text) == (None, True)
    assert "Blue has moved ahead" in host.board.text
    await fly_past(host)
    assert "Blue (Oma, moved ahead)" in host.board.text


async def test_a_move_that_was_answered_stands_and_one_taken_back_takes_the_later_along(chat):
    await start(chat)
    await fly_past(chat)
    await (await Ahead(chat, "Ann").open()).move()
    await chat.say("Ann", "/rally undo")
    await chat.tap("Ben", "Take it back")
    assert (chat.mover, "moved ahead" in chat.board.text) == ("Ann", False)
    await (await Ahead(chat, "Ben").open()).move()
    await fly_past(chat)
    assert "answered already" in (await chat.say("Ann", "/rally undo")).text


async def test_the_replay_is_of_the_stretch_that_a_player_has_missed(chat):
    await start(chat)
    await chat.stand_in("Ben")
    assert "🎬" not in "".join(chat.board.labels)
    await fly_past(chat)
    await chat.tap("Ben", "🎬")
    assert chat.last.text.startswith("Ben, this is what happened")
    assert chat.last.filename.endswith(".gif")
    assert "the computer played" in chat.last.text


@pytest.mark.parametrize("seed", [0, 1, 3])
async def test_a_whole_game_is_played_as_it_was_tapped_and_told_whole(tmp_path, game, seed):
    """Everyone moves ahead, under the longest of names."""
    people = ("Ann", "Ben", "Cleo", "Dan")[: len(VIEWS[game].game.roles)]
    tapped = {person: set() for person in people}
    async with RunningBot(tmp_path / "games.db", seed) as bot:
        chat = await bot.chat()
        chat.names = {person: f"{person} " + "😀" * 30 for person in people}
        await chat.start_game(game, *people, taps=["Treasures"] * 2 * (game == "rally"))
        while not chat.is_over:
            player = await Ahead(chat, chat.mover).open()
            assert player.message.moves
            while player.message.moves:
                shown = player.message
                await player.move()
                tapped[player.person].add(Tap.read(shown.data(player.last)).button.token)
                assert length(player.message.text) <= 1000
            await bot.wait(seconds=200)
        table = await table_in(chat)
    assert all(length(message.text) <= 1000 for message in chat.history)
    choices = [step for step, each in enumerate(table.positions) if is_choice(each)]
    assert table.ahead_steps
    for step in set(choices) - set(table.stand_in_steps):
        person = table.seats[table.positions[step].turn].person.name.split()[0]
        assert step_token(table.record.moves[step]) in tapped[person]
    is_winning_step = table.positions[-2].turn in table.winners
    assert not is_winning_step or table.last_tap.step >= table.steps - 2


async def test_a_stored_plan_becomes_a_stand_in(tmp_path):
    shutil.copy(FIXTURE.with_suffix(".db"), tmp_path / "games.db")
    posted, old = json.loads(FIXTURE.with_suffix(".json").read_text()), Message("0", "")
    async with RunningBot(tmp_path / "games.db") as bot:
        chat = await bot.chat()
        assert [chat.id_of(person) for person in ("Ann", "Ben")] == [7001, 7002]
        assert (await chat.press("Ben", old, posted["plan"])).text
        await chat.press("Ann", old, posted["move"])
        assert (chat.mover, "Blue (Ben, the computer played)" in chat.board.text) == ("Ann", True)
        table = await table_in(chat)
        assert (table.stand_in_steps, table.ahead["blue"].turns) == ([1, 3], 3)
        await chat.say("Ann", "/gingerbread board")
        assert "Moving ahead: off" in chat.board.text
