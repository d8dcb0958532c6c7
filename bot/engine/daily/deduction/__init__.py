"""Reasoning about a puzzle on bit masks, for the generator, the hints and the solver."""
