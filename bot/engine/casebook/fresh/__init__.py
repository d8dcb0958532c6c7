"""Fresh cases: game-night whodunits dealt from a written troupe. `dealer.deal` makes one."""
