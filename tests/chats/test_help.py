"""Help and the rules."""

from bot.games import VIEWS


async def test_help_rules_and_settings_answer_in_both_languages(real_chat, game):
    for language, word in (("en", "start a game"), ("ru", "начать игру")):
        await real_chat.say("Ann", f"/{game} language {language}")
        assert word in (await real_chat.say("Ann", f"/{game} help")).text
        rules = (await real_chat.say("Ann", f"/{game} rules")).card
        assert "①" in rules.text
        assert rules.file == VIEWS[game].painter.legend()
        assert len((await real_chat.say("Ann", f"/{game} settings")).card.buttons) == 9
