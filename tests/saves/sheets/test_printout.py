"""What a sheet and a party come to, before any format draws them."""

import pytest

from rules.engine.dice import Dice
from rules.engine.sheet import EXCEPTIONS, Holding, Missing, Part, Rollable, Track, Value, Waiver
from rules.engine.sheet.sources import ADJUSTED, HOUSE, OTHER_EDITION, OWN, UNCONFIRMED
from saves.sheets.boxes import boxes_of
from saves.sheets.data import sheet_data
from saves.sheets.page_content import grows, is_broad, page_content_of, split_marks
from saves.sheets.party import party_printout
from saves.sheets.printout import BLANK, Block, DiceHeading, block_of, first_problems, footnote_for, printout_of
from saves.sheets.repertoire import repertoire
from tests.support.characters import PIP, character, sheet
from tests.support.made_up_sheets import figure, made_up, printout, problem, prose, row, section

DAMAGE = Track("Damage", 3, 20, "taken")
FIRST = section("Attributes", row("Strength", 9))


def titles(blocks):
    return [block.title for block in blocks]


def test_a_source_is_marked_on_the_title_if_every_line_has_it_and_else_on_its_lines():
    lines = [row("A", figure(1, OWN), source=HOUSE), row("B", 2, source=HOUSE), row("C", figure(3, HOUSE))]
    assert block_of(section("T", *lines)) == Block("T§", (), [["A¶", "1"], ["B", "2"], ["C", "3"]])
    assert block_of(section("T", row("A", 1, source="page 3"), row("B", 2))).rows == [["A†", "1"], ["B", "2"]]
    assert block_of(section("T", row("A", 1, source=OWN))).title == "T¶"


def test_the_footnote_explains_the_marks_that_are_used():
    def using(*sources):
        return made_up(section("T", *(row("A", 1, source=source) for source in sources)))

    assert footnote_for([using("")]) == "" and footnote_for([using(OWN)]) == "¶ player's own"
    assert footnote_for([using(ADJUSTED, HOUSE), using(UNCONFIRMED, OTHER_EDITION)]) == (
        "† another edition  ‡ unconfirmed  § house rule  ± adjustment"
    )


def test_a_grid_keeps_its_cells_a_list_joins_them_and_only_prose_keeps_line_breaks():
    line = row("A\nB", "1\n2", 3)
    assert block_of(section("T", line, columns=("X", "Y"))).rows == [["A B", "1 2", "3"]]
    assert block_of(section("T", line)).rows == [["A B", "1 2 3"]]
    assert block_of(section("T", line, kind="prose")) == Block("T", (), [["A B", "1\n2 3"]], is_prose=True)


def test_columns_of_numbers_and_a_lists_figures_line_up_on_the_right():
    assert Block("T", "ABCD", [["1", "+1.5", "2D6", "3/4", ""]]).numeric_columns() == [False, True, False, True, True]
    assert Block("T", "AB", [["1", "x", "1"], ["2", "1", "–"]]).numeric_columns() == [False, False, True]
    assert Block("T", (), [["a", "b"]]).numeric_columns() == [False, True]
    assert prose("T", ["a", "1"]).numeric_columns() == [False, False]


def test_a_block_has_a_reminder_for_each_row_or_none_at_all():
    made = made_up(section("T", row("A", 1), row("B", 2, about="b\nc")), FIRST)
    assert [block.reminders for block in printout_of(made).blocks] == [["", "b c"], ()]


@pytest.mark.parametrize(("kinds", "at"), [(["list", "list"], 0), (["list", "figures", "figures"], 1)])
def test_blanks_stand_before_the_first_figures(kinds, at):
    made = made_up(*(FIRST._replace(kind=kind) for kind in kinds), missing=(Missing("hp", "Hit points", "By class."),))
    assert printout_of(made).blocks[at] == Block("From your book", (), [["Hit points", BLANK]], False, ["By class."])


def test_problems_come_last_and_advice_only_on_request():
    made = made_up(FIRST, problems=(problem("illegal", "a\nb"), problem("unfinished", "c"), problem("advice", "d")))
    assert printout_of(made).blocks[1:] == [Block("Problems", (), [("Illegal", "a b"), ("Unfinished", "c")], True)]
    assert printout_of(made, ["advice"]).blocks[-1].rows == [("Advice", "d")]
    assert titles(printout_of(made, []).blocks) == ["Attributes"]


def test_past_twenty_one_problems_the_rest_are_counted():
    problems = [problem("illegal", str(number)) for number in range(20)] + [problem("unfinished", "x")]
    assert first_problems(problems) == problems
    *shown, more = first_problems([*problems, problem("advice", "y")])
    assert shown == problems[:20]
    assert (more.kind, more.message) == ("unfinished", "And 2 more; charwright check lists them all.")


def test_the_heading_of_a_blank_sheet():
    assert printout_of(made_up(name=""))[:2] == ("Unnamed", "Game")
    assert printout_of(made_up(name="A\nB", summary="C\nD"))[:2] == ("A B", "C D · Game")


def test_without_boxes_the_tracks_stand_before_the_first_prose():
    tracks = (DAMAGE, Track("Wounds", 1, None, "taken"))
    now, grid, notes = (
        Block("Now", (), [("Damage", "3 taken of 20"), ("Wounds", "1 taken")]),
        block_of(FIRST),
        prose("N"),
    )
    assert printout(grid, notes, grid, tracks=tracks).blocks_with_tracks() == [grid, now, notes, grid]
    assert printout(grid, tracks=tracks).blocks_with_tracks() == [grid, now]
    assert printout(grid).blocks_with_tracks() == [grid]


@pytest.mark.parametrize(
    ("members", "groups"), [("abc", ["abc"]), ("abcd", ["ab", "cd"]), ("abcdefg", ["abc", "de", "fg"])]
)
def test_a_large_party_is_split_evenly_and_a_characters_grid_never(members, groups):
    block = Block("T", members, [["All", *members], ["First", "1", *[""] * (len(members) - 1)]])
    found = printout(block, sheet=None).in_groups(3).blocks
    assert [each.columns for each in found] == groups and [each.rows[0] for each in found] == [
        ["All", *g] for g in groups
    ]
    assert [len(each.rows) for each in found] == [2, 1, 1][: len(groups)]
    assert list(printout(block).in_groups(3).blocks) == [block]


def boxes(amount, size, *marks, is_alone=False):
    groups = boxes_of(Track("T", amount, size, "taken", marks), is_alone=is_alone).groups
    assert all(len(group) == 10 for group in groups[:-1]) and len(groups[-1]) <= 10
    return [box for group in groups for box in group]


@pytest.mark.parametrize(
    ("amount", "size", "is_alone", "last"),
    [
        (0, 25, True, 25),
        (27, 25, False, 27),
        (0, 300, False, 300),
        (-5, None, False, 10),
        (9, None, False, 10),
        (10, None, False, 20),
        (49, None, True, 50),
        (50, 0, True, 100),
    ],
)
def test_a_track_has_a_box_for_each_point_and_without_a_size_some_to_spare(amount, size, is_alone, last):
    assert boxes(amount, size, is_alone=is_alone) == [(n, n <= amount, False) for n in range(1, last + 1)]


def test_past_three_hundred_a_box_is_filled_once_all_its_points_are():
    found = boxes(5, 301, 4, 9)
    assert [box.number for box in found] == [*range(2, 301, 2), 301]
    assert [box.number for box in found if box.is_filled] == [2, 4]
    assert [box.number for box in found if box.is_mark] == [4, 10]
    assert boxes(301, 301)[-1].is_filled


@pytest.mark.parametrize(
    ("track", "caption"),
    [
        (DAMAGE, "3 taken of 20"),
        (DAMAGE._replace(amount=0, note="out at 15"), "taken, out at 15"),
        (Track("Karma", 0, 25, "left"), "0 left of 25"),
    ],
)
def test_an_untouched_track_says_only_what_it_counts(track, caption):
    assert boxes_of(track, is_alone=False)[:2] == (track.label, caption)


def test_marks_are_split_from_a_texts_end_unless_they_are_all_of_it():
    assert [split_marks(text) for text in ("A†§", "±1", "†", "")] == [("A", "†§"), ("±1", ""), ("†", ""), ("", "")]


def test_grids_of_what_play_adds_grow_and_those_with_four_columns_and_reminders_are_broad():
    assert all(grows(Block("T", (), (), holds=holding)) for holding in Holding)
    assert not grows(Block("Skills", (), ())) and not grows(prose("Spells", holds=Holding.SPELLS))
    found = [
        is_broad(Block("T", columns, (), reminders=said))
        for columns, said in (("ABCD", "x"), ("ABC", "x"), ("ABCD", ""))
    ]
    assert found == [True, False, False]


def test_on_a_page_figures_lead_and_the_usual_grids_come_before_the_prose():
    figures, other, notes = Block("A", (), ()), Block("B", (), ()), prose("Notes")
    skills = Block("Skills§", (), (), holds=Holding.SKILLS)
    of_a_game = made_up(game="edd2")
    content = page_content_of(printout(figures, skills, other, notes, sheet=of_a_game))
    assert (titles(content.lead), titles(content.rest)) == (["A"], ["Skills§", "B", "Weapons", "Equipment", "Notes"])
    assert titles(page_content_of(printout(skills, sheet=of_a_game)).rest) == ["Skills§", "Weapons", "Equipment"]
    assert page_content_of(printout(figures, notes, other))[:5] == ([figures], [notes, other], [], "", False)


@pytest.mark.parametrize(("count", "sizes"), [(8, [8]), (9, [5, 4])])
def test_on_a_page_eight_members_share_a_grid(count, sizes):
    content = page_content_of(party_printout([made_up(FIRST)] * count))
    assert content.is_party and [len(block.columns) for block in content.rest if block.columns] == sizes


def test_a_partys_grid_has_tracks_blanks_single_figures_and_the_leading_grid():
    member = made_up(
        section("Attributes", row("Dex", 9, 4, "1D6", source=HOUSE), columns=("Value", "Step", "Dice")),
        section("Gear", row("Rope", 1, 2), columns=("No.", "Weight")),
        section("Defense", row("Spell", figure(7, OWN)), row("Remark", "none")),
        section("Notes", row("Age", 30), kind="prose"),
        summary="Elf\nThief",
        tracks=(DAMAGE,),
        missing=(Missing("hp", "Hit points"),),
    )
    assert party_printout([member]).blocks[0].rows == [
        ["", "Elf Thief"],
        ["Damage now", "3 taken of 20"],
        ["Hit points", BLANK],
        ["Spell", "7¶"],
        ["Attributes", "Value (Step Dice)"],
        ["Dex", "9 (4 1D6)§"],
    ]


@pytest.mark.parametrize(("columns", "rows"), [("A", []), ("AB", [["T", "A (B)"], ["Dex", "1 (1)"]])])
def test_only_a_first_grid_of_several_columns_leads(columns, rows):
    first = section("T", row("Dex", *[1] * len(columns)), columns=columns)
    assert party_printout([made_up(first)]).blocks[0].rows[1:] == rows


def test_a_figure_that_only_some_have_follows_the_one_before_it_and_each_game_has_its_grid():
    def member(name, labels, game="One"):
        return made_up(section("T", *(row(label, 1) for label in labels)), name=name, game_title=game)

    party = party_printout([member("x" * 32, "ac"), member("", "a", "Two"), member("y" * 33, "zabc")])
    one, two, remarks = party.blocks
    assert (one.title, one.columns, two.title, two.columns) == ("One", ["x" * 32, "y" * 31 + "…"], "Two", ["Unnamed"])
    assert one.rows == [["", "", ""], ["z", "", "1"], ["a", "1", "1"], ["b", "", "1"], ["c", "1", "1"]]
    assert remarks == Block("Problems and waivers", (), [("Everyone", "None.")], is_prose=True)
    assert party[:2] == ("The party", "3 characters")


def test_only_members_with_something_to_list_or_remark_get_a_place_for_it():
    waived = section(EXCEPTIONS, row("Waived", "a\ngift"), kind="prose")
    bo = made_up(FIRST, section("Powers", row("Fly")), waived, name="Bo", problems=(problem("advice", "Rest."),))
    assert party_printout([made_up(FIRST), bo]).blocks[1:] == [
        Block("Bo", (), [("Powers", "Fly")], is_prose=True),
        Block("Problems and waivers", (), [("Bo", "Advice: Rest. Waived: a gift")], is_prose=True),
    ]


STEP, RANK = figure(5, id="step"), figure(2, id="rank")
D8, D6 = figure("1D8", id="dice", dice=Dice((8,))), figure("1D6", dice=Dice((6,)))
ROLLABLES = {"x": Rollable("x", "X", Dice((8,)), (STEP, D8))}


@pytest.mark.parametrize(
    ("cells", "columns", "text"),
    [
        ((RANK, STEP, D8), ("Rank", "Step", "Dice"), "5 (1D8)"),
        ((RANK, D8), ("Rank", "Dice"), "1D8"),
        ((D8, STEP), ("Dice", "Step"), "1D8"),
        (("text", D8), ("Kind", "Dice"), "1D8"),
        ((STEP, D8, D6), ("Attack", "Dice", "Damage"), "attack 5 (1D8), damage 1D6"),
        ((RANK, "text", STEP), ("Rank", "Kind", "Step"), "rank 2, step 5"),
        ((D8, "thrown", "", RANK), ("Dice", "", "", ""), "1D8, thrown"),
    ],
)
def test_what_one_can_do_is_given_by_its_rolls_or_else_its_numbers(cells, columns, text):
    talents = section("Talents", row("Hit", *cells), row("Run", *cells), columns=columns)
    assert list(repertoire(made_up(FIRST, talents, rollables=ROLLABLES))) == [("Talents", f"Hit {text}; Run {text}")]


def test_dice_that_stand_in_for_another_roll_follow_their_step_whatever_its_heading():
    talents = section("Talents", row("Dance", RANK, figure(4), D6), columns=("Rang", "Stufe", "Würfel"))
    assert list(repertoire(made_up(FIRST, talents, rollables=ROLLABLES))) == [("Talents", "Dance 4 (1D6)")]


def test_a_column_is_of_dice_by_its_cells_and_not_by_its_heading():
    made = made_up(section("T", row("A", STEP, ""), row("B", STEP, D8), columns=("Dice", "Roll")))
    assert [isinstance(each, DiceHeading) for each in printout_of(made).blocks[0].columns] == [False, True]


def test_goods_figures_prose_and_the_leading_grid_are_not_what_one_can_do():
    grid = section("Table", row("A", 1), row("B", "x"), columns=("Rank",))
    goods, powers = (
        section("Goods", row("Rope", "1"), columns=("No.",)),
        section("Powers", row("Fly", "far"), row("See")),
    )
    made = made_up(grid, goods, FIRST, powers._replace(kind="prose"), powers, grid._replace(title="Mixed"))
    assert list(repertoire(made)) == [("Powers", "Fly far; See"), ("Mixed", "A rank 1; B")]


def test_spells_are_named_unless_another_grid_holds_some_ready():
    lines = [row(name, 1, "", "far") for name in ("Fire", "Ice", "Fire Ball", "Mist")]
    spells = section("Spells", *lines, columns=("Circle", "Threads", "Range"), holds=Holding.SPELLS)
    held = section("Matrices", row("One", 1, "Fire Ball, Ice"), row("Scroll", "", "Mist"), columns=("Rank", "Holds"))
    assert list(repertoire(made_up(FIRST, spells))) == [("Spells", "Fire; Ice; Fire Ball; Mist")]
    assert list(repertoire(made_up(FIRST, spells, held))) == [
        ("Matrices", "Ice: circle 1, range far\nFire Ball: circle 1, range far")
    ]


def test_the_json_has_the_manuals_shape():
    made = made_up(
        summary="Elf",
        values={"x": Value("x", "X", 3, (Part("Base", 1), Part("Gift", 2, HOUSE)))},
        problems=(problem("advice", "Rest."),),
        missing=(Missing("hp", "Hit points"),),
        waivers=(Waiver("cap", "a gift", None),),
    )
    parts = [{"label": "Base", "value": 1}, {"label": "Gift", "value": 2, "source": "house rule"}]
    assert sheet_data(character(PIP), made) == {
        "game": "earthdawn",
        "name": "Al",
        "summary": "Elf",
        "campaign": None,
        "values": {"x": {"label": "X", "value": 3, "parts": parts}},
        "problems": [{"rule": "rule", "kind": "advice", "step": "step", "message": "Rest."}],
        "missing": [{"id": "hp", "label": "Hit points"}],
        "waivers": [{"rule": "cap", "reason": "a gift"}],
    }
    member = character(PIP, campaign={"name": "Throal"})
    assert sheet_data(member, sheet(member))["campaign"] == "Throal"


def test_a_sheet_says_at_its_top_that_a_condition_changes_its_numbers():
    knocked_down = character(PIP, ledger=[{"kind": "condition", "what": "Knocked down"}])
    assert printout_of(sheet(knocked_down)).subtitle == "Windling Beastmaster · Earthdawn · with conditions counted in"
    assert printout_of(sheet(character(PIP))).subtitle == "Windling Beastmaster · Earthdawn"
