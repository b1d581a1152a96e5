"""What an admin may do, and nobody else."""

from tests.support.flights import flyers


async def test_an_admin_skips_a_turn_at_once(chat):
    await chat.start_game("rally", "Ann", "Ben")
    chat.admins.add("Dan")
    assert "Only this game’s players" in (await chat.say("Eve", "/rally skip")).text
    assert "a little longer" in (await chat.say(chat.other(), "/rally skip")).text
    await chat.say("Dan", "/rally skip")
    assert "An admin had the computer play" in chat.board.text
    card = (await chat.say("Dan", "/rally seat")).card
    await chat.tap("Dan", "Skip this turn", card)
    board = chat.board
    assert "earlier board" in (await chat.tap("Dan", "Skip this turn", card)).text
    assert (chat.board, bool(flyers(board.text))) == (board, True)


async def test_an_admin_frees_a_seat_and_a_late_tap_unseats_nobody_else(chat):
    await chat.open_lobby("rally", "Ann", "Ben", "Eve")
    chat.admins.add("Dan")
    await chat.tap("Dan", "(Eve)", (await chat.say("Dan", "/rally seat")).card)
    assert "Eve" not in chat.board.text
    await chat.tap("Ann", "Start")
    assert "Free" not in str((await chat.say("Ann", "/rally seat")).card.labels)
    card = (await chat.choose("Dan", "More", "Seats")).card
    assert "Only an admin" in (await chat.tap("Ann", "(Ben)", card)).text
    await chat.tap("Dan", "(Ben)", card)
    assert "An admin has freed a seat" in chat.board.text
    assert "Take the win" not in str(chat.board.labels)
    await chat.tap("Cleo", "Join as Blue")
    assert "settled already" in (await chat.tap("Dan", "(Ben)", card)).text


async def test_an_admin_has_no_say_over_the_seats_of_a_linked_chat(bot, chat):
    await chat.start_game("rally", "Ann", "Ben")
    guests = await bot.chat()
    guests.admins.add("Dan")
    code = (await chat.say("Ann", "/rally invite")).text.split(" join ")[1].split()[0]
    await guests.say("Dan", f"/rally join {code}")
    assert "Only this game’s players" in (await guests.say("Dan", "/rally skip")).text
    assert (await guests.say("Dan", "/rally seat")).card.labels == ["Close"]


async def test_an_admin_keeps_the_settings_to_admins(chat):
    chat.admins.add("Ann")
    card = (await chat.say("Ann", "/rally settings")).card
    assert "Only an admin" in (await chat.tap("Eve", "Who can change", card)).text
    pages = ("Who can", "Quiet", "🌐")
    who, quiet, languages = [(await chat.tap("Ann", page, card)).card for page in pages]
    assert "Only an admin" in (await chat.tap("Eve", "Admins", who)).text
    locked = (await chat.tap("Ann", "Admins", who)).card
    lines = ("zone Tokyo", "zone IST", "zone")
    refused = [await chat.say("Eve", f"/rally {line}") for line in lines]
    refused.append(await chat.tap("Eve", "none", quiet))
    refused.append(await chat.tap("Eve", "Русский", languages))
    for label in ("Reminders", "Quiet hours", "Time zone", "Morning"):
        refused.append(await chat.tap("Eve", label, card))
    assert {(reply.text[:11], reply.card) for reply in refused} == {("Only admins", None)}
    assert (await chat.say("Ann", "/rally settings")).card.text == locked.text
    own = (
        await chat.tap("Eve", "Mute my own", (await chat.say("Eve", "/rally settings")).card)
    ).card
    assert own.labels == ["🌐 Language…", "Turn my reminders on", "Close"]
    assert "Tokyo" in (await chat.say("Ann", "/rally zone Tokyo")).text
    await chat.tap("Ann", "Everyone", who)
    assert "Berlin" in (await chat.say("Eve", "/rally zone Berlin")).text
