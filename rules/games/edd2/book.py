"""What an edd2 player supplies from the book. Equipment, skills, spells and powers have other steps."""

from rules.engine.creation.book import Blank, FromYourBook
from rules.engine.creation.own_lists import FEATS, OwnLists
from rules.games.edd2.tables import starting_level

_ABOUT_HIT_DICE = "The damage that you can take at your level. Bought health levels are added."

BOOK = FromYourBook(
    Blank("hit_dice", "HD", _ABOUT_HIT_DICE, 1, by_level=True),
    Blank("save_bonus", "Save bonus", "The extra dice that your level gives every save.", 0, "{:+}", by_level=True),
    first_level=starting_level,
)
LISTS = OwnLists(FEATS)
