"""Earthdawn's screens."""
