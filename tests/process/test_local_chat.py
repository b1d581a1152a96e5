"""The local chat: the real process, in Chromium at the width of a phone."""

import os
import re
import shutil
from random import Random

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from bot.adapters.local.room import Room
from bot.posts import Post
from tests.support.boards import EXAMPLES, as_toml, sky
from tests.support.chat import PRIZE
from tests.support.process import Process, for_quick_readers
from tests.support.races import store_races

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
expect.set_options(timeout=30_000)


@pytest.fixture
async def races(tmp_path, monkeypatch):
    await store_races(tmp_path / "games.db", monkeypatch)


@pytest.fixture
async def served(tmp_path):
    async with Process(tmp_path, launch=for_quick_readers) as process:
        process.url = (await process.prints(r"http://127.0.0.1:\d+/"))[0]
        process.settings["GINGERBREAD_PORT"] = process.url.split(":")[2].strip("/")
        yield process
    assert " ERROR " not in process.output


@pytest.fixture
async def page(served):
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        window = await browser.new_context(viewport={"width": 360, "height": 740}, locale="en-GB")
        tab = await window.new_page()
        complaints = []
        tab.on("pageerror", complaints.append)
        tab.on("request", lambda r: r.url.startswith(served.url) or complaints.append(r.url))
        await tab.goto(served.url)
        yield tab
        assert await tab.evaluate("document.documentElement.scrollWidth") <= 360
        await browser.close()
    assert not complaints


# A new board arrives before the old one goes, so a look at the page must be one single step.
_THE_ONE_BOARD = """pattern => {
    const [board, ...others] = document.querySelectorAll("article:has(img)");
    if (!board || others.length || !new RegExp(pattern).test(board.innerText)) return null;
    const moves = [...board.querySelectorAll(".primary")].map((button) => button.innerText);
    return [board.id, board.innerText, moves];
}"""


async def board(page, pattern):
    """Waits until there is just one, and it matches. Returns its id, text and main buttons."""
    return await (await page.wait_for_function(_THE_ONE_BOARD, arg=pattern)).json_value()


async def tap(page, person, label):
    await page.select_option("#who", person)
    async with page.expect_response("**/press"):
        await page.get_by_role("button", name=label).last.click()


async def say(page, text):
    await page.fill("#text", text)
    async with page.expect_response("**/say"):
        await page.press("#text", "Enter")


async def play(page, turns=2000):
    rng = Random(1)
    for _ in range(turns):
        key, text, labels = await board(page, "your turn|🏆")
        if "Rematch" in labels:
            return text
        await page.select_option("#who", re.search(r"\(@?(\w+)\), your turn", text)[1])
        prizes = [label for label in labels if re.search(PRIZE, label)]
        choice = labels.index(rng.choice(prizes or labels))
        await page.locator(f"[id='{key}'] .primary").nth(choice).dispatch_event("click")
        await page.locator(f"[id='{key}']").wait_for(state="detached")
    return None


async def test_a_whole_game_of_gingerbread_house_with_a_kill_in_the_middle(served, page):
    await tap(page, "Parent", "New game: Gingerbread House")
    await page.set_input_files("#file", EXAMPLES / "hut.toml")
    await say(page, "/gingerbread new")
    await board(page, "your own, “Hut”")
    await tap(page, "Child", "Join as Witch")
    await tap(page, "Child", "Start")
    await board(page, "your turn|🏆")
    await served.kill()
    await expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    await served.start()
    await expect(page.get_by_role("status")).to_be_hidden()
    assert "win" in await play(page)
    assert await page.locator("article img").evaluate("i => i.decode().then(() => i.naturalWidth)")


async def test_a_whole_game_of_rally_fally(page):
    # On a small sky a game is over long before anyone reaches the limit on taps.
    castles = {"lamp": "a1", "ring": "a4", "crown": "d4", "pearl": "d1"}
    small = sky(size=[4, 4], starts=["b2", "b3", "c2", "c3"], castles=castles, pockets=1)
    file = {"name": "sky.toml", "mimeType": "text/plain", "buffer": as_toml(small)}
    await page.set_input_files("#file", file)
    await say(page, "/rally new")
    for person, colour in [("Child", "Blue"), ("Grandma", "Green"), ("Grandpa", "Yellow")]:
        await tap(page, person, f"Join as {colour}")
    for label in ("Options", "Treasures: 4", "Treasures: 3", "Done"):
        await tap(page, "Parent", label)
    await board(page, "a very short game")
    await tap(page, "Parent", "Start")
    assert "wins" in await play(page)


async def test_a_whole_run_in_todays_race(races, page):
    await tap(page, "Parent", "🌙 Today’s race")
    await tap(page, "Parent", "▶ Play")
    run = page.locator("article.private:has(img)")
    while "You made it" not in await run.inner_text():
        key = await run.get_attribute("id")
        labels = await run.locator(".primary").all_inner_texts()
        async with page.expect_response("**/press") as answer:
            await run.get_by_role("button", name="Hint").dispatch_event("click")
        hint = (await (await answer.value).json())["toast"]
        choice = next((n for n, label in enumerate(labels) if f"“{label}”" in hint), 0)
        await run.locator(".primary").nth(choice).dispatch_event("click")
        await page.locator(f"[id='{key}']").wait_for(state="detached")
    await page.select_option("#who", "Child")
    await expect(run).to_have_count(0)


_TO_THE_END = "log => log.scrollHeight - log.scrollTop - log.clientHeight"
_BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


async def test_the_page_keeps_still_and_answers_a_finger_among_many_tabs(served, page):
    async def someone_says(text):
        await page.request.post(f"{served.url}say", form={"name": "Child", "text": text})
        await expect(page.locator(".typed").last).to_contain_text(text)

    await page.set_viewport_size({"width": 320, "height": 480})
    for _ in range(6):
        await (await page.context.new_page()).goto(served.url)
    await page.bring_to_front()
    await say(page, "/gingerbread new")
    await board(page, "Gretel: Parent")
    log, buttons = page.locator("main"), page.locator("main button")
    assert await log.evaluate(_TO_THE_END) < 1
    header, title, who = await page.locator("header, h1, #who").evaluate_all(_BOXES)
    assert (header["height"], title["right"] < who["left"], who["right"] <= 320) == (44, True, True)

    await page.select_option("#who", "Grandma")
    before = await buttons.evaluate_all(_BOXES)
    await tap(page, "Grandma", "Start")
    await expect(page.get_by_role("status")).to_be_visible()
    assert await buttons.evaluate_all(_BOXES) == before
    toast = await page.get_by_role("status").bounding_box()
    assert toast["y"] + toast["height"] < before[-1]["top"]
    assert min(box["height"] for box in before) >= 44

    join = await page.get_by_role("button", name="Join as Witch").get_attribute("value")
    await log.evaluate("log => log.scrollTo(0, 30)")
    await page.request.post(f"{served.url}press", form={"name": "Child", "data": join})
    await board(page, "Witch: Child")
    await expect(page.locator("#newer")).to_be_hidden()
    await someone_says("hello")
    assert await log.evaluate("log => log.scrollTop") == 30
    await page.click("#newer")
    await someone_says("again")
    assert await log.evaluate(_TO_THE_END) < 1

    await tap(page, "Parent", "Start")
    key, *_ = await board(page, "your turn")
    await page.locator(f"[id='{key}'] img").scroll_into_view_if_needed()
    async with page.expect_request("**/touch") as touch:
        box = await page.locator("article img").bounding_box()
        await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["width"] / 20)
    sent = dict(re.findall(r'name="(\w+)"\s+(\S+)', (await touch.value).post_data))
    assert [float(sent["x"]), float(sent["y"])] == pytest.approx([500, 50], abs=6)
    assert f"{sent['message']}-{sent['revision']}" == key

    await tap(page, "Parent", "More…")
    close, settings = (page.get_by_role("button", name=name) for name in ("Close", "Settings"))
    wanted = await settings.get_attribute("value")
    async with page.expect_request("**/press") as press:
        await close.hover()
        # The second half of the click that opened the card.
        await page.mouse.down(click_count=2)
        await page.mouse.up(click_count=2)
        await settings.dispatch_event("click")
    assert wanted in (await press.value).post_data


async def test_names_stay_text_and_private_replies_stay_private(page):
    page.once("dialog", lambda dialog: dialog.accept("<img src=x>"))
    await page.select_option("#who", "")
    await say(page, "/gingerbread new")
    await board(page, "Gretel: <img src=x>")
    await say(page, "/gingerbread help")
    await expect(page.get_by_text("Only you can see this")).to_be_visible()
    await tap(page, "Child", "Start")
    await expect(page.get_by_role("status")).to_have_text("Tap “Join as …” first to take a seat.")
    await expect(page.get_by_text("Only you can see this")).to_be_hidden()


def test_a_full_room_still_shows_a_new_card():
    room = Room()
    for _ in range(100):
        room.add(Post("a board"))
    card = room.add(Post("help"), only_for="ann")
    assert room.seen_by("ann")[-1]["id"] == card


async def test_a_foreign_host_or_origin_is_refused(served):
    async def status(**headers):
        fields = {"name": "Eve", "text": "/rally new"}
        async with aiohttp.request(
            "POST", f"{served.url}say", data=fields, headers=headers
        ) as answer:
            return answer.status

    assert await status(Host="elsewhere.example") == 403
    assert await status(Origin="http://elsewhere.example") == 403
    assert await status(Origin=served.url.rstrip("/")) == 200
