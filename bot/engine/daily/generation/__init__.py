"""Making a daily from a seed: its clues, its difficulty, its names and its certificate."""
