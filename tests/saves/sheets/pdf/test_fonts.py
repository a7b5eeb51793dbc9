"""Which fonts a PDF takes, its warning of missing glyphs, and text that runs from right to left."""

import re

import pytest
import typst

from saves.sheets import render
from saves.sheets.pdf.fonts import typefaces_for
from tests.saves.sheets.read_back import pages
from tests.support.machine import need_noto_fonts
from tests.support.made_up_sheets import printout, prose
from tests.support.pdfs import from_the_left


@pytest.fixture
def only_typsts_fonts(monkeypatch):
    fonts = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typst, "Fonts", lambda **_: fonts)


def pdf_of(name="Al", notes=""):
    data, warning = render(printout(prose("Notes", ["Notes", notes]), title=name), ".pdf")
    assert warning == ""
    return data


@pytest.mark.parametrize("text", ["Pip", "Zoë † –", "Жук Ωμέγα", "→ ✓"])
def test_typsts_own_fonts_serve_latin_greek_cyrillic_and_symbols(text):
    found = typefaces_for(text)
    assert (found.families, found.missing) == (["Libertinus Serif"], [])
    assert found.fonts.families() == typst.Fonts(include_system_fonts=False).families()


def test_a_scripts_serif_font_comes_first_and_general_fonts_last():
    need_noto_fonts()
    main, first, *others = typefaces_for("Արամ → \u0378").families
    assert (main, first, others[0]) == ("Libertinus Serif", "Noto Serif Armenian", "Noto Sans Armenian")
    assert set(others[1:]) <= set(typst.Fonts().families())
    assert ("DejaVu Sans" in others) == ("DejaVu Sans" in typst.Fonts().families())
    assert not any("Mono" in family or "Thai" in family for family in others)


def test_the_machines_fonts_are_asked_for_a_symbol_that_typst_lacks_but_none_for_its_name():
    found = typefaces_for("🐉 \u0589")
    assert found.fonts.families() == typst.Fonts().families()
    assert not any("Armenian" in family for family in found.families)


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


def test_names_print_without_the_machines_fonts(only_typsts_fonts):
    [page] = pages(pdf_of(name="Zoë Ωμέγα Жук"))
    assert "Zoë Ωμέγα Жук" in page.extract_text()


def test_the_warning_names_only_what_no_font_has(only_typsts_fonts):
    assert typefaces_for("Ж 丑 → 子 🐉 ﬁ").missing == ["丑", "子", "🐉"]
    assert len(typefaces_for("".join(chr(ord("子") + number) for number in range(24))).missing) > 12
    assert render(printout(prose("T", ["a", "丑Ж子"])), ".pdf").warning == (
        "No font on this machine has 丑 子, so the PDF shows boxes there. Install one, or use HTML."
    )


@pytest.mark.parametrize(
    ("name", "has_more"), [("子丑寅卯辰巳午未申酉戌亥", False), ("子丑寅卯辰巳午未申酉戌亥李", True)]
)
def test_the_warning_names_twelve_missing_characters_and_says_if_there_are_more(only_typsts_fonts, name, has_more):
    warning = render(printout(title=name), ".pdf").warning
    assert sum(letter in warning for letter in name) == 12 and ("and more" in warning) == has_more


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
