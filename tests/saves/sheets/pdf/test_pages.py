"""A PDF's size of type, its pages, and what is drawn on them."""

import re
from itertools import combinations
from statistics import mode

import pytest
import typst

from rules.engine.sheet import Holding, Track
from saves.sheets import render
from saves.sheets.boxes import Boxes
from saves.sheets.page_content import PageContent
from saves.sheets.pdf.fonts import typefaces_for
from saves.sheets.pdf.grids import grid_of
from saves.sheets.pdf.pages import LookUp, Plan, plans
from saves.sheets.printout import BLANK, Block
from tests.saves.sheets.pdf.test_grids import BLANK_ROW, GAP, LINE, ROW, SMALL, TITLE, digits, listing, near
from tests.saves.sheets.test_sheets import pages
from tests.support.machine import need_noto_fonts
from tests.support.made_up_sheets import printout, prose
from tests.support.pdfs import words_in

HEADER, WIDTH = 3.5, 500


def grid(rows, blanks=0):
    return grid_of(listing(rows), 30)._replace(blanks=blanks)


def tall(rows):
    return TITLE + rows * ROW + GAP


def track(groups):
    return Boxes("T", "", [[]] * groups)


def ems(page, lead=(), tracks=(), rest=(), reference=()):
    """How far down the pages, laid end to end, a plan reaches."""
    return Plan(10, page, list(lead), list(tracks), list(rest), list(reference)).extent() * page


def test_a_page_holds_the_header_each_bands_tallest_column_the_tracks_and_the_reference():
    band = [[grid(1)], [grid(2, blanks=1), grid(3)]]
    boxes = 1.3 + GAP + (2 * 12.5 + 2) / 10
    found = ems(100, [[[grid(4)]]], [[(track(3), 2), (track(1), 1)]], [band], [LookUp(None, 1, 5), LookUp(None, 1, 2)])
    assert found == near(HEADER + tall(4) + boxes + tall(2) + BLANK_ROW + tall(3) + 5 + 2)


@pytest.mark.parametrize(
    ("band", "page", "on_the_next"),
    [
        ([[grid(9)]], 18, tall(9)),
        ([[grid(2), grid(9)]], 20, tall(9)),
        ([[grid(2), grid(8)], [grid(1)]], 21, tall(2) + tall(8)),
        ([[grid(12)]], 20, TITLE + 2 * ROW),
        ([[grid(10, blanks=2)], [grid(1)]], 20, TITLE + 2 * BLANK_ROW),
        ([[grid(12), grid(1)], [grid(1)]], 20, TITLE + 2 * ROW + tall(1)),
    ],
    ids=["short grid", "two grids", "band", "long grid", "blank rows", "band with a long grid"],
)
def test_a_long_grid_breaks_and_repeats_its_heading_and_anything_else_moves_whole(band, page, on_the_next):
    """A page break is reckoned to waste 1.5 ems."""
    assert ems(page, rest=[band]) == near(page + 1.5 + on_the_next)


def test_a_long_grid_needs_room_for_its_first_row_alone():
    lead = [[[grid(8)]]]
    page = HEADER + tall(8) + tall(1) + 0.1
    assert ems(page, lead, rest=[[[grid(10)]]]) == near(page + 1.5 + TITLE + 9 * ROW)


def test_a_row_of_tracks_moves_whole():
    assert ems(6, tracks=[[(track(1), 1)]]) == near(6 + 1.5 + 1.3 + GAP + 12.5 / 10)


def test_what_is_taller_than_a_page_runs_over_several():
    assert ems(20, reference=[LookUp(None, 1, 50)]) == near(20 + 1.5 + 50)


def planned(height, *rest, lead=(), tracks=(), reference=(), is_party=False):
    return list(plans(PageContent(lead, rest, reference, "", is_party), tracks, WIDTH, height))


def best(*arguments, **named):
    return planned(*arguments, **named)[0][0]


SKILLS = listing(1, "Skills")._replace(holds=Holding.SKILLS)


def with_blanks(count):
    return HEADER + tall(1) + count * BLANK_ROW


@pytest.mark.parametrize(
    ("size", "blanks", "next_size"), [(10, 3, 9), (9, 3, 8.5), (8.5, 2, 8), (8, 1, 7.5), (7.5, 1, None)]
)
def test_the_type_is_the_largest_that_leaves_room_for_blank_rows_on_one_page(size, blanks, next_size):
    [(plan, count), *_] = planned(size * with_blanks(blanks) + 0.1, SKILLS)
    assert (plan.size, count, plan.rest[0][0][0].blanks) == (size, 1, blanks)
    [(plan, count), *_] = planned(size * with_blanks(blanks) - 0.1, SKILLS)
    assert (plan.size, count) == (next_size, 1) if next_size else count > 1


def test_smaller_type_is_held_in_reserve():
    assert [plan.size for plan, _ in planned(800, SKILLS)] == [10, 9, 8.5, 8, 7.5, 9]


@pytest.mark.parametrize(("size", "less", "count"), [(9, 8.5, 2), (8.5, 8, 2), (8, 9, 3)])
def test_over_several_pages_the_type_is_the_largest_that_needs_no_further_page(size, less, count):
    """Of 54 rows, 27 fit the first page. The second has the rest, a heading, two blank rows and 1.5 ems of waste."""
    skills, page = (
        Block("Skills", (), [["0", digits(60)]] * 54, holds=Holding.SKILLS),
        27 * ROW + TITLE + 2 * BLANK_ROW + 1.5,
    )
    found = [planned(size * page + more, skills) for more in (0.1, -0.1)]
    assert [[(plan.size, pages) for plan, pages in each] for each in found] == [[(size, 2)], [(less, count)]]


@pytest.mark.parametrize(
    ("room", "blanks"),
    [
        (with_blanks(3), 3),
        (with_blanks(4), 4),
        (with_blanks(2) + 7, 6),
        (with_blanks(3) + 6.8, 6),
        (with_blanks(3) + 7, 3),
        (with_blanks(4) + 7, 4),
        (100, 6),
    ],
)
def test_spare_room_goes_to_three_blank_rows_then_to_seven_ems_of_notes_then_to_six_rows(room, blanks):
    assert best(10 * room + 0.1, SKILLS).rest[0][0][0].blanks == blanks


def test_every_band_gets_its_blank_rows_and_a_party_none():
    held = {"Skills": Holding.SKILLS, "Other": None, "Spells": Holding.SPELLS}
    blocks = [Block(title, (), [[digits(70), digits(40)]], holds=holds) for title, holds in held.items()]
    assert [(each.block.title, each.blanks) for [[each]] in best(2000, *blocks).rest] == [
        ("Skills", 6),
        ("Other", 0),
        ("Spells", 6),
    ]
    party = best(2000, *(Block("Skills", "A", [["0", "0"]] * rows) for rows in (1, 5)), is_party=True)
    assert [(each.blanks, each.stretch) for [each] in party.rest[0]] == [(0, 0), (0, 0)]


def test_leading_figures_are_stretched_level_and_the_rest_gets_blank_rows():
    plan = best(2000, listing(8), listing(6), lead=[listing(8), listing(6)])
    lead, rest = plan.lead[0][1][0], plan.rest[0][1][0]
    assert (lead.blanks, rest.blanks) == (0, 1) and [lead.height, rest.height] == near([tall(8)] * 2)


@pytest.mark.parametrize(
    ("groups", "spans"),
    [
        ([0], [[1]]),
        ([7, 1], [[5], [1]]),
        ([1, 1, 3, 1], [[1, 1, 3], [1]]),
        ([3, 2], [[3, 2]]),
        ([3, 3], [[3], [3]]),
        ([3, 4], [[3], [4]]),
        ([2, 6, 1], [[2, 3], [1]]),
        ([2, 7], [[2], [5]]),
    ],
)
def test_short_tracks_share_a_row_of_five_groups_and_a_long_one_starts_its_own(groups, spans):
    plan = best(2000, tracks=[track(count) for count in groups])
    assert [[span for _, span in row] for row in plan.tracks] == spans


@pytest.mark.parametrize(
    ("rows", "label", "columns", "depth"), [(5, 10, 5, 1), (6, 10, 3, 2), (11, 10, 4, 3), (5, 11, 3, 2), (2, 200, 1, 2)]
)
def test_a_list_of_the_reference_takes_as_many_columns_as_fit(rows, label, columns, depth):
    """Of 50 / 0.86 = 58.1 ems, an entry takes 10 × 0.47 × 1.1 + 11 × 0.47 + 1.2 = 11.54, or a digit more."""
    block = Block("0", (), [["0", "0"], *[[digits(label), digits(11)]] * (rows - 1)])
    [found] = best(2000, reference=[block]).reference
    assert (found.columns, found.height) == (columns, near(TITLE + depth * ROW * SMALL + GAP))


@pytest.mark.parametrize(("count", "lines"), [(115, 1), (119, 2)])
def test_the_key_runs_on_in_small_type(count, lines):
    [found] = best(2000, reference=[prose("0", ["0", digits(count)])]).reference
    assert found.height == near(lines * LINE * SMALL + GAP)


def words_of(made):
    return words_in(render(made, ".pdf").data)


def test_a_pdf_has_its_margins_small_marks_lines_for_blanks_and_centred_numbers():
    figures = Block("T", ("Number", "Letters"), [["Aa†", "1", "x"], ["Bb", "2222", "yyyy"], ["Cc", "", BLANK]])
    words = {word.text: word for word in words_of(printout(figures))}
    assert words["Al"].left == near(32) and words["Elf"].right == near(595.28 - 32)
    assert words["†"].bottom - words["†"].top < 0.7 * (words["Aa"].bottom - words["Aa"].top)
    assert words["1"].left + words["1"].right == near(words["2222"].left + words["2222"].right)
    assert words["x"].left == words["yyyy"].left and not any("_" in text for text in words)


def test_in_a_party_numbers_start_under_the_members_name():
    figures = Block("T", ("Ann",), [["Aa", "1"], ["Bb", "2222"]])
    words = {word.text: word for word in words_of(printout(figures, sheet=None))}
    assert words["1"].left == words["2222"].left == near(words["Ann"].left)


def test_no_long_word_runs_into_another_or_off_the_page():
    blocks = [
        Block("M" * 60, ("H" * 70, "Dice"), [["a" * 150, "b" * 150, "W" * 20]], reminders=["c" * 400]),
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


def test_the_warning_names_only_what_no_font_has(monkeypatch):
    fonts = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typst, "Fonts", lambda **_: fonts)
    assert typefaces_for("Ж 丑 → 子 🐉 ﬁ").missing == ["丑", "子", "🐉"]
    assert len(typefaces_for("".join(chr(ord("子") + number) for number in range(24))).missing) > 12
    assert render(printout(prose("T", ["a", "丑Ж子"])), ".pdf").warning == (
        "No font on this machine has 丑 子, so the PDF shows boxes there. Install one, or use HTML."
    )
