"""What a match looks like: its public message, and the private pages around its board."""
