"""What a tap on a picture means."""

from collections.abc import Sequence

from bot.posts import Target

# Of a picture's 1,000 pixels: 45 across on the narrowest phone.
_REACH = 75


def touched(targets: Sequence[Target], point: complex) -> list[str]:
    """The data of the nearest target in reach. Several, if they share one letter."""

    def distance(target: Target) -> float:
        return abs(target.centre - point)

    near = [target for target in targets if distance(target) <= max(target.radius, _REACH)]
    # To the rim, so that no part of a large letter belongs to a small number beside it.
    nearest = min(near, key=lambda target: distance(target) - target.radius, default=None)
    return [target.data for target in near if nearest and target.centre == nearest.centre]
