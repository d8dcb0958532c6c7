"""The daily case, as players read it."""
