"""Choosing a style, a race and a class in FullPlate."""

from tui.screens.creator.race import PickPane


class StylePane(PickPane):
    help_text = "The kind of adventure that your DM runs. It sets the options, the array, and how scores grow."
    terms = (("Array", "six ready scores, for you to place."),)


class OriginPane(PickPane):
    help_text = "The game's own lists were not found. Type in yours, which is marked as your own. Its name is enough."
