"""FullPlate's screens."""

from tui.screens.game_screens import GameScreens, PaneClass


def _pane_for(step_id: str) -> PaneClass | None:
    match step_id:
        case "style":
            from tui.games.fullplate.origin import StylePane

            return StylePane
        case "options":
            from tui.games.fullplate.options import OptionsPane

            return OptionsPane
        case "race" | "class":
            from tui.games.fullplate.origin import OriginPane

            return OriginPane
        case "attributes":
            from tui.games.fullplate.attributes import ScoresPane

            return ScoresPane
        case "adjust":
            from tui.games.fullplate.adjust import MovePointsPane

            return MovePointsPane
        case "play":
            from tui.games.fullplate.play import AttacksPane

            return AttacksPane
        case "advance":
            from tui.games.fullplate.play import LevelsPane

            return LevelsPane
    return None


SCREENS = GameScreens(_pane_for)
