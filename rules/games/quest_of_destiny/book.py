"""What a Quest of Destiny player supplies from the pages that we lack."""

from rules.engine.creation import own_lists
from rules.engine.creation.book import Blank, FromYourBook

DEFENSES = ("fortitude", "reflex", "will")
_AT_YOUR_LEVEL = "In all, at your level."

BOOK = FromYourBook(
    Blank("hit_points", "Hit points", _AT_YOUR_LEVEL, 1, by_level=True),
    Blank("stamina", "Stamina", _AT_YOUR_LEVEL, by_level=True),
    Blank("resolve", "Resolve", _AT_YOUR_LEVEL, by_level=True),
    Blank("physical_rank", "Physical rank", "Your race's. It adds to three saves."),
    Blank("mental_rank", "Mental rank", "Your race's. It adds to three saves."),
    Blank("armor_class", "Armor Class", "With Dexterity, but without worn armor, which is added.", -99),
    *(
        Blank(f"base_{name}", f"Base {name.capitalize()}", "With attributes. A race's listed bonus is added.", -99)
        for name in DEFENSES
    ),
    Blank("attack_bonus", "Attack bonus", "What every attack gets besides Accuracy; 0 for nothing.", -99, "{:+}"),
    Blank("initiative", "Initiative", "What you add to the roll, with attributes.", -99, "{:+}"),
    Blank("patience", "Patience", "It goes by Wisdom.", -99),
    Blank("skill_points", "Skill points", "For each level: your race's, plus those for Intelligence."),
    Blank("skirmish", "Base skirmish", "Your race's, in feet.", 0, "{} ft"),
    Blank("sprint", "Base sprint", "Your race's, in feet.", 0, "{} ft"),
    Blank("overland", "Base overland", "Your race's, in miles a day.", 0, "{} mi a day"),
    Blank("carrying_capacity", "Carrying capacity", "It goes by Strength."),
)
ABILITIES = (own_lists.SPELLS, own_lists.POWERS, own_lists.FEATS)
LISTS = own_lists.OwnLists(own_lists.WEAPONS, own_lists.ARMOR, own_lists.GEAR, *ABILITIES)
