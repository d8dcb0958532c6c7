"""Running an installation: serving, watching, checking and copying it."""
