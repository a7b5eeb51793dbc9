"""What Typst draws, read back from the PDF."""

import io
import re
from itertools import combinations
from statistics import mode

import pdfplumber
import pytest
import typst

from rules.catalogue import load
from rules.engine.sheet import Track
from rules.games.earthdawn.adept.choices import DISCIPLINE, RACE
from rules.games.earthdawn.tables import DISCIPLINES
from saves.library.batch import made_characters
from saves.sheets import render
from saves.sheets.printout import BLANK, Block, DiceHeading, printout_of
from tests.saves.sheets.pdf.lengths import HEADER, ROW, SKILLS, listing, near, tall
from tests.saves.sheets.read_back import adept, page_texts, pages, squeezed
from tests.support.characters import GAMES, PIP, character, sheet
from tests.support.made_up_sheets import printout, prose
from tests.support.pdfs import words_in


@pytest.mark.parametrize(("page_size", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_starting_character_takes_one_page(page_size, size):
    starts = [load("earthdawn").new().set(DISCIPLINE, each).set(RACE, "tskrang") for each in DISCIPLINES.packaged]
    for start in (*starts, *(load(game).new() for game in GAMES)):
        [made] = made_characters(start, 1, 1, None)
        [page] = pages(render(printout_of(sheet(made)), ".pdf", page_size).data)
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size


@pytest.mark.parametrize("page_size", ["a4", "letter"])
@pytest.mark.parametrize(("discipline", "circle", "most"), [("wizard", 8, 3), ("nethermancer", 15, 4)])
def test_a_veterans_pages_repeat_headings_and_keep_reminders_with_their_rows(discipline, circle, most, page_size):
    derived = adept(discipline, circle)
    texts = [squeezed(text) for text in page_texts(derived, page_size)]
    assert 1 < len(texts) <= most
    for section in (each for each in derived.sections[1:] if each.columns):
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


def words_of(made):
    return words_in(render(made, ".pdf").data)


def test_a_pdf_has_its_margins_small_marks_lines_for_blanks_and_centred_numbers():
    figures = Block("T", ("Number", "Letters"), [["Aa†", "1", "x"], ["Bb", "2222", "yyyy"], ["Cc", "", BLANK]])
    words = {word.text: word for word in words_of(printout(figures))}
    assert words["Aa"].left == near(32 + 4) and words["Al"].left == words["Elf"].left
    assert words["†"].bottom - words["†"].top < 0.7 * (words["Aa"].bottom - words["Aa"].top)
    assert words["1"].left + words["1"].right == near(words["2222"].left + words["2222"].right)
    assert words["x"].left == words["yyyy"].left and not any("_" in text for text in words)


def test_an_attributes_name_stands_over_its_figure_which_is_twice_as_tall_as_the_text():
    words = words_of(printout_of(sheet(character(PIP))))
    name, step, text = (next(word for word in words if word.text == each) for each in ("Charisma", "8", "Load"))
    assert name.left < step.left < name.right and 0 < step.top - name.top < 20
    assert step.bottom - step.top > 2 * (text.bottom - text.top)


def test_no_stripe_paints_over_a_partys_frame():
    data = render(printout(Block("T", ("Ann",), [["a", "1"]] * 6), sheet=None), ".pdf").data
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        picture = pdf.pages[0].to_image(resolution=288).original.convert("L")
    rows = [word for word in words_in(data) if word.text == "a"]
    # The frame is 0.6 points thick and centred on the margin, so it reaches into the stripe.
    assert {picture.getpixel((4 * 32, round(4 * word.top) + 8)) < 100 for word in rows} == {True}


def test_in_a_party_numbers_start_under_the_members_name():
    figures = Block("T", ("Ann",), [["Aa", "1"], ["Bb", "2222"]])
    words = {word.text: word for word in words_of(printout(figures, sheet=None))}
    assert words["1"].left == words["2222"].left == near(words["Ann"].left)


def test_no_long_word_runs_into_another_or_off_the_page():
    blocks = [
        Block("M" * 60, ("H" * 70, DiceHeading("Dice")), [["a" * 150, "b" * 150, "W" * 20]], reminders=["c" * 400]),
        Block("T", "ABCD", [["e", *"1234"]], reminders=["d" * 95]),
        Block("T", (), [["f" * 200, "g" * 200]]),
        prose("T", ["W" * 9, "h" * 200]),
    ]
    words = words_of(printout(*blocks, title="N" * 60, subtitle="s" * 120))
    assert all(word.left >= 32 and word.right <= 595.3 - 32 for word in words)
    for one, other in combinations(words, 2):
        middle = (other.top + other.bottom) / 2
        assert not one.top < middle < one.bottom or one.right <= other.left + 0.1 or other.right <= one.left + 0.1


def test_a_word_is_cut_as_soon_as_it_would_leave_its_column():
    """In type of 10 points, labels have 90 points, and a cell's text stays 4 from its edges."""
    rows = [["1" * (14 + more), "2" * (90 + more)] for more in range(8)]
    words = words_of(printout(prose("T", *rows), sheet=None))
    assert max(word.right for word in words if "1" in word.text) <= 32 + 90 - 2
    assert max(word.right for word in words if "2" in word.text) <= 595.28 - 32 - 4


def test_a_row_taller_than_a_page_runs_on_and_a_short_one_moves_whole():
    def lines(letter, count):
        return "\n".join(f"{letter}{number}" for number in range(count))

    rows = [["A", lines("a", 90)], *([letter, lines(letter, 13)] for letter in "bcdefgh")]
    texts = [page.extract_text() for page in pages(render(printout(prose("T", *rows)), ".pdf").data)]
    spread = [sum(bool(re.search(rf"{letter}\d", text)) for text in texts) for letter in "abcdefgh"]
    assert spread == [2, *[1] * 7] and len(texts) == 3


def test_a_word_that_fits_its_line_is_never_cut():
    label, figure, reminder = "a" * 60, "b" * 60, "c" * 90
    block = Block("T", (), [[label, "1"], ["2", figure]], reminders=[f"{reminder} {reminder}", ""])
    texts = [word.text for word in words_of(printout(block, prose("T", ["3", f"{'d' * 23} " * 9 + "e" * 200])))]
    assert [texts.count(each) for each in (label, figure, reminder, "d" * 23)] == [1, 1, 2, 9]


@pytest.mark.parametrize(("count", "last"), [(1, 50), (2, 10)])
def test_an_open_track_is_longer_if_it_is_the_only_one(count, last):
    words = words_of(printout(tracks=(Track("T", 0, None, "taken"),) * count))
    assert max(int(word.text) for word in words if word.text.isdigit()) == last


def test_a_page_too_many_is_set_again_in_smaller_type(monkeypatch):
    compile_, layouts = typst.compile, []

    def first_runs_over(source, **named):
        layouts.append(compile_(source + b"\n#pagebreak()" * (not layouts), **named))
        return layouts[-1]

    monkeypatch.setattr(typst, "compile", first_runs_over)
    assert len(pages(render(printout(SKILLS), ".pdf").data)) == 1 and len(layouts) == 2


@pytest.mark.parametrize(("page_size", "height"), [("a4", 841.89), ("letter", 792)])
def test_a_page_is_filled_down_to_its_margin_before_the_type_gets_smaller(page_size, height):
    most = int(((height - 28 - 36) / 10 - HEADER - tall(0)) / ROW)
    for rows, size in ((most, 10), (most + 1, 9)):
        [page] = pages(render(printout(listing(rows, width=70)), ".pdf", page_size).data)
        sizes = [operands[1] for operands, operator in page.get_contents().operations if operator == b"Tf"]
        assert mode(sizes) == size
