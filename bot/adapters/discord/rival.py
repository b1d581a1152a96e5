"""Notices another bot on the same token. Both get each interaction, and one may acknowledge it."""

from collections.abc import Awaitable

import discord

from bot.adapters.ailment import Ailment
from bot.adapters.discord.connection import counted_tries
from bot.adapters.discord.errors import ALREADY_ACKNOWLEDGED
from bot.clock import MINUTE, Clock

# It shows only when someone taps, and only when it is the quicker.
_GONE_AFTER = 10 * MINUTE
_LINE = (
    "discord: another bot is answering with this DISCORD_TOKEN. Stop the other copy, "
    "or reset the token in the developer portal and give the new one to this bot alone"
)


class Rival:
    def __init__(self, clock: Clock) -> None:
        self.ailment = Ailment(clock, _GONE_AFTER)

    async def was_first(self, acknowledging: Awaitable[object]) -> bool:
        with counted_tries() as tries:
            try:
                await acknowledging
            except discord.HTTPException as error:
                # After a lost answer the library tries again, and meets our own first try.
                if error.code != ALREADY_ACKNOWLEDGED or len(tries) > 1:
                    raise
            else:
                return False
        self.ailment.note(_LINE)
        return True
