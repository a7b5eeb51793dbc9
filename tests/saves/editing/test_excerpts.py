"""Editing a part of a file gives what editing the whole would."""

import pytest

from rules.engine.actions.choices import SetChoice
from rules.engine.actions.entries import MendEntry, RemoveEntry
from saves.editing import excerpts
from saves.editing.excerpts import edited_in_part
from saves.library import writing
from saves.library.hand_written import encode_like
from tests.support.characters import after
from tests.support.samples import pip, pip_with_hits


@pytest.fixture
def opened(library, folder):
    def from_data(data):
        (folder / "x.toml").write_bytes(data)
        return library.open(folder / "x.toml")

    return from_data


ONE, TWO = '    { kind = "hit", amount = 1 },\n', '    { kind = "hit", amount = 2 },\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        f"ledger = [\n{ONE}    # Then\n{TWO}]\n[attributes]\ndexterity = 12 # bought\n",
        f"ledger = [ # All\n{ONE}{TWO[:-2]} # No comma\n]\n",
        f"Ledger = [\n{ONE}{TWO[:-2]}]\n",
        '[[ledger]]\nkind = "hit"\namount = 1\n\n[[ledger]] # Then\nkind = "hit"\namount = 2\n[talents]\n',
    ],
)
@pytest.mark.parametrize("amounts", [(1,), (1, 2, 3)])
def test_an_action_edits_only_the_end_of_a_ledger_however_it_is_typed(library, opened, text, newline, amounts):
    data = f'\ufeffgame = "earthdawn"\n{text}'.replace("\n", newline).encode()
    held = opened(data).document
    wanted = held.with_ledger(pip_with_hits(*amounts).ledger)
    assert edited_in_part(data, held, wanted) == encode_like(data, wanted)


def check_edits_at(position, length, id_of):
    held = pip(ledger=[{"kind": "hit", "amount": at + 1, "id": id_of(at)} for at in range(length)])
    data = b"# Mine\r\n" + writing.encode(held).replace(b"\n", b"\r\n")
    entry = held.ledger[position]
    for action in (RemoveEntry(entry.id), MendEntry(entry.id, entry.event, "so", None), SetChoice("notes", "More")):
        wanted = after(held, action)
        assert edited_in_part(data, held, wanted) == encode_like(data, wanted)


@pytest.mark.parametrize("position", [0, 1, 2, 15, 27, 28, 29])
@pytest.mark.parametrize("id_of", ["e{}".format, lambda at: str(at + 1)], ids=["ids", "positions"])
def test_a_change_anywhere_in_a_long_ledger_gives_what_editing_the_whole_file_would(position, id_of, monkeypatch):
    monkeypatch.setattr(excerpts, "_LONG_LEDGER", 20)
    check_edits_at(position, 30, id_of)


def test_six_hundred_entries_are_a_long_ledger():
    check_edits_at(300, 600, "e{}".format)
