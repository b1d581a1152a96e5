"""What people do at a table: open, join, start, move, remind, end. No I/O and no platform."""
