"""Which of a sheet's lines go into tiles."""

from collections import Counter
from functools import cache

import pytest

from rules.catalogue import load
from rules.engine.creation.book import FromYourBook
from rules.engine.sheet import Missing
from rules.engine.sheet.sources import HOUSE
from saves.library.batch import made_characters
from saves.sheets.arrangement import Figure, Panel, Tile, Top, arranged, arrangement_of
from saves.sheets.page_content import page_content_of, split_marks
from saves.sheets.printout import BLANK, printout_of
from tests.saves.sheets.read_back import read_back, squeezed
from tests.support.characters import GAMES, PIP, character, sheet
from tests.support.made_up_sheets import figure, made_up, row, section

LIFE, LUCK, PACE = (row(name.title(), figure(number, id=name)) for number, name in enumerate(("life", "luck", "pace")))
BODY = section("Body", LIFE, LUCK, PACE)


def tiles(made, *entries):
    top, remainder = arranged(made, {"rows": [{"Panel": entries}]})
    return [tile for panels in top.rows for panel in panels for tile in panel.tiles], remainder


def test_a_line_moves_once_and_what_the_sheet_lacks_is_passed_over():
    rows = [{"A": ["luck", "life", "wings"], "B": ["wings"]}, {"C": [{"rest_of": "wings"}]}]
    top, remainder = arranged(made_up(BODY), {"color": "#123456", "banner": ["life"], "rows": rows})
    assert top == Top(
        "#123456", [Tile("Life", [Figure("0")], "", [])], [[Panel("A", [Tile("Luck", [Figure("1")], "", [])])]]
    )
    assert remainder.sections == (section("Body", PACE),)


def test_a_grids_line_keeps_its_headings_marks_and_reminder_and_the_named_cell_is_large():
    line = row("Wit", 12, figure(5, HOUSE, id="wit_step"), "", about="Think.")
    [tile], remainder = tiles(made_up(section("T", line, columns=("Value", "Step", "Dice"))), "wit_step")
    assert tile[:3] == ("Wit§", [Figure("12", "Value", False), Figure("5", "Step", True)], "Think.")
    assert remainder.sections == ()


def test_the_rest_of_a_section_leaves_out_large_lines_and_those_with_reminders():
    reminded = row("Fly", 3, about="Far.")
    made = made_up(section("Body", LIFE, LUCK, PACE, reminded))
    [first, second], remainder = tiles(made, {"large": "life", "rest_of": "life"}, {"shield": "pace"})
    assert first.small_lines == [("Luck", "1")] and (second.label, second.is_shield) == ("Pace", True)
    assert remainder.sections == (section("Body", reminded),)


@pytest.mark.parametrize(("count", "moved"), [(10, True), (11, False)])
def test_a_rest_of_more_than_ten_lines_stays_a_list(count, moved):
    long = section("T", LIFE, *(row(str(number), 1) for number in range(count - 1)))
    found, remainder = tiles(made_up(long), {"rest_of": "life"})
    assert (len(found), remainder.sections) == ((1, ()) if moved else (0, (long,)))


def test_an_open_blank_is_a_box_to_write_in_and_an_outgrown_one_stays_in_the_list():
    outgrown = Missing("life", "Life", "By level.", earlier=0)
    made = made_up(BODY, missing=(Missing("guard", "Guard", "By class."), outgrown))
    found, remainder = tiles(made, {"shield": "guard"}, "life")
    assert found == [Tile("Guard", [Figure(BLANK)], "By class.", []), Tile("Life", [Figure("0")], "", [])]
    assert remainder.missing == (outgrown,)


@pytest.mark.parametrize("ending", [".pdf", ".html"])
def test_a_game_without_an_arrangement_prints_its_figures_as_lists(ending, monkeypatch):
    def no_file(*_):
        raise FileNotFoundError

    monkeypatch.setattr("saves.sheets.arrangement.read_packaged", no_file)
    assert "Defense Physical Defense 9 Spell Defense 7" in read_back(printout_of(sheet(character(PIP))), ending)


@cache
def sheets_of(game):
    """An empty character, a beginner and a veteran, and where the game has blanks, the last with them filled."""
    characters = [load(game).new(), *(next(made_characters(load(game).new(), 1, 1, level)) for level in (None, 8))]
    for step in load(game).steps:
        if isinstance(step, FromYourBook):
            characters.append(characters[-1].set(step.key, dict.fromkeys(step.blanks, 12)))
    return [sheet(each) for each in characters]


def entries_of(blocks):
    for block in blocks:
        for (label, *cells), reminder in block.reminded_rows():
            yield split_marks(label)[0], " ".join(filter(None, cells)), reminder


@pytest.mark.parametrize("game", GAMES)
def test_no_line_is_lost_or_printed_twice(game):
    for derived in sheets_of(game):
        printout = printout_of(derived)
        content = page_content_of(printout)
        found = Counter(entries_of([*content.lead, *content.rest]))
        panels = [panel for panels in content.top.rows for panel in panels]
        for tile in (*content.top.banner, *(tile for panel in panels for tile in panel.tiles)):
            if tile.figures:
                found[split_marks(tile.label)[0], " ".join(each.text for each in tile.figures), tile.reminder] += 1
            found.update((split_marks(label)[0], text, "") for label, text in tile.small_lines)
        assert panels and found == Counter(entries_of(printout.blocks))


@pytest.mark.parametrize("game", GAMES)
def test_an_arrangement_names_only_the_games_ids(game):
    arrangement = arrangement_of(game)
    entries = [
        *arrangement["banner"],
        *(each for row in arrangement["rows"] for panel in row.values() for each in panel),
    ]
    assert all(isinstance(each, str) or each.keys() <= {"large", "shield", "rest_of"} for each in entries)
    named = {name for each in entries for name in ([each] if isinstance(each, str) else each.values())}
    known = {name for each in sheets_of(game) for name in (*each.values, *(blank.id for blank in each.missing))}
    assert named - known <= {"armor_prepared", "damage_reduction"}  # These take a shield, or a certain race.


@pytest.mark.parametrize("ending", [".pdf", ".html"])
def test_a_players_own_discipline_stays_text_in_the_banner(ending):
    name = "<b>#x $y$ " + "w" * 40
    own = {"disciplines": {name: {}}}
    made = character(PIP, own=own, discipline=name, established={"circles": {name: 2, "thief": 1}})
    assert squeezed(f"{name} circle 2") in squeezed(read_back(printout_of(sheet(made)), ending))
