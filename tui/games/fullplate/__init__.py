"""FullPlate's screens."""
