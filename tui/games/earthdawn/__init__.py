"""Earthdawn's screens."""

from rules.engine.actions.choices import SetChoice
from rules.engine.character import Character
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.spell_lists import has_magic
from tui.game_screens import GameScreens


def _has_step(character: Character, step_id: str) -> bool:
    return step_id != "grimoire" or has_magic(LEDGER_RULES.career(character))


SCREENS = GameScreens(
    {
        "established": "paper.PaperPane",
        "race": "origin.RacePane",
        "discipline": "origin.DisciplinePane",
        "attributes": "attributes.StepsAndDicePane",
        "talents": "talents.TalentsPane",
        "skills": "talents.SkillsPane",
        "spells": "spells.SpellsPane",
        "equipment": "shop.ShopPane",
        "play": "play.TestsPane",
        "advance": "advance.LegendPane",
        "grimoire": "grimoire.GrimoirePane",
        "gear": "gear.GearPane",
    },
    characteristics_before="talents",
    play_steps={"play": "Play", "advance": "Advance", "grimoire": "Spells", "gear": "Gear", "ledger": "Ledger"},
    has_step=_has_step,
    from_paper=SetChoice("established.legend_points", 0),
)
