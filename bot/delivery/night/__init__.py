"""A night's lobby, thread and DMs. They answer the game only with commands."""
