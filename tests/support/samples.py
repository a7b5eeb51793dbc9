"""Each game's sample characters. A keyword sets that key of the character's file.

Earthdawn's adepts with six different steps are in `adepts`.
"""

from rules.fight.encounters import read_encounter
from rules.games.fullplate.career import GainLevel
from tests.support.characters import CLASSIC_ATTRIBUTES, EARTHDAWN_ATTRIBUTES, PIP, campaign, character, recorded

AVERAGE_SCORES = dict.fromkeys(CLASSIC_ATTRIBUTES, 10)
AXE_AND_BOW = {
    "own": {"weapons": {"Axe": {"damage": "1d8"}, "Bow": {"damage": "1d6", "attack": "d20+1", "kind": "ranged"}}},
    "from_book": {"weapons": ["Axe", "Bow"]},
}
"""The keys of a hero who has typed in two weapons from the book."""
RAT = {
    "name": "Rat",
    "physical_defense": 5,
    "spell_defense": 4,
    "social_defense": 3,
    "physical_armor": 2,
    "mystic_armor": 1,
    "death_rating": 10,
    "unconsciousness_rating": 7,
    "wound_threshold": 6,
}


def by_attribute(scores):
    """Scores from Strength to Charisma, or the first few, under their attributes' names."""
    return dict(zip(CLASSIC_ATTRIBUTES[: len(scores)], scores, strict=True))


def pip(**keys):
    """The Earthdawn rulebook's windling beastmaster, with attributes and no more."""
    return character(PIP, **keys)


def pip_with_a_tent():
    """Has 72 silver, Dexterity step 5, three Recovery Tests, 15 karma, and a Potion and a Tent as own rows."""
    own = {"items": {"Potion": {"price": 10}, "Tent": {"price": 45}}}
    return pip(talents={"unarmed-combat": 2}, own=own, equipment={"Tent": 1, "rope-per-yard": 1})


def pip_with_hits(*amounts, **keys):
    """The entries have no ids, as if typed by hand."""
    return pip(ledger=[{"kind": "hit", "amount": amount} for amount in amounts], **keys)


def blank_adept(**keys):
    """An Earthdawn character for whom nothing is chosen."""
    return character(game="earthdawn", **keys)


def even_adept(race="Human", score=13, scores=(), method="manual", **keys):
    """Has `score` in every attribute that `scores` does not name, before the race changes it."""
    attributes = {"method": method, **dict.fromkeys(EARTHDAWN_ATTRIBUTES, score), **dict(scores)}
    return blank_adept(race=race, attributes=attributes, **keys)


def strong_human(discipline="warrior", **keys):
    """An Earthdawn adept whose every step is 6, but for Strength's 7."""
    return even_adept(scores={"strength": 16}, discipline=discipline, **keys)


def edd2_hero(race="human", level=20, **keys):
    return character(game="edd2", race=race, level=level, **keys)


def edd2_follower(deity, powers, **keys):
    """Has one faith level."""
    return edd2_hero(improvements={"faith": 1}, deity=deity, powers=powers, **keys)


def blank_fullplate_hero(**keys):
    return character(game="fullplate", **keys)


def unarmored_fullplate_hero(**keys):
    """Has Armor Class 10, as a figure for conditions and adjustments to change."""
    return blank_fullplate_hero(figures={"armor_class": 10}, **keys)


def average_fullplate_hero(style="", level=1, options=(), scores=(), **keys):
    """Has 10 in every attribute that `scores` does not name."""
    attributes = {"method": "manual", "style": style, "options": list(options), **AVERAGE_SCORES, **dict(scores)}
    return recorded(blank_fullplate_hero(attributes=attributes, **keys), *[GainLevel()] * (level - 1))


def scored_fullplate_hero(scores, method="manual", *options, race="", ledger=(), campaign=None, **attributes):
    """Has those scores, from Strength on. Any other keyword sets a key under `attributes`."""
    attributes = {"method": method, "options": list(options), **by_attribute(scores), **attributes}
    keys = {"campaign": campaign} if campaign else {}
    return blank_fullplate_hero(race=race, attributes=attributes, ledger=list(ledger), **keys)


def blank_quest_hero(race="", calling="", **keys):
    """A Quest of Destiny character without scores. `calling` is the class."""
    return character(game="quest-of-destiny", race=race, **{"class": calling}, **keys)


def quest_hero(race="dwarf", calling="barbarian", scores=(), **keys):
    """Has 10 in every attribute that `scores` does not name, before the race changes it."""
    return blank_quest_hero(race, calling, attributes={"method": "manual", **AVERAGE_SCORES, **dict(scores)}, **keys)


def encounter(*opponents, game="earthdawn", **keys):
    return read_encounter({"game": game, "opponents": list(opponents), **keys})[0]


def opponent(game="earthdawn", /, **figures):
    """The body of a stat block with those figures."""
    return encounter(figures, game=game).opponents[0].body


THORN = {
    "item": "broadsword",
    "about": "A black blade.",
    "tier": 2,
    "spell_defense": 17,
    "ranks": [
        {"key": "it is called Widowmaker", "effects": {"damage": 1}},
        {"effects": {"damage": 2}, "about": "It glows near Horrors."},
    ],
}
"""A GM's own thread item."""


def campaign_with_thorn(**keys):
    return campaign(game="earthdawn", name="Vale", house={"thread_items": {"Thorn": THORN}}, **keys)
