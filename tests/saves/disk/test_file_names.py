"""Which name a file gets."""

from pathlib import Path

import pytest

from saves.disk import file_stem, free_path, is_unnamed, namesake
from tests.saves.files import write_files


def test_only_the_names_that_we_give_count_as_unnamed():
    names = ["unnamed", "unnamed-12", "unnamed-one", "the-unnamed"]
    assert [is_unnamed(Path(f"{name}.toml")) for name in names] == [True, True, False, False]


def test_the_first_free_number_is_taken_and_a_file_keeps_its_own(folder):
    write_files(folder, "pip.toml", "Pip-2.toml", "pip-4.toml")
    assert free_path(folder, "pip") == free_path(folder, "pip", own=folder / "pip-4.toml") == folder / "pip-3.toml"
    assert free_path(folder, "pip", own=folder / "Pip-2.toml") == folder / "Pip-2.toml"
    assert free_path(folder, "pip", ".pdf") == folder / "pip.pdf"
    assert free_path(folder / "new", "pip") == folder / "new/pip.toml"


def test_the_very_name_comes_before_one_in_another_case(folder):
    write_files(folder, "PIP.toml", "pip.toml")
    assert namesake(folder / "pip.toml") == folder / "pip.toml" and namesake(folder / "tam.toml") is None


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("T'skrang the Bold", "tskrang-the-bold"),
        ("../../etc/passwd", "etc-passwd"),
        ('a<b>:"c\\d|e?*. ', "a-b-c-d-e"),
        ("CON", "con-1"),
        ("Zoe\u0308 Жук 李", "zoë-жук-李"),
        ("-rf \x1b[2J", "rf-2j"),
        ("...", "unnamed"),
        ("Brandr ❤️", "brandr"),
        ("𝔸" * 200, "𝔸" * 48),
        ("LPT9", "lpt9-1"),
        ("Conan", "conan"),
        ("T’skrang", "tskrang"),
        ("राम", "राम"),
        (f"{'a' * 47} b", "a" * 47),
    ],
)
def test_file_names_are_safe_everywhere(name, stem):
    assert file_stem(name) == stem
