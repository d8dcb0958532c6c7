"""A night in play: rounds, questions, seats and the vote."""
