"""Fits a handler's answer to what the chat's message budget has left."""

import math
from dataclasses import replace

from bot.desk.request import Request
from bot.posts import Answer
from bot.refusal import Refusal

_WORTH_TELLING = 1.5
_LONGEST_QUEUEING = 3


def paced(request: Request, answer: Answer) -> Answer:
    """A board that has to wait is announced. A card can simply be tapped again."""
    reserve = request.platform.kept_for_boards
    if request.missing_right and not answer.in_place:
        return replace(answer, text=request.missing_right, receipt=False)
    if answer.board_follows and (wait := _wait(request)) > _WORTH_TELLING:
        told = request.tell("board-wait", seconds=math.ceil(wait))
        return replace(answer, text=told, receipt=request.tap is None)
    if answer.card and request.tap and not answer.in_place and reserve is not None:
        _refuse_a_long_wait(_wait(request, reserve=reserve))
    return answer


def _wait(request: Request, *, reserve: int = 0) -> float:
    budget = request.platform.wait(request.chat.address, reserve=reserve)
    return max(budget, request.chat.wait_until - request.now)


def _refuse_a_long_wait(seconds: float) -> None:
    if seconds > _LONGEST_QUEUEING:
        raise Refusal("menu-wait", seconds=math.ceil(seconds))
