"""What only one person sees is in their language, and what all see in the chat's."""

import re
import shutil
from pathlib import Path

import pytest

from bot.games import VIEWS
from bot.views.words import LANGUAGES, names_of, words
from engine.game import Advice
from tests.support.ahead import Ahead
from tests.support.boards import as_toml, star_house
from tests.support.races import Racer, race_card
from tests.support.running_bot import RunningBot, execute


def is_russian(text):
    return re.search("[а-я]{3}", text) is not None


async def test_a_chat_starts_in_its_openers_language_and_can_change_it(chat):
    chat.languages["Ann"] = "ru"
    await chat.say("Ann", "/gingerbread new")
    assert "▶ Начать" in chat.board.labels
    await chat.tap("Ann", "English", (await chat.say("Ann", "/gingerbread language")).card)
    assert "▶ Start" in chat.board.labels
    await chat.say("Ben", "/gingerbread language Русский")
    assert "▶ Начать" in chat.board.labels


@pytest.mark.parametrize("platform", ["discord", "telegram"])
async def test_answers_hints_private_boards_and_runs_follow_the_app(bot, platform):
    chat = await bot.chat(platform)
    chat.languages["Oma"] = "ru"
    await chat.start_game("rally", "Ann", "Oma", taps=["First"])
    private = [(await chat.tap("Oma", chat.board.moves[0])).text]
    await chat.move()
    private += [(await chat.tap("Oma", "💡")).text]
    card = (await chat.tap("Oma", "More")).card
    assert is_russian("".join(card.labels)) == (platform == "discord"), "on Telegram all see a card"
    private += [(await Ahead(chat, "Oma").open()).message.text]
    await chat.say("Oma", "/rally today")
    private += [(await Racer(chat, "Oma").play()).message.text]
    assert [is_russian(text) for text in private] == [True] * 4
    assert not is_russian(chat.board.text + race_card(chat).text)


async def test_a_hint_names_the_button_as_the_board_has_it(chat, monkeypatch):
    await chat.start_game("gingerbread", "Ben", "Ann", file=as_toml(star_house(20)))
    chat.languages["Ben"] = "ru"
    await chat.tap("Ben", next(move for move in chat.board.moves if "🧙" not in move))
    monkeypatch.setattr(VIEWS["gingerbread"].game, "advise", lambda _: Advice("stay", "safe"))
    hint = (await chat.tap("Ben", "💡")).text
    assert (is_russian(hint), "Stay here" in hint) == (True, True)


async def test_a_choice_holds_everywhere_until_the_app_is_chosen_again(bot):
    home, club = await bot.chat("telegram"), await bot.chat("telegram")
    for chat in (home, club):
        await chat.start_game("rally", "Ann", "Oma", taps=["First"])

    async def choose(label):
        card = (await home.say("Oma", "/rally language")).card
        await home.tap("Oma", label, (await home.tap("Oma", "👤", card)).card)
        return (await club.tap("Oma", "💡")).text

    private = await bot.chat("telegram", place=home.id_of("Oma"))
    await private.say("Oma", "/rally calls")
    assert is_russian(await choose("Русский"))
    await bot.restart()
    await club.move()
    assert (is_russian(private.last.text), is_russian(club.board.text + home.board.text)) == (
        True,
        False,
    )
    assert not is_russian(await choose("📱"))


@pytest.mark.parametrize(("app", "then", "is_own"), [("ru", "", True), ("it", "it", False)])
async def test_with_no_word_from_the_app_the_last_holds_and_else_the_chats(chat, app, then, is_own):
    chat.languages["Oma"] = app
    await chat.start_game("rally", "Ann", "Oma", taps=["First"])
    if not is_own:
        await chat.say("Ann", "/rally language ru")
    chat.languages["Oma"] = then
    assert is_russian((await chat.tap("Oma", "💡")).text)


async def test_where_only_admins_set_the_chats_anyone_can_choose_their_own(bot, chat):
    await chat.open_lobby("rally", "Ann")
    execute(bot.path, "UPDATE chats SET admins_only = 1")
    assert is_russian((await chat.say("Oma", "/rally language ru")).text)
    assert (is_russian(chat.board.text), is_russian((await chat.tap("Oma", "▶")).text)) == (
        False,
        True,
    )


async def test_the_chooser_has_each_language_under_its_own_name_in_five_rows(real_chat):
    settings = (await real_chat.say("Ann", "/rally settings")).card
    card = (await real_chat.tap("Ann", "🌐", settings)).card
    assert card.labels[:-1] == [names_of(code)[0] for code in LANGUAGES]
    assert len(card.rows) <= 5
    assert all(len(label) <= 40 // len(row) - 3 for row in card.rows for label, _ in row)


@pytest.mark.parametrize(
    ("language", "typed", "told"),
    [
        ("pt-BR", "Maria", "Maria joga como a Bruxa"),
        ("pt-BR", "João Pedro", "João Pedro joga como a Bruxa"),
        ("pt-BR", "Maria Clara como a Bruxa", "Maria Clara joga como a Bruxa"),
        ("pt-BR", "Maria: João", "João joga como Maria"),
        ("pl", "Małgosia", "Baba Jaga to teraz Małgosia"),
        ("pl", "Małgosia: Zosia", "Małgosia to teraz Zosia"),
    ],
)
async def test_a_child_may_have_the_name_of_a_role(chat, language, typed, told):
    await chat.open_lobby("gingerbread", "Ann", "Ann")
    await chat.say("Ann", f"/gingerbread language {language}")
    chat.languages["Ann"] = language
    assert told in (await chat.say("Ann", f"/gingerbread name {typed}")).text


@pytest.mark.parametrize("app", ["it", ""])
async def test_with_no_language_of_ours_the_private_chat_speaks_the_groups(bot, app):
    chat = await bot.chat("telegram")
    chat.languages["Oma"] = app
    await chat.start_game("rally", "Ann", "Oma", taps=["First"])
    await chat.say("Ann", "/language ru")
    private = await bot.chat("telegram", place=chat.id_of("Oma"))
    read = [(await Ahead(chat, "Oma").open()).message.text]
    await private.say("Oma", "/start calls")
    await chat.hand_over()
    read += [private.last.text]
    await chat.say("Oma", "/rally today")
    read += [(await Racer(chat, "Oma").play()).message.text]
    assert [is_russian(text) for text in read] == [True] * 3


async def test_a_choice_can_be_undone_where_the_apps_language_is_not_ours(bot):
    bot.languages["Oma"] = "it"
    private = await bot.chat("telegram", place=(await bot.chat("telegram")).id_of("Oma"))
    assert is_russian((await private.say("Oma", "/language ru")).text)
    await private.tap("Oma", "📱", (await private.say("Oma", "/language")).card)
    assert not is_russian((await private.say("Oma", "/games")).text)


async def test_a_choice_holds_for_answers_that_come_before_any_look_at_the_table(chat):
    card = (await chat.say("Oma", "/rally language")).card
    await chat.tap("Oma", "Русский", (await chat.tap("Oma", "👤", card)).card)
    chat.pause = 0
    told = {(await chat.say("Oma", "/rally undo")).text for _ in range(40)}
    assert words("ru")("too-fast") in told


async def test_a_nameless_little_one_is_called_in_the_chats_language(chat):
    await chat.open_lobby("gingerbread", "Ann")
    chat.languages["Oma"] = "ru"
    card = (await chat.tap("Oma", "🐣")).card
    await chat.tap("Oma", card.labels[0], card)
    assert ("🐣" in chat.board.text, is_russian(chat.board.text)) == (True, False)


async def test_a_word_of_the_chats_language_works_alone_in_a_group(bot):
    chat = await bot.chat("telegram")
    await chat.open_lobby("rally", "Ann")
    assert not (await chat.say("Ann", "/regeln")).text
    await chat.say("Ann", "/language de")
    assert "①" in (await chat.say("Ann", "/regeln")).text
    assert not (await chat.say("Ann", "/play")).text


async def test_an_upgrade_keeps_the_language_of_a_private_chat_as_its_owners(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures/schema-7.db", tmp_path / "games.db")
    execute(path, "INSERT INTO people (platform, handle) VALUES ('telegram', '9001')")
    execute(path, "INSERT INTO players (person_id, child) SELECT max(id), '' FROM people")
    columns, row = "platform, place, topic, space, language", "'telegram', 9001, '', 9001, 'ru'"
    execute(path, f"INSERT INTO chats ({columns}) VALUES ({row})")
    async with RunningBot(path) as bot:
        bot.ids["Oma"] = 9001
        private = await bot.chat("telegram", place=9001)
        assert is_russian((await private.say("Oma", "/games")).text)


async def test_a_refusal_names_the_button_as_the_board_has_it(chat):
    await chat.open_lobby("rally", "Ann")
    chat.languages["Oma"] = "ru"
    assert "нажмите «Join as …»" in (await chat.tap("Oma", "Start")).text
