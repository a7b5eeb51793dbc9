"""Earthdawn's screens."""

from rules.engine.actions.choices import SetChoice
from rules.engine.character import Character
from rules.games.earthdawn.adept.spell_lists import has_magic
from rules.games.earthdawn.events import LEDGER_RULES
from tui.screens.game_screens import GameScreens, PaneClass


def _has_step(character: Character, step_id: str) -> bool:
    return step_id != "grimoire" or has_magic(LEDGER_RULES.career(character))


def _pane_for(step_id: str) -> PaneClass | None:
    match step_id:
        case "established":
            from tui.games.earthdawn.creator.paper import PaperPane

            return PaperPane
        case "race":
            from tui.games.earthdawn.creator.origin import RacePane

            return RacePane
        case "discipline":
            from tui.games.earthdawn.creator.origin import DisciplinePane

            return DisciplinePane
        case "attributes":
            from tui.games.earthdawn.creator.attributes import StepsAndDicePane

            return StepsAndDicePane
        case "talents":
            from tui.games.earthdawn.creator.talents import TalentsPane

            return TalentsPane
        case "skills":
            from tui.games.earthdawn.creator.talents import SkillsPane

            return SkillsPane
        case "spells":
            from tui.games.earthdawn.creator.spells import SpellsPane

            return SpellsPane
        case "equipment":
            from tui.games.earthdawn.creator.shop import ShopPane

            return ShopPane
        case "play":
            from tui.games.earthdawn.play.rolls import AdeptRollsPane

            return AdeptRollsPane
        case "advance":
            from tui.games.earthdawn.play.advance import LegendPane

            return LegendPane
        case "grimoire":
            from tui.games.earthdawn.play.grimoire import GrimoirePane

            return GrimoirePane
        case "gear":
            from tui.games.earthdawn.play.gear import GearPane

            return GearPane
    return None


SCREENS = GameScreens(
    _pane_for,
    characteristics_before="talents",
    play_steps={"play": "Play", "advance": "Advance", "grimoire": "Spells", "gear": "Gear", "ledger": "Ledger"},
    has_step=_has_step,
    from_paper=SetChoice("established.legend_points", 0),
)
