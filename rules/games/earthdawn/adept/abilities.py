"""What circles bring besides talents."""

from collections.abc import Iterator, Sequence

from rules.engine.character import Character
from rules.engine.sheet.effects import Effect, effects_text
from rules.games.earthdawn.tables import KARMA_USES, Discipline, rule
from rules.games.earthdawn.tables.effect_names import target_of

HeldCircles = Sequence[tuple[Discipline, int]]


def circle_bonuses(character: Character, circles: HeldCircles) -> Iterator[Effect]:
    highest = max(circle for _, circle in circles)
    abilities, karma = rule(character, "circle-abilities"), rule(character, "high-circle-karma")
    by_figure: dict[str, list[Effect]] = {}
    if abilities.on:
        for discipline, circle in circles:
            label, source = f"{discipline.label} circle {circle}", discipline.source or abilities.source
            for figure, rises in discipline.bonuses.items():
                amount = sum(each <= circle for each in rises)
                by_figure.setdefault(figure, []).append(Effect(target_of(figure), amount, label, source))
    only_the_best = rule(character, "best-bonus-only").on
    for effects in by_figure.values():
        yield from [max(effects, key=lambda effect: effect.amount)] if only_the_best else effects
    if karma.on and highest >= karma.figure(1):
        yield Effect("karma_maximum", karma.figure(2), f"Circle {karma.figure(1)}", karma.source)


def karma_uses(character: Character, circles: HeldCircles) -> list[str]:
    """The kinds of test, besides discipline talents, on which karma may be spent."""
    uses = []
    if rule(character, "circle-abilities").on:
        uses = [use for each, circle in circles for use, least in each.karma.items() if least <= circle]
    karma = rule(character, "high-circle-karma")
    if karma.on and max(circle for _, circle in circles) >= karma.figure(0):
        uses.append("recovery")
    return list(dict.fromkeys(uses))


def abilities_at(character: Character, discipline: Discipline, circle: int) -> list[str]:
    """The abilities that one circle brings, in words."""
    gains = []
    karma = rule(character, "high-circle-karma")
    if rule(character, "circle-abilities").on:
        rises = {figure: each.count(circle) for figure, each in discipline.bonuses.items()}
        gains += [effects_text({figure: amount}) for figure, amount in rises.items() if amount]
        gains += [f"karma on {KARMA_USES[use]}" for use, least in discipline.karma.items() if least == circle]
    if circle == karma.figure(0):
        gains.append(f"karma on {KARMA_USES['recovery']}")
    if circle == karma.figure(1):
        gains.append(f"maximum Karma {karma.figure(2):+}")
    return gains
