"""A player's command, as ssh delivers it."""

import pytest

from rules import Refusal
from saves.library import Library, Quota
from tests.support.characters import PIP
from tui.ssh.command_line import names_in, words_of


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("", []),
        ("charwright", []),
        ("charwright  show   Pip", ["show", "Pip"]),
        ("show charwright", ["show", "charwright"]),
        *((word, [word]) for word in ("list", "check", "new", "open", "--help", "-h", "--version")),
        ("show T'skrang V'strimon", ["show", "T'skrang", "V'strimon"]),
        ("show 'Sir Aldous' \"T'skrang\"", ["show", "Sir Aldous", "T'skrang"]),
        (r'show Sir\ Aldous "a \"b\""', ["show", "Sir Aldous", 'a "b"']),
        ("show 'Tis Pip", ["show", "'Tis", "Pip"]),
        ("show Pip\\", ["show", "Pip\\"]),
        ("export Pip --output='a b.md'", ["export", "Pip", "--output=a b.md"]),
        ("export Pip -o pip.md Bob", ["export", "Pip", "-o", "pip.md", "Bob"]),
        ("export a.toml -o The big party.md b.toml", ["export", "a.toml", "-o", "The big party.md", "b.toml"]),
        ("export Pip --output The party.md --force", ["export", "Pip", "--output", "The party.md", "--force"]),
        ("export Pip -o no ending", ["export", "Pip", "-o", "no", "ending"]),
        ("export Pip -o", ["export", "Pip", "-o"]),
        ("check Sir a.toml", ["check", "Sir", "a.toml"]),
    ],
)
def test_a_command_is_split_into_words(command, words):
    assert words_of(command) == words


@pytest.mark.parametrize("command", ["ls", "charwright serve", "random edd2", "Pip show"])
def test_any_other_command_is_refused_with_those_that_there_are(command):
    with pytest.raises(Refusal, match=r"no shell here.* use list, show, check, export, import, new,? or open\."):
        words_of(command)


@pytest.fixture
def library(folder):
    names = {"one": "Sir", "two": "Sir Aldous", "old hero": "Pip", "zoe-2": "Zoë", "long": "la " * 19 + "la"}
    for stem, name in names.items():
        (folder / f"{stem}.toml").write_text(PIP.replace("Pip", name), "utf-8")
    (folder / "broken.toml").write_text("name = ")
    (folder / "number.toml").write_text("name = 7")
    return Library(folder, Quota(99, 10**6))


@pytest.mark.parametrize(
    "names",
    [
        ["nobody"],
        ["Sir Aldous"],
        ["sir aldous", "SIR", "Pip"],
        ["Sir", "Sir Aldous"],
        ["old hero", "old hero.toml", "one.toml", "two"],
        ["broken", "number", "Pip"],
        ["Lady Jane Grey", "Pip", "Lord Grey"],
        ["Pip", "Sir", "Lady Jane Grey"],
        ["nobody", "zoe-2!", "no body"],
        ["Pip", "la " * 19 + "la", "Pip"],
    ],
    ids=lambda names: "+".join(names)[:30],
)
def test_words_are_grouped_into_the_longest_names_that_the_library_has(library, names):
    assert names_in(" ".join(names).split(), library) == names
