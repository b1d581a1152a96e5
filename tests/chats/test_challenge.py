"""`new` that names someone."""

import pytest

from tests.chats.test_privacy import EVE, traces_of_eve, with_eve
from tests.support import bot_api
from tests.support.boards import HUT
from tests.support.running_bot import everything_in, execute


@pytest.fixture
async def chat(bot):
    return await bot.chat("telegram")


def calls(chat, person):
    return sum(chat.id_of(person) in m.alerts and not m.silent for m in chat.history)


def mentions(chat):
    return [alert for message in chat.history for alert in message.alerts]


async def test_it_calls_once_and_lapses_by_an_edit(bot, real_chat):
    chat = real_chat
    chat.names["Ben"] = "<b>_B*n @everyone"
    await chat.challenge("Ann", "Ben")
    assert (
        "a challenge from Ann! Tap Join to play. I’ll keep you a seat for 4 hours."
        in chat.board.text
    )
    assert "already keeping" in (await chat.challenge("Ann", "Ben")).text
    await chat.say("Ann", "/gingerbread new")
    assert "<b>_B*n @\u2060everyone, you have a challenge" in chat.board.text
    await bot.restart()
    await bot.wait(hours=3.9)
    assert "a challenge" in chat.board.text
    posts = len(chat.history)
    await bot.wait(hours=0.2)
    assert "open to anyone" in chat.board.text
    assert (len(chat.history), calls(chat, "Ben")) == (posts, 1)
    assert mentions(chat) == [chat.id_of("Ben")]
    assert not any(str(chat.id_of("Ben")) in line for line in everything_in(bot.path))
    await chat.tap("Ben", "Join as Witch")
    assert "open to anyone" not in chat.board.text


async def test_the_last_seat_and_the_start_wait_for_them(chat):
    await chat.challenge("Ann", "Ben")
    await chat.tap("Cleo", "Join as Witch")
    assert "keeping the last seat" in (await chat.tap("Dan", "Join as Hansel")).text
    assert "waiting for one more" in (await chat.tap("Cleo", "Start")).text
    assert "one at a time" in (await chat.challenge("Cleo", "Dan")).text
    assert "Join on its board first" in (await chat.challenge("Dan", "Ben")).text
    await chat.tap("Ben", "Join as Hansel")
    assert ("Hansel: Ben" in chat.board.text, "a challenge" in chat.board.text) == (True, False)
    assert "at the table already" in (await chat.challenge("Ann", "Ben")).text
    assert "Every seat is taken" in (await chat.challenge("Ann", "Dan")).text


@pytest.mark.parametrize("ending", ["start", "resign", "end", "forget"])
async def test_nothing_is_kept_of_them_afterwards(bot, chat, ending):
    with_eve(chat)
    await chat.challenge("Ann", "Eve", "rally")
    assert execute(bot.path, "SELECT count(*) FROM people") == [(1,)]
    assert traces_of_eve(bot)
    if ending == "forget":
        await chat.tap("Eve", "Yes", (await chat.say("Eve", "/rally forget")).card)
        assert ("open to anyone" in chat.board.text, traces_of_eve(bot)) == (True, [])
    elif ending == "end":
        await chat.end("Ann", "rally")
    else:
        await chat.say("Ann", f"/rally {ending}")
    assert not any("Zanzibar" in line or str(EVE) in line for line in everything_in(bot.path))


async def test_at_night_the_call_waits_and_whoever_has_muted_by_then_gets_none(bot, chat):
    await chat.say("Ann", "/rally zone UTC")
    bot.clock.set("2027-01-11 23:00")
    await bot.settle()
    assert "before morning" in (await chat.challenge("Ann", "Ben")).text
    await chat.challenge("Ann", "Cleo", "rally")
    assert "4 hours, not counting the night." in chat.board.text
    await chat.say("Cleo", "/mute")
    await bot.wait(hours=8.9)
    assert mentions(chat) == []
    await bot.wait(hours=3.5)
    assert (calls(chat, "Ben"), mentions(chat)) == (1, [chat.id_of("Ben")])
    assert all("a challenge" in board.text for board in chat.boards)
    await bot.wait(hours=1)
    assert all("open to anyone" in board.text for board in chat.boards)


async def test_their_own_quiet_hours_hold_too(bot, chat):
    await (await bot.chat("telegram", place=chat.id_of("Ben"))).say("Ben", "/calls Honolulu")
    await chat.challenge("Ann", "Ben")
    await bot.wait(hours=8.5)
    assert calls(chat, "Ben") == 0
    await bot.wait(hours=1)
    assert calls(chat, "Ben") == 1


async def test_nobody_is_pestered(bot, chat):
    await chat.challenge("Ann", "Ben")
    await chat.end("Ann", "gingerbread")
    assert "won’t call this time" in (await chat.challenge("Ann", "Ben")).text
    others = ["Cleo", "Dan", "Eve", "Fay", "Gus"]
    for other in others:
        await chat.challenge("Ann", other)
    assert [calls(chat, person) for person in ("Ben", *others)] == [1, 1, 1, 1, 1, 0]
    groups = {other: await bot.chat("telegram") for other in others[:3]}
    for other, group in groups.items():
        await group.challenge(other, "Ben")
    assert [calls(group, "Ben") for group in groups.values()] == [1, 1, 0]


async def test_oneself_a_bot_and_a_private_chat_are_explained(bot, chat):
    chat.usernames["Ann"] = "AnnB"
    private = await bot.chat("telegram", place=chat.id_of("Ann"))
    assert "challenge yourself" in (await chat.say("Ann", "/rally new @annb")).text
    assert "Bots can’t" in (await chat.say("Ann", "/rally new @ChessBot")).text
    assert "just the two of us" in (await private.say("Ann", "/rally new @benny")).text
    assert not (await chat.say("Ann", "/new @ChessBot")).text, "that bot’s command"
    assert execute(bot.path, "SELECT count(*) FROM tables") == [(0,)]


async def test_on_discord_as_well(bot):
    chat = await bot.chat("discord")
    assert "challenge yourself" in (await chat.challenge("Ann", "Ann")).text
    chat.env.backend.get_user(chat.id_of("Robot")).bot = True
    assert "Bots can’t" in (await chat.challenge("Ann", "Robot")).text
    stranger = chat.env.create_user("zed")
    assert "can’t see" in (await chat.say("Ann", "/rally new", opponent=stranger)).text
    assert not chat.messages


@pytest.mark.parametrize("typed", ["/new @Benny", "/new@GingerBot with @Benny", "/играть с @Benny"])
async def test_a_username_keeps_a_seat_and_has_rung_by_itself(chat, typed):
    chat.usernames["Ben"] = "benny"
    await chat.say("Ben", "/language en")
    chat.languages["Ann"] = "ru"
    await chat.tap("Ann", "Rally", (await chat.say("Ann", typed)).card)
    assert ("@\u2060Benny, you have a challenge" in chat.board.text, mentions(chat)) == (True, [])
    await chat.tap("Ben", "Join as Blue")
    assert "a challenge" not in chat.board.text


async def test_a_reply_is_a_challenge_only_if_it_can_mean_nothing_else(bot):
    async def is_challenge(author, topic=None, **fields):
        chat = await bot.chat("telegram", topic=topic)
        fields["from"] = bot_api.BOT if author == "bot" else chat.user(author)
        if "document" in fields:
            fields["document"] = chat.document(fields["document"])
        replied = chat.api.message_json(chat.place, **fields)
        await chat.say("Ann", "/gingerbread new", reply_to_message=replied)
        assert chat.board
        return bool(calls(chat, "Ben")) or "a challenge" in chat.board.text

    assert await is_challenge("Ben", text="I’m bored")
    assert not await is_challenge("Ann", text="Anyone?")
    assert not await is_challenge("bot", text="Gretel wins")
    assert not await is_challenge("Ben", document=HUT)
    assert not await is_challenge("Ben", 5, forum_topic_created={"name": "Games", "icon_color": 1})
    assert not await is_challenge("Ben", text="News", sender_chat=bot_api.chat_json(-1001000000099))


async def test_a_linked_chat_is_not_told_their_name(bot, chat):
    chat.languages["Ann"] = "ru"
    await chat.challenge("Ann", "Ben")
    assert "Ben, вам бросает вызов Ann!" in chat.board.text
    assert "место на 4 часа." in chat.board.text
    code = (await chat.say("Ann", "/invite")).text.split(" join ")[1][:9]
    other = await bot.chat()
    await other.say("Cleo", f"/gingerbread join {code}")
    assert ("in another chat" in other.board.text, "Ben" in other.board.text) == (True, False)
