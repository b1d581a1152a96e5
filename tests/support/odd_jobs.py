"""Jobs that go wrong, for real worker processes."""

import os
import signal
import sys


def die_once(mark):
    if not mark.exists():
        mark.touch()
        signal.raise_signal(signal.SIGKILL)
    return "done"


def spin(mark):
    """In C, so that no other thread of the worker gets a turn."""
    mark.write_text(str(os.getpid()))
    return sum(range(10**13))


def loaded():
    print("a stray line", flush=True)
    return set(sys.modules)
