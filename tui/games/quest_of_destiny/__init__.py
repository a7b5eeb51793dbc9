"""Quest of Destiny's screens."""

from tui.screens.game_screens import GameScreens, PaneClass


def _pane_for(step_id: str) -> PaneClass | None:
    match step_id:
        case "race":
            from tui.games.quest_of_destiny.origin import RacePane

            return RacePane
        case "class":
            from tui.games.quest_of_destiny.origin import ClassPane

            return ClassPane
        case "attributes":
            from tui.games.quest_of_destiny.attributes import ScoresPane

            return ScoresPane
        case "choices":
            from tui.games.quest_of_destiny.choices import ChoicesPane

            return ChoicesPane
        case "skills":
            from tui.games.quest_of_destiny.choices import SkillsPane

            return SkillsPane
        case "play":
            from tui.games.quest_of_destiny.play import SavesPane

            return SavesPane
        case "advance":
            from tui.games.quest_of_destiny.play import ExperiencePane

            return ExperiencePane
    return None


SCREENS = GameScreens(_pane_for, characteristics_before="skills")
