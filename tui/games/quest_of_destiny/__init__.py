"""Quest of Destiny's screens."""
