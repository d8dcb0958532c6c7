"""The Notebook's Timeline, as a picture and in words."""
