"""What a lobby says of a challenge."""

from bot.chats.names import shown_name
from bot.chats.quiet import QUIET_HOURS
from bot.posts import mention
from bot.tables import challenge, lobby
from bot.tables.model import Alert
from bot.views.scene import Scene


def lines(scene: Scene, alert: Alert) -> list[str]:
    table, say, chat = scene.table, scene.say, scene.table.challenge_chat
    made = table.lobby.challenge
    challenger = table.player(made.by) if made else None
    if made is None or challenger is None or chat is None:
        is_open = table.lobby.challenge_lapsed and lobby.free_roles(table)
        return [say("challenge-lapsed")] if is_open else []
    if chat.id != scene.chat.id:
        return [say("challenge-elsewhere")]
    name = shown_name(made.name) or say("nameless")
    is_called = alert is Alert.CHALLENGE and made.call == "made"
    told = say(
        "challenge",
        name=mention(made.handle, name) if is_called else name,
        who=scene.name(challenger),
        hours=challenge.HOURS_KEPT,
        nights="yes" if chat.zone and QUIET_HOURS.get(chat.quiet) else "no",
    )
    return [told]
