"""The local chat: a page on this computer."""
