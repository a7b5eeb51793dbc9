"""A save changes the lines that it must, and no others."""

import re
import subprocess
import sys
from datetime import date
from random import Random

import pytest
import tomli
import tomli_w

from rules.catalogue import data_of
from rules.engine.actions.entries import RemoveEntry
from rules.engine.character.keys import NAME, NOTES
from saves.library import Library, writing
from saves.library.hand_written import encode_like
from saves.library.writing import encode
from saves.toml import editing
from saves.toml.editing import edited
from saves.toml.outline import comments_in
from saves.toml.values import key_text, value_text
from tests.support.characters import GAMES, PARLAINTH, PIP, after, campaign, character, random_character
from tests.support.samples import pip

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
    bases = [random_character(game, each) for each in range(4)]

    def any_character():
        made = bases[rng.randrange(4)].set(NAME, rng.choice(["", 'A "#" \\', "Zoë\n"]).strip())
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


@pytest.mark.parametrize(
    "earlier",
    ["# Broken\nname =", '# Unreadable\ngame = "chess"', '# Another game\ngame = "edd2"', f"# Campaign\n{PARLAINTH}"],
)
def test_nothing_is_kept_of_a_file_that_is_not_a_character_of_the_game(earlier):
    assert encode_like(earlier.encode(), pip()) == encode(pip())


def test_a_campaign_keeps_its_comments_too():
    text = f"# Our rules\n{PARLAINTH}"
    assert encode_like(text.encode(), campaign(text, name="Throal")).decode() == text.replace("Parlainth", "Throal")


def test_a_drafts_first_line_is_dropped_but_a_comment_like_it_stays():
    assert encode_like(f'# Draft of [null, ""]\n# Mine\n{PIP}'.encode(), pip()).decode() == f"# Mine\n{PIP}"
    assert encode_like(f"# Draft of Pip\n{PIP}".encode(), pip()).decode() == f"# Draft of Pip\n{PIP}"


def test_a_comment_stays_in_a_file_that_is_otherwise_as_we_write_it():
    text = PIP.replace('"Pip"', '"Pip" # for now')
    assert encode_like(text.encode(), pip(name="Tam")).decode() == text.replace("Pip", "Tam")


@pytest.mark.parametrize("write", [encode, lambda who: tomli_w.dumps(data_of(who)).encode()], ids=["now", "earlier"])
def test_a_file_that_any_release_wrote_is_written_afresh(write):
    old = pip(ledger=[HIT | {"note": "x" * 150}])
    new = character(**data_of(old) | {"player": "Ann", "equipment": {"dagger": 1}})
    assert encode_like(write(old), new) == encode(new)


def test_a_value_that_is_not_a_number_costs_no_layout():
    text = f"odd = nan # why\n{PIP}"
    assert encode_like(text.encode(), character(text, name="Tam")).decode() == text.replace("Pip", "Tam")


def test_text_that_reading_would_tidy_costs_no_layout():
    text = f"{PIP}# The end\n"
    assert encode_like(text.encode(), pip().renamed(" Tam ")).decode() == text.replace("Pip", " Tam ")


def test_comments_give_way_only_if_the_file_could_not_be_read_with_them():
    text = f"{PIP}#".ljust(2_000_000 - 2, "x") + "\n"
    assert encode_like(text.encode(), pip(name="Pipa")).decode() == text.replace("Pip", "Pipa")
    longer = pip().set(NOTES, "more")
    assert encode_like(text.encode(), longer) == encode(longer)


@pytest.mark.parametrize("form", ["rows", "tables"])
def test_comments_stay_beside_their_entries_when_an_earlier_one_goes_and_comes_back(form):
    foes = {1: "goblin", 2: "troll", 3: "dragon"}
    rows = "".join(f'  {{ kind = "hit", amount = {amount} }}, # {foe}\n' for amount, foe in foes.items())
    tables = "".join(f'[[ledger]]\nkind = "hit"\namount = {amount} # {foe}\n' for amount, foe in foes.items())
    text = 'game = "earthdawn"\n' + (f"ledger = [\n{rows}]\n" if form == "rows" else tables)
    without = encode_like(text.encode(), after(character(text), RemoveEntry("1")))
    for saved in (without, encode_like(without, character(text))):
        assert re.findall(r"amount = (\d).*# (\w+)", saved.decode()) == [("2", "troll"), ("3", "dragon")]
