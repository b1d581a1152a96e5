"""What a tap on a picture means."""

from collections.abc import Sequence

from bot.posts import Target


def touched(targets: Sequence[Target], point: complex) -> list[str]:
    """The data of the smallest target that holds the point, and of equally large ones the nearest.

    Several, if they share one letter. None, if that target has no data.
    """
    pending_commands = [target for target in targets if abs(target.centre - point) <= target.radius]
    if not pending_commands:
        return []
    best = min(pending_commands, key=lambda target: (target.radius, abs(target.centre - point)))
    same = (
        each
        for each in pending_commands
        if (each.centre, each.radius) == (best.centre, best.radius)
    )
    return [target.data for target in same if target.data]
