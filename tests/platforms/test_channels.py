"""A command posted in a Telegram channel."""

import pytest


@pytest.fixture
async def chat(bot):
    return await bot.chat("telegram")


async def test_a_command_in_a_channel_is_sent_to_the_comments(chat):
    async def post(text, **options):
        await chat.world.handled(chat.api.post_in_channel(chat.place, text, **options))
        return [message.text for message in chat.history]

    for text in ("Good morning", "/rally@OtherBot new", "We play: /rally join ABCD-2345"):
        assert await post(text) == []
    (advice,) = await post("/rally new")
    assert ("in the comments" in advice, chat.last.silent) == (True, True)
    assert "в комментариях" in (await post("/new@GingerBot", title="Наш класс"))[-1]


async def test_a_bot_that_is_only_in_the_discussion_group_answers_under_the_post(chat):
    channel = {"id": -1001000000099, "type": "channel", "title": "News"}
    origin = {"type": "channel", "chat": channel, "message_id": 5, "date": 1}
    copy = chat.api.message_json(
        chat.place, text="/rally new", forward_origin=origin, sender_chat=channel
    )
    await chat.event(message=copy | {"from": chat.user("Ann")})
    assert not chat.history, "someone forwarded it"
    reply = await chat.event(message=copy | {"is_automatic_forward": True})
    assert "in the comments" in reply.text
    assert reply.card.raw["reply_parameters"]["message_id"] == copy["message_id"]
