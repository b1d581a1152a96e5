"""What a table is waiting for besides a move: a favour, an agreement, someone to take a seat."""

from bot.posts import Button
from bot.views.scene import Scene


def lines(scene: Scene, *, alert: bool = False) -> list[str]:
    table, say, found = scene.table, scene.say, []
    asker, judge = scene.player(table.notes.tapper), scene.player(table.notes.undo_judge)
    if asker and judge:
        found.append(say("ask-undo", asker=scene.name(asker), judge=scene.name(judge, alert=alert)))
    if votes := table.notes.end_votes:
        waiting = [scene.name(p, alert=alert) for p in table.players if p.id not in votes]
        agreed = [scene.name(person) for person in table.players if person.id in votes]
        names = {"agreed": say.listing(agreed), "waiting": say.listing(waiting or agreed)}
        found.append(say("ask-end", count=len(agreed), **names))
    for role, seat in table.seats.items():
        if seat.offered:
            found.append(say("ask-offered", name=scene.holder(role), role=say.role(role)))
    return found


def buttons(scene: Scene) -> list[Button]:
    """The most pressing first: a crowded board drops the last, which the More card also has."""
    table, say, button, found = scene.table, scene.say, scene.button, []
    if table.notes.undo_judge is not None:
        found.append(button(say("button-undo-yes"), "judge", table.notes.counter, 1))
        found.append(button(say("button-undo-no"), "judge", table.notes.counter, 0))
    if table.notes.end_votes:
        found.append(button(say("button-end-yes"), "agree-end"))
        found.append(button(say("button-end-no"), "play-on"))
    for role, seat in table.seats.items():
        if seat.is_free or seat.offered:
            found.append(button(say("button-join", role=say.role(role)), "join", role))
    if any(seat.is_free for seat in table.seats.values()):
        found.append(button(say("button-computer"), "seats"))
    return found + cover_button(scene, on_card=False)


def cover_button(scene: Scene, *, on_card: bool) -> list[Button]:
    table = scene.table
    if not (table.is_running and table.notes.absent and len(table.players) > 1):
        return []
    button = scene.card_button if on_card else scene.button
    return [button(scene.say("button-cover"), "cover", table.notes.counter)]
