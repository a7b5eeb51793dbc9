"""Typing in an adept from a paper sheet."""
