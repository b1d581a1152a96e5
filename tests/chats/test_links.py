"""One table in two chats, on two platforms."""

import re

import pytest

from tests.support.boards import HUT


async def invite(chat, person="Ann", game="gingerbread"):
    return re.search(r"join (\S+)", (await chat.say(person, f"/{game} invite")).text)[1]


async def link(host, guest):
    await host.open_lobby("gingerbread", "Ann", file=HUT)
    await guest.say("Oma", f"/gingerbread join {(await invite(host)).lower()}")
    await guest.press("Oma", guest.board, host.board.data("Join as Witch"))
    await host.tap("Ann", "Start")


@pytest.fixture
async def linked(bot):
    host, guest = await bot.chat(), await bot.chat()
    await link(host, guest)
    return host, guest


def chat_to_move(*chats):
    return next(
        c
        for c in chats
        if re.search("|".join(f"{p}|{k}" for p, k in c.ids.items()), c.board.text.split("\n")[0])
    )


@pytest.mark.real_pictures
async def test_grandmother_on_telegram_plays_the_children_on_discord(bot):
    children, grandmother = await bot.chat("discord"), await bot.chat("telegram")
    grandmother.languages["Oma"] = "ru"
    await link(children, grandmother)
    assert "shared with another chat" in "".join(m.text for m in children.messages)
    assert "общий с другим чатом" in "".join(m.text for m in grandmother.messages)
    while not children.is_over:
        assert children.board.file == grandmother.board.file
        await chat_to_move(children, grandmother).move()
    assert "wins" in children.board.text
    assert "побеждает" in grandmother.board.text
    for chat, person in ((children, "Ann"), (grandmother, "Oma")):
        assert {key for m in chat.history for key in m.alerts} <= {chat.id_of(person)}
    await grandmother.tap("Oma", "Реванш")
    assert children.board.moves
    assert children.board.file == grandmother.board.file


async def test_each_chat_has_its_own_night_and_only_the_movers_is_reminded(bot, linked):
    host, guest = linked
    await guest.say("Oma", "/gingerbread zone UTC+14")
    await host.say("Ann", "/gingerbread end")
    assert (guest.board.alerts, guest.board.silent) == ([guest.id_of("Oma")], True)
    await guest.tap("Oma", "Play on")
    await guest.say("Oma", "/gingerbread end")
    assert (host.board.alerts, host.board.silent) == ([host.id_of("Ann")], False)
    await guest.say("Oma", "/gingerbread zone UTC")
    await bot.wait(hours=3)
    reminded = [chat for chat in linked if "still your turn" in chat.board.text]
    assert reminded == [chat_to_move(*linked)]


@pytest.mark.real_pictures
async def test_a_move_is_taken_back_across_chats(linked):
    mover = chat_to_move(*linked)
    while chat_to_move(*linked) is mover:
        before = mover.board
        await mover.tap(mover.mover, next(m for m in before.moves if "🧙" not in m))
    other = chat_to_move(*linked)
    await mover.say(next(iter(mover.ids)), "/gingerbread undo")
    await other.tap(other.mover, "Take it back")
    assert mover.board.file == other.board.file == before.file


@pytest.mark.real_pictures
async def test_a_code_works_once_and_for_a_day_and_guesses_are_limited(bot, chat):
    second, third = await bot.chat(), await bot.chat()
    await chat.start_game("gingerbread", "Ann", "Ben")
    used, old = await invite(chat), await invite(chat)
    assert "already" in (await chat.say("Ann", f"/gingerbread join {used}")).text
    await second.say("Oma", f"/rally join {used}")
    assert "doesn’t work" in (await third.say("Eve", f"/gingerbread join {used}")).text
    await bot.wait(hours=24)
    fresh = await invite(chat)
    for guess in (old, *(f"ABCD-234{last}" for last in "5678")):
        assert "doesn’t work" in (await third.say("Eve", f"/gingerbread join {guess}")).text
    assert "Too many" in (await third.say("Fay", f"/gingerbread join {fresh}")).text
    await bot.wait(hours=1)
    await third.say("Eve", f"/gingerbread join {fresh}")
    assert second.board.file == third.board.file == chat.board.file


@pytest.mark.parametrize("cutter", [0, 1])
async def test_either_chat_can_cut_the_link(linked, cutter):
    host, guest = linked
    old = guest.board
    await linked[cutter].say(("Ann", "Oma")[cutter], "/gingerbread unlink")
    assert (guest.boards, "has left the table" in guest.last.text) == ([], True)
    assert "Join as the Witch" in host.board.labels
    assert "can’t find" in (await guest.tap("Oma", "More", old)).text


async def test_an_admins_rights_stop_at_their_own_chat(linked):
    host, guest = linked
    host.admins.add("Dan")
    question = (await host.say("Dan", "/gingerbread end")).card
    assert ("Take this chat out" in question.text, bool(host.boards)) == (True, True)
    await host.tap("Dan", "Yes", question)
    assert not host.boards
    assert "Join as Gretel" in guest.board.labels


async def test_a_failing_chat_holds_up_no_other(bot):
    host, guest = await bot.chat("discord"), await bot.chat("telegram")
    await link(host, guest)
    guest.fail_posts(3)
    await host.choose("Ann", "More", "Text board")
    assert (host.board.file, bool(guest.board.file)) == (None, True)
    for _ in range(3):
        await bot.wait(seconds=10)
    assert guest.board.file is None


async def test_admins_who_play_end_a_shared_table_by_agreement(linked):
    host, guest = linked
    host.admins, guest.admins = {"Ann"}, {"Oma"}
    await guest.choose("Oma", "More", "End the game", "Yes")
    assert (host.board.alerts, guest.board.alerts) == ([host.id_of("Ann")], [])
    await host.tap("Ann", "Yes, end it")
    assert all("players have ended" in chat.board.text for chat in linked)


async def test_a_link_that_is_cut_after_the_game_allows_no_rematch_there(linked):
    host, guest = linked
    for chat, person in ((host, "Ann"), (guest, "Oma")):
        await chat.say(person, "/gingerbread end")
    end = guest.board
    await guest.say("Oma", "/gingerbread unlink")
    await host.tap("Ann", "Rematch")
    assert (bool(host.board.moves) or host.is_over, guest.boards) == (True, [end])
    assert "Oma" not in host.board.text


async def test_a_table_is_in_four_chats_at_most(bot, chat):
    await chat.open_lobby("gingerbread", "Ann")
    codes = [await invite(chat) for _ in range(4)]
    replies = [await (await bot.chat()).say("Oma", f"/rally join {code}") for code in codes]
    assert ["4 chats at most" in reply.text for reply in replies] == [False, False, False, True]


async def test_cutting_a_link_withdraws_the_unused_codes(linked):
    host, guest = linked
    code = await invite(host)
    await host.say("Ann", "/gingerbread unlink")
    assert "doesn’t work" in (await guest.say("Oma", f"/gingerbread join {code}")).text


async def test_a_code_can_be_typed_on_a_russian_keyboard(bot, chat, monkeypatch):
    monkeypatch.setattr("bot.tables.links.new_code", lambda: "ABEK-23MX")
    await chat.open_lobby("gingerbread", "Ann")
    await invite(chat)
    await (guest := await bot.chat()).say("Oma", "/gingerbread join авек 23мх")
    assert "Gretel: Ann" in guest.board.text


@pytest.mark.parametrize("cutter", [0, 1])
async def test_a_finished_game_stays_in_a_chat_that_is_unlinked_from_the_rematch(linked, cutter):
    host, guest = linked
    await host.resign("Ann", "gingerbread")
    await guest.tap("Oma", "Take the win")
    end = guest.board
    await guest.tap("Oma", "Rematch")
    host.admins.add("Ann")
    await linked[cutter].say(("Ann", "Oma")[cutter], "/gingerbread unlink")
    assert guest.boards == [end]
    assert "isn’t linked" in (await guest.say("Oma", "/gingerbread unlink")).text
    assert (await guest.record()).ended_early.winners == ("witch",)
    await guest.tap("Oma", "Replay")
    assert guest.last.file.startswith(b"GIF89a")
    seen = len(host.history)
    await guest.tap("Oma", "Rematch")
    assert (len(guest.boards), len(host.history)) == (2, seen)


async def test_unlinking_an_old_table_says_nothing_under_another_chats_new_one(bot, linked):
    host, old_guest = linked
    await old_guest.resign("Oma", "gingerbread")
    await host.tap("Ann", "Take the win")
    await link(host, new_guest := await bot.chat())
    seen = host.messages, new_guest.messages
    await old_guest.say("Oma", "/gingerbread unlink")
    assert (host.messages, new_guest.messages) == seen
    assert "a rematch is for this chat alone" in old_guest.last.text
    told = old_guest.messages
    await host.say("Ann", "/gingerbread unlink")
    assert old_guest.messages == told


async def test_a_notice_names_its_game_and_says_whether_the_table_is_still_shared(bot, linked):
    (host, guest), third = linked, await bot.chat()
    await third.say("Eve", f"/gingerbread join {await invite(host)}")
    for chat, person, told in ((third, "Eve", "still shared"), (guest, "Oma", "no longer shared")):
        await chat.say(person, "/gingerbread unlink")
        notice = [message.text for message in host.messages if not message.buttons][-1]
        assert re.match(f"Gingerbread House: .*{told}", notice)


async def test_a_notice_that_is_overtaken_while_it_waits_is_dropped(bot, linked):
    host, guest = linked
    await bot.desk.bot_removed("plain", host.place)
    third = await bot.chat()
    await third.say("Eve", f"/gingerbread join {await invite(guest, 'Oma')}")
    await third.say("Eve", "/gingerbread unlink")
    await guest.say("Oma", "/gingerbread unlink")
    seen = len(host.history)
    await host.say("Ann", "/gingerbread board")
    notices = [message.text for message in host.history[seen:] if not message.buttons]
    assert notices == ["Gingerbread House: this table is no longer shared. It stays here."]


async def test_a_link_shows_a_name_only_once_its_owner_has_played_on(bot):
    host, guest = await bot.chat(), await bot.chat()
    await host.start_game("rally", "Ann", "Ben", "Cleo", taps=["First"])
    await host.say("Cleo", "/rally name Mia")
    await guest.say("Oma", f"/rally join {await invite(host, game='rally')}")
    await host.move()
    assert ("Blue (a player)" in guest.board.text, "Blue (Ben)" in host.board.text) == (True, True)
    await host.move()
    assert "Blue (Ben)" in guest.board.text
    await host.resign("Ann", "rally")
    await host.resign("Cleo", "rally")
    await host.tap("Ben", "Take the win")
    seen = "".join(m.text for m in guest.history) + (await guest.say("Oma", "/rally stats")).text
    assert ("Mia" in seen, "Cleo" in seen, "Ben: won" in seen) == (False, False, True)
