"""Changes to stored tables and chats that both the desk and the background make."""
