"""The daily case's use cases."""
