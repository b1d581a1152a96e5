"""Saying no."""


class Refusal(Exception):
    """An action that is not allowed. `code` names the message that says why.

    It rolls the transaction back, so nothing of a refused action is stored.
    """

    def __init__(self, code: str, **facts: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
