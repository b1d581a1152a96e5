"""Taking the computer's seat in a game that has begun."""

from tests.support.boards import CALM_SKY


async def apply(chat, person="Eve", role="Blue"):
    return await chat.tap(person, f"Join as {role}", (await chat.say(person, "/rally seat")).card)


async def solo(chat):
    await chat.start_game("rally", "Ann", file=CALM_SKY, taps=["First"])


async def test_the_player_is_asked_first_and_called_for_it(bot, real_chat):
    chat = real_chat
    await solo(chat)
    assert "asked the players" in (await apply(chat)).text
    assert "Eve would like to play Blue in place of the computer" in chat.board.text
    assert chat.history[-1].alerts == [chat.id_of("Ann")]
    assert "waiting for the players" in (await chat.tap("Eve", "Let them play")).text
    assert "Only this game’s players" in (await chat.tap("Dan", "Let them play")).text
    await chat.move()
    await bot.restart()
    assert chat.mover == "Ann"
    await chat.tap("Ann", "Let them play")
    await chat.move()
    assert chat.mover == "Eve"


async def test_a_no_holds_for_the_game_and_an_old_yes_lets_nobody_else_in(chat):
    await solo(chat)
    await apply(chat)
    asked = chat.board
    assert "Someone else has asked" in (await apply(chat, "Dan")).text
    await chat.tap("Ann", "No, thanks")
    assert "The computer goes on playing Blue" in chat.board.text
    assert "keeps its seat" in (await apply(chat)).text
    await apply(chat, "Dan")
    assert "settled" in (await chat.tap("Ann", "Let them play", asked)).text


async def test_everyone_at_the_table_has_a_say(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo")
    await chat.choose("Cleo", "More", "Seats", "Computer plays Green", "gentle")
    await apply(chat, "Ann", "Green")
    assert "Ben, is that all right?" in chat.board.text
    await chat.tap("Ann", "No, thanks")
    await apply(chat, "Eve", "Green")
    await chat.tap("Ann", "Let them play")
    assert "Ben, is that all right?" in chat.board.text
    assert "someone would like to join" in (await chat.say("Ben", "/rally games")).text
    await apply(chat, "Cleo", "Green")
    assert "would like" not in chat.board.text, "whoever gave the seat away needs no leave"


async def test_a_guest_who_resigns_hands_over_no_win(chat):
    await solo(chat)
    await apply(chat)
    await chat.tap("Ann", "Let them play")
    await chat.resign("Eve", "rally")
    assert not any("Take the win" in label for label in chat.board.labels)
    await chat.move()
    assert chat.mover == "Ann"


async def test_a_guest_who_stays_away_can_be_sent_off(bot, chat):
    await solo(chat)
    await apply(chat)
    await chat.tap("Ann", "Let them play")
    await chat.move()
    assert "Computer plays Blue" not in (await chat.say("Ann", "/rally seat")).card.labels
    await bot.idle(hours=9)
    await chat.choose("Ann", "More", "Seats", "Computer plays Blue", "gentle")
    assert chat.mover == "Ann"


async def test_an_applicant_who_is_forgotten_leaves_the_board(chat):
    await solo(chat)
    await apply(chat)
    await chat.tap("Eve", "Yes", (await chat.say("Eve", "/rally forget")).card)
    assert "would like" not in chat.board.text


async def test_whoever_is_left_alone_by_forget_is_offered_the_win(chat):
    await chat.start_game("rally", "Ann", "Ben")
    await chat.tap("Ben", "Yes", (await chat.say("Ben", "/rally forget")).card)
    await chat.tap("Ann", "Take the win")
    assert "Red (Ann) wins" in chat.board.text
