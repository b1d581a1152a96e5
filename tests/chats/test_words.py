"""Every language has every message, and says it properly."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import bot
from bot.characters import length
from bot.games import VIEWS
from bot.posts import LONGEST_CAPTION
from bot.views.words import LANGUAGES, words

ROOT = Path(bot.__file__).parents[1]


def messages(language):
    """Each message's attributes and variables."""
    found = {}
    for file in (ROOT / "bot" / "locales" / language).glob("*.ftl"):
        source = file.read_text(encoding="utf-8-sig")
        for entry in parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                variables = set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
                # Only some languages need the role, for its gender.
                attributes = {attribute.id.name for attribute in entry.attributes}
                found[entry.id.name] = (attributes, variables - {"role", "count"})
    return found


def test_russian_lacks_no_message():
    assert messages("ru") == messages("en")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_no_message_or_variable_that_english_lacks(language):
    english = messages("en")
    for name, (attributes, variables) in messages(language).items():
        assert attributes <= english[name][0], name
        assert variables <= english[name][1], name


@pytest.mark.parametrize(
    ("tag", "language"),
    [("ru-RU", "ru"), ("RU_ru", "ru"), ("rue", "en"), ("en-GB", "en"), ("", "en"), (None, "en")],
)
def test_a_phones_language_finds_its_nearest_relative(tag, language):
    assert words(tag).language == language


def test_every_message_that_the_code_names_exists():
    source = "".join(p.read_text() for top in ("bot", "engine") for p in (ROOT / top).rglob("*.py"))
    named = set(re.findall(r'(?:say|sentence|Refusal)\(\s*"([a-z-]+)"', source))
    named |= {f"fault-{code}" for code in re.findall(r'\bfault\(\s*"([a-z-]+)"', source)}
    assert len(named) > 100
    assert named <= set(messages("en"))


def test_russian_plurals_and_genders():
    say = words("ru-RU")
    falls = [say("rally-told-fall", who="x", cells=n).split()[-1] for n in (1, 2, 5)]
    assert falls == ["клетку.", "клетки.", "клеток."]
    caught = [say("gingerbread-text-caught", who="x", role=r) for r in ("gretel", "hansel")]
    assert caught == ["x поймана.", "x пойман."]


@pytest.mark.parametrize("language", LANGUAGES)
def test_rules_fit_under_their_picture(language):
    rules = [words(language)(f"{game}-rules", colours="x" * 50) for game in VIEWS]
    assert max(map(length, rules)) < LONGEST_CAPTION - 20


async def test_a_chat_starts_in_its_openers_language_and_can_change_it(chat):
    chat.languages["Ann"] = "ru"
    await chat.say("Ann", "/gingerbread new")
    assert "Сначала займите место" in (await chat.tap("Ben", "Начать")).text
    await chat.tap("Ann", "English", (await chat.say("Ann", "/gingerbread language")).card)
    assert "▶ Start" in chat.board.labels
    await chat.say("Ben", "/gingerbread language Русский")
    assert "▶ Начать" in chat.board.labels
