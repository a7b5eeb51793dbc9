import io
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
import typst
from markdown_it import MarkdownIt
from pypdf import PdfReader

from rules.catalogue import load
from rules.engine.character.keys import NAME, NOTES
from rules.engine.sheet import Missing, Track
from rules.games.earthdawn.adept.choices import DISCIPLINE, RACE
from rules.games.earthdawn.tables import DISCIPLINES
from saves.library.batch import made_characters
from saves.sheets import FORMATS, render
from saves.sheets.boxes import boxes_of
from saves.sheets.printout import BLANK, printout_of
from saves.text import width, wrap
from tests.support.characters import GAMES, PARLAINTH, PIP, campaign, character, random_character, sheet
from tests.support.machine import need_noto_fonts
from tests.support.pdfs import from_the_left

AWKWARD = "<b>a</b> [red] #set $x$ | *b* \\n `c` _d_ &amp; {0} ![e](f)"


class TextOf(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(re.sub(r"<style>.*</style>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, _):
        self.tags.add(tag)
        self.text += " "

    def handle_data(self, data):
        self.text += data


def pages(data):
    return PdfReader(io.BytesIO(data)).pages


def as_html(data, ending):
    return MarkdownIt("commonmark").enable("table").render(data.decode()) if ending == ".md" else data.decode()


def read_back(printout, ending):
    """The words that a reader of the format sees."""
    data = render(printout, ending).data
    if ending == ".pdf":
        text = " ".join(page.extract_text() for page in pages(data))
    else:
        text = data.decode() if ending == ".txt" else TextOf(as_html(data, ending)).text
    return " ".join(text.split())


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


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_starting_character_takes_one_page(paper, size):
    starts = [load("earthdawn").new().set(DISCIPLINE, each).set(RACE, "tskrang") for each in DISCIPLINES.packaged]
    for start in (*starts, *(load(game).new() for game in GAMES)):
        [made] = made_characters(start, 1, 1, None)
        [page] = pages(render(printout_of(sheet(made)), ".pdf", paper).data)
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size


def test_long_notes_flow_on_and_nothing_is_cut_off():
    words = [f"word{number}" for number in range(3000)]
    printout = printout_of(sheet(character(PIP).set(NOTES, " ".join([*words, "z" * 400])).set(NAME, "李" * 200)))
    assert len(pages(render(printout, ".pdf").data)) > 2
    text = read_back(printout, ".pdf")
    assert re.findall(r"word\d+", text) == words and text.count("z") >= 400
    assert max(map(width, render(printout, ".txt").data.decode().splitlines())) == 80


def test_names_print_without_the_machines_fonts_or_the_export_says_so(monkeypatch):
    fonts = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typst, "Fonts", lambda **_: fonts)
    printout = printout_of(sheet(character(PIP, name="Zoë Ωμέγα Жук")))
    assert render(printout, ".pdf").warning == "" and "Zoë Ωμέγα Жук" in read_back(printout, ".pdf")
    assert "has 李," in render(printout._replace(title="Жук 李"), ".pdf").warning


@pytest.mark.parametrize(
    ("name", "has_more"), [("子丑寅卯辰巳午未申酉戌亥", False), ("子丑寅卯辰巳午未申酉戌亥李", True)]
)
def test_the_warning_names_twelve_missing_characters_and_says_if_there_are_more(monkeypatch, name, has_more):
    fonts = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typst, "Fonts", lambda **_: fonts)
    warning = render(printout_of(sheet(character(PIP, name=name))), ".pdf").warning
    assert sum(letter in warning for letter in name) == 12 and ("and more" in warning) == has_more


def test_wide_and_combining_characters_are_measured_in_cells():
    assert [width(text) for text in ("李小龍", "e\u0301", "Zoë")] == [6, 1, 3]
    assert wrap("李小龍 e\u0301e\u0301e\u0301", 5) == ["李小", "龍", "e\u0301e\u0301e\u0301"]


def pdf_of(**keys):
    data, warning = render(printout_of(sheet(character(PIP, **keys))), ".pdf")
    assert warning == ""
    return data


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("अर्जुन", "NotoSerifDevanagari"),
        ("محمد", "NotoNaskhArabic"),
        ("Արամ", "NotoSerifArmenian"),
        ("ნინო", "NotoSerifGeorgian"),
        ("สมชาย", "NotoSerifThai"),
        ("Жук Ωμέγα", "LibertinusSerif"),
    ],
)
def test_a_script_is_set_in_a_font_made_for_it(name, family):
    if family.startswith("Noto"):
        need_noto_fonts()
    [page] = pages(pdf_of(name=f"{name} Pip", notes=name))
    used = {re.search(r"\+([^-]+)", font["/BaseFont"])[1] for font in page["/Resources"]["/Font"].values()}
    assert used == {"LibertinusSerif", family}


@pytest.mark.parametrize("key", ["name", "notes"])
@pytest.mark.parametrize(
    ("text", "seen"),
    [("א Q ב", "בQא"), ("א Q!", "!Qא"), ("Q א ב Z", "QבאZ"), ("د Q ر", "رQد"), ("(א) Q Z", "QZא")],
)
def test_a_line_runs_in_the_direction_of_its_first_letter(key, text, seen):
    if "د" in text:
        need_noto_fonts()
    assert from_the_left(pdf_of(**{key: text}), seen) == seen


def test_each_line_of_a_note_has_its_own_direction():
    data = pdf_of(notes="Q א\nב Z")
    assert (from_the_left(data, "Qא"), from_the_left(data, "Zב")) == ("Qא", "Zב")


def test_long_words_keep_their_letters_in_order_among_right_to_left_text():
    data = pdf_of(notes=f"א{'ג' * 25}ב Q{'x' * 25}Z")
    assert (from_the_left(data, "אב"), from_the_left(data, "QZ")) == ("בא", "QZ")


def adept(discipline, circle=None):
    [made] = made_characters(load("earthdawn").new().set(DISCIPLINE, discipline), 1, 1, circle)
    return sheet(made)


def squeezed(text):
    return re.sub(r"[\s†‡§¶±]", "", text)


def page_texts(derived, paper="a4"):
    return [page.extract_text() for page in pages(render(printout_of(derived), ".pdf", paper).data)]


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
def test_paper_has_the_steps_in_reach_and_a_key_to_the_short_forms(ending):
    text = squeezed(read_back(printout_of(adept("nethermancer", 15)), ending)).partition("Stepsanddice")[2]
    assert "11D4-2" in text and "402D20+1D12+1D10+1D8" in text and "503D20" in text
    for term in ("1D8", "(6)1D10", "Move48/24", "Rank", "Strain", "Karmamay/must", "Weave6/14", "SD", "Will", "?means"):
        assert term in text.partition("Key")[2]
    assert "anotheredition" in text


def test_the_key_leaves_out_what_the_sheet_does_not_use():
    printout = printout_of(sheet(character(PIP)))
    assert "Strain" in read_back(printout, ".pdf") and "Weave" not in read_back(printout, ".pdf")
    assert "Steps and dice" not in read_back(printout, ".md")


def test_the_reference_is_imported_only_for_paper():
    code = (
        "import sys; from tui.cli import main; main(['show', 'saves/examples/pip.toml']);"
        "sys.exit(any(name.endswith(('earthdawn.reference', 'sheets.paper')) for name in sys.modules))"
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


def test_tables_have_blank_rows_and_those_that_a_game_lacks_come_empty():
    html = render(printout_of(adept("wizard")), ".html").data.decode()
    growing = [re.search(r"<th>(\w+)", each)[1] for each in html.split("<section")[1:] if "class=blank" in each]
    assert growing == ["Talents", "Weapons", "Spells", "Skills", "Equipment"]
    [text] = page_texts(sheet(random_character("fullplate")))
    assert "Weapons" in text and "Equipment" in text


def test_damage_has_a_box_for_each_point_and_the_unconscious_mark():
    track = Track("Damage", 12, 200, "taken", (163,), "out at 163")
    boxes = [box for group in boxes_of(track, is_alone=False).groups for box in group]
    assert [box.number for box in boxes if box.is_mark] == [163] and sum(box.is_filled for box in boxes) == 12
    printout = printout_of(sheet(character(PIP))._replace(tracks=(track,)))
    for ending in (".pdf", ".html"):
        assert "".join(map(str, range(1, 201))) in squeezed(read_back(printout, ending))


def test_on_a_very_long_track_a_box_stands_for_several_points():
    boxes = [
        box for group in boxes_of(Track("Damage", 0, 1001, "taken", (901,)), is_alone=True).groups for box in group
    ]
    assert len(boxes) <= 300 and boxes[-1].number == 1001 and [box.number for box in boxes if box.is_mark] == [904]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("discipline", "circle", "most"), [("wizard", 8, 3), ("nethermancer", 15, 4)])
def test_a_veterans_pages_repeat_headings_and_keep_reminders_with_their_rows(discipline, circle, most, paper):
    derived = adept(discipline, circle)
    texts = [squeezed(text) for text in page_texts(derived, paper)]
    assert 1 < len(texts) <= most
    for section in (each for each in derived.sections if each.columns):
        heading = squeezed(section.title + "".join(section.columns))
        rows = [squeezed(line.label + line.text + line.about) for line in section.lines]
        assert all(any(row in text for text in texts) for row in rows)
        assert all((heading in text) == any(row in text for row in rows) for text in texts)


@pytest.mark.parametrize("discipline", ["warrior", "wizard"])
def test_a_sheet_is_laid_out_once(discipline, monkeypatch):
    compile_, layouts = typst.compile, []
    monkeypatch.setattr(typst, "compile", lambda *given, **named: layouts.append(1) or compile_(*given, **named))
    page_texts(adept(discipline))
    assert len(layouts) == 1


def test_a_long_description_and_many_items_are_not_cut_off():
    words = [f"word{number}" for number in range(240)]
    items = {f"Thing{number}": {} for number in range(150)} | {"Tome": {"about": " ".join(words)}}
    derived = sheet(character(PIP, own={"items": items}, equipment=dict.fromkeys(map(str.lower, items), 1)))
    text = " ".join(page_texts(derived))
    assert re.findall(r"word\d+", text) == words and len(set(re.findall(r"Thing\d+", text))) == 150


def test_a_sheet_says_at_its_top_that_a_condition_changes_its_numbers():
    knocked_down = character(PIP, ledger=[{"kind": "condition", "what": "Knocked down"}])
    assert printout_of(sheet(knocked_down)).subtitle == "Windling Beastmaster · Earthdawn · with conditions counted in"
    assert printout_of(sheet(character(PIP))).subtitle == "Windling Beastmaster · Earthdawn"
