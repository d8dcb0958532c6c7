"""Lock, load, step, save; then the courier speaks."""
