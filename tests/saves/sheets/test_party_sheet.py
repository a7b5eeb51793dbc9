"""A party's sheet in every format."""

import re
from functools import cache

import pytest

from rules.engine.career.conditions import StartCondition
from saves.sheets import FORMATS, render
from saves.sheets.party import MOST_MEMBERS, party_printout
from saves.text import width
from tests.saves.sheets.read_back import adept, pages, read_back, squeezed, text_of
from tests.support.characters import GAMES, PIP, after, character, random_character, sheet


@cache
def member(game, number):
    return sheet(random_character(game, number))._replace(name=f"Hero{number}x")


def test_the_party_is_side_by_side_with_problems_and_waivers():
    waived = character(PIP, talents={"tracking": 4}, waivers={"talents-cap:tracking": "born to it"})
    printout = party_printout([sheet(waived), sheet(character(PIP, race="human", name="Ann"))])
    text = read_back(printout, ".pdf")
    assert "Circle 1 1" in text and "† another edition" in text
    assert "Physical Defense 9 6" in text and "born to it" in text and "Unfinished: Talents" in text


@pytest.mark.parametrize("ending", FORMATS)
def test_it_holds_what_a_gm_looks_up(ending):
    text = squeezed(read_back(party_printout([adept("wizard"), adept("warrior")]), ending))
    for wanted in (
        "Spell Defense 9 7",
        "Physical Armor 2 6",
        "Unconscious 31 31",
        "Initiative (5) 1D8 (6) 1D10",
        "Karma now 6 left of 25 6 left of 25",
        "Broadsword attack 10 (1D10+1D6), damage 12 (2D10)",
        "Spellcasting 10 (1D10+1D6)",
        "Trade Routes 8 (2D6)",
        "Mind Dagger: circle 1, threads 0",
        "effect step 8 mystic",
    ):
        assert squeezed(wanted) in text
    assert "FlameFlash" not in text  # It is known, but in no matrix.


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("games", [["earthdawn"], GAMES], ids=["one game", "mixed"])
@pytest.mark.parametrize("count", [1, 5, MOST_MEMBERS])
def test_every_member_is_there(count, games, ending):
    printout = party_printout([member(games[number % len(games)], number) for number in range(count)])
    data = render(printout, ending, "letter").data
    assert {int(each) for each in re.findall(r"Hero(\d+)x", text_of(data, ending))} == set(range(count))
    if ending == ".txt":
        assert max(map(width, data.decode().splitlines())) <= 80
        assert re.search(r"^Physical Defense +\d+", data.decode(), re.MULTILINE)
    if ending == ".pdf":
        assert len(pages(data)) <= (1 if count == 1 else (2 if len(games) == 1 else 3) if count == 5 else 5)


@pytest.mark.parametrize("game", GAMES)
def test_five_beginners_of_one_game_take_one_page(game):
    printout = party_printout([member(game, number) for number in range(5)])
    # There, the figures fill the first page, and skills and open blanks run over.
    assert len(pages(render(printout, ".pdf", "letter").data)) <= (2 if game == "quest-of-destiny" else 1)


@pytest.mark.parametrize("ending", FORMATS)
def test_names_stay_text_and_within_the_width(ending):
    names = ("<b>a|*b* #c", "李" * 200, "z" * 200)
    printout = party_printout([sheet(character(PIP, name=name)) for name in names])
    assert names[0] in read_back(printout, ending)
    assert ending != ".txt" or max(map(width, render(printout, ending).data.decode().splitlines())) <= 80


def test_conditions_are_named_beside_the_figures_that_they_change():
    down = after(character(PIP), StartCondition("Knocked down"))
    rows = party_printout([sheet(character(PIP)), sheet(down)]).blocks[0].rows
    assert ["Conditions", "", "Knocked down"] in rows


def test_a_talent_that_stands_in_for_another_roll_has_its_step_too():
    """Dexterity 11 is step 5, and with rank 2 step 7."""
    dancer = character(PIP, established={"circles": {"warrior": 1}, "talents": {"air-dance": 2}})
    assert "7 (1D12)" in dict(party_printout([sheet(dancer)]).blocks[1].rows)["Talents"]
