"""Fights for tests. A fighter goes by its name, and the dice show the faces that are given."""

from random import Random

from rules.fight import GM, Fight, act, choices, view
from rules.fight.running import Join
from rules.fight.turns import RollInitiative
from tests.support.characters import LoadedDice, character
from tests.support.samples import encounter

GOB = {"creature": "bog gob", "name": "Gob"}
"""Defenses 6/8/12, armor 7/3, out at 16, dead at 24, Wound Threshold 6; attack step 5, damage 9, Knockdown 7."""


def _adept(name, discipline, scores, talents, **keys):
    names = ("dexterity", "strength", "toughness", "perception", "willpower", "charisma")
    attributes = {"method": "manual", **dict(zip(names, scores, strict=True))}
    who = {"name": name, "race": "human", "discipline": discipline}
    return character(game="earthdawn", **who, attributes=attributes, talents=talents, **keys)


def warrior(talents=(), **keys):
    """Ada: defenses 9/7/6, armor 5/1, out at 31, dead at 39, Wound Threshold 11.

    Initiative step 6 (D10), broadsword 10 (D10+D6) and 12 (2D10), Knockdown 7 (D12).
    """
    keys = {"equipment": ["broadsword", "hardened-leather"], **keys}
    return _adept("Ada", "warrior", (16, 16, 16, 13, 13, 10), {"melee-weapons": 3, **dict(talents)}, **keys)


def wizard(matrices=("mind-dagger", "iron-hand"), talents=(), **keys):
    """Ysa: defenses 6/9/6, armor 0/2, out at 24, dead at 32, Wound Threshold 8.

    Initiative step 5 (D8), Spellcasting 10 (D10+D6), Thread Weaving 9 (D8+D6), Willpower 7 (D12).
    """
    talents = {"spellcasting": 3, "thread-weaving": 2, "spell-matrix": 1, "spell-matrix-2": 1, **dict(talents)}
    held = dict(zip(("spell-matrix", "spell-matrix-2"), matrices, strict=False))
    return _adept("Ysa", "wizard", (10, 10, 11, 16, 16, 10), talents, spells=list(matrices), matrices=held, **keys)


def thief(talents=(), **keys):
    """Tam: defenses 9/7/7, armor 0/0, out at 26, dead at 34, Wound Threshold 9.

    Initiative step 7 (D12), short sword 9 (D8+D6) and 9, Avoid Blow 9 (D8+D6), Knockdown 5 (D8).
    """
    talents = {"melee-weapons": 2, "avoid-blow": 2, **dict(talents)}
    return _adept("Tam", "thief", (16, 10, 12, 13, 10, 13), talents, **{"equipment": ["short-sword"], **keys})


class Bout:
    """A fight that is played in place."""

    def __init__(self, *party, against=(GOB,), begins=True):
        self.fight, self._ids = Fight.of(*party), Random(1)
        if against:
            self.do(GM, Join(encounter(*against, game=self.fight.game).opponents))
        if begins:
            self.outcome = act(self.fight, GM, RollInitiative(), self._ids)
            self.fight = self.outcome.fight

    def __getitem__(self, name):
        return next(each for each in self.fight.fighters.values() if each.name == name)

    def id_of(self, name):
        return GM if name == GM else self[name].id

    def do(self, name, play, *faces, by_gm=False):
        """Without faces, any dice are thrown at random. With them, all have to be used."""
        rng = LoadedDice(*faces) if faces else Random()
        rng.seed(self._ids.random())
        self.outcome = act(self.fight, self.id_of(name), play, rng, by_gm=by_gm)
        assert not faces or not rng.faces, f"not thrown: {rng.faces}"
        self.fight = self.outcome.fight
        return self

    def choices(self, name, by_gm=False):
        return choices(self.fight, self[name].id, by_gm=by_gm)

    def choice(self, name, label, by_gm=False):
        return next(each for each in self.choices(name, by_gm) if each.label == label)

    def answers(self, name):
        return [(each.group, each.label) for each in self.choices(name) if each.is_answer]

    def use(self, name, label, *faces, at=(), attempt=None, by_gm=False):
        """Takes the first choice with that label. `at` is a name, or several."""
        choice = self.choice(name, label, by_gm).at(*map(self.id_of, [at] if isinstance(at, str) else at))
        return self.do(name, choice.trying(attempt) if attempt else choice, *faces, by_gm=by_gm)

    def view(self, name=GM):
        return view(self.fight, self.id_of(name))

    def read_by(self, name=GM):
        """The lines of the last act."""
        log = view(self.fight._replace(log=self.outcome.reports), self.id_of(name)).log
        return [f"{line.who}: {line.text}" if line.who else line.text for line in log]

    def damage(self, *names):
        return tuple(self[name].body.career.damage for name in names)

    def conditions(self, name):
        return {each.label: each.rounds for each in self[name].sheet.conditions}

    def value(self, name, value_id):
        return self[name].sheet.values[value_id].value

    @property
    def turn(self):
        return self.fight.fighters[self.fight.turn].name if self.fight.turn else None
