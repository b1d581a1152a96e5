"""Words, codes, roles, names and time zones as people type them."""

from datetime import UTC, datetime

from bot.characters import fold
from bot.chats.names import clean_name
from bot.posts import clip
from bot.typed.commands import START, WORDS, read_line, read_message
from bot.typed.offsets import read_clock, read_offset
from bot.typed.places import read_place
from bot.typed.reading import in_play
from bot.views.words import LANGUAGES, words
from tests.chats.test_links import invite

RUSSIAN = in_play("ru")
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def meaning(text, **options):
    found = read_message(text, RUSSIAN, **options)
    return found and " ".join(filter(None, (found[0], *read_line(found[1], RUSSIAN))))


def test_commands_in_both_languages():
    typed = {
        "rally new": "/rally, new|/Rally: NEW!|/ rally new|/rally-new|/rallynew|/rally туц"
        "|/ралли новая игра|/Rally Fally new game, please|“/rally new”|/new rally"
        "|/rally play|/raly new",
        "rally": "/rally.|/ралли|/rally-fally|/Ралли-Фалли!|/rally please|/rally 🙂",
        "rally start": "/rally start|/ралли давай начнём|/rally start.",
        "gingerbread rules": "/пряничный домик правила|/gingerbread house, how to play",
        "rally today": "/rally today please|/rally race|/ралли гонка дня|/rally today's race",
        "rally today Mia": "/rally today Mia|/today rally Mia|/rally_today Mia, please",
        "rally zone -3": "/rally zone -3|/rally time zone: -3|/ралли часовой пояс -3",
        "undo": "/undo|/UNDO please|/отмена|/undo my move|/отменить ход",
        "ask-end": "/end|/стоп",
        "rally ask-end it all": "/rally stop it all",
        "rally end": "/rally end|/rally stop",
        None: "/|/stop|/ginger ale|/rules of the road|/home/ann|and/or|try /rally new|/погода",
    }
    for meant, texts in typed.items():
        for text in texts.split("|"):
            found = meaning(text)
            is_free = meant and meant.endswith(("new", "undo"))
            assert found.startswith(meant) if found and is_free else found == meant, text
    assert meaning("давай сыграем в ралли", is_for_us=True) == "rally new"
    for talk in (
        "today is Sunday",
        "stop teasing me",
        "time for bed",
        "name of the game",
        "рали ок",
    ):
        assert meaning(talk, is_for_us=True) is None, talk


def test_no_typed_word_has_two_meanings():
    for word in (*WORDS, START):
        for language in LANGUAGES:
            for phrase in words(language)(f"typed-{word}").split(","):
                assert read_line(phrase, in_play(language)) == (word, ""), fold(phrase)


async def test_start_opens_a_lobby_and_then_starts_it(chat):
    await chat.say("Ann", "/rally start")
    await chat.say("Ben", "/rally start")
    assert not chat.board.moves
    chat.languages["Ann"] = "ru"
    await chat.say("Ann", "/rally начать")
    assert chat.board.moves


async def test_only_what_looks_like_a_code_counts_as_a_guess(bot, chat):
    await chat.open_lobby("gingerbread", "Ann")
    code, guest = await invite(chat), await bot.chat()
    for text in ("", "please", "that game", "whatever", "witch", "ABCD-234", "ABCD-2340") * 2:
        assert "doesn’t work" not in (await guest.say("Oma", f"/rally join {text}")).text
    await guest.say("Oma", f"/rally join that game: “{code.replace('-', ' – ')}”, please!")
    guest.languages["Oma"] = "ru"
    await guest.say("Oma", "/rally join за ведьму")
    await guest.tap("Opa", "Join as Hansel", (await guest.say("Opa", "/rally join")).card)
    assert "Hansel: Opa\nThe Witch: Oma" in chat.board.text


async def test_roles_are_read_as_the_board_writes_them(chat):
    await chat.open_lobby("gingerbread", "Ann", "Ann")
    await chat.open_lobby("rally", "Ann", "Ann", "Ann")
    for line, told in {
        "gingerbread name the Witch Mum": "The Witch is now played by Mum.",
        "gingerbread name The Witch (Big Mum)": "The Witch is now played by Big Mum.",
        "gingerbread name the Gretel: «Mia»": "Gretel is now played by Mia.",
        "gingerbread name Lea as Gretel": "Gretel is now played by Lea.",
        "gingerbread name The Boss": "The Witch is now played by The Boss.",
        "rally name Little Red": "Green is now played by Little Red.",
        "rally name Red-Hood": "Green is now played by Red-Hood.",
        "rally name 🐱": "Green is now played by 🐱.",
    }.items():
        assert (await chat.say("Ann", f"/{line}")).text == told
    chat.languages["Ann"] = "ru"
    for line, seat in {
        "синий ковёр Маша": "Blue: Маша",
        "Красный ковер - Петя": "Red: Петя",
        "зеленый Маша": "Green: Маша",
        "Оля за синего": "Blue: Оля",
    }.items():
        await chat.say("Ann", f"/rally name {line}")
        assert seat in chat.board.text


def test_whole_characters_survive():
    for name in ("ကျော်", f"Ian {SCOTLAND}", "བསྒྲུབས", "👩🏽‍❤️‍💋‍👨🏻", "Nguyễn", "ကျော်" * 9):
        assert clean_name(name) == name
    for character in ("🇺🇦", SCOTLAND, "👨‍👩‍👧", "ကျော်", "कि"):
        for count in range(18, 25):
            name = "a" * count + character * 9
            for cut in (clean_name(name), clip(name, 30)):
                assert set(cut.replace(character, "")) <= {"a", "…"}
    assert clean_name("Ann\U000e0067\U000e007f") == "Ann"


def test_places():
    for zones, places in {
        "America/New_York": "NYC|ET|Eastern Time|eastern standard time|Boston MA|New York, NY",
        "Europe/Berlin": "CEST|Berlin, Germany|München|Germany|Kleindorf, Germany|Кёльн",
        "Asia/Yekaterinburg": "Пермь|г. Пермь|Россия, Пермь|Perm|Пермь, Пермский край",
        "America/Los_Angeles": "San Diego|Сан-Диего|California|Portland, OR",
        "America/Chicago": "Paris, Texas|Central Time (US)",
        "Europe/Moscow": "по Москве|московское время|Moscow time|Ростов-на-Дону|St. Petersburg",
        "Asia/Kolkata": "India Standard Time|Bangalore",
        "Asia/Kolkata Asia/Jerusalem Europe/Dublin": "IST",
        "Europe/London America/Toronto": "London, Ontario",
        "": "Narnia|time|??",
    }.items():
        for place in places.split("|"):
            assert read_place(place, RUSSIAN) == zones.split(), place


def test_offsets_and_clocks():
    offsets = {"МСК+2": "+05:00", "UTC–3": "-03:00", "+2 к Москве": "+05:00", "gmt+5.5": "+05:30"}
    for typed, offset in offsets.items():
        assert read_offset(typed, RUSSIAN) == f"UTC{offset}"
    now = datetime(2027, 1, 11, 9, 4, tzinfo=UTC).timestamp()
    clocks = {"14:35": "+05:30", "14.49": "+05:45", "4:03 am": "-05:00", "23:00": "-10:00"}
    for typed, offset in (clocks | {"сейчас 7 вечера": "+10:00", "12 pm": "+03:00"}).items():
        assert read_clock(typed, now, RUSSIAN) == [f"UTC{offset}"]
    assert not read_clock("25:00", now, RUSSIAN)


async def test_buttons_settle_a_zone_that_may_be_several(bot, chat):
    assert "UTC+05:30 14:30" in (await chat.say("Ann", "/rally zone 14:35")).text
    for typed, label in (("CST", "Shanghai 17:00"), ("2:30", "UTC+05:30 14:30")):
        question = (await chat.say("Ann", f"/rally zone {typed}")).card
        assert label in (await chat.tap("Ann", label, question)).text
    private = await bot.chat("telegram", place=chat.id_of("Ann"))
    question = (await private.say("Ann", "/calls IST")).card
    assert "Dublin" in "".join((await private.tap("Ann", "Dublin", question)).card.labels)
