"""Reads what people write: case folders, name lists and puzzle files."""
