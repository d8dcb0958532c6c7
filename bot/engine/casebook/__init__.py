"""Game-night cases: their shape, the fair-play check and the dealer."""
