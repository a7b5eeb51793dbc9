"""Defenses, armor, health, movement and karma."""

from rules.engine.dice import Dice
from rules.engine.sheet import Line, Part, Rollable, Track, Value, fallen_at, sum_of
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import INITIATIVE, RECOVERY
from rules.games.earthdawn.adept import Adept, Ratings
from rules.games.earthdawn.adept.choices import ESTABLISHED, PAST_KARMA, is_established
from rules.games.earthdawn.adept.steps import step_part
from rules.games.earthdawn.attributes import ATTRIBUTES, PURCHASE, derive_attributes
from rules.games.earthdawn.tables import Race
from rules.games.earthdawn.tables.effect_names import MOVEMENT, MOVEMENT_PERCENT
from rules.games.earthdawn.tables.lookups import by_attribute

_ABOUT = {
    "physical_defense": "What an attacker must roll to hit you.",
    "spell_defense": "What a magician must roll to affect you.",
    "social_defense": "What someone must roll to fool or sway you.",
    "physical_armor": "Taken off the damage of each physical hit.",
    "mystic_armor": "Taken off the damage of spells that strike the mind or spirit.",
    "death_rating": "You die at this much damage.",
    "unconsciousness_rating": "You pass out at this much damage.",
    "wound_threshold": "One hit of this much damage also gives a Wound.",
    "recovery_tests": "How often a day you can roll to heal damage. 0.5 is once in two days.",
    "carrying_capacity": "Pounds that you can carry without a penalty.",
    "lifting_limit": "Pounds that you can lift, standing still.",
}
_PACES = {"full": "Yards a round, doing nothing else.", "combat": "Yards a round, while acting."}


def _total(sheet: SheetBuilder, figure: str, *parts: Part) -> Value:
    return sheet.total(figure, figure.replace("_", " ").title(), *parts, about=_ABOUT[figure])


def _looked_up(sheet: SheetBuilder, figure: str, attribute: str, column: str = "") -> Value:
    value = sheet.values[attribute]
    lookup = Part(f"{value.label} {value.value} on the Attribute Table", by_attribute(column or figure, value.whole))
    return _total(sheet, figure, lookup)


def _defense(adept: Adept, sheet: SheetBuilder) -> None:
    bare = [] if adept.worn() else [Part("Nothing worn", 0)]
    sheet.figures(
        "Defense",
        _looked_up(sheet, "physical_defense", "dexterity", "defense"),
        _looked_up(sheet, "spell_defense", "perception", "defense"),
        _looked_up(sheet, "social_defense", "charisma", "defense"),
        _total(sheet, "physical_armor", *bare),
        _looked_up(sheet, "mystic_armor", "willpower"),
    )


def _health(adept: Adept, sheet: SheetBuilder) -> None:
    death = _looked_up(sheet, "death_rating", "toughness")
    out = _looked_up(sheet, "unconsciousness_rating", "toughness")
    threshold = _looked_up(sheet, "wound_threshold", "toughness")
    tests = _looked_up(sheet, "recovery_tests", "toughness")
    about = "The damage that a Recovery Test heals."
    step = sheet.total("recovery_step", "Recovery step", step_part(sheet, "toughness"), about=about)
    dice = adept.steps.dice_of(step.whole)
    dice_text = adept.steps.dice(sheet, step, "recovery", "Recovery")
    sheet.rollables["recovery"] = Rollable("recovery", "Recovery Test", dice, (step, dice_text), kind=RECOVERY)
    recovery = Line("Recovery", (tests, dice_text), "{} × {}")
    sheet.figures("Health", death, Line("Unconscious", (out,)), threshold, recovery)
    damage = sheet.total("damage", "Damage", Part("Taken and not yet healed", adept.damage)).whole
    wounds = sheet.total("wounds", "Wounds", Part("Taken and not yet healed", adept.wounds)).whole
    fallen = fallen_at(damage, out.number, death.number)
    penalty = f"steps {1 - adept.wounds}" if adept.wounds > 1 else ""
    sheet.tracks.append(Track("Damage", damage, death.whole, "taken", (out.whole,), f"out at {out.value}", fallen))
    sheet.tracks.append(Track("Wounds", wounds, None, "taken", (), penalty))
    sheet.tracks.append(Track("Recovery Tests", adept.recovery_tests_today, max(tests.whole, 1), "used"))


def _percent_of(speed: float, sheet: SheetBuilder) -> list[Part]:
    """The change that the worst effect in percent makes, rounded down. Two that halve a speed halve it once."""
    worst = min(sheet.effects_on(MOVEMENT_PERCENT), key=lambda part: sum_of([part]), default=None)
    return [worst._replace(value=int(speed * max(sum_of([worst]), -100) // 100))] if worst else []


def _speeds(race: Race, sheet: SheetBuilder, label: str, ending: str, modifier: int) -> Line:
    dexterity = sheet.values["dexterity"].whole
    row = f"Dexterity {dexterity}" + (f" {modifier:+} for {race.label}" if modifier else "")
    speeds = []
    for pace, about in _PACES.items():
        speed = by_attribute(f"{pace}_movement", dexterity + modifier)
        lookup = Part(f"{row} on the Attribute Table", speed, race.source)
        title = f"{pace} {ending}".title()
        changes = _percent_of(speed, sheet)
        speeds.append(sheet.total(f"{pace}_{ending}", title, lookup, *changes, about=about, groups=(MOVEMENT,)))
    return Line(label, tuple(speeds), "{}/{}")


def _movement(adept: Adept, sheet: SheetBuilder) -> None:
    race = adept.race
    dexterity = step_part(sheet, "dexterity")
    about = "Rolled each round; the highest acts first."
    initiative = adept.steps.test(sheet, "initiative", "Initiative", dexterity, about=about, kind=INITIATIVE)
    weights = (_looked_up(sheet, "carrying_capacity", "strength"), _looked_up(sheet, "lifting_limit", "strength"))
    sheet.figures(
        "Movement",
        Line("Initiative", initiative, "({}) {}"),
        _speeds(race, sheet, "Move", "movement", race.land_movement),
        _speeds(race, sheet, "Fly", "flight", race.air_movement) if race.flies else None,
        Line("Carry/Lift", weights, "{}/{}"),
    )


def _karma(adept: Adept, sheet: SheetBuilder) -> None:
    character, race = adept.character, adept.race

    def of_race(amount: float | str) -> Part:
        label = f"{race.label} on the Karma Table" if race.id else "Assumed until a race is chosen"
        return Part(label, amount, race.source)

    about = "The most karma that you can hold."
    maximum = sheet.total("karma_maximum", "Maximum Karma", of_race(race.karma_maximum), about=about)
    at_start = [of_race(race.karma)]
    has_bought = ATTRIBUTES.method(character) is PURCHASE and ATTRIBUTES.any_set(character)
    if (past := character[PAST_KARMA]) is not None:
        at_start = [Part(ESTABLISHED, past)]
    elif has_bought and not is_established(character):
        room = race.karma_maximum + adept.adjusted_by("karma_maximum") - race.karma
        unspent = max(0, min(PURCHASE.points_left(character, sheet), room))
        at_start.append(Part("Unspent attribute points, up to the maximum", unspent))
    since = (Part("Bought since", adept.karma_bought), Part("Spent since", -adept.karma_spent))
    karma = sheet.total("karma", "Karma", *at_start, *since, about="A point adds your karma die to a roll.")
    die = Dice((race.karma_die,), explodes=True)
    dice = sheet.dice("karma_dice", "Karma dice", die, of_race(str(die)))
    about = "Legend Points for one point of karma."
    cost = sheet.total("karma_cost", "Karma cost", of_race(race.karma_cost), about=about)
    sheet.figures("Karma", Line("Karma", (karma, maximum, dice), "{}/{} {}"), cost)
    sheet.tracks.append(Track("Karma", karma.whole, maximum.whole, "left"))


def derive_characteristics(adept: Adept, sheet: SheetBuilder) -> None:
    _defense(adept, sheet)
    _health(adept, sheet)
    _movement(adept, sheet)
    _karma(adept, sheet)


def ratings_of(adept: Adept) -> Ratings:
    """The ratings at this moment of the career, derived by the same rules as the sheet's."""
    if adept.ratings is None:
        sheet = SheetBuilder(adept.effects())
        derive_attributes(adept, sheet)
        _health(adept, sheet)
        _karma(adept, sheet)
        names = ("death_rating", "unconsciousness_rating", "recovery_tests", "karma_maximum", "karma_cost")
        at_start = sheet.values["karma"].number - adept.karma_bought + adept.karma_spent
        adept.ratings = Ratings._make([*(sheet.values[name].number for name in names), at_start])
    return adept.ratings
