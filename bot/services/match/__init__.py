"""Matches: opening, joining and ending them, and keeping their public messages current."""
