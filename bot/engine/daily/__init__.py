"""The daily case: puzzles, deduction and a player's board."""
