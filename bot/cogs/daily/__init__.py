"""The daily case's commands and buttons."""
