"""The GM's kit, as a file."""

import pytest

from rules import Refusal
from rules.downtime.kit import Kit
from rules.engine.career.conditions import StartCondition
from saves import toml
from saves.library import Library
from saves.preparation.kits import KitFile
from saves.toml import Unreadable
from tests.support.samples import encounter

BY_HAND = """\ufeff# My monsters.
mood = "grim"
Conditions = [{ Name = "Cursed", effects = { every_test = -1 }, colour = "green" }]

[[Opponents]]   # from the kaer
name = "Ferryman"
"Death Rating" = "30"
""".replace("\n", "\r\n")


@pytest.fixture
def file(folder):
    (folder / "kits").mkdir()
    return KitFile(Library(folder), "earthdawn")


def test_what_is_kept_comes_back_once_and_replaces_no_namesake(file, folder):
    blocks = (
        {"name": "Rat 3", "death_rating": 5},
        {"name": "Rat", "death_rating": 5},
        {"name": "rat", "death_rating": 9},
    )
    for block in blocks:
        file.change(lambda kit, block=block: kit.with_opponent(encounter(block).opponents[0].body))
    for rounds in (2, 3):
        file.change(
            lambda kit, rounds=rounds: kit.with_condition(StartCondition("Cursed", {"every_test": -1}, rounds, True))
        )
    kit = KitFile(Library(folder), "earthdawn").read()
    assert [(each.name, each.block.death_rating) for each in kit.opponents] == [("Rat", 5), ("rat 2", 9)]
    assert kit.conditions == [StartCondition("Cursed", {"every_test": -1}, 3, True)]
    assert kit.without_opponent("Rat").opponents == kit.opponents[1:] and not kit.without_condition("Cursed").conditions


def test_one_that_is_typed_by_hand_keeps_its_comments_and_unknown_keys(file):
    file.path.write_bytes(BY_HAND.encode())
    file.change(lambda kit: kit.with_opponent(encounter({"name": "Rat"}).opponents[0].body))
    assert [each.block.death_rating for each in file.read().opponents] == [30, 0]
    assert all(each in file.path.read_text("utf-8") for each in ("# My monsters.", "# from the kaer", "grim", "green"))


@pytest.mark.parametrize(
    "text", ["opponents = 3", "[[opponents]]\ncreature = 'gnu'", "conditions = [{}]", "format = 9"]
)
def test_a_bad_one_is_named_and_never_written_over(file, text):
    file.path.write_text(text)
    with pytest.raises(Unreadable, match=r"earthdawn\.toml"):
        file.change(lambda kit: kit.with_condition(StartCondition("Cursed")))
    assert file.path.read_text() == text


def test_only_what_a_condition_needs_is_written_and_the_kit_has_a_limit(file):
    file.change(lambda kit: kit.with_condition(StartCondition("Cursed", rounds=2, caster="Hexer")))
    assert toml.load(file.path) == {"format": 1, "conditions": [{"name": "Cursed", "rounds": 2}]}
    full = Kit("earthdawn", (), tuple({"name": str(number)} for number in range(999))).with_condition(
        StartCondition("A")
    )
    with pytest.raises(Refusal, match="1,000, which is the limit"):
        full.with_condition(StartCondition("B"))
