"""Taking back, handing over, ending, and the list of waiting games."""

from tests.support.boards import as_toml, sky

CALM_SKY = as_toml(sky(pockets=0))


async def test_a_slip_is_taken_back_if_the_next_player_agrees_and_the_same_roll_comes(real_chat):
    chat = real_chat
    before = await chat.start_game("gingerbread", "Ann", "Ben")
    slip = next(label for label in before.moves if "broom" not in label and "!" not in label)
    await chat.tap("Ann", slip)
    after = chat.board
    await chat.choose("Ann", "More", "Take back")
    assert chat.board.alerts == [chat.id_of("Ben")]
    assert "next player" in (await chat.tap("Ann", "Take it back")).text
    await chat.tap("Ben", "Take it back")
    assert (chat.board.file, chat.board.alerts) == (before.file, [chat.id_of("Ann")])
    assert "earlier board" in (await chat.tap("Ann", slip, before)).text
    await chat.tap("Ann", slip)
    assert chat.board.file == after.file


async def test_the_next_player_can_say_no_or_simply_move(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    await chat.say("Ann", "/rally undo")
    await chat.tap("Ben", "Keep the move")
    assert "The move stands" in chat.board.text
    await chat.say("Ann", "/rally undo")
    asking = chat.board
    await chat.move()
    assert "settled" in (await chat.tap("Ben", "Take it back", asking)).text
    assert "Only your own last move" in (await chat.say("Ann", "/rally undo")).text


async def test_a_move_that_found_a_pocket_stands(chat):
    await chat.start_game("rally", "Ann", "Ben", file=as_toml(sky(pockets=12)))
    while "air pocket" not in chat.board.text:
        mover = chat.mover
        await chat.move()
    assert "something hidden" in (await chat.say(mover, "/rally undo")).text


async def test_a_seat_is_handed_over_while_its_holder_plays_on(real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben")
    await chat.tap("Ann", "Hand over Gretel", (await chat.say("Ann", "/gingerbread seat")).card)
    assert chat.mover == "Ann"
    await chat.tap("Cleo", "Join as Gretel")
    assert chat.mover == "Cleo"
    assert "watching" in (await chat.tap("Ann", chat.board.moves[0])).text


async def test_resign_asks_first_and_leaves_the_seat_open(real_chat):
    chat = real_chat
    await chat.start_game("gingerbread", "Ann", "Ben")
    question = (await chat.say("Ann", "/gingerbread resign")).card
    assert "aren’t playing Gretel" in (await chat.tap("Ben", "Resign", question)).text
    assert chat.mover == "Ann"
    await chat.tap("Ann", "Resign", question)
    assert "seat is empty" in chat.board.text
    await chat.choose("Ben", "Computer", "Computer plays Gretel", "gentle")
    assert chat.mover == "Ben"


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


async def test_games_lists_the_tables_that_wait_for_me_with_links(bot):
    here, there = await bot.chat("discord"), await bot.chat("discord")
    await here.start_game("gingerbread", "Ann", "Ben")
    await there.start_game("rally", "Ann", "Ben", taps=["First"])
    card = (await here.say("Ann", "/gingerbread games")).card
    assert "1. Gingerbread House: Gretel\n2. Rally Fally: Red" in card.text
    assert card.data("2").endswith(f"/{there.guild.id}/{there.channel.id}/{there.board.id}")
    assert "No game is waiting" in (await here.say("Ben", "/gingerbread games")).text


async def test_a_request_to_end_alerts_the_others_and_a_move_answers_it(chat):
    await chat.start_game("rally", "Ann", "Ben", "Cleo", taps=["First"])
    await chat.say("Ann", "/rally end")
    assert chat.board.alerts == [chat.id_of("Ben"), chat.id_of("Cleo")]
    await chat.move()
    await chat.move()
    assert "so the game goes on" in chat.board.text
    assert "Yes, end it" not in chat.board.labels


async def test_the_story_does_not_put_old_moves_down_to_a_new_holder(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    await chat.move()
    await chat.choose("Ann", "More", "Resign", "Resign as")
    await chat.tap("Cleo", "Join as Red")
    story = chat.board.text.split("\n\n")[1].split("\n")
    assert (story[0][:8], story[1:]) == ("Red flew", ["Red (Cleo) has joined the game."])


async def test_an_old_card_takes_back_the_latest_move_but_revives_no_finished_game(chat):
    await chat.start_game("rally", "Ann", "Ben", file=CALM_SKY, taps=["First"])
    card = (await chat.tap("Ann", "More")).card
    await chat.move()
    await chat.tap("Ann", "Take back", card)
    assert "would like to take the move back" in chat.board.text
    for person in ("Ann", "Ben"):
        await chat.say(person, "/rally end")
    await chat.tap("Ann", "Rematch")
    assert "over" in (await chat.tap("Ann", "Text board", card)).text
    assert chat.last.moves
