"""Earthdawn's panes in the creator."""
