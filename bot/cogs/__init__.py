"""Slash commands and buttons: they translate and nothing more."""
