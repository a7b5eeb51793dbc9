"""What a FullPlate player supplies from the chapters that we lack."""

from rules.engine.creation import own_lists
from rules.engine.creation.book import Blank, FromYourBook

SAVES = {"fortitude": "Constitution", "reflex": "Dexterity", "will": "Wisdom"}


def _bonus(blank_id: str, label: str, added: str) -> Blank:
    return Blank(blank_id, label, f"From class and level. {added} is added.", -99, "{:+}", by_level=True)


BOOK = FromYourBook(
    Blank("hit_points", "Hit points", "All of them at your level, with Toughness.", 1, by_level=True),
    Blank("armor_class", "Armor Class", "With Dodge, but without worn armor, which is added.", -99),
    _bonus("attack_bonus", "Attack bonus", "Strength or Dexterity"),
    *(_bonus(f"base_{save}", f"Base {save.capitalize()}", attribute) for save, attribute in SAVES.items()),
    Blank("base_move", "Base Move", "Your race's. Strength and Dexterity are added."),
)
ABILITIES = (own_lists.SKILLS, own_lists.SPELLS, own_lists.POWERS, own_lists.FEATS)
LISTS = own_lists.OwnLists(own_lists.WEAPONS, own_lists.ARMOR, own_lists.GEAR, *ABILITIES)
