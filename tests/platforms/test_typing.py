"""Commands, codes and files as a grandmother or a child sends them, through the real libraries."""

import re

import aiohttp
import pytest

from bot.adapters.local.platform import LocalPlatform
from bot.typed.commands import WORDS
from tests.support import bot_api
from tests.support.boards import HUT, SKY

PHOTO = [{"file_id": "p", "file_unique_id": "p", "width": 90, "height": 90}]
FORWARDED = {"forward_origin": {"type": "hidden_user", "sender_user_name": "Ann", "date": 1}}


@pytest.fixture
async def chat(bot):
    return await bot.chat("telegram")


async def send_file(chat, content, name, caption=None):
    return await chat.say("Ann", caption, document=chat.document(content) | {"file_name": name})


async def test_the_bot_answers_when_it_is_meant_and_keeps_out_of_other_talk(bot, chat):
    await chat.say("Ben", "/language en")
    chat.languages["Ann"] = "ru"
    for text in (
        *(
            "/rally, rules",
            "/ралли правила",
            "@GingerBot /rally rules",
            "@gingerbot, ралли правила",
        ),
        *("/rally_rules@GingerBot", "/rules@GingerBot rally"),
    ):
        bot.clock.moment += 60
        assert "Fly your carpet" in (await chat.say("Ann", text)).text, text
    assert "/help lists" in (await chat.say("Ann", "/dance@GingerBot")).text
    assert "/new – start a game" in (await chat.say("Ann", "@GingerBot")).text
    before = chat.request_count
    for text in (
        *("/undo@OtherBot", "@OtherBot /rally new", "/settings @OtherBot", "/mute @spammer 1h"),
        *("rally new", "@GingerBot is a dear", "/play", "/rally_cars", "/really"),
    ):
        await chat.say("Ben", text)
    await chat.say("Ben", "/rally new", **FORWARDED)
    await chat.say("Ben", "Look at the cat", photo=PHOTO)
    await send_file(chat, b"[project]\nname = 'x'", "pyproject.toml")
    await send_file(chat, b"%PDF", "tickets.pdf")
    assert chat.request_count == before


async def test_a_short_command_finds_its_game_or_asks(chat):
    menu = [each["command"] for each in chat.api.commands[""]]
    assert {"new", "undo", "settings"} <= set(menu)
    assert "Nobody is playing" in (await chat.say("Ann", "/undo")).text
    question = (await chat.say("Ann", "/new")).card
    await chat.tap("Ann", "Rally Fally", question)
    assert chat.messages[-1:] == chat.boards
    assert question.id not in [message.id for message in chat.messages]
    await chat.say("Ben", "/join blue")
    chat.languages["Ann"] = "ru"
    await chat.say("Ann", "/new домик")
    await chat.say("Ben", "/name Benny")
    question = (await chat.say("Ann", "/name Mia")).card
    assert "someone else" in (await chat.tap("Ben", "Rally", question)).text
    await chat.tap("Ann", "Rally", question)
    await chat.say("Ann", "/name Gretel Lea")
    shown = "".join(board.text for board in chat.boards)
    assert all(seat in shown for seat in ("Red: Mia", "Blue: Benny", "Gretel: Lea"))


async def test_every_command_in_a_message_works_when_tapped(bot, chat):
    await chat.start_game("rally", "Ann")
    await chat.open_lobby("gingerbread", "Ben")
    (end,) = bot_api.tappable((await chat.say("Ann", "/rally new")).card)
    await chat.tap("Ann", "Yes", (await chat.say("Ann", f"{end}@GingerBot")).card)
    assert ["Gretel: Ben" in board.text for board in chat.boards if "▶ Start" in board.labels] == [
        1
    ]
    assert not any(board.moves for board in chat.boards)
    how = (await chat.say("Ben", "/name")).card
    assert bot_api.tappable(how) == []
    assert "<code>/gingerbread name Mia</code>" in how.raw["text"]
    assert bot_api.tappable((await chat.say("Ben", "/name /rally end")).card) == []
    card = (await chat.say("Ann", "/help")).card
    more = (await chat.tap("Ann", "More commands", card)).card
    assert {f"/{word}" for word in WORDS} <= {*bot_api.tappable(card), *more.text.split()}


async def test_discords_commands_are_mentions_but_a_name_is_not(bot):
    chat = await bot.chat("discord")
    ids = {c.name: c.id for c in await chat.world.platform.client.tree.fetch_commands()}
    card = (await chat.say("Ann", "/rally help")).card
    assert f"</rally new:{ids['rally']}> – start" in card.raw.content
    chat.names["Ann"] = "/rally end"
    assert "</" not in (await chat.open_lobby("rally", "Ann")).raw.content
    photo = await chat.member("Ann").slash(
        chat.channel, "rally new", board=("cat.JPG", bytes(300_000))
    )
    assert "That’s a picture" in (await chat._reply(photo)).text


@pytest.mark.parametrize("way", ["link", "copy", "pasted", "forwarded", "private"])
async def test_an_invitation_links_however_it_travels(bot, chat, way):
    await chat.open_lobby("rally", "Ann")
    card = (await chat.say("Ann", "/invite")).card
    assert bot_api.tappable(card) == []
    link = re.fullmatch(r"https://t.me/GingerBot\?startgroup=([\w-]{1,64})", card.data("Add me"))
    guest = await bot.chat("telegram", place=chat.id_of("Oma") if way == "private" else None)
    text = {
        "link": f"/start@GingerBot {link[1]}",
        "copy": card.data("Copy"),
        "private": link[1].removeprefix("join_").lower(),
    }.get(way, card.text)
    await guest.say("Oma", text, **(FORWARDED if way == "forwarded" else {}))
    assert "Red: Ann" in guest.board.text


async def test_a_board_file_with_no_command_is_offered_and_a_photo_is_called_one(bot, chat):
    assert "That’s a picture" in (await chat.say("Ann", "/rally new", photo=PHOTO)).text
    assert not chat.boards
    assert "a comma is missing" in (await send_file(chat, SKY.replace(b", ", b" "), "a.txt")).text
    offer = (await send_file(chat, HUT, "hut.toml")).card
    assert "“Hut”, a board for Gingerbread House" in offer.text
    await chat.tap("Ben", "Play on this board", offer)
    assert "your own, “Hut”" in chat.board.text
    offer = (await send_file(chat, SKY, "sky.toml", "/rally board")).card
    await bot.restart()
    assert "send it again" in (await chat.tap("Ann", "Play on", offer)).text
    await send_file(chat, SKY.replace(b"Small sky", b""), "sky.toml", "/new")
    assert "Board: your own.\n" in chat.board.text


async def test_the_local_chat_takes_a_file_alone_and_words_with_no_slash(bot):
    bot.service.add(platform := LocalPlatform(bot.desk, bot.clock))
    bot.stack.push_async_callback(platform.close)
    async with aiohttp.ClientSession(await platform.listen(0)) as page:
        for text, language, file in (("правила ралли", "ru", None), ("", "en", HUT)):
            form = aiohttp.FormData({"name": "Ann", "text": text, "language": language})
            if file:
                form.add_field("file", file, filename="hut.toml")
            await page.post("/say", data=form)
        async with page.ws_connect("/events?name=Ann") as events:
            shown = str(await events.receive_json())
    assert ("ковр" in shown, "Play on this board" in shown) == (True, True)
