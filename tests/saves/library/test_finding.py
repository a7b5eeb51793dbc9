"""Which file a user means by what they typed."""

import pytest

from saves.library import Library, Quota
from saves.library.finding import expanded, find, locate
from saves.toml import Unreadable
from tests.saves.files import write_files
from tests.support.characters import PIP
from tests.support.samples import pip

QUOTA = Quota(100, 10**6)


def refusal(library, text):
    with pytest.raises(Unreadable) as error:
        locate(library, text)
    return error.value.cause


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Pip", "pip.toml"),
        ("PIP.TOML", "pip.toml"),
        ("Ann/Pip", "players/ann/pip.toml"),
        ("ann/pip.toml", "players/ann/pip.toml"),
        ("bo/Tam", "players/bo/hero.toml"),
        ("hero", "players/bo/hero.toml"),
        ("Old Bob", "old-bob.toml"),
        ("old bob.toml", "old-bob.toml"),
        ("My Hero", "My Hero.toml"),
        ("AC/DC", "band.toml"),
        ("broken", "broken.toml"),
        ("x.toml", "x.toml"),
    ],
)
def test_a_name_finds_its_one_file(folder, text, name):
    write_files(folder, "pip.toml", "pip-2.toml", "players/ann/pip.toml", "old-bob.toml", "My Hero.toml", "x.toml")
    write_files(folder, "players/bo/hero.toml", "tam.toml", text=PIP.replace("Pip", "Tam"))
    write_files(folder, "band.toml", text=PIP.replace("Pip", "AC/DC"))
    write_files(folder, "odd.toml", text=PIP.replace("Pip", "x.toml"))
    write_files(folder, "broken.toml", text="name =")
    assert locate(Library(folder), text) == folder / name


def test_a_characters_name_may_end_as_a_files_does(folder):
    path = write_files(folder, "a.toml", text='Name = "x.toml"')
    assert locate(Library(folder), "x.toml") == path


def test_of_several_matches_five_are_named_with_their_players(folder):
    write_files(folder, "a.toml", *(f"players/{name}/x.toml" for name in "bcdef"))
    choices = "a.toml, b/x.toml, c/x.toml, d/x.toml or e/x.toml"
    assert refusal(Library(folder), "Pip") == f"several files match; say {choices}"


@pytest.mark.parametrize("text", ["party/pip", "party\\pip", "nobody/party-pip"])
def test_a_path_that_is_not_there_means_no_file_of_the_library(folder, text):
    write_files(folder, "party-pip.toml")
    assert refusal(Library(folder), text).startswith("no such file")


def test_what_is_not_found_gets_the_cause_and_a_near_name(folder, tmp_path):
    write_files(folder, "brunna.toml")
    assert refusal(Library(folder), "zzz") == f"no such file, and no such name in {folder}"
    assert refusal(Library(folder), "bruna") == f"no such file, and no such name in {folder}; did you mean brunna?"
    assert refusal(Library(folder), str(tmp_path)) == "is a folder, not a file"


def test_a_guest_names_nothing_outside_the_library(folder, tmp_path):
    outside, guest = write_files(tmp_path, "outside.toml"), Library(folder, QUOTA)
    assert {refusal(guest, str(each)) for each in (outside, tmp_path)} == {"no such name in your library"}
    assert expanded(guest, ["*.toml"]) == ["*.toml"]
    found = find(Library(folder), "outside.toml")
    assert (found.document, found.path) == (pip(), outside)


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("party/*.toml", ["party/[a].toml", "party/a.toml", "party/b.toml"]),
        ("party/?.toml", ["party/a.toml", "party/b.toml"]),
        ("party/[bc].toml", ["party/b.toml"]),
        ("party/[a].toml", ["party/[a].toml"]),
        ("old [1]/*.toml", ["old [1]/c.toml"]),
        ("*/c.toml", ["old [1]/c.toml"]),
        ("party/*.pdf", ["party/*.pdf"]),
    ],
)
def test_a_pattern_stands_for_its_files_unless_a_file_has_that_very_name(folder, tmp_path, text, files):
    write_files(tmp_path, "party/b.toml", "party/a.toml", "party/[a].toml", "party/d.toml/inner", "old [1]/c.toml")
    assert expanded(Library(folder), ["Pip", text]) == ["Pip", *files]


def test_a_pattern_may_start_at_home(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    path = write_files(tmp_path, "a.toml")
    assert expanded(Library(folder), ["~/*.toml"]) == [str(path)]


def test_a_character_is_found_by_path_file_name_or_name(folder):
    (folder / "players/ann").mkdir(parents=True)
    (folder / "hero.toml").write_text(PIP.replace("Pip", "Élan the Bold"))
    (folder / "players/ann/pip.toml").write_text(PIP)
    library = Library(folder)
    assert {locate(library, text) for text in (str(folder / "hero.toml"), "hero", "HERO.toml", "élan the bold")} == {
        folder / "hero.toml"
    }
    assert locate(library, "Pip") == locate(library, "ann/pip") == folder / "players/ann/pip.toml"
    (folder / "twin.toml").write_text(PIP.replace("Pip", "Élan the Bold"))
    with pytest.raises(Unreadable, match=r"several files match; say hero\.toml or twin\.toml"):
        locate(library, "Élan the Bold")


def test_a_characters_name_wins_over_a_files_name(folder):
    (folder / "pip.toml").write_text(PIP.replace("Pip", "Bob"))
    (folder / "pip-2.toml").write_text(PIP)
    assert [locate(Library(folder), text).name for text in ("Pip", "pip.toml", "pip-2")] == [
        "pip-2.toml",
        "pip.toml",
        "pip-2.toml",
    ]
    with pytest.raises(Unreadable, match="did you mean pip"):
        locate(Library(folder), "Pipp")


def test_a_first_name_is_answered_with_the_whole_one(folder):
    (folder / "pip-underbough.toml").write_text(PIP.replace("Pip", "Pip Underbough"))
    with pytest.raises(Unreadable, match="did you mean pip-underbough"):
        locate(Library(folder), "Pip")


@pytest.mark.parametrize("text", ["*.toml", "*", "???"])
def test_a_pattern_that_matches_nothing_does_not_mean_the_unnamed_file(tmp_path, text):
    (tmp_path / "unnamed.toml").write_text('game = "edd2"')
    with pytest.raises(Unreadable):
        locate(Library(tmp_path), text)
