"""Sheets in columns of text, in Markdown and in HTML."""

import re

import pytest

from rules.engine.sheet import Holding, Track
from saves.sheets import plain, render
from saves.sheets.layout import block_lines, natural_width, spots
from saves.sheets.printout import BLANK, Block, DiceHeading, printout_of
from tests.support.characters import PIP, character, sheet
from tests.support.made_up_sheets import printout, prose

LIST = Block("Health", (), [["Death", "38"], ["Recovery", "3"]])
GRID = Block("Arms", ("Step", "Kind"), [["Sword", "10", "edge"], ["Bow", "7", "far"]])
NOTES = prose("Notes", ["Age", "one two three four"], ["Looks", "7"])


def lines(block, size, *widest_gap):
    return [(line.label + line.rest, line.row) for line in block_lines(block, size, *widest_gap)]


def corners(blocks, size, columns):
    """Where each block starts, and how wide it is, with three cells beside it and a line below."""
    widths = [natural_width(block) for block in blocks]
    return spots(widths, lambda position, room: len(block_lines(blocks[position], room)) + 1, size, columns, 3)


def sized(width, rows=1):
    return Block("T", (), [["x" * (width - 3), "1"]] * rows)


def party_of(count):
    names = [f"M{number}" for number in range(count)]
    return printout(Block("Game", names, [["Level", *["1"] * count]]), sheet=None)


def test_a_block_is_as_wide_as_its_widest_line():
    assert [natural_width(each) for each in (LIST, GRID)] == [len("Recovery  3"), len("Sword  Step  Kind")]
    assert natural_width(LIST._replace(title="李" * 10)) == 20


def test_a_list_has_its_figures_at_the_right_edge():
    assert lines(LIST, 14) == [("Health        ", None), ("Death       38", 0), ("Recovery     3", 1)]
    assert lines(LIST, 11)[1:] == [("Death    38", 0), ("Recovery  3", 1)]


def test_in_a_list_only_the_row_that_does_not_fit_is_wrapped():
    block = Block("T", (), [["aaa bbb c", "1"], ["a", "22"]])
    assert lines(block, 11)[1:] == [("aaa bbb   1", 0), ("c          ", 0), ("a        22", 1)]


def test_a_grid_stays_together_with_numbers_right_and_text_left():
    assert lines(GRID, 22) == [
        ("Arms     Step  Kind   ", None),
        ("Sword      10  edge   ", 0),
        ("Bow         7  far    ", 1),
    ]
    assert lines(GRID, 18)[1] == ("Sword     10  edge", 0)


def test_in_a_grid_the_widest_column_gives_way_first():
    block = Block("T", ("A", "B"), [["Sword", "1", "one two three"]])
    assert lines(block, 17) == [("T      A  B      ", None), ("Sword  1  one two", 0), ("          three  ", 0)]


def test_a_grid_too_narrow_for_its_columns_loses_no_letter():
    text = "".join(text for text, _ in lines(GRID, 6))
    assert sorted(text.replace(" ", "")) == sorted("ArmsStepKindSword10edgeBow7far")


def test_prose_hangs_beside_its_labels_which_take_twenty_cells_at_most():
    assert lines(NOTES, 16)[1:] == [
        ("Age    one two  ", 0),
        ("       three    ", 0),
        ("       four     ", 0),
        ("Looks  7        ", 1),
    ]
    assert lines(prose("T", ["x" * 21, "abcde"]), 26)[1:] == [("x" * 20 + "  abcd", 0), ("x".ljust(22) + "e   ", 0)]


@pytest.mark.parametrize(
    ("size", "found"),
    [
        (10, [(0, 0, 10), (0, 3, 10), (0, 6, 10)]),
        (48, [(0, 0, 48), (0, 3, 48), (0, 6, 48)]),
        (23 + 3 + 23, [(0, 0, 23), (26, 0, 23), (0, 3, 23)]),
        (74, [(0, 0, 35), (38, 0, 35), (0, 3, 35)]),
        (75, [(0, 0, 23), (26, 0, 23), (52, 0, 23)]),
    ],
)
def test_columns_are_at_least_twenty_three_cells_wide_and_three_apart(size, found):
    body = plain.render(printout(*[sized(9)] * 3), size).split("\n")[3:]
    rows = [(each.start(), y - 1, len(each[0])) for y, line in enumerate(body) for each in re.finditer("x+ +1", line)]
    assert rows == found


def test_a_block_takes_the_columns_that_it_needs_at_the_highest_free_spot():
    blocks = [sized(23, 5), sized(24), sized(9), sized(50), sized(9)]
    assert corners(blocks, 76, 3) == [(0, 0, 23), (26, 0, 49), (26, 3, 23), (0, 7, 76), (0, 10, 23)]
    assert corners([sized(9), sized(9, 5), sized(9), sized(24)], 75, 3)[-1] == (0, 7, 49)
    assert corners([sized(9)] * 3, 75, 2) == [(0, 0, 36), (39, 0, 36), (0, 3, 36)]


def test_a_grids_columns_move_apart_as_far_as_the_widest_gap():
    """Its columns take 5 + 4 + 4 cells, and the labels two more where there is room."""
    assert lines(GRID, 21, 6)[0] == ("Arms      Step   Kind", None)
    assert lines(GRID, 30, 6)[0] == ("Arms         Step      Kind   ", None)


def test_prose_takes_three_columns():
    assert corners([NOTES, sized(9)], 4 * 26 - 3, 4) == [(0, 0, 75), (78, 0, 23)]


def test_plain_text_has_a_heading_blocks_side_by_side_and_the_footnote():
    made = printout(LIST, GRID, tracks=(Track("Karma", 1, 2, "left"),), footnote="† old")
    assert plain.render(made, 49).splitlines() == [
        "Al",
        "Elf",
        "=" * 49,
        "HEALTH                    ARMS     Step  Kind",
        "Death                38   Sword      10  edge",
        "Recovery              3   Bow         7  far",
        "",
        "NOW",
        "Karma       1 left of 2",
        "",
        "† old",
    ]
    assert render(printout(sized(9)), ".txt").data.decode() == f"Al\nElf\n{'=' * 80}\nT\n{'xxxxxx':23}1\n"


@pytest.mark.parametrize(
    ("count", "size", "grids"), [(4, 80, 1), (5, 80, 2), (4, 20 + 4 * 14, 1), (4, 20 + 4 * 14 - 1, 2), (2, 30, 2)]
)
def test_in_text_a_member_needs_fourteen_cells_and_grids_stand_under_each_other(count, size, grids):
    assert len(re.findall("(?m)^GAME", plain.render(party_of(count), size))) == grids


def test_in_a_party_the_members_cells_are_wrapped_and_labels_only_past_twenty_cells():
    rows = [["a" * 20, "b" * 12, "c" * 13], ["d" * 21, "e", "f"]]
    text = plain.render(printout(Block("Game", ("Al", "Bo"), rows), NOTES, sheet=None), 20 + 2 * 14)
    assert text.splitlines()[3:] == [
        "GAME                  Al            Bo",
        "aaaaaaaaaaaaaaaaaaaa  bbbbbbbbbbbb  cccccccccccc",
        "                                    c",
        "dddddddddddddddddddd  e             f",
        "d",
        "",
        "NOTES",
        "Age    one two three four",
        "Looks  7",
    ]


def markdown(made):
    return render(made, ".md").data.decode()


def test_markdown_has_grids_with_a_column_for_reminders_and_prose_in_paragraphs():
    notes = prose("Notes", ["Age", "one\n  two"], ["Looks", "+tall"], reminders=["", "Very."])
    blocks = [
        LIST,
        GRID._replace(reminders=["Sharp.", ""]),
        Block("Gear", (), [["Rope", "+2"]], False, ["Long."]),
        notes,
    ]
    assert markdown(printout(*blocks, footnote="† old")).split("\n\n") == [
        "# Al",
        "Elf",
        "| Health |  |\n|---|--:|\n| Death | 38 |\n| Recovery | 3 |",
        "| Arms | Step | Kind | Reminder |\n|---|--:|---|---|\n| Sword | 10 | edge | Sharp. |\n| Bow | 7 | far |  |",
        "| Gear |  | Reminder |\n|---|--:|---|\n| Rope | +2 | Long. |",
        "## Notes",
        "**Age:** one  \ntwo",
        "**Looks:** \\+tall  \nVery.",
        "† old\n",
    ]


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ('T\'skrang "Al"', 'T\'skrang "Al"'),
        ("12) a", "12\\) a"),
        (":a: b: @c ~d", "\\:a: b: \\@c \\~d"),
        ("<a>", "&lt;a&gt;"),
    ],
)
def test_markdown_escapes_only_what_a_forum_would_act_on(text, escaped):
    assert markdown(printout(title=text, subtitle="")) == f"# {escaped}\n"


@pytest.mark.parametrize(("count", "grids"), [(5, 1), (6, 2)])
def test_in_markdown_five_members_share_a_grid(count, grids):
    assert markdown(party_of(count)).count("| Game |") == grids


def html(made):
    return render(made, ".html").data.decode().partition("</style>")[2]


def sections(*blocks):
    """Each one's class, and its rows."""
    found = re.findall(r"<section class=(\w+)>(.*?)</section>", html(printout(*blocks)), re.DOTALL)
    return [(kind, re.findall(r"<tr.*?</tr>", text)) for kind, text in found]


def test_html_has_a_list_with_raised_marks_blanks_and_reminders_under_their_rows():
    block = Block("Health†", (), [["A<", BLANK], ["B§", "x" * 11]], reminders=["", "<b>"])
    assert sections(block) == [
        (
            "list",
            [
                "<tr><th colspan=2>Health<sup>†</sup></th></tr>",
                '<tr><th>A&lt;</th><td class="n short" data-name=""><span class=write></span></td></tr>',
                '<tr><th>B<sup>§</sup></th><td class="n" data-name="">xxxxxxxxxxx</td></tr>',
                "<tr class=under><td class=reminder colspan=2>&lt;b&gt;</td></tr>",
            ],
        )
    ]


def test_in_html_a_grids_cells_carry_their_headings_for_a_phone():
    [(kind, [heading, row])] = sections(Block("T", ("Step", DiceHeading("Dice"), 'K"'), [["A", "5", "1D8", "x" * 10]]))
    assert kind == "table"
    assert heading == '<tr><th>T</th><th class="n">Step</th><th class="dice">Dice</th><th class="">K&quot;</th></tr>'
    assert re.findall(r'<td class="(.*?)" data-name="(.*?)">', row) == [
        ("n short", "Step"),
        ("dice short", "Dice"),
        (" short", "K&quot;"),
    ]


def test_in_html_a_broad_grid_has_reminders_beside_its_rows_and_blank_rows_as_wide():
    [(kind, rows)] = sections(
        Block("Talents", "ABCD", [["x", *"1234"], ["y", *"1234"]], reminders=["Far.", ""], holds=Holding.OTHER)
    )
    assert kind == "wide" and [len(re.findall("<t[hd]", row)) for row in rows] == [6] * (1 + 2 + 2)
    assert rows[1].endswith("<td class=reminder>Far.</td></tr>")


@pytest.mark.parametrize(("rows", "blanks"), [([["x", "1"]], 2), ([], 4)])
def test_in_html_an_empty_grid_has_more_blank_rows(rows, blanks):
    [(_, found)] = sections(Block("Skills", ("Rank",), rows, holds=Holding.SKILLS))
    assert found[1 + len(rows) :] == ["<tr class=blank><td></td><td></td></tr>"] * blanks


def test_in_html_small_blocks_share_a_band_and_wide_ones_stand_alone():
    short, long = (prose("T", ["a", "x" * 250], ["b", "x" * size]) for size in (250, 251))
    text = html(printout(LIST, GRID, Block("T", "ABCD", []), LIST, short, short, short, long))
    assert re.findall(r'class="band (of-\d)"|<section class=(\w+)|(</div>)', text) == [
        *[("of-2", "", ""), ("", "list", ""), ("", "table", ""), ("", "", "</div>"), ("", "wide", "")],
        *[("of-1", "", ""), ("", "list", ""), ("", "", "</div>")],
        *[("of-3", "", ""), *[("", "prose", "")] * 3, ("", "", "</div>"), ("", "prose", "")],
    ]


def test_html_has_boxes_and_sources_only_if_there_are_any():
    track = Track("A<", 1, 3, "taken", (2,))
    assert (
        "<div class=tracks><div><h2>A&lt; <small>1 taken of 3</small></h2>"
        "<p><span><i class=filled>1</i><i><b>2</b></i><i>3</i></span></p></div></div>"
    ) in html(printout(tracks=(track,)))
    assert not re.search("tracks|footer", html(printout(LIST)))
    open_track = track._replace(size=None)
    assert [html(printout(tracks=(open_track,) * count)).count("</i>") for count in (1, 2)] == [50, 10 + 10]


def test_in_html_a_party_has_no_bands_and_a_character_has_the_reference():
    party, pip = html(party_of(2)._replace(footnote="† old")), html(printout_of(sheet(character(PIP))))
    assert "<body class=party>" in party and "band" not in party and "<footer>Sources: † old</footer>" in party
    assert "<body class=character>" in pip
    assert re.findall(r"<aside class=(\w+)><h2>(\w+)", pip) == [("lookup", "Steps"), ("key", "Key")]
