"""Threads and processes for slow work."""
