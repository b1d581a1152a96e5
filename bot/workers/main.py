"""A worker process: it does the jobs that arrive on its input, until that closes."""

import ctypes
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue

_NICENESS = 5
_PR_SET_PDEATHSIG = 1


def main() -> None:
    if sys.platform == "linux":
        # A job that is deep in C lets no other thread run, so the kernel has to end it.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != int(sys.argv[1]):
            return
    # The bot decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    # A stray print must not get among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        pickle.dump(_do(jobs.get()), answers)
        answers.flush()


def _listen(jobs: SimpleQueue[bytes]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError), open(0, "rb") as orders:
        while True:
            jobs.put(pickle.load(orders))
    os._exit(0)


def _do(order: bytes) -> bytes:
    try:
        job, args = pickle.loads(order)
        return pickle.dumps((job(*args), None))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        error.add_note("In the worker:\n" + "".join(frames.format()))
        # A traceback does not survive pickling, and the log prints no notes.
        vars(error)["worker_places"] = [(frame.filename, frame.lineno) for frame in frames]
        return pickle.dumps((None, error))


if __name__ == "__main__":
    main()
