"""The front desk: turns a command or a tap into one transaction and an answer."""
