"""Opening a character's file, as people save it and as they get it wrong."""

import pytest
import tomli

from saves.library import Library
from saves.library.writing import encode
from saves.toml import MOST_BYTES, Unreadable
from tests.support.characters import PARLAINTH, PIP, sheet
from tests.support.samples import pip


@pytest.fixture
def read(folder):
    def from_text(text):
        (folder / "x.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return Library(folder).open(folder / "x.toml").document

    return from_text


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PIP,
        PIP.replace("\n", "\r\n"),
        PIP.replace("\n", "\r").replace("windling", "ｗｉｎｄｌｉｎｇ"),
        PIP.upper().replace("PIP", "Pip"),
        PIP.replace('"windling"', '" Windling\u00a0"')
        .replace("beastmaster", "Beast-Master")
        .replace('"Pip"', '" Pip "'),
        PIP.replace("format = 1\n", "").replace("\n", "  \n\n\t").strip(),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(read, text):
    assert read(text) == pip()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PIP.replace('"windling"', "windling"), 'line 4, column 8: Invalid value; text needs "quotes"'),
        (PIP.replace('"Pip"', "“Pip”"), "line 3, column 8: Invalid value; use straight quotes"),
        (PIP.replace("= 18", '= "high"'), 'attributes.toughness: expected a whole number, found the text "high"'),
        (PIP.replace("= 18", "= true"), "attributes.toughness: expected a whole number, found true"),
        (PIP.replace("windling", "windlng"), 'race: unknown race "windlng"; did you mean windling?'),
        (PIP.replace("format = 1", "format = 2").replace("earthdawn", "later"), "format: this file is from a newer"),
        (PIP.replace("earthdawn", "chess"), 'game: unknown game "chess"'),
        ("", "game: must name the game"),
        (PIP + "Charisma = 3", '"charisma" and "Charisma" are the same key'),
        ('game = "earthdawn"\nattributes = 3', "attributes: expected a table"),
        ('game = "earthdawn"\nledger = [{ kind = "hit" }]', 'ledger[1]: needs the key "amount"'),
        ('game = "earthdawn"\nledger = [{ kind = "hti" }]', "ledger[1].kind: unknown kind of entry"),
        (PIP.replace("Pip", "Zoë").encode("cp1252"), "line 3: not UTF-8"),
        (PIP.encode("utf-16"), "line 1: not UTF-8"),
        (PIP.replace("Pip", "P" * 201), "name: has 201 characters; the limit is 200"),
        pytest.param(PIP + "#" * MOST_BYTES, "larger than 2,000,000 bytes", id="large"),
        pytest.param(PIP + "x = " + "[" * 33 + "]" * 33, "nested more than 32", id="deep"),
        pytest.param(PIP + "x = " + "[" * 50_000, "nested more than 32", id="very deep"),
        pytest.param(PIP + "a." * 50_000 + "b = 1", "nested more than 32", id="dotted"),
        pytest.param(PIP + "x = " + "9" * 50_000, "too many digits", id="digits"),
        pytest.param("name = 0x" + "f" * 4000, "too many digits", id="hexadecimal"),
    ],
)
def test_a_bad_file_gets_one_message_with_the_file_the_location_and_the_cause(read, folder, text, message):
    with pytest.raises(Unreadable) as error:
        read(text)
    assert str(error.value).startswith(f"{folder / 'x.toml'}: ") and message in str(error.value)


def test_unknown_keys_survive_a_save_and_are_reported_with_the_nearest(read):
    extra = 'notse = "x"\nledger = [{ kind = "hit", amount = 1, nose = [1] }]\n'
    text = extra + PIP + "strenght = 3\n[talents]\ntraking = 1\n[own.items.Hat]\nwieght = 2\n[pet]\nname = 'Rex'\n"
    messages = " ".join(problem.message for problem in sheet(read(text)).problems)
    for location, guess in (
        ("notse", "notes"),
        ("attributes.strenght", "strength"),
        ("talents.traking", "tracking"),
        ("Hat.wieght", "weight"),
        ("[1].nose", "note"),
    ):
        assert f"{location} is unknown; did you mean {guess}?" in messages
    assert tomli.loads(encode(read(text)).decode()) == tomli.loads(text)


def test_characters_and_campaigns_do_not_pass_for_each_other(read, pip_file):
    with pytest.raises(Unreadable, match="is a campaign, not a character"):
        read(PARLAINTH)
    with pytest.raises(Unreadable, match="is a character, not a campaign"):
        Library(pip_file.parent).campaigns.open(pip_file)
