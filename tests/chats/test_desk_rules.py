"""Small rules of the desk that no whole game depends on."""

from bot.desk.limits import COMMANDS_A_MINUTE
from tests.support.boards import HUT
from tests.support.races import set_out


async def test_forget_with_ones_own_name_is_about_oneself_and_with_anothers_about_nobody(chat):
    await chat.open_lobby("rally", "Ann", "Ben")
    assert "Yes, forget me" in (await chat.say("Ann", "/rally forget ann")).card.labels
    assert "Nobody called “Ben”" in (await chat.say("Ann", "/rally forget Ben")).text


async def test_start_from_someone_without_a_seat_or_in_a_game_shows_the_table(chat):
    await chat.open_lobby("rally", "Ann")
    assert "open already" in (await chat.say("Ben", "/rally start")).text
    await chat.say("Ann", "/rally start")
    assert "open already" in (await chat.say("Ann", "/rally start")).text


async def test_a_rematch_leaves_another_open_game_alone(chat):
    await chat.start_game("rally", "Ann", "Ben")
    last = await chat.win("Ann", "Ben", "rally")
    board = await chat.start_game("rally", "Cleo")
    assert "Finish it first" in (await chat.tap("Ann", "Rematch", last)).text
    assert chat.board is board


async def test_a_lobby_comes_down_again_with_its_new_board(chat):
    before = await chat.open_lobby("gingerbread", "Ann")
    await chat.say("Ann", "/gingerbread new", file=HUT)
    assert (chat.board.id != before.id, "“Hut”" in chat.board.text) == (True, True)


async def test_too_many_commands_leave_the_buttons_working(chat):
    await chat.open_lobby("rally", "Ann")
    chat.pause = 0
    replies = [await chat.say("Ann", "/rally help") for _ in range(COMMANDS_A_MINUTE)]
    assert ["a lot at once" in reply.text for reply in replies[-2:]] == [False, True]
    assert (await chat.tap("Ann", "Options")).card


async def test_games_counts_tables_and_runs_together(chat):
    await chat.start_game("rally", "Ann", "Ben", taps=["First"])
    await set_out(chat, "Ann")
    assert (await chat.say("Ann", "/rally games")).text.startswith("2 games")


async def test_a_word_for_one_game_does_not_open_the_others_run(chat):
    await set_out(chat, "Ann")
    assert (await chat.say("Ann", "/rally board")).card.moves
    assert not (await chat.say("Ann", "/gingerbread board")).card.moves
