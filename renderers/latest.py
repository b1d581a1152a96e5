"""Works a thing out once for a board, whose picture, buttons and words all ask for it."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

_SightT = TypeVar("_SightT")
_T = TypeVar("_T")


def kept_for_the_latest(work: Callable[[_SightT], _T]) -> Callable[[_SightT], _T]:
    """Each thread keeps its last result, which callers share. A sight has no hash to cache by."""
    kept = threading.local()

    @wraps(work)
    def recall(sight: _SightT) -> _T:
        if getattr(kept, "sight", None) != sight:
            kept.result, kept.sight = work(sight), sight
        result: _T = kept.result
        return result

    return recall
