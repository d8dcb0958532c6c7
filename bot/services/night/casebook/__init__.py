"""The cases that a night can play, and their Solutions."""
