"""Changes to stored tables and chats that the desk shares with the background or the CLI."""
