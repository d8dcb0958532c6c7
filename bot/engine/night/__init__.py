"""Game night: cases, their fair-play check and the game itself."""
