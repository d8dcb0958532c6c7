"""Opening a night, coming in, and beginning it."""
