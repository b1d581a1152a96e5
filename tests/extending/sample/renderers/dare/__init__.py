from renderers.painter import Painter


class DarePainter(Painter):
    def picture(self, sights, shown=()):
        return b"a picture"

    def preview(self, board, seats):
        return b"a preview"

    def legend(self, board):
        return b"a legend"

    def animation(self, sights):
        return b"a film"
