"""A GM's table at rest. The GM's app and each player's work on the same files, with no server between them."""
