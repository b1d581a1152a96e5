"""The list of games that wait for a person."""


async def test_games_lists_the_tables_that_wait_for_me_with_links(bot):
    here, there = await bot.chat("discord"), await bot.chat("discord")
    await here.start_game("gingerbread", "Ann", "Ben")
    await there.start_game("rally", "Ann", "Ben", taps=["First"])
    card = (await here.say("Ann", "/gingerbread games")).card
    assert "1. Gingerbread House: Gretel\n2. Rally Fally: Red" in card.text
    assert card.data("2").endswith(f"/{there.guild.id}/{there.channel.id}/{there.board.id}")
    assert "No game is waiting" in (await here.say("Ben", "/gingerbread games")).text
