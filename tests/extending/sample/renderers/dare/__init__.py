class DarePainter:
    def picture(self, sight):
        return b"a picture"

    def preview(self, board):
        return b"a preview"
