"""Work that nobody is waiting for at the desk: delivering posts, and what falls due."""
