"""Earthdawn's panes in play, and their dialogs."""
