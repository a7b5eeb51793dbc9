"""A save changes the lines that it must, and no others."""

import subprocess
import sys
from datetime import date
from random import Random

import pytest
import tomli

from rules.catalogue import data_of
from rules.engine.character.keys import NAME, NOTES
from saves.library import Library, writing
from saves.library.hand_written import encode_like
from saves.toml import editing
from saves.toml.editing import edited
from saves.toml.outline import comments_in
from saves.toml.values import key_text, value_text
from tests.support.characters import GAMES, character, random_character

TAM = """\
# ask the GM about the horse
Race   = 'Human'   # for now
game = "Earthdawn"

# Before racial modifiers.
[Attributes]
  Strength = 0x0C  # strong
  dexterity = 10

# The end.
"""
HIT = {"kind": "hit", "amount": 1}


def saved(text, **changes):
    data = data_of(character(text.lstrip("\ufeff"))) | changes
    return encode_like(text.encode(), character(**{key: value for key, value in data.items() if value})).decode()


@pytest.mark.parametrize(("bom", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_untouched_lines_stay_byte_for_byte(bom, newline):
    attributes = {"strength": 13, "dexterity": 10, "charisma": 9}
    expected = (
        TAM.replace("0x0C", "13")
        .replace('"Earthdawn"\n', '"Earthdawn"\nname = "Tam"\n')
        .replace("= 10\n", "= 10\n  charisma = 9\n")
    ) + "\n[talents]\ntracking = 1\n"
    found = saved(bom + TAM.replace("\n", newline), name="Tam", attributes=attributes, talents={"tracking": 1})
    assert found == bom + expected.replace("\n", newline)


def test_comments_outlast_every_version_and_go_with_a_copy(folder):
    library, path = Library(folder), folder / "tam.toml"
    path.write_text(TAM)
    stored = library.open(path)
    for number in range(13):
        stored = writing.save(library, stored.document.set(NOTES, str(number)), path, stored.fingerprint)
    expected = TAM.replace('"Earthdawn"\n', '"Earthdawn"\nnotes = "12"\n')
    assert path.read_text() == expected
    assert writing.save_copy(library, stored.document, folder, path).path.read_text() == expected


def test_another_character_does_not_inherit_the_comments_of_the_file_it_replaces(folder, pip_file):
    library = Library(folder)
    old = library.open(pip_file)
    writing.save_as(library, old._replace(document=character(TAM), path=None), pip_file, old.fingerprint)
    assert "#" not in pip_file.read_text()


@pytest.mark.parametrize(
    ("text", "old", "new", "expected"),
    [
        ("a = 1 # why\nb = 2", {"a": 1, "b": 2}, {"b": 2}, "# why\nb = 2\n"),
        ('a = "14" # why\n', {"a": 14}, {"a": 15}, "a = 15 # why\n"),
        ('a = "x" # why\n', {"a": ["x"]}, {"a": ["x", "y"]}, 'a = ["x", "y"] # why\n'),
        ('a = [\n "x", # why\n]\n', {"a": {"x": 1}}, {"a": {"x": 2}}, "# why\na = { x = 2 }\n"),
        ("a = ['X', 'y', 'x']\n", {"a": ["x", "x", "y"]}, {"a": ["x", "x"]}, "a = ['X', 'x']\n"),
        ("a = { X = 0x1 }\n", {"a": {"x": 1}}, {"a": {"x": 1, "y": 2}}, "a = { X = 0x1, y = 2 }\n"),
        ("a.x = 1\nb = 1\n", {"a": {"x": 1}}, {"a": {"x": 1, "y": 2}}, "a.x = 1\na.y = 2\nb = 1\n"),
        ("[a.x]\n", {}, {"a": {"y": 2}}, "[a.x]\n\n[a]\ny = 2\n"),
        ('a = """\n# x"""\n', {"a": "# x"}, {"a": "x\ny"}, 'a = """\nx\ny"""\n'),
        ("a = [] # why\n", {}, {"a": [{"x": 1}]}, "a = [\n    { x = 1 },\n] # why\n"),
    ],
)
def test_a_value_in_any_form_changes_in_place(text, old, new, expected):
    assert edited(text, old, new) == expected


def test_short_forms_keep_their_spelling():
    text = 'game = "earthdawn"\nlanguages = "Elvish" # from home\n[attributes]\nDex = "14" # quick\nStr = "9"\n'
    found = saved(text, languages=["Elvish", "Troll"], attributes={"dexterity": 15, "strength": 9})
    assert found == text.replace('"14"', "15").replace('"Elvish"', '["Elvish", "Troll"]')


def test_an_inline_ledger_is_appended_to_mended_and_cut():
    text = """\
game = "earthdawn"
ledger = [
  # Session one
  {Kind="Hit",amount=1}, # a rat
  {kind="hit",amount=2}, # a dog
  {kind="hit",amount=3},
  {kind="hit",amount=4} # a bear
]
"""
    ledger = [HIT | {"amount": amount} for amount in (9, 2, 4, 5)]
    assert saved(text, ledger=ledger) == (
        text.replace("=1}", "=9}")
        .replace('  {kind="hit",amount=3},\n', "")
        .replace("} # a bear\n", '}, # a bear\n  { kind = "hit", amount = 5 },\n')
    )


def test_comments_stay_with_their_entries_when_many_are_removed():
    rows = [f"  {{ x = {number} }}, # {number}\n" for number in range(100)]
    old = [{"x": number} for number in range(100)]
    found = edited(f"a = [\n{''.join(rows)}]\n", {"a": old}, {"a": [*old[60:], {"x": 100}]})
    assert found.endswith(f"  # 59\n{''.join(rows[60:])}  {{ x = 100 }},\n]\n")


def test_ledger_tables_that_stand_apart_stay_where_they_are():
    text = """\
game = "earthdawn"
[[ledger]] # first
kind = "hit"
amount = 1
[talents]
tracking = 1
[[ledger]]
kind = "Hit"
amount = 2 # ouch

# Skills
[skills.artisan]
Acting = 1
"""
    ledger = [HIT | {"amount": 2}, HIT | {"amount": 3}]
    assert saved(text, ledger=ledger) == (
        text.replace('[[ledger]] # first\nkind = "hit"\namount = 1\n', "# first\n").replace(
            "# ouch\n", '# ouch\n\n[[ledger]]\nkind = "hit"\namount = 3\n'
        )
    )


def test_an_edit_that_would_read_differently_is_never_written(monkeypatch):
    monkeypatch.setattr(editing, "edited", lambda text, old, new: text)
    found = saved(TAM, name="Tam")
    assert character(found) == character(TAM, name="Tam") and comments_in(found) == comments_in(TAM)


def test_a_file_that_we_wrote_is_saved_without_tomlkit(folder):
    (folder / "x.toml").write_bytes(writing.encode(character(TAM, ledger=[HIT])))
    code = (
        "import sys; from saves import library; from saves.library import writing;"
        "from rules.engine.character.ledger import Ledger;"
        "from tui.cli import main;"
        "shelf = library.Library(); old = shelf.open(shelf.root / 'x.toml'); main(['check', 'x']); main(['show', 'x']);"
        "writing.save(shelf, old.document.with_ledger(Ledger()), old.path, old.fingerprint);"
        "sys.exit('tomlkit' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
    assert (folder / "x.toml").read_bytes() == writing.encode(character(TAM))


def by_hand(table, rng, path=()):
    """The data in a random one of the layouts that TOML allows, with comments all over."""

    def end():
        return rng.choice(["\n", f" # {rng.random()} \"'[\n", f"\n\n# {rng.random()}\n"])

    pairs, tables = "", ""
    for key, value in rng.sample(list(table.items()), len(table)):
        style, name = rng.randrange(3), key_text(key)
        if isinstance(value, dict) and style == 0:
            tables += f"[{key_text(*path, key)}]{end()}{by_hand(value, rng, (*path, key))}"
        elif isinstance(value, dict) and style == 1:
            pairs += "".join(f"{name}.{key_text(inner)}={value_text(item)}{end()}" for inner, item in value.items())
        elif isinstance(value, list) and style == 0 and isinstance(value[0], dict):
            tables += "".join(f"[[{key_text(*path, key)}]]{end()}{by_hand(item, rng)}" for item in value)
        elif isinstance(value, list) and style == 1:
            items = "".join(f" {value_text(item)},{end() if rng.random() < 0.95 else ''}" for item in value)
            pairs += f"{name} = [{end()}{items}]{end()}"
        else:
            pairs += f"{name} = {value_text(value)}{end()}"
    return pairs + tables


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_any_character_over_any_layout_reads_back_with_every_comment(game, seed):
    rng = Random(seed)

    def any_character():
        made = random_character(game, rng.randrange(4)).set(NAME, rng.choice(["", 'A "#" \\', "Zoë\n"]).strip())
        extras = [{}, {"note": "# not a comment"}, {"date": date(2027, 1, 31)}, {"amount": 2}]
        ledger = [HIT | rng.choice(extras) for _ in range(rng.randrange(7))]
        return character(**data_of(made) | {"ledger": ledger})

    for _ in range(40):
        old, new = any_character(), any_character()
        text = by_hand(data_of(old), rng).replace("\n", rng.choice(["\n", "\r\n"]))
        found = edited(text, data_of(character(text)), data_of(new))
        assert character(**tomli.loads(found)) == new, found
        assert sorted(comments_in(found)) == sorted(comments_in(text))
        assert encode_like(text.encode(), new).decode() == found
