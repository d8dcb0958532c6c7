"""Game night's use cases."""
