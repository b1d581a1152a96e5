"""The step of the computer or the stand-in, thought out in a worker."""

import logging

from bot.tables.model import Table
from bot.workers import jobs
from bot.workers.workers import Workers
from engine.game import Step

_log = logging.getLogger(__name__)


async def think(workers: Workers, table: Table) -> Step:
    assert table.record is not None
    record, level = table.record.to_json(), table.computer_to_move or "clever"
    # A private board is in no chat, and counts as one of its own.
    chat = table.chats[0].id if table.chats else -table.id
    try:
        return await workers.run(
            "thinking", jobs.choose, table.record.game, record, level, chat=chat
        )
    except Exception:
        # A poor move is better than a game that cannot go on.
        _log.exception("table=%d the computer could not choose", table.id)
        return table.position.legal()[0]
