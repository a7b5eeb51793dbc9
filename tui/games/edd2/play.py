"""Playing edd2."""

from collections.abc import Sequence

from rules.engine.schema.shapes import COUNT
from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.words import counted
from rules.games.edd2.actions import USUAL_DIFFICULTY
from rules.games.edd2.career import LEDGER_RULES, AwardExperience
from tui.base.keys import Hint, bind
from tui.screens.play.advance import AdvancePane
from tui.screens.play.rolls import RollsPane
from tui.widgets.gauges import Gauge


class PoolRollsPane(RollsPane):
    help_text = (
        f"The best die counts, and {USUAL_DIFFICULTY} or more succeeds unless you type another number "
        f"({OTHER_EDITION}). With no dice, the worse of two counts. An attack has to reach the target's Armor."
    )


class ExperiencePane(AdvancePane):
    BINDINGS = [bind("award")]
    extra_hints = (Hint("award", "award"),)
    help_text = (
        "Record experience: each ten make a level, which brings improvement points and a skill level. "
        "Points may be saved."
    )

    def gauges(self) -> Sequence[Gauge]:
        hero = LEDGER_RULES.career(self.document)
        points = counted(self.sheet.values["improvement_points"].whole, "point")
        left = f"{points} and {counted(hero.skill_levels_left, 'skill level')} left"
        return [Gauge(f"Level {hero.level}", left)]

    def action_award(self) -> None:
        self.ask_amount("Experience awarded", "Experience", COUNT, AwardExperience)
