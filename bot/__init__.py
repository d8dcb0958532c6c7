"""Alibi: a daily logic-grid murder and a whodunit game night, for Discord."""
