"""Choosing a race and a class in Quest of Destiny."""

from tui.screens.creator.race import PickPane


class RacePane(PickPane):
    help_text = "A race changes your attributes, and adds to hit points, stamina and resolve. Some leave you a choice."


class ClassPane(PickPane):
    help_text = "A class leans on its primary attributes, and adds to hit points, stamina and resolve."
