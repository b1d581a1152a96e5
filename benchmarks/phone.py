"""How many turns fit a phone: whole games' boards, each shown by the local chat in Chromium."""

import asyncio
import shutil
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Page, Route, async_playwright

from bot.adapters.local import room
from bot.posts import Post
from bot.views.words import LANGUAGES
from tests.support.running_bot import RunningBot

_SCREEN = {"width": 390, "height": 720}
_PAGE = Path(room.__file__).parent / "page"
_FAMILY = ("Grandma", "Ben", "Cleo", "Daddy")
_HURRIED = 0.5
_TABLES = (("gingerbread", 1), ("gingerbread", 3), ("rally", 2), ("rally", 4))
# The page gets its messages from here instead of from a server.
_EVENTS = "window.WebSocket = class { constructor() { window.events = this; } close() {} }"
_SHOW = """async (messages) => {
    await events.onmessage({ data: JSON.stringify(messages) });
    const [board, log] = ["article", "main"].map((name) => document.querySelector(name));
    const spills = (each) => {
        each.style.whiteSpace = "nowrap";
        const isWider = each.scrollWidth > each.clientWidth;
        each.style.whiteSpace = "";
        return isWider;
    };
    const cut = [...board.querySelectorAll("button")].filter(spills);
    return [board.offsetHeight, log.clientHeight, cut.map((each) => each.textContent)];
}"""


async def _turns(game: str, people: int, language: str, games: int) -> list[Post]:
    posts = []
    for seed in range(games):
        with TemporaryDirectory() as folder:
            async with RunningBot(Path(folder) / "games.db", seed) as bot:
                chat = await bot.chat()
                chat.languages[_FAMILY[0]] = language
                await chat.say(_FAMILY[0], f"/{game} new")
                taps = [*((person, "join") for person in _FAMILY[1:people]), (_FAMILY[0], "start")]
                for person, verb in taps:
                    data = next(data for _, data in chat.board.buttons if f":{verb}" in data)
                    await chat.press(person, chat.board, data)
                for _ in range(60):
                    if chat.is_over:
                        break
                    posts.append(chat.board.raw)
                    # Every other game is slow, and its opener often has a stand-in.
                    await bot.wait(hours=3 * (seed % 2))
                    board, is_hurried = chat.board, bot.rng.random() < _HURRIED
                    if seed % 2 and chat.mover == _FAMILY[0] and is_hurried:
                        await chat.stand_in(chat.mover)
                    if chat.board is board:
                        await chat.move()
    return posts


async def _measure(page: Page, post: Post) -> tuple[int, int, list[str]]:
    async def picture(route: Route) -> None:
        await route.fulfill(body=post.file.content, content_type="image/jpeg")

    shown = room.Room()
    shown.add(post)
    await page.route("**/files/*", picture, times=1)
    return await page.evaluate(_SHOW, shown.seen_by(""))


async def _serve(route: Route) -> None:
    name = route.request.url.split("/")[3] or "index.html"
    if name.startswith("labels"):
        await route.fulfill(json={"people": "Parent", "send": "Send", "placeholder": ""})
    else:
        await route.fulfill(path=_PAGE / name)


async def main(games: int, screenshots: Path | None, languages: list[str]) -> None:
    print("| Game | People | Language | Turns | Fit | Tallest | Room | Rows | Labels cut off |")
    print("|---" * 9 + "|")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport=_SCREEN)
        await page.add_init_script(_EVENTS)
        await page.route("**/*", _serve)
        await page.goto("http://chat.invalid/")
        await page.wait_for_function("window.events")
        for game, people in _TABLES:
            for language in languages:
                posts = await _turns(game, people, language, games)
                found = [await _measure(page, post) for post in posts]
                heights, rooms, cut = zip(*found, strict=True)
                fit = sum(height <= rooms[0] for height in heights) / len(posts)
                print(
                    f"| {game} | {people} | {language} | {len(posts)} | {fit:.1%} "
                    f"| {max(heights)} px | {rooms[0]} px | {max(len(p.buttons) for p in posts)} "
                    f"| {', '.join(sorted(set().union(*cut))) or 'none'} |",
                    flush=True,
                )
                if screenshots:
                    await _measure(page, posts[heights.index(max(heights))])
                    await page.screenshot(path=screenshots / f"{game}-{people}-{language}.png")
        await browser.close()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument("--screenshots", type=Path)
    parser.add_argument("--languages", nargs="+", default=LANGUAGES)
    given = parser.parse_args()
    asyncio.run(main(given.games, given.screenshots, given.languages))
