"""Every language has every message, and says it properly."""

import re
from pathlib import Path

import pytest

import bot
from bot.views.messages import FILES
from bot.views.words import LANGUAGES, words
from tests.support import locales

ROOT = Path(bot.__file__).parents[1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_is_whole_and_fits_the_platforms(language):
    assert locales.faults(language) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("\nshared =", "\nshard =", "shared: missing"),
        ("победа: { $who }", "победа", "feat-first: $who is missing"),
        ("победа: { $who }", "победа: { $who } { $whom }", "feat-first: $whom is stray"),
        ("        [few] гонки\n", "", "race-stats-line: $runs lacks [few]"),
        ("▶ Играть", "▶" + " Играть" * 6, "button-play: 43 letters, and 37 fit"),
        (
            "\nrace-over = ",
            "\nrace-over = " + "о" * 201 + "\nx = ",
            "race-over: 201 letters, and 200 fit",
        ),
        ("{ $runs ->", "{ 1 ->", "race-stats-line: $runs has no plural forms"),
    ],
)
def test_the_check_finds_each_kind_of_fault(tmp_path, old, new, fault):
    (races,) = (file for file in FILES["ru"] if file.name == "races.ftl")
    (tmp_path / "races.ftl").write_text(races.read_text().replace(old, new))
    files = [tmp_path / "races.ftl", *(file for file in FILES["ru"] if file != races)]
    assert fault in locales.faults("ru", files)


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
    assert named <= set(locales.read(FILES["en"])[0])


def test_russian_plurals_and_genders():
    say = words("ru-RU")
    falls = [say("rally-told-fall", who="x", cells=n).split()[-1] for n in (1, 2, 5)]
    assert falls == ["клетку.", "клетки.", "клеток."]
    caught = [say("gingerbread-text-caught", who="x", role=r) for r in ("gretel", "hansel")]
    assert caught == ["x поймана.", "x пойман."]
