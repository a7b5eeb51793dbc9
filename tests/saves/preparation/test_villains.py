"""The GM's own characters as opponents."""

from saves.library import writing
from saves.preparation.villains import Villains, forget_villain
from tests.support.characters import random_character
from tests.support.fights import thief, wizard
from tests.support.samples import encounter


def saved(library, who):
    return writing.save_copy(library, who, library.root)


def named(villain, **keys):
    return encounter({"villain": villain, **keys}).opponents[0].body


def test_a_villain_is_its_file_under_its_name_in_the_encounter(library):
    saved(library, wizard())
    for typed in ("Ysa", "ysa.toml", "../ysa.toml"):
        assert Villains(library).as_it_is_now(named(typed, name="Mask")).character == wizard().renamed("Mask")
    assert named("ysa.toml").name == "ysa"


def test_one_of_another_game_or_a_stat_block_stays_as_it_is(library):
    saved(library, random_character("edd2").renamed("Ysa"))
    saved(library, wizard().renamed(""))
    for body in (named("Ysa"), encounter({"name": "Ysa"}).opponents[0].body):
        assert Villains(library).as_it_is_now(body) is body


def test_a_new_villain_does_not_take_the_place_of_a_renamed_one(library):
    villains, first = Villains(library), saved(library, wizard())
    assert villains.mark(first.path) == villains.mark(first.path) == "ysa.toml"
    renamed, second = writing.rename(library, first, "Duke"), saved(library, thief().renamed("Ysa"))
    assert [path for path, _ in villains.candidates("earthdawn")] == [second.path] and not villains.candidates("edd2")
    names = villains.mark(renamed.path), villains.mark(second.path)
    assert [villains.file_of(named(name)) for name in names] == [renamed.path, second.path]
    forget_villain(second.path)
    assert [(each.name, each.villain) for each in villains.of("earthdawn")] == [("Duke", "ysa.toml")]
    renamed.path.unlink()
    assert villains.mark(second.path) == "ysa.toml"
