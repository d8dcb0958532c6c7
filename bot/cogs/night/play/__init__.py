"""The buttons and listeners of a night under way."""
