"""The `gingerbread` command: the one place that wires things together."""

import os
import sys


def main() -> None:
    # Our matrices are small; BLAS threads would only fight the bot for its cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        import sqlite3  # noqa: F401
    except ImportError as error:
        sys.exit(
            f"This Python has no working SQLite ({error}). Use Docker, or get a Python with its "
            "own: uv tool install --managed-python ."
        )
    from bot.cli.app import app

    app(prog_name="gingerbread")
