"""edd2's screens."""

from tui.screens.game_screens import GameScreens, PaneClass


def _pane_for(step_id: str) -> PaneClass | None:
    match step_id:
        case "concept":
            from tui.games.edd2.concept import ConceptPane

            return ConceptPane
        case "race":
            from tui.games.edd2.origin import RacePane

            return RacePane
        case "skills":
            from tui.games.edd2.improvements import SkillsPane

            return SkillsPane
        case "improvements":
            from tui.games.edd2.improvements import ImprovementsPane

            return ImprovementsPane
        case "deity":
            from tui.games.edd2.origin import DeityPane

            return DeityPane
        case "choices":
            from tui.games.edd2.improvements import ChoicesPane

            return ChoicesPane
        case "equipment":
            from tui.games.edd2.equipment import EquipmentPane

            return EquipmentPane
        case "play":
            from tui.games.edd2.play import PoolRollsPane

            return PoolRollsPane
        case "advance":
            from tui.games.edd2.play import ExperiencePane

            return ExperiencePane
    return None


SCREENS = GameScreens(_pane_for)
