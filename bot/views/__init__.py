"""A table as a message: text, picture and buttons. Knows no platform."""
