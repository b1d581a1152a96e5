"""Ending a game early."""


async def test_players_end_a_game_by_agreement(chat):
    await chat.start_game("gingerbread", "Ann", "Ben", "Cleo")
    await chat.say("Ann", "/gingerbread end")
    proposal = chat.board
    await chat.tap("Ben", "Play on")
    assert "settled" in (await chat.tap("Cleo", "Yes, end it", proposal)).text
    await chat.choose("Ann", "More", "End the game", "Yes")
    await chat.tap("Ben", "Yes, end it")
    assert "Ann and Ben would like to end the game. Cleo, do you agree?" in chat.board.text
    await chat.tap("Cleo", "Yes, end it")
    assert "players have ended" in chat.board.text
    assert "No game has been played" in (await chat.say("Ann", "/gingerbread stats")).text


async def test_an_admin_ends_a_game_at_once_and_anyone_after_three_idle_days(bot, real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.start_game("rally", "Ann", "Ben")
    chat.admins.add("Dan")
    await chat.say("Dan", "/rally end")
    assert "An admin has ended" in chat.last.text
    await bot.restart(hours_later=71)
    assert "3 days" in (await chat.say("Cleo", "/gingerbread end")).text
    await bot.wait(hours=1)
    await chat.say("Cleo", "/gingerbread end")
    assert "Nobody was playing any more" in chat.last.text


async def test_a_request_to_end_alerts_the_others_and_a_move_answers_it(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=["First"])
    await chat.say("Ann", "/rally end")
    assert chat.board.alerts == [chat.id_of("Ben"), chat.id_of("Cleo")]
    await chat.move()
    await chat.move()
    assert "so the game goes on" in chat.board.text
    assert "Yes, end it" not in chat.board.labels
