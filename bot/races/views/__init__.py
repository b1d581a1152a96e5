"""The race's cards and runs as messages."""
