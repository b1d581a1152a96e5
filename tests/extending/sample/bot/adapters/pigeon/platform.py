"""A platform that plays a game by itself and prints it. Only `Adapter` is newer than 0.1."""

import asyncio

from bot.adapters.adapter import Adapter
from bot.budget import Budget
from bot.chats.model import Address
from bot.platform import Platform, Visit
from bot.posts import plain

ANA = Visit(Address("pigeon", "loft"), "loft", "1", "Ana", "pt-br")


class PigeonPlatform(Platform):
    name = "pigeon"

    def __init__(self, desk, clock, token, api_url):
        super().__init__()
        self.desk, self.overall, self.posts = desk, Budget(clock), asyncio.Queue()

    async def run(self):
        self.become_ready()
        await self.desk.command(ANA, "dare", "new")
        for label in ("▶ Começar", "high"):
            await self.desk.press(ANA, await self.button(label), "1")
        await self.button("Rematch")
        print(plain((await self.desk.command(ANA, "dare", "stats")).card.text))
        print("That is all.", flush=True)
        await asyncio.Event().wait()

    async def button(self, label):
        while True:
            for row in (await self.posts.get()).buttons:
                if found := [button.data for button in row if button.label == label]:
                    return found[0]

    async def close(self):
        pass

    def budget(self, address, *, edits):
        return self.overall

    async def send(self, address, post):
        print(plain(post.text))
        self.posts.put_nowait(post)
        return "1"

    async def edit(self, address, message, post):
        await self.send(address, post)

    async def retire(self, address, message):
        pass


async def check_token(token, api_url):
    return f"ring {len(token)}"


ADAPTER = Adapter(PigeonPlatform, check_token, "http://127.0.0.1:1")
