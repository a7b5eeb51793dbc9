"""From choices to the sheet. A figure whose race or class numbers are not known is a blank."""

from collections.abc import Iterator

from rules.engine.creation.own_figures import derive_abilities, derive_belongings
from rules.engine.dice import Dice
from rules.engine.sheet import Line, Part, Track, Value, down_at
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import SAVE
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import joined, listed
from rules.games.quest_of_destiny import choices, tables
from rules.games.quest_of_destiny.attributes import ATTRIBUTES, modifier_parts
from rules.games.quest_of_destiny.book import ABILITIES, BOOK
from rules.games.quest_of_destiny.combat import derive_combat, derive_skills
from rules.games.quest_of_destiny.hero import Hero, Reserves
from rules.games.quest_of_destiny.tables import MENTAL, PHYSICAL, banded, class_of, race_of

EXPERIENCE_PER_RATING = 500
SIGNED = "{:+}"


def level_for(experience: float, rating: float) -> tuple[int, float]:
    """The level reached, and the experience earned since: each level needs level × rating × 500 more."""
    level = 1
    while rating > 0 and experience >= (needed := level * rating * EXPERIENCE_PER_RATING):
        level = level + 1
        experience = experience - needed
    return level, experience


class _Figures:
    def __init__(self, hero: Hero, sheet: SheetBuilder) -> None:
        self.hero, self.character, self.sheet = hero, hero.character, sheet
        self.race, self.calling = race_of(hero.character), class_of(hero.character)
        self.level = 1

    def blank(self, name: str, *more: Part) -> Value | None:
        return BOOK.figure(self.character, self.sheet, name, *more)

    def by_score(self, band: str, attribute: str, source: str = "") -> Part:
        score = self.sheet.values[attribute]
        return Part(f"{score.label} {score.value}", banded(band, score.whole), source)

    def of_race(self, amount: int) -> Part:
        return Part(self.race.label, amount, self.race.source)

    def of_origins(self, field: str, times: int = 1) -> list[Part]:
        each_level = f" × level {times}" if times > 1 else ""
        origins = (self.race, self.calling)
        return [Part(each.label + each_level, getattr(each, field) * times, each.source) for each in origins]

    def attributes(self) -> None:
        character, sheet = self.character, self.sheet
        method = ATTRIBUTES.method(character)
        lines = []
        for name, base in method.scores(character).items():
            attribute = ATTRIBUTES.attributes[name]
            parts = (*method.parts(character, attribute, base), *modifier_parts(character, name))
            cells = [sheet.total(name, attribute.label, *parts, about=attribute.about)]
            for kind in ("accuracy", "power"):
                label = f"{attribute.label} {kind.capitalize()}"
                cells.append(sheet.total(f"{name}_{kind}", label, self.by_score(kind, name), form=SIGNED))
            lines.append(Line(attribute.label, tuple(cells)))
        sheet.grid("Attributes", ("Score", "Accuracy", "Power"), lines)

    def rating(self) -> Value:
        bases = ATTRIBUTES.scores(self.character).values()
        high = sum(base >= 16 for base in bases)
        power = sum(banded("power", base) for base in bases)
        return self.sheet.total(
            "experience_rating",
            "Experience Rating",
            Part(self.race.label or "Race", self.race.rating, self.race.source),
            Part(self.calling.label or "Class", self.calling.rating, self.calling.source),
            Part(f"{high} base scores of 16 or more", 0.25 if high >= 3 else 0),
            Part(f"Base Power modifiers add up to {power}", 0.25 if power >= 15 else 0),
            about="The higher it is, the more experience a level takes.",
        )

    def experience(self) -> None:
        sheet = self.sheet
        rating = self.rating()
        reached, rest = level_for(self.hero.experience, rating.number)
        level = sheet.total("level", "Level", Part("At creation", 1), Part("Gained with experience", reached - 1))
        self.level = level.whole
        used = Part("Taken up by the levels gained", rest - self.hero.experience, UNCONFIRMED)
        earned = sheet.total("experience", "Experience", Part("Awarded", self.hero.experience), used)
        formula = f"Level {reached} × rating {rating.value} × {EXPERIENCE_PER_RATING}"
        to_earn = Part(formula, reached * rating.number * EXPERIENCE_PER_RATING)
        needed = sheet.total("next_level_experience", "Experience for the next level", to_earn)
        sheet.figures("Experience", level, Line("Rating", (rating,)), Line("Experience", (earned, needed), "{}/{}"))

    def rank(self, kind: str) -> Value | None:
        name = f"{kind}_rank"
        by_race = Part("Placed by race", choices.RACE_RANK.taken(self.character, kind))
        by_class = Part("Placed by class", choices.CLASS_RANK.taken(self.character, kind))
        if not self.race.hit_point_scores:
            return self.blank(name, by_race, by_class)
        of_race = self.of_race(getattr(self.race, name))
        return self.sheet.total(name, f"{kind.capitalize()} rank", of_race, by_race, by_class)

    def philosophy_rank(self) -> Value | None:
        if not self.calling.philosophy:
            return None
        of_class = Part(self.calling.label, 2, self.calling.source)
        placed = Part("Placed by class", choices.CLASS_RANK.taken(self.character, "philosophy"))
        return self.sheet.total("philosophy_rank", f"{self.calling.philosophy} rank", of_class, placed)

    def hit_points(self) -> Value:
        sheet, race = self.sheet, self.race
        scores = [sheet.values[name].whole for each in (race, self.calling) for name in each.hit_point_scores]
        label = f"({' + '.join(map(str, scores))}) ÷ 3"
        third, rest = divmod(sum(scores), 3)
        base = Part(f"{label}, rounded down", third, UNCONFIRMED) if rest else Part(label, third)
        return sheet.total("hit_points", "Hit points", base, *self.of_origins("hit_points", self.level))

    def healing_value(self, hit_points: Value) -> Value:
        fifth = Part(f"Hit points {hit_points.value} ÷ 5, rounded down", hit_points.whole // 5)
        power = self.sheet.values["constitution_power"].whole if self.race.heals_with_constitution else 0
        of_race = Part(f"{self.race.label}: Constitution Power", power, self.race.source)
        return self.sheet.total("healing_value", "Healing Value", fifth, of_race)

    def reserve(self, name: str, attributes: tuple[str, ...], rank: Value) -> Value:
        bonuses = [self.by_score("vitality", each, UNCONFIRMED if each in MENTAL[1:] else "") for each in attributes]
        parts = (Part("Level", self.level), *bonuses, *self.of_origins(name), Part(rank.label, rank.value))
        return self.sheet.total(name, name.capitalize(), *parts)

    def reserves(self, physical: Value | None, mental: Value | None) -> list[Value]:
        hit_points: Value | None
        others: list[Value | None]
        if physical and mental and self.race.hit_point_scores and self.calling.hit_point_scores:
            hit_points = self.hit_points()
            others = [self.reserve("stamina", PHYSICAL, physical), self.reserve("resolve", MENTAL, mental)]
        else:
            hit_points, *others = map(self.blank, ("hit_points", "stamina", "resolve"))
        found = [hit_points, self.healing_value(hit_points) if hit_points else None, *others]
        return [value for value in found if value]

    def vitality(self, physical: Value | None, mental: Value | None) -> None:
        sheet = self.sheet
        reserves = self.reserves(physical, mental)
        sizes = {value.id: value.whole for value in reserves}
        damage, hit_points = self.hero.damage, sizes.get("hit_points")
        sheet.tracks.append(Track("Damage", damage, hit_points, "taken", fallen=down_at(damage, hit_points)))
        sheet.tracks.append(Track("Stamina", self.hero.stamina_spent, sizes.get("stamina"), "used"))
        sheet.tracks.append(Track("Resolve", self.hero.resolve_spent, sizes.get("resolve"), "used"))
        by_constitution = self.by_score("resilience", "constitution")
        resilience = sheet.total("resilience", "Resilience", by_constitution, about="Added to a d20.", form=SIGNED)
        resilience = sheet.rolled(resilience, Dice((20,), resilience.whole))
        by_charisma = self.by_score("morale", "charisma")
        by_level = Part(f"Level {self.level}", banded("level_morale", self.level))
        morale = sheet.total("morale", "Morale", by_charisma, by_level, self.of_race(self.race.morale))
        sheet.figures("Vitality", *reserves, resilience, morale, self.blank("patience"))

    def saves(self, attributes: tuple[str, ...], rank: Value | None) -> Iterator[Value]:
        if not rank:
            return
        about = "A save succeeds if the d10s that the GM calls for add up to this or less."
        for score in (self.sheet.values[name] for name in attributes):
            parts = (Part(score.label, score.value), Part(rank.label, rank.value))
            save = self.sheet.total(f"{score.id}_save", f"{score.label} save", *parts, about=about)
            yield self.sheet.rolled(save, Dice((10,), at_most=save.whole), SAVE)

    def skill_points(self) -> Value | None:
        if not self.race.skill_points:
            return self.blank("skill_points")
        parts = (self.of_race(self.race.skill_points), self.by_score("skill_points", "intelligence"))
        return self.sheet.total("skill_points", "Skill points", *parts, about="Gained with each level.")

    def learning(self) -> None:
        languages = self.sheet.total("extra_languages", "Extra languages", self.by_score("languages", "intelligence"))
        points = self.skill_points()
        by_level = Part(f"Level {self.level} ÷ 4, rounded down, + 3", self.level // 4 + 3)
        highest = self.sheet.total(
            "highest_skill_rank", "Highest rank", by_level, about="Favored skills may go higher."
        )
        self.sheet.figures("Learning", languages, points, highest)

    def speed(self, name: str, amount: int, form: str = "{} ft") -> Value:
        about = "Before the change for Strength, whose table is not known."
        return self.sheet.total(name, f"Base {name}", self.of_race(amount), about=about, form=form)

    def movement(self) -> None:
        race = self.race
        if race.skirmish:
            in_feet = (self.speed("shift", 5), self.speed("skirmish", race.skirmish), self.speed("sprint", race.sprint))
            self.sheet.figures("Base speeds", *in_feet, self.speed("overland", race.miles_a_day, "{} mi a day"))
        else:
            self.sheet.figures("Base speeds", *map(self.blank, ("skirmish", "sprint", "overland")))
        self.sheet.figures("Load", self.blank("carrying_capacity"))

    def traits(self) -> None:
        character, race, calling = self.character, self.race, self.calling
        languages = listed(filter(None, ("Common", race.language, *sorted(character[tables.LANGUAGES]))))
        defense = [f"{name.capitalize()} +1" for name in race.defense_among if choices.DEFENSE.taken(character, name)]
        speeds = "before the change for Strength: see your book's table" if "skirmish" in self.sheet.values else ""
        self.sheet.prose(
            "Traits",
            ("Languages", languages + ("; illiterate" if self.sheet.values["intelligence"].number < 7 else "")),
            (race.label, joined("; ", race.size, race.senses, *defense, race.features), race.source),
            ("Speeds", speeds),
            (calling.label, calling.features, calling.source),
        )


def derive_figures(hero: Hero, sheet: SheetBuilder) -> None:
    figures = _Figures(hero, sheet)
    figures.attributes()
    figures.experience()
    physical, mental = figures.rank("physical"), figures.rank("mental")
    figures.vitality(physical, mental)
    sheet.figures("Saves", *figures.saves(PHYSICAL, physical), *figures.saves(MENTAL, mental))
    sheet.figures("Ranks", physical, mental, figures.philosophy_rank())
    saves, sheet.rollables = sheet.rollables, {}  # In play, attacks come first.
    derive_combat(hero.character, sheet)
    sheet.rollables.update(saves)
    figures.learning()
    figures.movement()
    derive_skills(hero.character, sheet)
    derive_abilities(hero.character, sheet, ABILITIES)
    derive_belongings(hero.character, sheet)
    figures.traits()


def reserves_of(hero: Hero) -> Reserves:
    """The reserves at this moment of the career, derived by the same rules as the sheet's."""
    if hero.reserves is None:
        sheet = SheetBuilder(hero.effects())
        derive_figures(hero, sheet)
        stamina, resolve = sheet.values.get("stamina"), sheet.values.get("resolve")
        hero.reserves = Reserves(stamina.whole if stamina else None, resolve.whole if resolve else None)
    return hero.reserves
