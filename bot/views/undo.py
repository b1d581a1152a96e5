"""The request to take a move back."""

from bot.buttons import JudgeButton
from bot.posts import Button
from bot.views.scene import Scene


def lines(scene: Scene, *, alert: bool) -> list[str]:
    table = scene.table
    asker, judge = table.player(table.last_tap.person_id), table.player(table.undo.judge)
    if not (asker and judge):
        return []
    return [scene.say("ask-undo", asker=scene.name(asker), judge=scene.name(judge, alert=alert))]


def buttons(scene: Scene) -> list[Button]:
    say, counter = scene.say, scene.table.counter
    if scene.table.undo.judge is None:
        return []
    return [
        scene.button(say("button-undo-yes"), JudgeButton(counter=counter, agree=True)),
        scene.button(say("button-undo-no"), JudgeButton(counter=counter, agree=False)),
    ]
