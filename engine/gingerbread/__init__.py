"""Gingerbread House: children collect three keys and flee; the Witch hunts them."""
