"""Which handler answers which command word, and which button verb."""

from bot.desk import asking, linking, opening, playing, preferences, seating
from bot.desk.call import Call, Handler
from bot.games import VIEWS
from bot.posts import Answer
from bot.views import cards


async def _help(call: Call) -> Answer:
    return call.card(cards.help_card(call.say, call.game, list(VIEWS), COMMANDS))


COMMANDS: dict[str, Handler] = {
    "new": opening.new,
    "board": playing.show_board,
    "rules": asking.rules,
    "name": seating.name,
    "seat": seating.show_seats,
    "undo": playing.undo,
    "skip": playing.cover,
    "resign": seating.ask_resign,
    "end": linking.end,
    "text": playing.switch_board,
    "games": asking.games,
    "stats": asking.stats,
    "export": asking.export,
    "invite": linking.invite,
    "join": linking.join,
    "unlink": linking.unlink,
    "settings": preferences.show_settings,
    "language": preferences.language,
    "zone": preferences.zone,
    "mute": preferences.mute,
    "forget": preferences.ask_forget,
    "help": _help,
}
TAKE_TEXT = ("name", "join", "language", "zone")
"""The commands that read the rest of the line."""
HEED_ADMINS = ("end", "unlink")

VERBS: dict[str, Handler] = {
    "new": opening.new,
    "choose": opening.choose,
    "start": opening.start,
    "rematch": opening.rematch,
    "join": seating.join,
    "leave": seating.leave,
    "computer": seating.computer,
    "levels": seating.levels,
    "offer": seating.offer,
    "seats": seating.show_seats,
    "ask-resign": seating.ask_resign,
    "move": playing.move,
    "menu": playing.menu,
    "pages": playing.pages,
    "hint": playing.hint,
    "more": playing.more,
    "map": playing.text_map,
    "text": playing.switch_board,
    "undo": playing.undo,
    "judge": playing.judge,
    "cover": playing.cover,
    "ask-end": playing.ask_end,
    "agree-end": playing.agree_to_end,
    "play-on": playing.play_on,
    "end": linking.end,
    "rules": asking.rules,
    "replay": asking.replay,
    "close": asking.close,
    "settings": preferences.show_settings,
    "set": preferences.change,
    "language": preferences.language,
    "zones": preferences.ask_zone,
    "zone": preferences.zone,
    "forget": preferences.forget,
}
NEED_NO_TABLE = ("new", "rules", "close", "settings", "set", "language", "zones", "zone", "forget")
