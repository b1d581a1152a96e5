"""Finds the action for a word or a button, among the core's and those of each way of playing."""

from collections.abc import Iterable

from bot.desk import (
    absence,
    admins,
    ahead,
    board,
    calls,
    ending,
    help,
    language,
    links,
    little,
    lobby,
    options,
    privacy,
    private_board,
    results,
    seats,
    settings,
    stats,
    threads,
    turns,
    undo,
    uploads,
    waiting,
    which_game,
)
from bot.desk.action import actions_in
from bot.desk.modes import Mode

_CORE = actions_in(
    *(absence, admins, ahead, board, calls, ending, help, links, little, lobby, options, privacy),
    *(
        language,
        private_board,
        results,
        seats,
        settings,
        stats,
        threads,
        turns,
        undo,
        uploads,
        waiting,
    ),
    which_game,
)


class Routes:
    def __init__(self, modes: Iterable[Mode]) -> None:
        actions = [*_CORE, *(each for mode in modes for each in mode.actions)]
        self.words = {each.policy.word: each for each in actions if each.policy.word}
        tapped = [(button, each) for each in actions for button in each.policy.buttons]
        self.buttons = {b: each for b, each in tapped if not each.policy.on_private_board}
        self.on_private_board = {b: each for b, each in tapped if each.policy.on_private_board}
