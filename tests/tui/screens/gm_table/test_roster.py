"""The roster's rows at each width."""

import pytest

from rules.engine.career.conditions import StartCondition
from rules.fight.resolving import Do, Hurt
from rules.fight.turns import SetInitiative
from tests.support.fights import GOB, Bout, warrior
from tests.support.stage import Stage
from tui.screens.gm_table.roster import Roster
from tui.widgets.row_list import RowList


@pytest.mark.parametrize(
    ("size", "rows", "legend"),
    [
        (40, ["▸ Cadaver… 1 9 ████ 30/24 DEAD", "● Ada ? █░░░ 11/39 ✚ ! +1"], "✚ Wound"),
        (
            120,
            [
                "▸ Cadaver man 1 9 ██████████ 30/24 ✚ DEAD 6/8/12 7/3",
                "● Ada ? ███░░░░░░░ 11/39 ✚ ! Knockdown is owed, Iron Hand 9/7/6 5/1 10",
            ],
            "✚ Wound  Defense physical/spell/social  Armor physical/mystic",
        ),
    ],
)
def test_name_initiative_health_and_state_show_at_any_width(play, size, rows, legend):
    bout = Bout(warrior(), against=[{**GOB, "name": "Cadaver man 1"}]).do("Cadaver man 1", SetInitiative(9))
    bout.do("Cadaver man 1", Hurt(30)).do("Ada", Hurt(11)).do("Ada", Do(StartCondition("Iron Hand", rounds=10)))
    roster = Roster(bout.view(), ["Ada"], (), size)
    stage = Stage(play(size=(120, 24)), lambda: RowList(roster.row, lambda: None), size - 4, 4)
    assert stage.do("fill", roster.columns, list(roster.fighters)).words[1:] == rows and roster.legend == legend
