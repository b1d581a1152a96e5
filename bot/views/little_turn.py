"""A little one's turn: two or three pictures, and one sentence for a parent to read aloud."""

from functools import partial

from bot.buttons import MoveButton
from bot.posts import Button, Target, bold
from bot.tables.turns import step_token
from bot.views.scene import Scene
from renderers.painter import LITTLE_SIGNS


def is_in_pictures(scene: Scene) -> bool:
    """On the text board a parent reads her few choices out, by their letters."""
    return scene.shortlist is not None and not scene.table.options.text_board


def sentence(scene: Scene, *, alert: bool = False) -> str:
    say, role = scene.say, scene.table.position.turn or ""
    assert scene.shortlist is not None
    pictures = [say(f"little-picture-{n}") for n in range(len(scene.shortlist.steps))]
    return bold(
        say("little-turn", who=scene.holder_name(role, alert=alert), pictures=say.either(pictures))
    )


def buttons(scene: Scene) -> list[Button]:
    found = scene.shortlist
    assert found is not None
    labels = [scene.view.label(scene.say, scene.sight, step) for step in found.steps]
    return [
        scene.button(
            label,
            MoveButton(
                counter=scene.table.counter,
                token=step_token(step),
                is_sound=step in found.sound if found.sound else None,
            ),
            primary=True,
        )
        for step, label in zip(
            found.steps, LITTLE_SIGNS if is_in_pictures(scene) else labels, strict=False
        )
    ]


def picture(scene: Scene) -> partial[bytes]:
    assert scene.shortlist is not None
    return partial(scene.view.painter.little_picture, scene.recent_sights, scene.shortlist.steps)


def targets(scene: Scene) -> list[Target]:
    assert scene.shortlist is not None
    steps = scene.shortlist.steps
    data = {step: button.data for step, button in zip(steps, buttons(scene), strict=True)}
    spots = scene.view.painter.little_spots(scene.recent_sights, steps)
    return [Target(data.get(spot.step, ""), spot.centre, spot.radius) for spot in spots]
