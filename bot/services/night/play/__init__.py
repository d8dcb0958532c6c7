"""A night under way."""
