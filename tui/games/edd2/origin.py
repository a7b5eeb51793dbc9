"""Choosing a race and a deity in edd2."""

from tui.screens.creator.race import PickPane


class RacePane(PickPane):
    help_text = (
        "A race sets your Move, languages and traits. For another, start from the human and agree it with your GM."
    )


class DeityPane(PickPane):
    help_text = (
        "Faith makes you a follower. Your deity grants powers, and expects obedience; ask your GM what it demands."
    )
