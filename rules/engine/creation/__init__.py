"""The kinds of choice that a game's creation is made of."""
