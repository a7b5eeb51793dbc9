"""What every format of a sheet holds."""

import re
import subprocess
import sys

import pytest

from rules.engine.character.keys import NAME, NOTES
from rules.engine.sheet import Missing, Track
from saves.sheets import FORMATS, render
from saves.sheets.printout import BLANK, printout_of
from saves.text import width
from tests.saves.sheets.read_back import TextOf, adept, as_html, page_texts, pages, read_back, squeezed
from tests.support.characters import GAMES, PARLAINTH, PIP, campaign, character, random_character, sheet

AWKWARD = "<b>a</b> [red] #set $x$ | *b* \\n `c` _d_ &amp; {0} ![e](f)"


@pytest.mark.parametrize("ending", FORMATS)
def test_the_books_example_reads_back(ending):
    text = read_back(printout_of(sheet(character(PIP))), ending)
    for figure in (
        "Charisma 19 8 2D6",
        "Physical Defense 9",
        "Death Rating 38",
        "Recovery 3 × 1D10",
        "Fly 60/30",
        "Carry/Lift 40/85",
    ):
        assert figure in text


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("game", GAMES)
def test_every_figure_is_in_every_format(game, ending):
    derived = sheet(random_character(game, 3))
    text = re.sub("[†‡§ ]", "", read_back(printout_of(derived), ending))
    for section in derived.sections:
        for line in section.lines if section.kind != "prose" else ():
            assert (line.label + line.text).replace(" ", "") in text


@pytest.mark.parametrize("ending", FORMATS)
def test_names_and_notes_stay_text(ending):
    notes = f"{AWKWARD}\n\n# no heading\n- no list\n    no code\n1. no\n===\n\x1b[31m\x9b"
    keys = {"name": AWKWARD, "notes": notes, "skills": {"knowledge": {"a|b *c*": 1}}}
    printout = printout_of(sheet(character(PIP, **keys)))
    text = read_back(printout, ending)
    assert text.replace(" ", "").count(AWKWARD.replace(" ", "")) >= 2
    assert "# no heading - no list no code 1. no ===" in text and "a|b *c*" in text
    assert "\x1b" not in text and "\x9b" not in text
    if ending in (".md", ".html"):
        assert not TextOf(as_html(render(printout, ending).data, ending)).tags & {"img", "code", "em", "ul", "ol", "a"}


def test_html_stands_alone():
    assert not re.search(r"src=|href=|url\(|@import", render(printout_of(sheet(character(PIP))), ".html").data.decode())


def test_long_notes_flow_on_and_nothing_is_cut_off():
    words = [f"word{number}" for number in range(3000)]
    printout = printout_of(sheet(character(PIP).set(NOTES, " ".join([*words, "z" * 400])).set(NAME, "李" * 200)))
    texts = [page.extract_text() for page in pages(render(printout, ".pdf").data)]
    assert len(texts) > 2
    text = " ".join(texts)
    assert re.findall(r"word\d+", text) == words and text.count("z") >= 400
    assert max(map(width, render(printout, ".txt").data.decode().splitlines())) == 80


@pytest.mark.parametrize("ending", FORMATS)
def test_reminders_are_in_every_format_but_plain_text(ending):
    derived = adept("wizard", 8)
    text = squeezed(read_back(printout_of(derived), ending))
    reminded = {section.title: [line.about for line in section.lines if line.about] for section in derived.sections}
    for title in ("Talents", "Spells", "Thread items", "Equipment"):
        assert {squeezed(each) in text for each in reminded[title]} == {ending != ".txt"}


@pytest.mark.parametrize("ending", [".pdf", ".html", ".md"])
def test_an_own_items_description_stays_text(ending):
    made = character(PIP, own={"items": {"Locket": {"about": AWKWARD}}}, equipment={"locket": 1})
    printout = printout_of(sheet(made))
    assert squeezed(AWKWARD) in squeezed(read_back(printout, ending))


@pytest.mark.parametrize("ending", [".pdf", ".html"])
def test_pdf_and_html_have_the_steps_in_reach_and_a_key_to_the_short_forms(ending):
    derived = adept("nethermancer", 15)
    text = squeezed(read_back(printout_of(derived), ending)).partition("Stepsanddice")[2]
    initiative = f"({derived.text_of('initiative_step')}){derived.text_of('initiative_dice')}"
    assert "11D4-2" in text and "402D20+1D12+1D10+1D8" in text and "503D20" in text
    for term in (
        "1D8",
        initiative,
        "Move48/24",
        "Rank",
        "Strain",
        "Karmamay/must",
        "Weave6/14",
        "SD",
        "Will",
        "?means",
    ):
        assert term in text.partition("Key")[2]
    assert "anotheredition" in text


def test_the_key_leaves_out_what_the_sheet_does_not_use():
    printout = printout_of(sheet(character(PIP)))
    assert "Strain" in read_back(printout, ".pdf") and "Weave" not in read_back(printout, ".pdf")
    assert "Steps and dice" not in read_back(printout, ".md")


def test_the_reference_is_imported_only_for_pdf_and_html():
    code = (
        "import sys; from tui.cli import main; main(['show', 'saves/examples/pip.toml']);"
        "sys.exit(any(name.endswith(('earthdawn.reference', 'sheets.page_content')) for name in sys.modules))"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize("ending", FORMATS)
def test_a_campaign_prints_without_a_characters_extras(ending):
    text = read_back(printout_of(sheet(campaign(PARLAINTH))), ending)
    assert "Jubruq" in text and "Weapons" not in text and "Steps and dice" not in text


@pytest.mark.parametrize("ending", FORMATS)
def test_a_missing_figure_gets_a_labelled_blank(ending):
    derived = sheet(random_character("fullplate"))._replace(missing=(Missing("hp", "Hit points", "By class."),))
    text = read_back(printout_of(derived), ending)
    assert ("Hit points By class." if ending in (".pdf", ".html") else f"Hit points {BLANK}") in text
    assert ending != ".html" or "<span class=write>" in render(printout_of(derived), ending).data.decode()


def test_grids_have_blank_rows_and_those_that_a_game_lacks_come_empty():
    html = render(printout_of(adept("wizard")), ".html").data.decode()
    growing = [re.search(r"<th>(\w+)", each)[1] for each in html.split("<section")[1:] if "class=blank" in each]
    assert growing == ["Talents", "Weapons", "Spells", "Skills", "Equipment"]
    [text] = page_texts(sheet(random_character("fullplate")))
    assert "Weapons" in text and "Equipment" in text


def test_damage_has_a_box_for_each_point():
    track = Track("Damage", 12, 200, "taken", (163,), "out at 163")
    printout = printout_of(sheet(character(PIP))._replace(tracks=(track,)))
    for ending in (".pdf", ".html"):
        assert "".join(map(str, range(1, 201))) in squeezed(read_back(printout, ending))
