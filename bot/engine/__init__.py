"""The rules of both games. Nothing here knows Discord, SQL, files or the clock."""
