"""The library: every character, and what can be done with its file."""
