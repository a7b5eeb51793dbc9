"""What every screen stands on: the app as they know it, its keys and its settings."""
