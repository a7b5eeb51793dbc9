"""Earthdawn's tables of races, talents, items, spells and disciplines."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from rules.engine.career.conditions import BAR, NATURE, UNTIL
from rules.engine.schema.containers import CountOf, ListOf, MapOf
from rules.engine.schema.reading import Fields, HasRows
from rules.engine.schema.shapes import LABEL, Blankable, Flag, IfItFits, Number, OneOf, OneOfBoth, Text, Whole
from rules.engine.sheet.roll_kinds import WeaponKind
from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.tables import RARE, PlainRow, Table
from rules.engine.tables.names import NAME_STYLE
from rules.engine.tables.optional_rules import OptionalRule
from rules.games.earthdawn.money import Coins
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS, PROTECTIONS, TARGETS
from rules.games.earthdawn.tables.spell_terms import Span, duration_of, effect_of
from rules.games.earthdawn.tables.thread_ranks import ThreadRanks
from rules.games.earthdawn.tables.usages import Usages

ATTRIBUTE = OneOf("attribute", ATTRIBUTE_IDS)
_BY_ATTRIBUTE = MapOf(ATTRIBUTE, Whole(-18, 18), "such as: strength 2, charisma -1")
_BONUS = OneOf("figure", PROTECTIONS)
KARMA_USES = {
    **{name: f"{name.capitalize()} tests" for name in ATTRIBUTE_IDS},
    "melee_damage": "melee damage",
    "missile_damage": "missile damage",
    "unarmed_damage": "unarmed damage",
    "mount_damage": "the mount's damage",
    "spell_effect": "spell effects",
    "summoned_creature": "a summoned creature's tests",
    "recovery": "Recovery Tests",
}
KARMA_USE = OneOf("test", KARMA_USES.keys())
KIND_TITLES = {
    "melee": "Melee weapons",
    "missile": "Missile weapons",
    "thrown": "Throwing weapons",
    "armor": "Armor",
    "shield": "Shields",
    "gear": "Gear",
    "aid": "Healing aids",
    "charm": "Blood charms",
    "mount": "Mounts",
    "service": "Services",
}
STAND_INS = ("initiative", "knockdown", "melee_damage")
"""The uses for which a talent's step takes the place of an attribute's in another test."""
_ATTACKS = ("attack", "melee_attack", "unarmed_attack", "missile_attack", "thrown_attack")
_USES = (*_ATTACKS, *STAND_INS, "unarmed_damage", "missile_damage", "shield_damage", "dodge", "healing")
MATRIX_KINDS = ("spell", "enhanced", "armored", "shared")
_CIRCLE = Whole(1, 15)
_RISING = OneOf("figure", ("physical_defense", "spell_defense", "social_defense", "initiative", "recovery_tests"))
_BY_CIRCLES = MapOf(_RISING, ListOf(_CIRCLE, between="/"), "each with its circles: spell defense 6/12")
_SMALL = Whole(0, 99)
_GIFTS = MapOf(OneOf("number", TARGETS), Whole(-99, 99), "each times the amount: physical defense 1")
_FIXED_GIFTS = MapOf(OneOf("number", TARGETS), Whole(-99, 99), "such as: physical defense 2")
DEFENSE = OneOf("defense", ("physical_defense", "spell_defense", "social_defense"))
_OPPOSED_BY = OneOf(
    "defense",
    (
        "physical_defense",
        "spell_defense",
        "social_defense",
        "social_or_spell_defense",
        "strength_step",
        "toughness_step",
        "willpower_step",
    ),
)
_TIMES = ("round", "two rounds", "rank", "result", "day", "until ended", "no time")
_RareFlag = Annotated[bool, IfItFits(Flag()), RARE]
_Escape = Annotated[str, IfItFits(Blankable(ATTRIBUTE)), RARE]
"""The attribute by whose test a target ends the condition."""
_Bar = Annotated[str, IfItFits(BAR), RARE]
_Nature = Annotated[str, IfItFits(NATURE), RARE]
_Until = Annotated[str, IfItFits(UNTIL), RARE]
_CountsAs = Annotated[str, IfItFits(Blankable(OneOf("condition", lambda of: CONDITIONS.rows(of)))), RARE]
ARMOR = OneOf("armor", ("physical", "mystic", "none"))
LEVELS = ("average", "good", "excellent", "extraordinary")
_Reach = Annotated[str, IfItFits(Blankable(OneOf("reach", ("self", "one", "several", "area"))))]


class Race(NamedTuple):
    id: str
    label: str
    modifiers: Annotated[Mapping[str, int], _BY_ATTRIBUTE] = {}
    minimums: Annotated[Mapping[str, int], _BY_ATTRIBUTE] = {}
    maximums: Annotated[Mapping[str, int], _BY_ATTRIBUTE] = {}
    abilities: str = ""
    abilities_source: str = OTHER_EDITION
    karma: Annotated[int, _SMALL] = 5
    karma_maximum: Annotated[int, Whole(0, 999)] = 25
    karma_die: Annotated[int, Whole(2, 20)] = 6
    karma_cost: Annotated[int, _SMALL] = 10
    land_movement: int = 0
    flies: bool = False
    air_movement: int = 0
    bonuses: Annotated[Mapping[str, int], MapOf(_BONUS, Whole(-99, 99), "such as: physical defense 2")] = {}
    bonus_source: str = ""
    language: str = ""
    versatile: bool = False
    tail_damage: Annotated[int, _SMALL] = 0
    smallest_size: Annotated[int, _SMALL] = 1
    one_handed_size: Annotated[int, _SMALL] = 3
    two_handed_size: Annotated[int, _SMALL] = 6
    missile_size: Annotated[int, _SMALL] = 6
    living_armor_only: bool = False
    armor_price_factor: Annotated[float, Number(0, 100)] = 1
    armor_weight_factor: Annotated[float, Number(0, 100)] = 1
    names: Annotated[str, NAME_STYLE] = "human"
    in_short: str = ""
    about: str = ""
    source: str = ""


class Talent(NamedTuple):
    id: str
    label: str
    about: str = ""
    attribute: Annotated[str, Blankable(ATTRIBUTE)] = ""
    bonus: Annotated[int, _SMALL] = 0
    action: bool = False
    needs_karma: bool = False
    strain: Annotated[int, _SMALL] = 0
    circle: Annotated[int, Whole(0, 15)] = 0
    """Above 0, the circle from which every discipline offers the talent. That is how a missing one is added."""
    skill: bool = False
    """Whether the talent can also be learned as a skill."""
    weaving: bool = False
    """Whether the talent is a kind of Thread Weaving."""
    matrix: Annotated[str, Blankable(OneOf("kind of matrix", MATRIX_KINDS))] = ""
    use: Annotated[str, Blankable(OneOf("use", _USES))] = ""
    """The kind of test that the talent is in a fight."""
    takes_recovery: bool = False
    gives: Annotated[Mapping[str, int], _GIFTS] = {}
    """The amounts that using the talent adds to the numbers of whomever it reaches."""
    gives_by: Annotated[str, OneOf("amount", ("rank", "result", "becomes", "fixed"))] = "rank"
    also_gives: Annotated[Mapping[str, int], IfItFits(_FIXED_GIFTS), RARE] = {}
    gives_to: Annotated[str, IfItFits(OneOf("recipient", ("targets", "user"))), RARE] = "targets"
    lasts: Annotated[str, OneOf("time", _TIMES)] = "round"
    lasts_in: Annotated[str, IfItFits(OneOf("unit", ("rounds", "minutes", "hours"))), RARE] = "rounds"
    once: _RareFlag = False
    """Whether what it adds to a test counts for the first such test only."""
    escape: _Escape = ""
    escape_against: Annotated[str, IfItFits(OneOf("figure", ("step", "result"))), RARE] = "step"
    counts_as: _CountsAs = ""
    bars: _Bar = ""
    nature: _Nature = ""
    until: _Until = ""
    one_foe: _RareFlag = False
    """Whether what it gives or bars counts only between its user and its target."""
    resists: _Nature = ""
    """The nature of the conditions against which it stands in for an attribute."""
    reach: _Reach = ""
    """Whom the talent reaches. If this is left out, an attack reaches one, and any other talent the adept."""
    against: Annotated[str, IfItFits(Blankable(_OPPOSED_BY))] = ""
    """The targets' figure that it is tested against; or the adept's own, if it reaches nobody else."""
    difficulty: Annotated[int, IfItFits(_SMALL), RARE] = 0
    needs: Annotated[str, IfItFits(OneOf("result", LEVELS))] = LEVELS[0]
    needs_initiative: _RareFlag = False
    """Whether its user's initiative has to be higher than the target's."""
    only_while: Annotated[str, IfItFits(Text()), RARE] = ""
    """The condition without which it gives nothing, and stands in for no other test."""
    daily: _RareFlag = False
    """Whether it can't be used again while it holds."""
    backfires: _RareFlag = False
    """Whether a failure gives the recipient a Wound, and their Wound Threshold in damage."""
    dodges: Annotated[str, IfItFits(Blankable(OneOf("frequency", ("once a round", "always")))), RARE] = ""
    """How often it is offered against a blow, for a talent that has other uses too."""
    armor: Annotated[str, IfItFits(Blankable(ARMOR))] = ""
    gives_way: bool = False
    source: str = ""

    @property
    def acts_on_others(self) -> bool:
        """Whether it is aimed, but as no attack. What an attack gives is the attacker's own."""
        return self.reach not in ("", "self") and self.use not in _ATTACKS

    @property
    def leaves_a_condition(self) -> bool:
        is_for_targets = self.acts_on_others and self.gives_to == "targets" and self.use != "healing"
        return self.lasts != "no time" and bool(
            self.gives or self.also_gives or self.lasts != "round" or is_for_targets
        )


TALENTS = Table(__file__, "talents", "talent", Talent, is_long=True, may_be_corrected=lambda _: True)
_TALENT_CIRCLES = MapOf(TALENTS.choice, _CIRCLE, "each with its circle: melee weapons 1, taunt 2")
_TARGET = OneOfBoth("number", TARGETS, TALENTS.choice)
EFFECTS = MapOf(_TARGET, Whole(-999, 999), "such as: physical defense 2, melee weapons 1")


class Item(NamedTuple):
    id: str
    label: str
    kind: Annotated[str, OneOf("kind", KIND_TITLES.keys())] = "gear"
    price: Annotated[float, Coins(0, 1_000_000)] = 0
    weight: float = 0
    about: str = ""
    damage: Annotated[int, _SMALL] = 0
    size: Annotated[int, _SMALL] = 0
    range: Annotated[str, Text(20)] = ""
    min_strength: Annotated[int, _SMALL] = 0
    min_dexterity: Annotated[int, _SMALL] = 0
    physical: Annotated[int, _SMALL] = 0
    mystic: Annotated[int, _SMALL] = 0
    initiative: Annotated[int, _SMALL] = 0
    living: bool = False
    blood: Annotated[int, _SMALL] = 0
    """The damage that stays with the wearer for as long as the item is worn."""
    effects: Annotated[Mapping[str, int], IfItFits(EFFECTS)] = {}
    when_used: Annotated[Sequence[Fields], Usages(EFFECTS), RARE] = ()
    gives_way: bool = False
    source: str = ""

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("melee", "missile", "thrown")

    @property
    def is_worn(self) -> bool:
        return self.kind in ("armor", "shield")


DEFLECTION = "deflection"
"""A granted roll that can foil each attack of a round, and whose failure costs nothing."""
_GRANTS = (DEFLECTION, "initiative", "climbing", "leap", *(f"{each}_damage" for each in WeaponKind))
_DEFENSES = ("physical_defense", "spell_defense", "social_defense")


class Spell(NamedTuple):
    id: str
    label: str
    list: Annotated[str, Text()] = ""
    """The kind of magician whose spell this is; empty for any."""
    circle: Annotated[int, _CIRCLE] = 1
    threads: Annotated[int, _SMALL] = 0
    threads_vary: bool = False
    weaving: Annotated[str, Text()] = ""
    difficulty: Annotated[str, Text()] = ""
    range: Annotated[str, Text()] = ""
    duration: Annotated[str, Text()] = ""
    effect: Annotated[str, Text()] = ""
    about: str = ""
    effects: Annotated[Mapping[str, int], IfItFits(EFFECTS)] = {}
    """The effects on whoever the spell is cast on, for as long as it lasts."""
    reach: _Reach = ""
    """Whom the spell reaches. If this is left out, its range says whether that is the caster or one target."""
    heals: Annotated[bool, IfItFits(Flag())] = False
    """Whether the effect's result is damage that is healed."""
    recovery: Annotated[str, IfItFits(Blankable(OneOf("Recovery Test", ("spent", "free")))), RARE] = ""
    """Whether that healing is a Recovery Test, and takes one of the day's."""
    effects_by: Annotated[str, IfItFits(OneOf("amount", ("fixed", "rank", "level", "step", "becomes"))), RARE] = "fixed"
    effect_against: Annotated[str, IfItFits(Blankable(OneOf("figure", (*_DEFENSES, *ATTRIBUTE_IDS)))), RARE] = ""
    """The defense, or the attribute's step, that the effect's result has to reach. Its success levels count."""
    once: _RareFlag = False
    """Whether its effects end with the first test that they change."""
    revives: Annotated[int, IfItFits(_SMALL), RARE] = 0
    """The bonus on the Recovery Test that it gives the dead; with none left, that test's step."""
    on_an_object: _RareFlag = False
    """Whether it is cast against a thing's Spell Defense, and not that of whoever holds it."""
    per_further_target: Annotated[int, IfItFits(_SMALL), RARE] = 0
    needs: Annotated[str, IfItFits(OneOf("result", LEVELS)), RARE] = LEVELS[0]
    defeats_armor: Annotated[str, IfItFits(OneOf("result", LEVELS)), RARE] = "excellent"
    strikes: _RareFlag = False
    """Whether a spell that lasts does its damage as it is cast."""
    each_round: _RareFlag = False
    """Whether its effect is rolled as it is cast, and may be again in each round."""
    wounds: Annotated[int, IfItFits(_SMALL), RARE] = 0
    """The fewest Wounds that it gives."""
    more_wounds: Annotated[int, IfItFits(_SMALL), RARE] = 0
    """The further Wounds that it gives if it does any damage."""
    knocks_down: _RareFlag = False
    """Whether the effect's result is the difficulty of a Knockdown test."""
    counts_as: _CountsAs = ""
    bars: _Bar = ""
    nature: _Nature = ""
    until: _Until = ""
    escape: _Escape = ""
    escape_against: Annotated[str, IfItFits(OneOf("figure", ("step", "result", "willpower"))), RARE] = "step"
    """The effect's step or result, or the caster's Willpower step; unless there is an `escape_difficulty`."""
    escape_difficulty: Annotated[int, IfItFits(_SMALL), RARE] = 0
    grants: Annotated[str, IfItFits(Blankable(OneOf("roll", _GRANTS))), RARE] = ""
    """The roll that its bearer may make with the effect's step."""
    source: str = ""

    @property
    def changes_its_bearer(self) -> bool:
        return bool(self.effects or self.counts_as or self.bars or self.escape or self.grants)

    @property
    def takes_effect_as_cast(self) -> bool:
        """Whether its effect is rolled at its targets as it is cast, and not only at whoever meets it later."""
        times, plus, _, span = duration_of(self.duration)
        is_at_once = span is Span.NOT_KEPT or (times, plus, span) == (0, 1, Span.ROUNDS)
        return is_at_once or self.strikes or self.each_round

    @property
    def hits_as_cast(self) -> bool:
        return self.takes_effect_as_cast and bool(effect_of(self.effect).armor)

    @property
    def has_plain_effects(self) -> bool:
        """Whether its `effects` and its condition hold as they are written, whoever cast it and however well."""
        return bool(self.effects or self.counts_as) and self.effects_by == "fixed" and not self.effect_against

    @property
    def depends_on_a_result(self) -> bool:
        """Whether what it does to a target is worked out from a result, and is more than a hit."""
        by_result = self.effects_by != "fixed" or self.effect_against or self.escape_against == "result"
        wounds = self.wounds or self.more_wounds
        return bool(by_result or wounds or self.recovery or self.revives or self.knocks_down or self.each_round)

    @property
    def is_for_the_caster(self) -> bool:
        return self.reach == "self" or (not self.reach and self.range == "self")


PIECES = {
    "20-shortbow-arrows": "shortbow-arrow",
    "20-longbow-arrows": "longbow-arrow",
    "20-warbow-arrows": "warbow-arrow",
    "20-windling-arrows": "windling-arrow",
    "15-light-bolts": "light-bolt",
    "15-medium-bolts": "medium-bolt",
}
"""For each item that is a bundle, the item that is one piece of it."""


def _is_a_stand_in(item: Item) -> bool:
    return item.kind == "charm" or not item.price or item.id in PIECES.values()


METHODS = Table(__file__, "methods", "method", PlainRow)
RACES = Table(__file__, "races", "race", Race)
ITEMS = Table(__file__, "items", "item", Item, names_things=True, is_long=True, may_be_corrected=_is_a_stand_in)
SPELLS = Table(__file__, "spells", "spell", Spell, is_long=True, may_be_corrected=lambda _: True)


class Knack(NamedTuple):
    id: str
    label: str
    talent: Annotated[str, Blankable(TALENTS.choice)] = ""
    rank: Annotated[int, Whole(0, 15)] = 1
    strain: Annotated[int, _SMALL] = 0
    about: str = ""
    gives: Annotated[Mapping[str, int], IfItFits(_FIXED_GIFTS), RARE] = {}
    """The amounts that using the knack adds. Those on attacks and damage count for one test."""
    rounds: Annotated[int, IfItFits(_SMALL), RARE] = 0
    """How long that lasts, if longer than the round."""
    source: str = ""


class ThreadItem(NamedTuple):
    id: str
    label: str
    item: Annotated[str, ITEMS.choice] = "trinket"
    """The plain item that this is without a thread."""
    about: str = ""
    tier: Annotated[int, Whole(1, 4)] = 1
    """The tier, by which ranks cost as those of a talent of circle 1, 5, 9 or 13."""
    ranks: Annotated[Sequence[Fields], ThreadRanks(EFFECTS)] = ()
    max_threads: Annotated[int, _SMALL] = 0
    spell_defense: Annotated[int, _SMALL] = 0
    weight: float = 0
    """The weight, where it is not the plain item's."""
    source: str = ""


class Situation(NamedTuple):
    """A combat option, or what the place and the foes do to an adept."""

    id: str
    label: str
    effects: Annotated[Mapping[str, int], EFFECTS] = {}
    rounds: Annotated[int, _SMALL] = 0
    """How many rounds the situation lasts. With 0, it lasts until it is ended or the fight is."""
    strain: Annotated[int, _SMALL] = 0
    stuns: bool = False
    """Whether its bearer's blows stop short of killing."""
    knocks_down: bool = False
    """Whether its bearer's blows only call for a Knockdown test."""
    allows_no_dodge: bool = False
    is_prone: bool = False
    about: str = ""
    source: str = ""


CONDITIONS = Table(__file__, "conditions", "condition", Situation)
RULES = Table(__file__, "rules", "rule", OptionalRule, takes_new_rows=False)
KNACKS = Table(__file__, "knacks", "knack", Knack)
THREAD_ITEMS = Table(__file__, "thread_items", "thread item", ThreadItem, names_things=True, is_secret=True)


class Discipline(NamedTuple):
    id: str
    label: str
    in_short: str = ""
    about: str = ""
    important: Annotated[Sequence[str], ListOf(ATTRIBUTE)] = ()
    talents: Annotated[Mapping[str, int], _TALENT_CIRCLES] = {}
    discipline_talents: Annotated[Sequence[str], ListOf(TALENTS.choice)] = ()
    by_circle_8: Annotated[Sequence[str], IfItFits(ListOf(TALENTS.choice))] = ()
    """Talents that the rulebook gives at a circle that is not known, and so by its last at the latest."""
    bonuses: Annotated[Mapping[str, Sequence[int]], _BY_CIRCLES] = {}
    """For each figure, the circles at which it rises by 1."""
    karma: Annotated[Mapping[str, int], MapOf(KARMA_USE, _CIRCLE, "each with its circle: dexterity 4")] = {}
    """The tests on which karma may be spent, each from its circle."""
    durability_death: Annotated[int, _SMALL] = 6
    durability_unconsciousness: Annotated[int, _SMALL] = 5
    weaving: str = ""
    spell_list: str = ""
    barred: Annotated[Sequence[str], ListOf(RACES.choice)] = ()
    ritual: str = ""
    artisan_skills: Annotated[Sequence[str], ListOf(LABEL)] = ("Storytelling",)
    kit_weapons: Annotated[Sequence[str], ListOf(ITEMS.choice)] = ("club", "knife")
    kit_armor: Annotated[Sequence[str], ListOf(ITEMS.choice)] = ("padded-cloth",)
    kit_gear: Annotated[Mapping[str, int], CountOf(ITEMS.choice, 999, "such as: torch 2, flute 1")] = {}
    gives_way: bool = False
    source: str = ""


DISCIPLINES = Table(__file__, "disciplines", "discipline", Discipline)


def rule(of: HasRows, rule_id: str) -> OptionalRule:
    return RULES.rows(of)[rule_id]
