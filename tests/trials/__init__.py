"""Simulated people who play on through crashes and faults, and the checks on what they saw."""
