"""Which name a file gets, and which file a name means."""

import os
from pathlib import Path

import pytest

from saves.disk import free_path, is_unnamed, namesake
from saves.library import Library, Quota, default_root, toml_files_in
from saves.library.exports import replaced_by_export
from saves.library.finding import expanded, find, locate
from saves.toml import Unreadable
from tests.support.characters import PARLAINTH, PIP
from tests.support.samples import (
    pip,
)

QUOTA = Quota(100, 10**6)


def put(folder, *names, text=PIP):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder / names[0]


def refusal(library, text):
    with pytest.raises(Unreadable) as error:
        locate(library, text)
    return error.value.cause


def test_only_the_names_that_we_give_count_as_unnamed():
    names = ["unnamed", "unnamed-12", "unnamed-one", "the-unnamed"]
    assert [is_unnamed(Path(f"{name}.toml")) for name in names] == [True, True, False, False]


def test_the_first_free_number_is_taken_and_a_file_keeps_its_own(folder):
    put(folder, "pip.toml", "Pip-2.toml", "pip-4.toml")
    assert free_path(folder, "pip") == free_path(folder, "pip", own=folder / "pip-4.toml") == folder / "pip-3.toml"
    assert free_path(folder, "pip", own=folder / "Pip-2.toml") == folder / "Pip-2.toml"
    assert free_path(folder, "pip", ".pdf") == folder / "pip.pdf"
    assert free_path(folder / "new", "pip") == folder / "new/pip.toml"


def test_the_very_name_comes_before_one_in_another_case(folder):
    put(folder, "PIP.toml", "pip.toml")
    assert namesake(folder / "pip.toml") == folder / "pip.toml" and namesake(folder / "tam.toml") is None


def test_a_library_lists_its_toml_files_in_order_and_then_the_players(folder):
    put(folder, "B.TOML", "a.toml", ".hidden.toml", "c.txt", "toml", "players/bo/d.toml", "players/al/e.toml")
    put(folder, "campaigns/f.toml", "players/stray.toml", "other/al/g.toml")
    names = ["a.toml", "B.TOML", "players/al/e.toml", "players/bo/d.toml"]
    assert Library(folder).files() == [str(folder / name) for name in names]
    assert Library(folder, QUOTA).files() == [str(folder / name) for name in names[:2]]
    assert [Library(folder).owner(folder / name) for name in (*names, "other/al/g.toml")] == ["", "", "al", "bo", ""]
    assert toml_files_in(folder / "none") == toml_files_in(folder / "a.toml") == []


def test_a_folder_that_cannot_be_listed_shows_as_a_file_with_the_cause(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    library = Library(tmp_path / "loop")
    [path] = library.files()
    with pytest.raises(Unreadable, match="symbolic links"):
        library.open(Path(path))


def test_the_library_is_the_given_folder_or_the_variables_or_the_users(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("CHARWRIGHT_SAVES", "~/mine")
    assert (Library(Path("given")).root, Library().root) == (tmp_path / "given", tmp_path / "mine")
    monkeypatch.setenv("CHARWRIGHT_SAVES", "")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert default_root().is_relative_to(tmp_path) and default_root().name == "charwright"


@pytest.mark.parametrize("text", [None, "game =", 'game = "chess"'], ids=["gone", "no TOML", "bad data"])
def test_a_guest_is_never_shown_the_servers_folders(folder, text):
    if text:
        put(folder, "x.toml", text=text)
    with pytest.raises(Unreadable, match=r"^x\.toml: "):
        Library(folder, QUOTA).open(folder / "x.toml")


def test_a_campaign_without_a_name_has_its_files_and_a_broken_one_hides_no_other(folder):
    put(folder, "campaigns/a.toml", text="game =")
    put(folder, "campaigns/b.toml", text=PARLAINTH)
    put(folder, "campaigns/throal.toml", text='game = "edd2"')
    assert [each.name for each in Library(folder).campaigns.readable()] == ["Parlainth", "throal"]
    assert Library(folder, QUOTA).campaigns.is_confined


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
    put(folder, "pip.toml", "pip-2.toml", "players/ann/pip.toml", "old-bob.toml", "My Hero.toml", "x.toml")
    put(folder, "players/bo/hero.toml", "tam.toml", text=PIP.replace("Pip", "Tam"))
    put(folder, "band.toml", text=PIP.replace("Pip", "AC/DC"))
    put(folder, "odd.toml", text=PIP.replace("Pip", "x.toml"))
    put(folder, "broken.toml", text="name =")
    assert locate(Library(folder), text) == folder / name


def test_a_characters_name_may_end_as_a_files_does(folder):
    path = put(folder, "a.toml", text='Name = "x.toml"')
    assert locate(Library(folder), "x.toml") == path


def test_of_several_matches_five_are_named_with_their_players(folder):
    put(folder, "a.toml", *(f"players/{name}/x.toml" for name in "bcdef"))
    choices = "a.toml, b/x.toml, c/x.toml, d/x.toml or e/x.toml"
    assert refusal(Library(folder), "Pip") == f"several files match; say {choices}"


@pytest.mark.parametrize("text", ["party/pip", "party\\pip", "nobody/party-pip"])
def test_a_path_that_is_not_there_means_no_file_of_the_library(folder, text):
    put(folder, "party-pip.toml")
    assert refusal(Library(folder), text).startswith("no such file")


def test_what_is_not_found_gets_the_cause_and_a_near_name(folder, tmp_path):
    put(folder, "brunna.toml")
    assert refusal(Library(folder), "zzz") == f"no such file, and no such name in {folder}"
    assert refusal(Library(folder), "bruna") == f"no such file, and no such name in {folder}; did you mean brunna?"
    assert refusal(Library(folder), str(tmp_path)) == "is a folder, not a file"


def test_a_guest_names_nothing_outside_the_library(folder, tmp_path):
    outside, guest = put(tmp_path, "outside.toml"), Library(folder, QUOTA)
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
    put(tmp_path, "party/b.toml", "party/a.toml", "party/[a].toml", "party/d.toml/inner", "old [1]/c.toml")
    assert expanded(Library(folder), ["Pip", text]) == ["Pip", *files]


def test_a_pattern_may_start_at_home(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    path = put(tmp_path, "a.toml")
    assert expanded(Library(folder), ["~/*.toml"]) == [str(path)]


@pytest.mark.parametrize("text", ["A sheet.", "title = 'no game'"])
def test_an_export_may_replace_any_other_file_but_its_own_source(tmp_path, text):
    old, other = put(tmp_path, "Sheet.txt", text=text), put(tmp_path, "pip.toml")
    assert replaced_by_export(tmp_path / "sheet.txt", [other]) == old
    assert replaced_by_export(tmp_path / "new.txt", [other]) is None
    with pytest.raises(FileExistsError, match="never replaces"):
        replaced_by_export(old, [other, old])


@pytest.mark.parametrize("text", [PIP, PARLAINTH, 'Game = "chess"'])
def test_an_export_never_replaces_a_file_that_names_a_game_or_a_link_to_one(tmp_path, text):
    os.symlink(put(tmp_path, "x.toml", text=text), tmp_path / "x.txt")
    with pytest.raises(FileExistsError, match="never replaces") as error:
        replaced_by_export(tmp_path / "X.txt")
    assert error.value.filename == str(tmp_path / "x.txt")


def test_a_link_to_nothing_is_a_name_that_an_export_would_replace(tmp_path):
    (tmp_path / "x.txt").symlink_to("gone")
    assert replaced_by_export(tmp_path / "x.txt", [put(tmp_path, "pip.toml")]) == tmp_path / "x.txt"
