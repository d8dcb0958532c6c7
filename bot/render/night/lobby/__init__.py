"""What the channel and the lobby's menus say."""
