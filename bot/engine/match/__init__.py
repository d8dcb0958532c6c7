"""A match: one unseen case, solved on a shared board or as a race."""
