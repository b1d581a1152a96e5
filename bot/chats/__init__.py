"""People and chats: names, time zones, quiet hours and settings. No I/O and no platform."""
