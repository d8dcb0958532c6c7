"""Runs game nights: load, step, save, and deliver what each move owes."""
