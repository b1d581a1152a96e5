"""What no test can bring about: a power cut just after a move was confirmed."""

_FULL = 2


async def test_every_commit_waits_for_the_disk(bot, chat):
    """In write-ahead mode anything less than FULL may lose the last commits."""

    async def settings(db):
        return await db.value("PRAGMA journal_mode"), await db.value("PRAGMA synchronous")

    await chat.start_game("rally", "Ann", "Ben")
    await chat.move()
    journal, synchronous = await bot.store.run(settings)
    assert (journal, synchronous >= _FULL) == ("wal", True)
