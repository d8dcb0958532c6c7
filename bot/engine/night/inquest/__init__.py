"""What only an Inquest has: confronting suspects, proving the case, and ranks."""
