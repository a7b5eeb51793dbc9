"""Boxes over a screen, and the questions that are asked in them."""
