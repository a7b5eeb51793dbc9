"""From choices to the sheet. A figure whose race or class numbers are not known is a blank."""

from rules.engine.creation.own_figures import derive_abilities, derive_belongings
from rules.engine.dice import Dice
from rules.engine.sheet import Line, Part, Track, Value
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import SAVE
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import listed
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
        level, experience = level + 1, experience - needed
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

    def of_origins(self, field: str, times: int = 1) -> list[Part]:
        each_level = f" × level {times}" if times > 1 else ""
        return [
            Part(each.label + each_level, getattr(each, field) * times, each.source)
            for each in (self.race, self.calling)
        ]

    def attributes(self) -> None:
        character, sheet, method = self.character, self.sheet, ATTRIBUTES.method(self.character)
        lines = []
        for name, base in method.scores(character).items():
            attribute = ATTRIBUTES.attributes[name]
            score = sheet.total(
                name,
                attribute.label,
                *method.parts(character, attribute, base),
                *modifier_parts(character, name),
                about=attribute.about,
            )
            modifiers = [
                sheet.total(
                    f"{name}_{kind}", f"{attribute.label} {kind.capitalize()}", self.by_score(kind, name), form=SIGNED
                )
                for kind in ("accuracy", "power")
            ]
            lines.append(Line(attribute.label, (score, *modifiers)))
        sheet.grid("Attributes", ("Score", "Accuracy", "Power"), lines)

    def experience(self) -> None:
        sheet, bases = self.sheet, ATTRIBUTES.scores(self.character).values()
        high, power = sum(base >= 16 for base in bases), sum(banded("power", base) for base in bases)
        rating = sheet.total(
            "experience_rating",
            "Experience Rating",
            *(
                Part(each.label or noun, each.rating, each.source)
                for each, noun in ((self.race, "Race"), (self.calling, "Class"))
            ),
            Part(f"{high} base scores of 16 or more", 0.25 * (high >= 3)),
            Part(f"Base Power modifiers add up to {power}", 0.25 * (power >= 15)),
            about="The higher it is, the more experience a level takes.",
        )
        reached, rest = level_for(self.hero.experience, rating.number)
        level = sheet.total("level", "Level", Part("At creation", 1), Part("Gained with experience", reached - 1))
        self.level = level.whole
        used = Part("Taken up by the levels gained", rest - self.hero.experience, UNCONFIRMED)
        earned = sheet.total("experience", "Experience", Part("Awarded", self.hero.experience), used)
        formula = Part(
            f"Level {reached} × rating {rating.value} × {EXPERIENCE_PER_RATING}",
            reached * rating.number * EXPERIENCE_PER_RATING,
        )
        needed = sheet.total("next_level_experience", "Experience for the next level", formula)
        sheet.figures("Experience", level, Line("Rating", (rating,)), Line("Experience", (earned, needed), "{}/{}"))

    def rank(self, kind: str) -> Value | None:
        character, race, name = self.character, self.race, f"{kind}_rank"
        placed = (
            Part("Placed by race", choices.RACE_RANK.taken(character, kind)),
            Part("Placed by class", choices.CLASS_RANK.taken(character, kind)),
        )
        if not race.hit_point_scores:
            return self.blank(name, *placed)
        of_race = Part(race.label, getattr(race, name), race.source)
        return self.sheet.total(name, f"{kind.capitalize()} rank", of_race, *placed)

    def hit_points(self) -> Value:
        sheet, race = self.sheet, self.race
        scores = [sheet.values[name].whole for each in (race, self.calling) for name in each.hit_point_scores]
        label = f"({' + '.join(map(str, scores))}) ÷ 3"
        base = (
            Part(f"{label}, rounded down", sum(scores) // 3, UNCONFIRMED)
            if sum(scores) % 3
            else Part(label, sum(scores) // 3)
        )
        return sheet.total("hit_points", "Hit points", base, *self.of_origins("hit_points", self.level))

    def healing_value(self, hit_points: Value) -> Value:
        race, power = self.race, self.sheet.values["constitution_power"].whole
        return self.sheet.total(
            "healing_value",
            "Healing Value",
            Part(f"Hit points {hit_points.value} ÷ 5, rounded down", hit_points.whole // 5),
            Part(f"{race.label}: Constitution Power", power * race.heals_with_constitution, race.source),
        )

    def reserve(self, name: str, attributes: tuple[str, ...], rank: Value) -> Value:
        bonuses = [self.by_score("vitality", each, UNCONFIRMED if each in MENTAL[1:] else "") for each in attributes]
        return self.sheet.total(
            name,
            name.capitalize(),
            Part("Level", self.level),
            *bonuses,
            *self.of_origins(name),
            Part(rank.label, rank.value),
        )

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

    def vitality_and_saves(self) -> None:
        sheet, race, calling = self.sheet, self.race, self.calling
        ranks = [self.rank("physical"), self.rank("mental")]
        reserves = self.reserves(*ranks)
        sizes = {value.id: value.whole for value in reserves}
        sheet.tracks.append(Track("Damage", self.hero.damage, sizes.get("hit_points"), "taken"))
        sheet.tracks.append(Track("Stamina", self.hero.stamina_spent, sizes.get("stamina"), "used"))
        sheet.tracks.append(Track("Resolve", self.hero.resolve_spent, sizes.get("resolve"), "used"))
        resilience = sheet.total(
            "resilience",
            "Resilience",
            self.by_score("resilience", "constitution"),
            about="Added to a d20.",
            form=SIGNED,
        )
        resilience = sheet.rolled(resilience, Dice((20,), resilience.whole))
        by_level = Part(f"Level {self.level}", banded("level_morale", self.level))
        morale = sheet.total(
            "morale",
            "Morale",
            self.by_score("morale", "charisma"),
            by_level,
            Part(race.label, race.morale, race.source),
        )
        sheet.figures("Vitality", *reserves, resilience, morale, self.blank("patience"))
        saves = []
        for rank, group in zip(ranks, (PHYSICAL, MENTAL), strict=True):
            if not rank:
                continue
            for score in (sheet.values[name] for name in group):
                about = "A save succeeds if the d10s that the GM calls for add up to this or less."
                save = sheet.total(
                    f"{score.id}_save",
                    f"{score.label} save",
                    Part(score.label, score.value),
                    Part(rank.label, rank.value),
                    about=about,
                )
                saves.append(sheet.rolled(save, Dice((10,), at_most=save.whole), SAVE))
        if calling.philosophy:
            placed = Part("Placed by class", choices.CLASS_RANK.taken(self.character, "philosophy"))
            ranks.append(
                sheet.total(
                    "philosophy_rank", f"{calling.philosophy} rank", Part(calling.label, 2, calling.source), placed
                )
            )
        sheet.figures("Saves", *saves)
        sheet.figures("Ranks", *ranks)

    def learning(self) -> None:
        sheet, race = self.sheet, self.race
        of_race = Part(race.label, race.skill_points, race.source)
        sheet.figures(
            "Learning",
            sheet.total("extra_languages", "Extra languages", self.by_score("languages", "intelligence")),
            sheet.total(
                "skill_points",
                "Skill points",
                of_race,
                self.by_score("skill_points", "intelligence"),
                about="Gained with each level.",
            )
            if race.skill_points
            else self.blank("skill_points"),
            sheet.total(
                "highest_skill_rank",
                "Highest rank",
                Part(f"Level {self.level} ÷ 4, rounded down, + 3", self.level // 4 + 3),
                about="Favored skills may go higher.",
            ),
        )

    def movement(self) -> None:
        race = self.race
        speeds = (
            ("shift", 5, "ft"),
            ("skirmish", race.skirmish, "ft"),
            ("sprint", race.sprint, "ft"),
            ("overland", race.miles_a_day, "mi a day"),
        )
        about = "Before the change for Strength, whose table is not known."
        values = [
            self.sheet.total(
                name, f"Base {name}", Part(race.label, speed, race.source), about=about, form=f"{{}} {unit}"
            )
            for name, speed, unit in speeds
            if race.skirmish
        ]
        blanks = [] if race.skirmish else [self.blank(name) for name in ("skirmish", "sprint", "overland")]
        self.sheet.figures("Base speeds", *values, *blanks)
        self.sheet.figures("Load", self.blank("carrying_capacity"))

    def traits(self) -> None:
        character, race, calling = self.character, self.race, self.calling
        languages = listed(filter(None, ("Common", race.language, *sorted(character[tables.LANGUAGES]))))
        defense = [f"{name.capitalize()} +1" for name in race.defense_among if choices.DEFENSE.taken(character, name)]
        self.sheet.prose(
            "Traits",
            ("Languages", languages + ("; illiterate" if self.sheet.values["intelligence"].number < 7 else "")),
            (race.label, "; ".join(filter(None, (race.size, race.senses, *defense, race.features))), race.source),
            (
                "Speeds",
                "before the change for Strength: see your book's table" if "skirmish" in self.sheet.values else "",
            ),
            (calling.label, calling.features, calling.source),
        )


def derive_figures(hero: Hero, sheet: SheetBuilder) -> None:
    figures = _Figures(hero, sheet)
    figures.attributes()
    figures.experience()
    figures.vitality_and_saves()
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
    """As they stand at this moment of the career, and by the same rules as the sheet's."""
    if hero.reserves is None:
        sheet = SheetBuilder(hero.effects())
        derive_figures(hero, sheet)
        hero.reserves = Reserves(
            *(sheet.values[name].whole if name in sheet.values else None for name in Reserves._fields)
        )
    return hero.reserves
