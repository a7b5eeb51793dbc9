"""edd2's screens."""
