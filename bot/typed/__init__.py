"""What people type, read into a command, a role or a time zone."""
