"""Rare meetings of two writers, and files at the edge of what is usual."""

import os
import re

import pytest

from rules.catalogue import data_of
from rules.engine.actions.entries import RemoveEntry
from saves.editing.sharing import commit
from saves.library import Library
from saves.library.finding import locate
from saves.library.hand_written import encode_like
from saves.merging import Disagreement, merged
from saves.sheets.layout import lay_out
from saves.sheets.printout import block_of
from saves.table.gm_table import gm_table_of
from saves.table.logs import Log, LogLine
from saves.toml import Unreadable, parse
from tests.support.characters import PIP, after, character, random_character, sheet
from tests.support.samples import (
    pip,
)


def items(**rows):
    return pip(own={"items": rows})


def test_a_removed_row_without_fields_stays_removed():
    both = merged(items(Rock={}), pip(), items(Rock={}, Hat={}))
    assert list(both.own["items"]) == ["Hat"]


def test_removing_a_row_and_editing_it_disagree():
    with pytest.raises(Disagreement):
        merged(items(Rock={"price": 1}), pip(), items(Rock={"price": 1, "weight": 2}))


def test_a_row_whose_last_field_each_side_clears_stays():
    both = merged(items(Rock={"price": 1, "weight": 2}), items(Rock={"price": 1}), items(Rock={"weight": 2}))
    assert both == items(Rock={})


def test_both_sides_unknown_keys_survive_a_merge():
    both = merged(pip(), pip(ours=1), pip(theirs=2))
    assert {"ours", "theirs"} <= set(data_of(both))


def test_one_character_left_out_is_told_in_the_singular(tmp_path):
    for number in range(21):
        (tmp_path / f"{number}.toml").write_text('game = "edd2"')
    assert "leaves out 1 older one." in gm_table_of(Library(tmp_path)).lines[-1].text


def test_a_member_whose_file_ends_in_capitals_follows_it(tmp_path):
    path = tmp_path / "PIP.TOML"
    path.write_text(PIP)
    table = gm_table_of(Library(tmp_path))
    path.write_text(PIP.replace("Pip", "Tam"))
    table.take_in([path])
    assert [each.sheet.name for each in table.members.values()] == ["Tam"]


@pytest.mark.parametrize("text", ["*.toml", "*", "???"])
def test_a_pattern_that_matches_nothing_does_not_mean_the_unnamed_file(tmp_path, text):
    (tmp_path / "unnamed.toml").write_text('game = "edd2"')
    with pytest.raises(Unreadable):
        locate(Library(tmp_path), text)


def test_the_line_that_fills_a_log_reaches_its_readers(tmp_path):
    log = Log(tmp_path / "log.jsonl")
    log.path.write_bytes(b" " * 9_999_990 + b"\n")
    log.news()
    log.add(LogLine(1, "Initiative", initiative=9))
    assert len(log.news()) == 1


def test_a_bad_byte_after_a_bom_is_on_its_own_line():
    with pytest.raises(Unreadable, match="line 2: not UTF-8"):
        parse(b"\xef\xbb\xbfa = 1\n# \xe9\n", "x")


def test_the_comment_of_a_removed_last_entry_stays(tmp_path):
    path, library = tmp_path / "x.toml", Library(tmp_path)
    hit = '{ kind = "hit", amount = 1 }'
    path.write_text(f'game = "earthdawn"\nledger = [\n    {hit},\n    {hit}, # "ouch" {{ x }},\n]\n')
    stored = library.open(path)
    commit(library, stored, character(game="earthdawn", ledger=[{"kind": "hit", "amount": 1}]))
    assert "ouch" in path.read_text()


@pytest.mark.parametrize("form", ["rows", "tables"])
def test_comments_stay_beside_their_entries_when_an_earlier_one_goes_and_comes_back(form):
    foes = {1: "goblin", 2: "troll", 3: "dragon"}
    rows = "".join(f'  {{ kind = "hit", amount = {amount} }}, # {foe}\n' for amount, foe in foes.items())
    tables = "".join(f'[[ledger]]\nkind = "hit"\namount = {amount} # {foe}\n' for amount, foe in foes.items())
    text = 'game = "earthdawn"\n' + (f"ledger = [\n{rows}]\n" if form == "rows" else tables)
    without = encode_like(text.encode(), after(character(text), RemoveEntry("1")))
    for saved in (without, encode_like(without, character(text))):
        assert re.findall(r"amount = (\d).*# (\w+)", saved.decode()) == [("2", "troll"), ("3", "dragon")]


def test_a_narrow_table_breaks_neither_words_nor_dice():
    adept = random_character("earthdawn", 1, 9)
    block = block_of(next(each for each in sheet(adept).sections if each.title == "Talents"))
    shown = " ".join(piece.text for piece in lay_out([block], 56)).split()
    assert {word for row in block.rows for cell in row for word in cell.split()} <= set(shown)


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="descriptors are counted there")
def test_saving_and_logging_leave_no_file_open(pip_file):
    library, log = Library(pip_file.parent), Log(pip_file.with_name("log.jsonl"))
    stored, before = library.open(pip_file), len(os.listdir("/dev/fd"))
    for number in range(20):
        stored = commit(library, stored, stored.document.renamed(f"Pip {number}"))
        log.add(LogLine(1, "Saved"))
        assert log.news()
    assert len(os.listdir("/dev/fd")) < before + 10
