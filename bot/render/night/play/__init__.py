"""What the thread and the players' cards say."""
