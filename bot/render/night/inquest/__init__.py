"""The wording of what only an Inquest has."""
