"""The race's SQL."""
