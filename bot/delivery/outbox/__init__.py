"""Stored jobs, each carried out once however often the bot stops."""
