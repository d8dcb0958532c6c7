"""Game night's commands, buttons and listeners."""
