from engine.dare.game import SEATS, Dare
from renderers.dare import DarePainter

from bot.views.games.game import Choice, GameView


class DareView(GameView):
    game = Dare()
    painter = DarePainter()

    def tell(self, say, sight, who):
        return f"{who(SEATS[sight.turns - 1])}: {sight.said[-1]}."

    def prompt(self, say, sight, shown=()):
        return say("dare-pitch")

    def choices(self, say, sight):
        return [Choice(step, step) for step in sight.legal()]

    def text_board(self, say, sight, shown=()):
        return list(sight.said)

    def text_map(self, say, board):
        return [board.name]

    def reason(self, say, advice):
        return advice.reason
