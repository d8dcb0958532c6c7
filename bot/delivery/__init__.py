"""Discord out: whatever the bot sends that is not the reply to an interaction."""
