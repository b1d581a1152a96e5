"""A whole game as a family reads it: `python -m tests.support.transcript pl rally`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support import stand_in_pictures
from tests.support.messages import Reply
from tests.support.races import borrow_built_in_boards, sleep_until
from tests.support.running_bot import RunningBot


def written_out(message, chat):
    names = {key: person for person, key in chat.ids.items()}
    notes = [message.filename, "silent" if message.silent else "rings"]
    notes += [f"calls {names[key]}" for key in message.alerts]
    rows = ["  ".join(f"[{label}]" for label, _ in row) for row in message.rows]
    return "\n".join([f"--- {', '.join(filter(None, notes))}", message.text, *rows])


async def transcript(bot, chat, game, language):
    lines, shown = [], []

    def note(what, reply=None):
        lines.append(f"\n>>> {what}")
        if reply and reply.card:
            lines.append(written_out(reply.card, chat).replace("rings", "a reply", 1))
        elif reply and reply.text:
            lines.append(f"--- a private word\n{reply.text}")
        lines.extend(written_out(new, chat) for new in chat.messages if new not in shown)
        shown[:] = chat.messages
        return reply

    async def say(person, word):
        return note(f"{person} types /{game} {word}", await chat.say(person, f"/{game} {word}"))

    async def tap(person, verb, message=None):
        message = message or chat.board
        label = next(label for label, data in message.buttons if f":{verb}" in data)
        return note(f"{person} taps {label}", await chat.tap(person, label, message))

    async def move():
        note(f"{chat.mover} moves", await chat.move())

    chat.languages |= dict.fromkeys(("Ann", "Ben", "Cleo"), language)
    await say("Ann", "new")
    for person in ("Ben", "Cleo"):
        await tap(person, "join")
    card = (await tap("Ann", "options")).card
    for _ in range(2 * (game == "rally")):
        card = (await tap("Ann", "choose:1:treasures", card)).card
    for page in ("computer", "seats")[game == "gingerbread" :]:
        await tap("Ann", f"options:1:{page}", card)
    await tap("Ann", "start")
    await tap(chat.other(), "move")
    await tap("Ben", "help", (await say("Ben", "help")).card)
    for word in ("rules", "settings"):
        await say("Ben", word)
    await tap("Cleo", "more")
    await move()
    await bot.wait(hours=2)
    note("Two hours pass")
    await say("Ben", "text")
    await say("Ben", "text")
    early = chat.other()
    private = (await tap(early, "ahead")).card
    while private.moves:
        label = bot.rng.choice(private.moves)
        private = note(f"{early} moves ahead", await chat.tap(early, label, private)).card
    while True:
        mover = chat.mover
        await move()
        # A turn that goes on, as on a broom, brings no offer yet.
        if "⏩" in chat.board.text.split("\n")[-1] or chat.is_over:
            break
    await tap(mover, "stand-in", (await tap(mover, "more")).card)
    while not chat.is_over:
        await move()
    await tap("Cleo", "today")
    run = (await tap("Cleo", "race", chat.last)).card
    while run.moves:
        run = (await chat.tap("Cleo", bot.rng.choice(run.moves), run)).card
    note("Cleo races", Reply(card=run))
    await bot.wait(hours=24)
    note("A day passes")
    await say("Cleo", "stats")
    await sleep_until(bot, 18)
    note("Monday comes")
    await say("Ann", "new")
    card = (await tap("Ann", "little")).card
    await chat.tap("Ann", card.labels[0], card)
    await say("Ann", "name Mia")
    await tap("Ann", "start")
    return "\n".join(lines).lstrip() + "\n"


async def main(language, game):
    borrow_built_in_boards(patch := pytest.MonkeyPatch())
    stand_in_pictures.install(patch)
    with TemporaryDirectory() as folder:
        async with RunningBot(Path(folder) / "games.db") as bot:
            print(await transcript(bot, await bot.chat(), game, language))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
