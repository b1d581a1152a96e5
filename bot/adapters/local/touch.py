"""What a tap on a picture means."""

from collections.abc import Sequence

from bot.posts import Target


def touched(targets: Sequence[Target], point: complex) -> list[str]:
    """The data of the smallest target that holds the point, and of equally large ones the nearest.

    Several, if they share one letter. None, if that target has no data.
    """
    holding = [target for target in targets if abs(target.centre - point) <= target.radius]
    if not holding:
        return []
    best = min(holding, key=lambda target: (target.radius, abs(target.centre - point)))
    same = (each for each in holding if (each.centre, each.radius) == (best.centre, best.radius))
    return [target.data for target in same if target.data]
