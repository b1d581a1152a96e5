"""A typed word counts in English, and in the language of the person or the chat."""

from datetime import UTC, datetime
from importlib import resources
from zoneinfo import available_timezones

import pytest

from bot.typed import places, reading, vocabulary
from bot.typed.commands import WORDS, read_line
from bot.typed.offsets import read_clock, read_offset
from bot.typed.places import read_place
from bot.typed.reading import in_play
from bot.views import messages, words
from tests.support.boards import as_toml, hut
from tests.support.running_bot import execute

FOLDERS = [each.name for each in (resources.files("bot") / "locales").iterdir() if each.is_dir()]


@pytest.fixture
def afresh():
    """No language has been loaded, and none that a test makes up is kept."""

    def forget():
        for module in (words, vocabulary, reading, places):
            for each in vars(module).values():
                getattr(each, "cache_clear", lambda: None)()

    forget()
    yield
    forget()


@pytest.mark.parametrize("platform", ["plain", "telegram"])
@pytest.mark.parametrize("whose", ["nobody’s", "another’s", "app", "chosen", "overruled", "chat"])
async def test_a_word_counts_for_its_speaker_or_its_chat(bot, platform, whose):
    chat = await bot.chat(platform)
    await chat.open_lobby("rally", "Ann")
    if whose in ("app", "overruled", "another’s"):
        chat.languages["Ben" if whose == "another’s" else "Ann"] = "ru"
    if whose in ("chosen", "overruled"):
        execute(bot.path, f"UPDATE people SET language = '{'ru' if whose == 'chosen' else 'en'}'")
    if whose == "chat":
        await chat.say("Ben", "/rally language ru")
    reply = await chat.say("Ann", "/rally правила")
    assert (len(reply.text) > 300) == (whose in ("app", "chosen", "chat"))


async def test_a_short_command_in_a_group_is_ours_by_the_chats_language(bot):
    chat = await bot.chat("telegram")
    await chat.open_lobby("rally", "Ann")
    before = chat.request_count
    await chat.say("Ann", "/правила")
    assert chat.request_count == before
    await chat.say("Ben", "/language ru")
    assert len((await chat.say("Ann", "/правила")).text) > 300


def test_english_wins_and_then_the_persons(afresh, monkeypatch):
    phrases = vocabulary._phrases
    made_up = {
        ("it", "typed-end"): ["fine", "back", "again", "basta"],
        ("xx", "typed-skip"): ["basta", "salta"],
    }

    def with_made_up(language, message):
        return phrases("en", message) if language == "en" else made_up.get((language, message), [])

    monkeypatch.setattr(vocabulary, "_phrases", with_made_up)
    meant = {"fine": "end", "back": "undo", "again": "", "basta": "end", "salta": "skip"}
    assert {word: read_line(word, in_play("it", "xx"))[0] for word in meant} == meant
    assert read_line("fine", in_play())[0] == "fine"


async def test_with_english_alone_no_other_language_is_loaded(bot, afresh, monkeypatch):
    loaded, load, find = set(), messages.Messages.__init__, reading._file

    def noting(self, language, *args, **options):
        loaded.add(language)
        load(self, language, *args, **options)

    monkeypatch.setattr(messages.Messages, "__init__", noting)
    monkeypatch.setattr(reading, "_file", lambda code: loaded.add(code) or find(code))
    chat = await bot.chat()
    await chat.say("Ann", "/gingerbread new", file=as_toml(hut()))
    for word in (*(word for word in WORDS if word != "language"), "конец"):
        bot.clock.moment += 60
        await chat.say("Ann", f"/gingerbread {word} Пермь")
    assert loaded == {"en"}


async def test_marks_commas_and_digits_of_a_right_to_left_line(bot):
    chat = await bot.chat("telegram")
    for text in (
        "\u200f\u2066/rally zone 14:35\u2069",
        "\u2068/rally\u2069@GingerBot \u200ezone\u200f ١٤:٣٥",
        "/rally، zone، +٥:٣٠",
    ):
        assert "UTC+05:30" in (await chat.say("Ann", text)).text, text
    assert "Chicago" in (await chat.say("Ann", "/rally zone Paris، Texas")).text


@pytest.mark.parametrize(("language", "stored"), [("ru", "kitchen"), ("en", "Кухня")])
async def test_rooms_are_read_in_the_senders_language_whoever_taps(bot, language, stored):
    chat = await bot.chat("telegram")
    await chat.say("Ben", "/language en")
    chat.languages["Ann"] = language
    file = chat.document(as_toml(hut(rooms={"Кухня": ["a"]}))) | {"file_name": "hut.toml"}
    await chat.tap("Ben", "Play on this", (await chat.say("Ann", None, document=file)).card)
    assert any(stored in source for (source,) in execute(bot.path, "SELECT source FROM boards"))


@pytest.mark.parametrize(
    ("language", "zone", "typed"),
    [
        ("en", "Asia/Tokyo", "東京|도쿄|طوكيو|we live in Tokyo"),
        ("en", "", "в Казани|мск|Niemcy|wir wohnen in München"),
        ("pl", "Europe/Warsaw", "Warszawa|mieszkamy w Krakowie|z Gdańska|Bialystok|czas polski"),
        ("pl", "Europe/Paris", "we live in Paris|Francja|we Francji"),
        ("de", "Europe/Berlin", "in München|wir wohnen in Köln|deutsche Zeit"),
        ("es", "America/La_Paz", "vivimos en La Paz|hora de Bolivia"),
        ("pt-BR", "America/Sao_Paulo", "São Paulo|moro no Rio de Janeiro|horário de Brasília"),
        ("fr", "Europe/Paris", "j’habite à Lyon|heure de Paris|au Havre, France"),
        ("uk", "Europe/Kyiv", "Львів|живемо у Львові|з Харкова|за київським часом"),
        ("id", "Asia/Jakarta", "WIB|kami tinggal di Bandung|Waktu Indonesia Barat"),
        ("id", "Asia/Makassar", "WITA|di Bali"),
        ("ar", "Africa/Cairo", "القاهرة|بتوقيت القاهرة|نعيش في الاسكندرية|مصر|دمنهور"),
    ],
)
def test_places(language, zone, typed):
    found = {place: read_place(place, in_play(language)) for place in typed.split("|")}
    assert found == {place: zone.split() for place in found}


@pytest.mark.parametrize(
    ("language", "offset", "clock"),
    [
        ("pl", "minus 3 godziny", "jest 7 wieczorem"),
        ("de", "UTC minus 3 Stunden", "es ist 19 Uhr"),
        ("es", "menos 3", "son las 7 de la noche"),
        ("pt-BR", "menos 3 horas", "são 7 da noite"),
        ("fr", "moins 3", "il est 7 heures du soir"),
        ("uk", "мінус 3", "зараз 7 вечора"),
        ("id", "kurang 3 jam", "jam 7 malam"),
        ("ar", "ناقص 3", "الساعة 7 مساءً"),
    ],
)
def test_offsets_and_clocks(language, offset, clock):
    now = datetime(2027, 1, 11, 9, 4, tzinfo=UTC).timestamp()
    assert read_offset(offset, in_play(language)) == "UTC-03:00"
    assert read_clock(clock, now, in_play(language)) == ["UTC+10:00"]
    assert (read_offset(offset, in_play()), read_clock(clock, now, in_play())) == (None, [])


@pytest.mark.parametrize("language", FOLDERS)
def test_a_reading_file_has_known_keys_real_zones_and_a_whole_keyboard(language):
    file = reading._file(language)
    assert file.keys() <= reading._file("en").keys()
    assert {*file.get("zones", ()), *file.get("regions", ())} <= available_timezones()
    assert len(file.get("keyboard", "")) in (0, 26)
