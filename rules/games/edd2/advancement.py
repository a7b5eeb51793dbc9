"""What a level's points could buy next."""

from collections.abc import Iterator, Sequence
from random import Random

from rules.engine.career.advancement import Advancement, Purchase
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.sheet import Sheet
from rules.engine.words import value_id
from rules.games.edd2.callings import worth_buying
from rules.games.edd2.career import LEDGER_RULES, AwardExperience, GainPower, Improve, RaiseSkill, ban_on
from rules.games.edd2.tables import DEITY, IMPROVEMENTS, LEVEL, POWERS, SKILLS, skill_cap


class Levels(Advancement):
    def award(self, amount: int) -> AnyEvent:
        return AwardExperience(amount)

    def purchases(self, character: Character, sheet: Sheet) -> Iterator[Purchase]:
        hero = LEDGER_RULES.career(character)
        points = "improvement_points"
        for row in IMPROVEMENTS.rows(character).values():
            if not ban_on(character, row.id):
                yield Purchase(row.label, str(hero.has(row.id)), Improve(row.id), points, "Improvements")
        for skill in SKILLS.rows(character).values():
            level = str(hero.skills.get(skill.id, 0))
            yield Purchase(skill.label, level, RaiseSkill(skill.id), value_id("skill", skill.id), "Skills")
        for power in POWERS.rows(character).values():
            if power.is_granted_by(character[DEITY]):
                yield Purchase(power.label, str(hero.powers.get(power.id, 0)), GainPower(power.id), points, "Powers")

    def recommended(self, character: Character, rng: Random) -> Sequence[AnyEvent]:
        """Picks by chance more of something that the hero already has."""
        hero = LEDGER_RULES.career(character)
        points = hero.points_left
        choices: list[list[AnyEvent]] = [[RaiseSkill(name)] for name in hero.skills if name != "language"]
        can_raise_a_skill = any(hero.skills[name] < skill_cap(hero.level) for name in hero.skills if name != "language")
        wants_a_skill_level = can_raise_a_skill and hero.skill_levels_left <= 0
        for name in hero.improvements:
            more = worth_buying(character, hero.improvements, name, hero.level)
            # A resistance needs a choice of harm, and a skill level a skill with room for it.
            is_idle = name == "resistance" or (name == "skill" and not wants_a_skill_level)
            if not is_idle and 0 < more * IMPROVEMENTS.get(character, name).cost <= points:
                choices.append([Improve(name)] * more)
        choices += [[GainPower(name)] for name in hero.powers if POWERS.get(character, name).cost]
        open_now = [events for events in choices if not LEDGER_RULES.terms(character, events[0]).fault]
        return rng.choice(open_now) if open_now else []

    def raised_to(self, character: Character, sheet: Sheet, level: int, rng: Random) -> Character:
        hero = LEDGER_RULES.career(character).copy()
        while hero.level < level:  # A race that learns faster gets there before the round sum.
            hero.experience_awarded += 1
        missing = hero.experience_awarded - LEDGER_RULES.career(character).experience_awarded
        return LEDGER_RULES.recorded(character, [AwardExperience(missing)] if missing else [])

    def with_starting_level(self, character: Character, level: int) -> Character:
        return character.set(LEVEL, level)
