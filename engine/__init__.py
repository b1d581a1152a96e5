"""The rules of the games: no clock, chat or hidden randomness. Private to Gingerbread."""
