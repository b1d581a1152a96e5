"""Every kind of button that a release has posted still means what it meant."""

from datetime import date

import pytest

from bot.buttons import AHEAD_LINK, Tap
from bot.cli.modes import MODES
from bot.desk.routes import Routes
from bot.races.model import RACE_LINK
from bot.typed.commands import ASK_END, PRIVACY, START, STRAY_FILE, WORDS

POSTED = {
    "b1:new:0:rally": {"game": "rally"},
    "b1:choose:7:sky:open": {"name": "sky", "value": "open"},
    "b1:menu:7:main:3": {"name": "main", "counter": 3},
    "b1:options:7:main": {"page": "main"},
    "c1:options:7:seats": {"page": "seats"},
    "c1:lobby-computer:7:red:clever": {"role": "red", "level": "clever"},
    **{f"c1:{verb}:7:red": {"role": "red"} for verb in ("extra-seat", "swap", "lobby-leave")},
    "c1:help:0:rally:1": {"game": "rally", "others": True},
    "b1:join:7:witch": {"role": "witch"},
    "c1:leave:7:red": {"role": "red"},
    "b1:computer:7:red:none": {"role": "red", "level": "none"},
    "c1:computer:7:red:fierce": {"role": "red", "level": "fierce"},
    "c1:levels:7:red": {"role": "red"},
    "c1:offer:7:red:0": {"role": "red", "offered": False},
    "b1:move:7:3:0123456789": {"counter": 3, "token": "0123456789", "is_sound": None},
    "b1:pages:7:3": {"counter": 3, "page": None},
    "b1:pages:7:3:0": {"counter": 3, "page": 0},
    "b1:hint:7:3": {"counter": 3, "open_page": None},
    "c1:hint:7:3:1": {"counter": 3, "open_page": 1},
    "c1:map:7:1": {"page": 1},
    "c1:text:7:1": {"as_text": True},
    "b1:judge:7:3:1": {"counter": 3, "agree": True},
    "b1:cover:7:3": {"counter": 3},
    "c1:rules:7:rally": {"game": "rally"},
    "c1:settings:7:rally": {"game": "rally", "page": None},
    "c1:settings:0:rally:quiet": {"game": "rally", "page": "quiet"},
    "c1:set:0:rally:quiet:21-7": {"game": "rally", "name": "quiet", "value": "21-7"},
    "c1:language:0:ru": {"code": "ru", "is_own": None},
    "c1:zones:0:rally": {"game": "rally", "back": None},
    "c1:zones:0:rally:calls": {"game": "rally", "back": "calls"},
    "c1:zone:0:UTC:rally:settings": {"zone": "UTC", "game": "rally", "back": "settings"},
    "c1:zone:0:America/New_York": {"zone": "America/New_York", "game": None, "back": None},
    "c1:no-zone:0": {},
    "c1:forget:0:12": {"person_id": 12, "child_id": None},
    "c1:forget:0:12:4": {"person_id": 12, "child_id": 4},
    "c1:close:0": {},
    "c1:thread:0:rally": {"game": "rally"},
    "c1:sit:7": {},
    "c1:stats:0:rally:1": {"game": "rally", "everywhere": True, "page": None},
    "c1:stats:0:rally:0:2": {"game": "rally", "everywhere": False, "page": 2},
    "c1:free-seat:7:red:12": {"role": "red", "person_id": 12},
    "c1:set:0:rally:admins:1": {"game": "rally", "name": "admins", "value": "1"},
    "b1:today:0:rally": {"game": "rally"},
    "b1:race:0:rally:2027-01-11": {"game": "rally", "day": date(2027, 1, 11)},
    "b1:race-replay:0:rally:2027-01-11": {"game": "rally", "day": date(2027, 1, 11)},
    "b1:race-place:0:rally:2027-01-11": {"game": "rally", "day": date(2027, 1, 11)},
    "c1:share:7": {},
    "c1:languages:0:1": {"is_own": True},
    "c1:try-again:7:3": {"counter": 3},
    "c1:review:7": {},
    "c1:run-as:7:5": {"run_id": 5, "player_id": None},
    "c1:run-as:7:0:4": {"run_id": 0, "player_id": 4},
    "c1:enter:7:2": {"chat_id": 2},
    "c1:racers:0:rally:1": {"game": "rally", "page": 1},
    "c1:bar:0:rally:12": {"game": "rally", "person_id": 12},
    "c1:unbar:0:rally:3": {"game": "rally", "bar_id": 3},
    "b1:let-in:7:12:1": {"person_id": 12, "agree": True},
    "b1:ahead:7": {"role": None},
    "c1:ahead:7:red": {"role": "red"},
    "c1:ahead-move:7:3:0a:red:1b": {
        "counter": 3,
        "token": "0a",
        "role": "red",
        "stamp": "1b",
        "is_sound": None,
    },
    "b1:move:7:3:0a:1": {"counter": 3, "token": "0a", "is_sound": True},
    "b1:little-ones:7": {},
    "c1:little-seat:7:red:4": {"role": "red", "child_id": 4},
    "c1:little-help:7:red:2": {"role": "red", "by_hand": 2},
    "b1:together:7": {},
    "c1:ahead-pages:7:gretel:1b:2": {"role": "gretel", "stamp": "1b", "page": 2},
    "c1:ahead-back:7:red:1b": {"role": "red", "stamp": "1b"},
    "b1:stand-in:7:1": {"wanted": True, "role": None},
    "c1:calls:0:rally:1": {"game": "rally", "in_private": True, "zone": None},
    "c1:calls:0:rally:1:UTC+0530": {"game": "rally", "in_private": True, "zone": "UTC+0530"},
    "c1:command:0:rally:undo": {"game": "rally", "word": "undo", "token": None},
    "c1:command:0:rally:new:0a1b": {"game": "rally", "word": "new", "token": "0a1b"},
    "c1:own-quiet:0:rally:off": {"game": "rally", "hours": "off"},
    **{f"b1:{verb}:7": {} for verb in ("take-win", "against-computer")},
    **{f"b1:{verb}:7": {} for verb in ("start", "rematch", "seats", "more", "replay", "end")},
    **{f"b1:{verb}:7": {} for verb in ("agree-end", "play-on")},
    **{f"c1:{verb}:7": {} for verb in ("undo", "ask-resign", "ask-end")},
}


def test_posted_buttons_are_read_and_written_as_ever():
    taps = {data: Tap.read(data) for data in POSTED}
    assert {data: dict(tap.button) for data, tap in taps.items()} == POSTED
    assert [tap.data for tap in taps.values()] == list(POSTED)
    assert {type(tap.button) for tap in taps.values()} == set(Routes(MODES).buttons)


@pytest.mark.parametrize(
    "data", ["", "b1:dance:7", "b1:move:0:3:x", "b1:move:7:x:x", "b1:pages:7:3:-1", "b2:more:7"]
)
def test_anything_else_is_no_button(data):
    assert Tap.read(data) is None


def test_every_command_in_the_help_has_a_handler():
    links = AHEAD_LINK, RACE_LINK
    assert {*WORDS, *links, PRIVACY, START, ASK_END, STRAY_FILE} == set(Routes(MODES).words)
