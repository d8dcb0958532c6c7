"""Before a night begins: who joins, when it is, and how they sit."""
