"""A platform that plays a game by itself and prints it."""

import asyncio

from bot.adapters.adapter import Adapter
from bot.budget import Budget
from bot.chats.model import Address
from bot.platform import Platform, Visit
from bot.posts import plain

ANA = Visit(Address("pigeon", "loft"), "loft", "1", "Ana", "nl-be")


class PigeonPlatform(Platform):
    name = "pigeon"

    def __init__(self, desk, clock, token, api_url):
        super().__init__()
        self.desk, self.overall, self.posts = desk, Budget(clock), asyncio.Queue()

    async def run(self):
        self.become_ready()
        await self.desk.command(ANA, "dare", "new")
        for label in ("▶ Beginnen", "high"):
            await self.press(await self.button(label))
        await self.button("Rematch")
        print(plain((await self.desk.command(ANA, "dare", "stats")).card.text))
        card = (await self.desk.command(ANA, "dare", "solo")).card
        while card.buttons[0]:
            card = (await self.press(card.buttons[0][0].data)).card
            print(plain(card.text))
        print(plain((await self.desk.command(ANA, "dare", "stats")).card.text))
        print("That is all.", flush=True)
        await asyncio.Event().wait()

    async def press(self, data):
        await asyncio.sleep(0.8)  # Anything quicker is taken for a double tap.
        return await self.desk.press(ANA, data, "1")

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
