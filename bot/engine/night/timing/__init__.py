"""Paces, clocks and deadlines."""
