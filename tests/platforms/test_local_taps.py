"""Taps on the picture in the local chat."""

from collections import Counter
from io import BytesIO
from itertools import combinations

import aiohttp
import pytest

from bot.adapters.local.platform import LocalPlatform
from bot.adapters.local.touch import touched
from bot.posts import Target, mentioned
from tests.support.boards import as_toml, sky, star_house


class Page:
    def __init__(self, bot, session, room):
        self.bot, self._session, self.room = bot, session, room

    async def post(self, path, name="Ann", **fields):
        self.bot.clock.moment += 4
        form = {"name": name} | {k: v if k == "file" else str(v) for k, v in fields.items()}
        async with self._session.post(path, data=form) as response:
            answer = await response.json()
        await self.bot.settle()
        return answer

    def newest(self):
        return [(key, each) for key, each in self.room.messages.items() if each.post.buttons][-1]

    @property
    def buttons(self):
        return [button for row in self.newest()[1].post.buttons for button in row]

    @property
    def moves(self):
        return [button.data for button in self.buttons if ":move:" in button.data]

    @property
    def targets(self):
        """The smallest for each move, which is its letter."""
        found = sorted(self.newest()[1].post.file.targets(), key=lambda target: -target.radius)
        return list({target.data: target for target in found if target.data}.values())

    async def tap(self, label):
        data = next(button.data for button in self.buttons if label in button.label)
        await self.post("/press", data=data, message=self.newest()[0])

    async def touch(self, point, shown=None, name="Ann"):
        key, message = shown or self.newest()
        where = {"x": point.real, "y": point.imag}
        return await self.post("/touch", name, message=key, revision=message.revision, **where)


@pytest.fixture
async def page(bot):
    bot.service.add(platform := LocalPlatform(bot.desk, bot.clock))
    platform.become_ready()
    bot.stack.push_async_callback(platform.close)
    async with aiohttp.ClientSession(await platform.listen(0)) as session:
        yield Page(bot, session, platform._room)


@pytest.mark.parametrize("game", ["gingerbread", "rally"])
@pytest.mark.parametrize(("word", "label"), [("new", "Start"), ("today", "Play")])
async def test_a_tap_near_a_letter_presses_its_button(page, monkeypatch, game, word, label):
    await page.post("/say", text=f"/{game} {word}")
    await page.tap(label)
    pressed, press = [], page.bot.desk.press
    monkeypatch.setattr(page.bot.desk, "press", lambda *a: pressed.append(a[1]) or press(*a))
    shown, moves, targets = page.newest(), page.moves, page.targets
    assert {target.data for target in targets} == set(moves)
    sharing = Counter(target.centre for target in targets)
    target = next(target for target in targets if sharing[target.centre] == 1)

    assert await page.touch(995 + 5j) == {"toast": "", "marked": []}
    assert (await page.touch(target.centre, name="Ben"))["toast"]
    assert page.moves == moves
    await page.touch(target.centre + target.radius * 0.9j)
    assert set(page.moves).isdisjoint(moves)
    await page.touch(target.centre, shown)
    assert pressed == [target.data] * 2, "Ben's and Ann's, but none on the picture that has gone"


async def test_a_letter_that_flights_share_marks_their_buttons_and_plays_none(page):
    file = BytesIO(as_toml(sky(cards=["UR", "RU", "U", "UU", "UUR"])))
    await page.post("/say", text="/rally new", file=file)
    await page.tap("Start")
    pairs = [pair for pair in combinations(page.targets, 2) if pair[0].centre == pair[1].centre]
    moves, answer = page.moves, await page.touch(pairs[0][0].centre)
    assert {target.data for target in pairs[0]} <= set(answer["marked"]) <= set(moves)
    assert ("marked buttons" in answer["toast"], page.moves) == (True, moves)


def test_the_smallest_target_wins_and_of_equal_ones_the_nearest():
    places = [Target("A", 100, 75), Target("B", 200, 75), Target("", 300, 75)]
    targets = [*places, Target("A", 140, 20), Target("", 200 + 50j, 20)]
    taps = {145: ["A"], 155: ["A"], 165: ["B"], 255: [], 200 + 40j: [], 70j + 100: ["A"], 90j: []}
    assert {tap: touched(targets, tap) for tap in taps} == taps


async def test_a_tap_on_ones_own_piece_flies_nowhere(page):
    await page.post("/say", text="/gingerbread new", file=BytesIO(as_toml(star_house(50))))
    await page.tap("Start")
    await page.tap("🧹")
    moves, everything = page.moves, page.newest()[1].post.file.targets()
    assert "Stay" in "".join(button.label for button in page.buttons)
    # Things come in the order of the seats, so the first is Gretel.
    assert await page.touch(everything[0].centre) == {"toast": "", "marked": []}
    assert page.moves == moves


async def test_new_with_a_name_is_a_challenge(page):
    await page.post("/say", text="/rally new with @Aunt May")
    assert mentioned(page.newest()[1].post.text) == ["aunt may"]
    await page.post("/press", "Aunt May", data=page.buttons[0].data, message=page.newest()[0])
    assert "a challenge" not in page.newest()[1].post.text
