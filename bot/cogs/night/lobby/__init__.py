"""Opening a night, joining it and beginning it."""
