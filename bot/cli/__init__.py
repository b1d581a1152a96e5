"""The `gingerbread` command: the one place that wires things together."""

import os


def main() -> None:
    # Our matrices are small; BLAS threads would only fight the bot for its cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.cli.app import app

    app(prog_name="gingerbread")
