"""Earthdawn's screens."""

from tui.games.earthdawn import advance, creation, play, shop
from tui.screens.character_editor import GameScreens

SCREENS = GameScreens(
    {
        "race": creation.RacePane,
        "discipline": creation.DisciplinePane,
        "attributes": creation.StepsAndDicePane,
        "talents": creation.TalentsPane,
        "skills": creation.SkillsPane,
        "spells": creation.SpellsPane,
        "equipment": shop.ShopPane,
        "play": play.TestsPane,
        "advance": advance.LegendPane,
    },
    characteristics_before="talents",
)
